"""What a solver's processes use: CPU time, resident memory, and time asleep.

None of the three is read off the clock, so none grows with the load on the machine.
"""

import os
import re
import resource
import sys
from contextlib import suppress

import psutil

from clew.contest.process.family import GONE, Family
from clew.contest.process.task_clock import TaskClock

MEGABYTE = 2**20
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024  # the unit of `ru_maxrss`
DISK_WAIT = 0.1  # counts as this much sleep: it is seldom the solver's fault, but must end
LEAST_WORK = 0.02  # the fraction of a core that shows work, where threads' states cannot be read


class Usage:
    """The greatest figures seen so far, for the one run that starts in its `with` block.

    CPU time is the task clock's. Without that, a process that nobody waits for counts with the time
    that it had when it was last seen.
    """

    def __init__(self, family: Family, most_megabytes: float) -> None:
        self.cpu_seconds = self.megabytes = 0.0
        self._family, self._most_megabytes = family, most_megabytes
        self._members: list[psutil.Process] = []
        self._own_seconds: dict[int, float] = {}  # of each member, when it was last seen
        self._departed_seconds = 0.0

    def __enter__(self) -> None:
        self._clock = TaskClock()

    def __exit__(self, *_: object) -> None:
        self._clock.close()

    def measure(self) -> None:
        self._members = self._family.members()
        own_seconds: dict[int, float] = {}
        waited_for = resident = 0.0
        for process in self._members:
            with suppress(*GONE):
                times = process.cpu_times()
                own_seconds[process.pid] = times.user + times.system
                waited_for += times.children_user + times.children_system
                resident += process.memory_info().rss / MEGABYTE
            self.note_peak(process.pid)
        if len(self._members) > 1 and resident > self._most_megabytes and psutil.LINUX:
            # This is slow to read, but only fair.
            resident = sum(map(_proportional_megabytes, self._members))
        self.megabytes = max(self.megabytes, resident)
        departed = self._own_seconds.keys() - own_seconds.keys()
        self._departed_seconds += sum(self._own_seconds[pid] for pid in departed)
        self._own_seconds = own_seconds
        # The departed include those that were waited for, so the two must not be added.
        seen = sum(own_seconds.values()) + max(waited_for, self._departed_seconds)
        self.cpu_seconds = max(self.cpu_seconds, seen, self._clock.seconds())

    def note_peak(self, pid: int) -> None:
        """Linux keeps each process's peak, so no spike between two measurements is missed."""
        if peak := re.search(rb"VmHWM:\s*(\d+)", _read(f"/proc/{pid}/status")):
            self.megabytes = max(self.megabytes, int(peak[1]) / 1024)

    def note_exit(self, used: resource.struct_rusage) -> None:
        reported = used.ru_utime + used.ru_stime
        self.cpu_seconds = max(self.cpu_seconds, reported, self._clock.seconds())
        # A process starts with its parent's peak, so only a figure above the judge's is its own.
        peak, inherited = (
            usage.ru_maxrss * MAXRSS_BYTES / MEGABYTE
            for usage in (used, resource.getrusage(resource.RUSAGE_SELF))
        )
        if peak > inherited + 1:
            self.megabytes = max(self.megabytes, peak)

    def measure_sleep(self, seconds: float) -> float:
        """Measure, and say how much of the last so many seconds the solver seems to have slept.

        It is asleep only if every thread of every process is. A thread that waits for a core is
        awake. They cannot all be read at one instant, so the CPU time gained is taken off too.
        """
        before = self.cpu_seconds
        self.measure()
        worked = self.cpu_seconds - before
        if not psutil.LINUX:
            return seconds if worked < LEAST_WORK * seconds else 0.0
        states = {state for process in self._members for state in _thread_states(process.pid)}
        asleep = 0.0 if b"R" in states else DISK_WAIT if b"D" in states else 1.0
        return asleep * max(0.0, seconds - worked)


def _proportional_megabytes(process: psutil.Process) -> float:
    """The proportional set size counts a page that a fork has shared only once in all."""
    with suppress(*GONE):
        if process.status() != psutil.STATUS_DISK_SLEEP:  # amid a vfork its child has it all too
            return float(process.memory_full_info().pss / MEGABYTE)
    return 0.0


def _thread_states(pid: int) -> set[bytes]:
    """Linux's letters for them. psutil gives only that of the first thread."""
    with suppress(OSError):
        stats = (_read(f"/proc/{pid}/task/{tid}/stat") for tid in os.listdir(f"/proc/{pid}/task"))
        return {stat.rpartition(b") ")[2][:1] for stat in stats}
    return set()


def _read(path: str) -> bytes:
    with suppress(OSError), open(path, "rb", 0) as file:
        return file.read(8192)
    return b""
