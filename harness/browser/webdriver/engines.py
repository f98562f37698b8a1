"""Finding and starting each engine. WebKit is the GTK build, so it is to be had on Linux only."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from harness.programs import missing, only_in_the_full_run

PROGRAMS = {"WebKit": ("WebKitWebDriver", "Xvfb"), "Firefox": ("geckodriver", "firefox")}
THRIFTY_FIREFOX = {
    "devtools.jsonview.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "browser.tabs.remote.separatePrivilegedContentProcess": False,
    "layout.frame_rate": 10,
    "ui.caretBlinkTime": 0,
}
"""One process for all pages, and few frames, since each is painted without a GPU."""


def lacking(engine):
    return [program for program in PROGRAMS[engine] if not shutil.which(program)]


def left_out():
    """A line for each engine that this machine cannot run."""
    needs = {engine: " and ".join(lacking(engine)) for engine in PROGRAMS}
    return [f"{engine} is left out: it needs {programs}." for engine, programs in needs.items() if programs]


@contextmanager
def running(engine, *, screenshots=False):
    only_in_the_full_run(engine)
    for program in lacking(engine):
        missing(f"{program}, for {engine},")
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        yield stack.enter_context(_webkit(home, stack, screenshots) if engine == "WebKit" else _firefox(home))


def resize(driver, width, height):
    """Give the page in the present window this size."""
    if isinstance(driver, webdriver.Firefox):  # Its windows are never as narrow as a phone.
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    else:
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_rect(0, 0, width, height + toolbar)


def _firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("ui.useOverlayScrollbars", 1)
    for name, value in THRIFTY_FIREFOX.items():
        options.set_preference(name, value)
    service = FirefoxService(shutil.which("geckodriver"), env={**os.environ, "HOME": str(home)})
    return webdriver.Firefox(options, service)


def _webkit(home, stack, screenshots):
    # Without this, the toolbar keeps a window wider than a phone.
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    (home / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home),
        "DISPLAY": stack.enter_context(_virtual_display()),
        "LANG": "C.UTF-8",
    }
    if not screenshots:  # Emulating a GPU is slow, but without one a screenshot never returns.
        environment |= {"WEBKIT_DISABLE_DMABUF_RENDERER": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    service = WebKitService(shutil.which("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def _virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
