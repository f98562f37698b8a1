import pytest

from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests that need no server of their own. Bots and shows run at 20 times their speed."""
    with Server(tmp_path_factory.mktemp("server"), seeded=True, pace=0.05) as running:
        yield running
    assert "Traceback" not in running.log()
