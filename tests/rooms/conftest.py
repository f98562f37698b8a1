from tests.store.conftest import database, new_database  # noqa: F401
