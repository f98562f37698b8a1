"""Programs that some tests need. Without one, those tests are left out and say so, but never in CI on Linux."""

import os
import shutil
import sys

import pytest

needs_posix = pytest.mark.skipif(
    os.name != "posix", reason="left out: it needs POSIX signals, limits or files"
)

in_a_quick_test = False


def only_in_the_full_run(program):
    """On every machine, so that whoever has the program notices too."""
    if in_a_quick_test:
        pytest.fail(f"This test needs {program}, so mark it with @pytest.mark.full.")


def missing(program):
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(f"{program} is not installed, and CI leaves no test out")
    pytest.skip(f"left out: {program} is not installed")


def need(program, *also_in):
    """The program's path, from PATH or from these folders."""
    only_in_the_full_run(program)
    if os.name != "posix":
        pytest.skip(f"left out: the tests cannot drive {program} on Windows")
    folders = os.pathsep.join([os.environ.get("PATH", ""), *map(str, also_in)])
    return shutil.which(program, path=folders) or missing(program)
