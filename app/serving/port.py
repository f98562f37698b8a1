"""Taking the port, or saying why that cannot be done."""

import errno
import socket
from contextlib import suppress

from app.failure import Failure
from app.settings import EVERYWHERE

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int) -> socket.socket:
    in_use = Failure(f"Port {port} is in use. Stop what is using it, or choose another with --port.")
    if host in EVERYWHERE and port and answers_on_loopback(port):
        raise in_use
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=2048,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise in_use from None
        raise Failure(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Only uvloop would set it by itself.
    return listener


def answers_on_loopback(port: int) -> bool:
    """Whether `localhost` leads to another program, which the host's browser would then open.

    Binding does not tell: macOS and Windows allow 0.0.0.0 beside 127.0.0.1, and every system allows it beside ::1.
    """
    for address in (LOOPBACK, "::1"):
        with suppress(OSError), socket.create_connection((address, port), timeout=0.2):
            return True
    return False
