import pytest

from harness.serving import Server


@pytest.fixture(scope="session")
def _spare_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("faulty"), seeded=True, pace=0.05, idle_seconds=0.3) as running:
        yield running
    assert "Traceback" not in running.log()


@pytest.fixture
def victim(_spare_server):
    """A running server that a test may stop, starve or damage. Rooms leave its memory quickly."""
    return _spare_server if _spare_server.process.poll() is None else _spare_server.start_on_a_new_port()
