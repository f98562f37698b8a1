"""Keeping the server and its helper processes within 1 GiB."""

import ctypes
import platform
import sys

MAX_HELPER_BYTES = 750 * 2**20
"""Enough for the largest photo."""
_M_ARENA_MAX = -8


def share_heaps() -> None:
    """glibc reserves 64 MiB for each thread, so a dozen threads would use up a limit on address space."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


def cap_this_process() -> None:
    """A file that needs more than its header lets on then fails by itself. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > MAX_HELPER_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_HELPER_BYTES, hard))
