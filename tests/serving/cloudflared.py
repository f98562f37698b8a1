"""A stand-in for `cloudflared`, which reaches nothing. Files in the folder that it is given say how it behaves."""

import json
import os
import signal
import sys
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

parser = ArgumentParser()
parser.add_argument("folder", type=Path)
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--url", required=True)
parser.add_argument("--metrics", required=True)
given = parser.parse_args()


def told(name):
    file = given.folder / name
    return file.read_text() if file.exists() else None


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        if told("hang") is not None:
            signal.pause()
        hostname = told("hostname")
        self.send_response(503 if self.path == "/ready" and not hostname else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": hostname or ""}).encode())


signal.signal(signal.SIGTERM, signal.SIG_IGN if told("hang") is not None else signal.SIG_DFL)
with (given.folder / "runs").open("a") as runs:
    print(json.dumps({"pid": os.getpid(), "url": given.url, "environment": list(os.environ)}), file=runs)
if told("flood") is not None:
    sys.stderr.write("x" * 1_000_000)
if complaint := told("fail"):
    sys.exit(complaint)
host, port = given.metrics.split(":")
HTTPServer((host, int(port)), Metrics).serve_forever()
