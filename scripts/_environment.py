"""The set-up that the scripts share: a `.venv` with the pinned dependencies. It needs only the standard library."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")


def prepare(extra: str = "") -> None:
    """Install the project, unless this very set of dependencies is already there."""
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells an older Python so
        sys.exit(f"Whatsit needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name or 'base'}" for name in ("", *extra.split(","))]
    if all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(
        "Installing what Whatsit needs into .venv. This happens once, and needs the internet.",
        file=sys.stderr,
    )
    if not any(BIN.glob("pip*")):
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    project = f".[{extra}]" if extra else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", "constraints.txt", "--editable", project], cwd=ROOT):
        sys.exit("Could not install the dependencies; pip's reason is above.")
    for stamp in stamps:
        stamp.write_text(wanted)


def become(arguments: Sequence[str]) -> NoReturn:
    """Run the venv's Python in this process's place, so that signals reach it."""
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    sys.exit(wait_for([PYTHON, *arguments]))


def wait_for(command: Sequence[str]) -> int:
    """Ctrl-C reaches the command too, which takes its time to stop. Interrupted, `call` would kill it."""
    signal.signal(signal.SIGINT, lambda *_: None)  # SIG_IGN could be inherited.
    return subprocess.call(command)
