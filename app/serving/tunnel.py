"""Keeps a tunnel open for `--share`, and says how it stands. Whatever becomes of it, the local party goes on."""

import logging
import shutil
import threading
import time
from collections.abc import Callable
from typing import Self

from app.rooms.fanout.sharing import Sharing
from app.serving import cloudflared, systems
from app.serving.cloudflared import Cloudflared
from app.serving.greeting import announce
from app.serving.port import LOOPBACK, listen
from app.settings import Settings

LOOK_SECONDS = 0.25
LONGEST_WAIT = 60
"""Seconds between tries. A tunnel that has stayed open for as long starts them afresh."""
MISSES = 3
"""Looks in a row that find no connection, before the link counts as down."""
LOST_PATIENCE = 4
"""Times the patience for a first connection. A new start has a new address, which every guest would need."""

log = logging.getLogger("whatsit")


class Tunnel:
    def __init__(self, settings: Settings) -> None:
        self.entrance = listen(LOOPBACK, 0)
        """The tunnel leads to a port of its own, which is what marks a request as a stranger's."""
        self._settings = settings
        self._sharing = Sharing("opening")
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, daemon=True)

    def open(self, tell: Callable[[Sharing], None]) -> None:
        """`tell` hears of each change, in another thread."""
        self._tell = tell
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()
        self.entrance.close()

    def _keep_open(self) -> None:
        wait = 1
        while program := self._find_program():
            began = time.monotonic()
            try:
                with Cloudflared(program, self.entrance.getsockname()[1]) as running:
                    failure = self._watch(running)
                    if failure is None:
                        return
                    if self._sharing.url and time.monotonic() - began > LONGEST_WAIT:
                        wait = 1
                    self._become(Sharing("down"))
                if said := running.last_words():
                    failure += f' Its last line was "{said}".'
            except OSError as error:
                failure = f"cloudflared could not be started: {error.strerror}."
                self._become(Sharing("down"))
            log.warning(
                "The shared link is down. %s The local party goes on. Next try in %s s.", failure, wait
            )
            if self._stopping.wait(wait):
                return
            wait = min(2 * wait, LONGEST_WAIT)

    def _find_program(self) -> str | None:
        """Waits for the user to install it."""
        while not (program := shutil.which(cloudflared.PROGRAM)):
            if self._sharing.state != "missing":
                way = cloudflared.how_to_install(systems.SYSTEM)
                log.warning("--share needs cloudflared on the PATH: %s. The local party goes on.", way)
                self._become(Sharing("missing"))
            if self._stopping.wait(1):
                return None
        return program

    def _watch(self, running: Cloudflared) -> str | None:
        """Until it fails, and then why; or until the server stops."""
        settings, show_at = self._settings, None
        patience, connected_at, misses = settings.share_patience, time.monotonic(), 0
        while not self._stopping.wait(LOOK_SECONDS * (4 if self._sharing.url and not misses else 1)):
            if (status := running.exit_status()) is not None:
                return f"cloudflared ended with status {status}."
            if url := running.address():
                patience, connected_at, misses = LOST_PATIENCE * settings.share_patience, time.monotonic(), 0
                # Asked too early, a name server remembers for up to half an hour that there is no such name.
                show_at = show_at or connected_at + settings.share_delay
                if connected_at >= show_at:
                    self._become(Sharing("open", url + settings.root_path))
            elif time.monotonic() - connected_at > patience:
                return f"cloudflared had no connection for {patience:g} s."
            elif (misses := misses + 1) >= MISSES and self._sharing.url:
                log.warning("The shared link is down while cloudflared reconnects. The local party goes on.")
                self._become(Sharing("down"))
        return None

    def _become(self, sharing: Sharing) -> None:
        if sharing != self._sharing:
            self._sharing = sharing
            self._tell(sharing)
            if sharing.url:
                announce(sharing.url, self._settings)
