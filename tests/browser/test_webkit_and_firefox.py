"""The engines of iPhones and of Firefox. All the other browser tests run in Chromium."""

import pytest

from harness.browser.webdriver.engines import PROGRAMS, running
from harness.browser.webdriver.faults import faults
from harness.browser.webdriver.rounds import ROUNDS
from harness.browser.webdriver.watched import WatchedServer
from harness.browser.webdriver.windows import Windows
from harness.party import Party

# Selenium's WebKitGTK class calls selenium in a way that selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

SABOTAGE = {
    "script error": """
        document.querySelector("[data-open=menu]").dataset.open = "nothing";
        document.querySelector("[data-open=nothing]").click();
    """,
    "not drawn": """
        const use = document.querySelector(".logo use");
        use.setAttribute("href", "#nothing");
    """,
    "covered": """
        const toasts = document.getElementById("toasts");
        toasts.innerHTML = '<p class="toast">News</p>';
        toasts.firstChild.style.height = "100vh";
    """,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with WatchedServer(tmp_path_factory.mktemp("watched")) as watched:
        yield watched
    assert "Traceback" not in watched.log()


@pytest.fixture(scope="module", params=PROGRAMS)
def browser_windows(request):
    with running(request.param) as started:
        yield Windows(started)


@pytest.fixture
def windows(browser_windows):
    yield browser_windows
    browser_windows.put_away()


@pytest.mark.parametrize("game", ROUNDS)
def test_a_round_has_no_script_error_no_blank_picture_and_nothing_over_the_card(server, windows, game):
    for name, window in ROUNDS[game](server, windows):
        assert faults(window) == [], name


def test_each_of_those_checks_can_fail(server, windows):
    party = Party(server).start(first="Ann").skip_demonstration()
    phone = windows.phone(party, "Bo")
    for kind, sabotage in SABOTAGE.items():
        assert faults(phone) == []
        phone.run(sabotage)
        found = phone.until(lambda: faults(phone, patience=0), kind)
        assert {fault.partition(":")[0] for fault in found} == {kind}
        phone.driver.refresh()


def test_a_link_button_is_underlined_and_its_sheet_dims_the_page(server, windows):
    phone = windows.phone(Party(server).start(first="Ann").skip_demonstration(), "Bo")
    assert phone.find("[data-open=standings]").value_of_css_property("text-decoration-line") == "underline"
    phone.tap("[data-open=standings]")
    backdrop = phone.run(
        "return getComputedStyle(arguments[0], '::backdrop').backgroundColor", phone.find("dialog")
    )
    assert backdrop == "rgba(21, 15, 43, 0.75)"
