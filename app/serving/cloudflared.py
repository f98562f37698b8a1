"""One run of the user's own `cloudflared`: starting it, asking it for its address, and ending it."""

import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx

from app.serving import tether
from app.serving.port import LOOPBACK

PROGRAM = "cloudflared"
LONGEST_LINE = 300
_HOSTNAME = re.compile(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?(:\d{1,5})?")
_SECRETS = ("WHATSIT_PASSWORD", "WHATSIT_DATABASE")


def how_to_install(system: str) -> str:
    """`system` is a value of `sys.platform`."""
    ways = {
        "darwin": "run `brew install cloudflared`",
        "win32": "run `winget install Cloudflare.cloudflared`",
    }
    return ways.get(
        system, "install the .deb or .rpm from https://github.com/cloudflare/cloudflared/releases"
    )


def config_in_the_way() -> Path | None:
    """With a configuration of its own, it opens no tunnel without an account."""
    files = (Path.home() / ".cloudflared" / name for name in ("config.yaml", "config.yml"))
    return next((file for file in files if file.is_file()), None)


class Cloudflared:
    def __init__(self, program: str, port: int) -> None:
        with socket.create_server((LOOPBACK, 0)) as free:
            metrics = f"{LOOPBACK}:{free.getsockname()[1]}"
        command = [program, "tunnel", "--url", f"http://{LOOPBACK}:{port}", "--metrics", metrics]
        environment = {name: value for name, value in os.environ.items() if name.upper() not in _SECRETS}
        self._tether = subprocess.Popen(
            [sys.executable, "-P", tether.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment | {"NO_AUTOUPDATE": "true"},  # Or it might download a newer self.
            # Ctrl-C is for the server, which then ends the tunnel.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._metrics = httpx.Client(base_url=f"http://{metrics}", timeout=2, trust_env=False)
        self._tail = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def address(self) -> str | None:
        """While it is connected."""
        with suppress(httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):
            self._metrics.get("/ready").raise_for_status()
            hostname = self._metrics.get("/quicktunnel").json()["hostname"].lower()
            return f"https://{hostname}" if _HOSTNAME.fullmatch(hostname) else None
        return None

    def exit_status(self) -> int | None:
        return self._tether.poll()

    def last_words(self) -> str:
        """Safe to print."""
        lines = self._tail.decode(errors="replace").strip().splitlines() or [""]
        return "".join(filter(str.isprintable, lines[-1]))[-LONGEST_LINE:]

    def _read(self) -> None:
        """A program whose output nobody reads comes to a halt. One that floods is slowed to 6 MB a second."""
        assert self._tether.stdout
        with self._tether.stdout as output:
            while chunk := os.read(output.fileno(), 65536):
                self._tail = (self._tail + chunk)[-4 * LONGEST_LINE :]
                time.sleep(0.01)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        assert self._tether.stdin
        self._metrics.close()
        self._tether.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._tether.wait(3 * tether.GRACE_SECONDS)
        if sys.platform != "win32":  # Whatever is left, if the tether or a wrapper was itself killed.
            with suppress(OSError):
                os.killpg(self._tether.pid, signal.SIGKILL)
        self._tether.kill()
        self._tether.wait()
        self._reader.join(1)
