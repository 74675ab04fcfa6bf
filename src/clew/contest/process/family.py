"""Finds and kills every process that descends from a solver, even one that has detached itself.

A solver's own process is the *leader*. Its *family* are the processes in its session, those that
have inherited a *mark*, which is a variable with a unique name, and the children of any of these.
"""

import os
import time
from contextlib import suppress
from typing import Self

import psutil

MOST_SWEEPS = 200  # a process may fork while it is being killed, or be slow to die
SWEEP_PAUSE = 0.005
GONE = (psutil.Error, OSError)  # a process has ended, or belongs to another user


class Family:
    """The processes of one solver at a time. None outlives the `with` block."""

    def __init__(self) -> None:
        self.mark = f"CLEW_JUDGE_{os.urandom(8).hex().upper()}"
        self.environment = {**os.environ, self.mark: "1"}
        self.leader = 0
        self._elders = set(psutil.pids())  # they were there first, so they need never be read
        self._members: dict[int, psutil.Process] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def members(self) -> list[psutil.Process]:
        """Parents come before their children, since process ids rise until they wrap round."""
        pids = set(psutil.pids())
        self._elders &= pids
        self._elders.discard(self.leader)
        members: dict[int, psutil.Process] = {}
        for pid in sorted(pids - self._elders, key=lambda pid: (pid < self.leader, pid)):
            with suppress(*GONE):
                process = self._members.get(pid) or psutil.Process(pid)
                if pid in self._members or self._belongs(process, members):
                    members[pid] = process
        self._members = members
        return list(members.values())

    def _belongs(self, process: psutil.Process, members: dict[int, psutil.Process]) -> bool:
        if self.leader and os.getsid(process.pid) == self.leader:
            return True
        return process.ppid() in members or self.mark in process.environ()

    def kill(self) -> None:
        """End them all, and make ready for another leader."""
        for _ in range(MOST_SWEEPS):
            killed = False
            for process in self.members():
                with suppress(*GONE):
                    if process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                        process.kill()
                        killed = True
            if not killed:
                break
            time.sleep(SWEEP_PAUSE)
        self.leader, self._members = 0, {}
