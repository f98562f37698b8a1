"""The set-up of the JavaScript checks: a `node_modules` with the pinned tools. Hosting needs none of it."""

import hashlib
import json
import re
import shutil
import subprocess
import sys

from _environment import ROOT

NPM = shutil.which("npm") or "npm"  # On Windows it is `npm.cmd`.


def lacking() -> str | None:
    """What would have to be installed, unless it is there."""
    oldest = json.loads((ROOT / "package.json").read_bytes())["engines"]["node"].removeprefix(">=")
    if (node := shutil.which("node")) and shutil.which("npm"):
        found = subprocess.run([node, "--version"], capture_output=True, text=True, timeout=60).stdout
        if _numbers(found) >= _numbers(oldest):
            return None
    return f"Node {oldest} or newer, with npm"


def prepare() -> None:
    """Install the tools, unless those of this very lock file are already there."""
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = ROOT / "node_modules" / ".installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing the JavaScript checks into node_modules. This happens once.", file=sys.stderr)
    if subprocess.call([NPM, "ci", "--no-audit", "--no-fund", "--loglevel=error"], cwd=ROOT):
        sys.exit("Could not install the JavaScript checks; npm's reason is above.")
    stamp.write_text(wanted)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
