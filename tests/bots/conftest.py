import pytest

from app.cli.simulation import Table
from app.games.lost_found.equipment import load_box


@pytest.fixture(scope="session")
def table():
    return Table(load_box())
