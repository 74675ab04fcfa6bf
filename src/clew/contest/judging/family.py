"""Finds and kills every process that descends from a solver, even one that has detached itself.

Descendants inherit the environment, so a variable with a unique name marks them all.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

MOST_SWEEPS = 20  # a process may fork while it is being killed


@contextmanager
def family() -> Iterator[str]:
    """The name of a variable to set. No process that has it outlives the block."""
    mark = f"CLEW_JUDGE_{os.urandom(8).hex().upper()}"
    try:
        yield mark
    finally:
        for _ in range(MOST_SWEEPS):
            if not _kill_marked(mark):
                break


def _kill_marked(mark: str) -> bool:
    found = False
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):  # it has gone, or belongs to another user
            process = psutil.Process(pid)
            if mark in process.environ():
                process.kill()
                found = True
    return found


def usage(pid: int) -> tuple[float, bool]:
    """The CPU seconds of a process with its descendants, and whether any of them is working."""
    seconds, working = 0.0, False
    with suppress(psutil.Error):
        leader = psutil.Process(pid)
        for process in (leader, *leader.children(recursive=True)):
            with suppress(psutil.Error):
                seconds += sum(process.cpu_times()[:4])
                working |= process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    return seconds, working
