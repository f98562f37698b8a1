import pytest

from app.content.box import load_box
from app.content.lexicon import load_lexicon
from app.simulation import Table


@pytest.fixture(scope="session")
def table():
    return Table(load_box(), load_lexicon())
