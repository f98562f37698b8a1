"""Programs that some tests need. Without one, those tests are left out and say so, but never in CI."""

import os
import shutil

import pytest


def missing(program):
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI leaves no test out")
    pytest.skip(f"left out: {program} is not installed")


def need(program, *also_in):
    """The program's path, from PATH or from these folders."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), *map(str, also_in)])
    return shutil.which(program, path=folders) or missing(program)
