"""What differs between Linux, macOS and Windows. `system` is a value of `sys.platform`."""

import signal
import sys

SYSTEM = sys.platform
WINDOWS_SOCKETS = 512
"""What Python's `select` can watch there. One more would end the event loop."""
MACOS_FILES = 10_240
"""OPEN_MAX. macOS calls its hard limit infinite, and may refuse a soft limit above this."""


def event_loop(system: str) -> str:
    """In uvicorn's terms. Windows' default loop closes the port if a connection breaks while it is accepted."""
    return "asyncio:SelectorEventLoop" if system == "win32" else "auto"


def files_to_ask_for(system: str, soft: int, hard: int) -> int:
    return max(soft, min(hard, MACOS_FILES)) if system == "darwin" else hard


def raise_file_limit(system: str) -> int:
    """How many files and sockets this process, and each that it starts, may then have open."""
    if system == "win32":
        return WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = files_to_ask_for(system, soft, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files


def stop_as_on_ctrl_c() -> None:
    """Every request to stop raises KeyboardInterrupt, so that the database is closed. SIGBREAK is Windows' own."""
    for each in signal.Signals:
        if each.name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            signal.signal(each, signal.default_int_handler)
