import pytest

from harness.postgres import FOLDERS, Postgres
from harness.programs import need


@pytest.fixture(scope="session")
def postgres():
    with Postgres(need("initdb", *FOLDERS)) as running:
        yield running
