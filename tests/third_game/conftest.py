import pytest

from harness.serving import Server
from tests.browser.conftest import browser, screens, spares  # noqa: F401


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("third"), program="tests.third_game.plugin", pace=0.05) as running:
        yield running
    assert "Traceback" not in running.log()
