from tests.postgres import postgres  # noqa: F401
from tests.store.conftest import database, new_database  # noqa: F401
