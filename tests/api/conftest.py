import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def strict_server(tmp_path_factory):
    """With the rate limits on, and other limits within a test's reach."""
    settings = {"rate_limits": "on", "host_patience": 0, "max_photos": 2, "max_connections": 20}
    with Server(tmp_path_factory.mktemp("strict"), **settings) as running:
        yield running
    assert "Traceback" not in running.log()
