import pytest

from harness.programs import only_in_the_full_run
from tests.postgres import postgres  # noqa: F401


@pytest.fixture
def new_database(request, tmp_path):
    def make(kind):
        if kind == "postgresql":
            only_in_the_full_run("PostgreSQL")
            return request.getfixturevalue("postgres").new_database()
        return f"sqlite:///{tmp_path / next(names)}"

    names = iter(["first.db", "second.db", "third.db"])
    return make


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.full)])
def database(request, new_database):
    """The URL of an empty database of each kind."""
    return new_database(request.param)
