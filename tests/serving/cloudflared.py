"""A stand-in for `cloudflared`, which reaches nothing. Files in the folder that it is given say how it behaves.

It chooses its settings as the real one's source does: config/configuration.go, ingress/ingress.go, and cmd.go and
quick_tunnel.go in cmd/cloudflared/tunnel.
"""

import json
import os
import signal
import sys
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import yaml

CONFIG_FOLDERS = (
    ".cloudflared",
    ".cloudflare-warp",
    "cloudflare-warp",
    "etc/cloudflared",
    "usr/local/etc/cloudflared",
)
"""The test's HOME stands for the root too, so that no file of the machine's own is read."""


def arguments():
    files = (Path.home() / each / name for each in CONFIG_FOLDERS for name in ("config.yml", "config.yaml"))
    parser = ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--config", type=Path, default=next(filter(Path.exists, files), None))
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"])
    return parser.parse_args()


def told(name):
    file = given.folder / name
    return file.read_text() if file.exists() else None


def note(name, what):
    with (given.folder / name).open("a") as notes:
        print(json.dumps(what), file=notes)


def published():
    """`--url` comes last."""
    if rules := config.get("ingress"):
        return rules[-1]["service"]
    return "hello_world" if "TUNNEL_HELLO_WORLD" in os.environ else given.url


def is_connected():
    """A quick tunnel is given its name either way, and does not fall back from QUIC."""
    protocol = given.protocol or config.get("protocol", "quic")
    return bool(told("hostname")) and (protocol != "quic" or told("no-udp") is None)


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        if told("hang") is not None:
            signal.pause()
        note("looks", self.path)
        self.send_response(503 if self.path == "/ready" and not is_connected() else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": told("hostname") or ""}).encode())


if __name__ == "__main__":
    given = arguments()
    config = (given.config and yaml.safe_load(given.config.read_text())) or {}
    updates = not (config.get("no-autoupdate") or "NO_AUTOUPDATE" in os.environ)
    signal.signal(signal.SIGTERM, signal.SIG_IGN if told("hang") is not None else signal.SIG_DFL)
    note("runs", {"pid": os.getpid(), "url": published(), "updates": updates, "environment": [*os.environ]})
    if told("flood") is not None:
        sys.stderr.write("x" * 1_000_000)
    if complaint := told("fail"):
        sys.exit(complaint)
    host, port = given.metrics.split(":")
    HTTPServer((host, int(port)), Metrics).serve_forever()
