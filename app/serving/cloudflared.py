"""One run of the user's own `cloudflared`: starting it, asking it for its address, and ending it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from itertools import chain
from pathlib import Path
from typing import Self

from app.serving import tether
from app.serving.port import LOOPBACK

PROGRAM = "cloudflared"
LONGEST_LINE = 300
_HOSTNAME = re.compile(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?(:\d{1,5})?")
_CONFIG = Path(__file__).with_suffix(".yml")
_NOT_PASSED_ON = ("WHATSIT_", "TUNNEL_")
"""Our settings hold passwords, and its own would change what it publishes."""


def how_to_install(system: str) -> str:
    """`system` is a value of `sys.platform`. On Windows, it adds a folder to the PATH of later terminals only."""
    ways = {
        "darwin": "run `brew install cloudflared`",
        "win32": "run `winget install Cloudflare.cloudflared`, and start Whatsit again in a new terminal",
    }
    return ways.get(
        system, "install the .deb or .rpm from https://github.com/cloudflare/cloudflared/releases"
    )


class Cloudflared:
    def __init__(self, program: str, port: int) -> None:
        with socket.create_server((LOOPBACK, 0)) as free:
            self._metrics = f"{LOOPBACK}:{free.getsockname()[1]}"
        flags = {
            "--config": str(_CONFIG),
            "--url": f"http://{LOOPBACK}:{port}",
            "--metrics": self._metrics,
            "--protocol": "http2",  # Its own choice is QUIC, and hotels and offices block UDP.
        }
        self._tether = subprocess.Popen(
            [sys.executable, "-P", tether.__file__, program, "tunnel", *chain(*flags.items())],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={
                name: value
                for name, value in os.environ.items()
                if not name.upper().startswith(_NOT_PASSED_ON)
            },
            # Ctrl-C is for the server, which then ends the tunnel.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._tail = b""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def address(self) -> str | None:
        """While it is connected. Only the program is asked, never the address itself."""
        with suppress(OSError, HTTPException, ValueError, LookupError, TypeError, AttributeError):
            self._ask("/ready")
            hostname = json.loads(self._ask("/quicktunnel"))["hostname"].lower()
            return f"https://{hostname}" if _HOSTNAME.fullmatch(hostname) else None
        return None

    def exit_status(self) -> int | None:
        return self._tether.poll()

    def last_words(self) -> str:
        """Safe to print."""
        lines = self._tail.decode(errors="replace").strip().splitlines() or [""]
        return "".join(filter(str.isprintable, lines[-1]))[-LONGEST_LINE:]

    def _ask(self, path: str) -> bytes:
        with closing(HTTPConnection(self._metrics, timeout=2)) as connection:
            connection.request("GET", path)
            with connection.getresponse() as answer:
                if answer.status != 200:
                    raise HTTPException(answer.status)
                return answer.read()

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
        self._tether.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._tether.wait(3 * tether.GRACE_SECONDS)
        if sys.platform != "win32":  # Whatever is left, if the tether or a wrapper was itself killed.
            with suppress(OSError):
                os.killpg(self._tether.pid, signal.SIGKILL)
        self._tether.kill()
        self._tether.wait()
        self._reader.join(1)
