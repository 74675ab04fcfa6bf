"""Linux's count of the CPU time of a program and all its descendants.

The time of a process that nobody waits for is added to no parent's. A performance counter is
inherited through every fork, and keeps it. Some systems and containers allow no such counter.
"""

import ctypes
import os
import struct
import sys

PERF_EVENT_OPEN = {"x86_64": 298, "aarch64": 241, "riscv64": 241}  # the system call's number
SOFTWARE, TASK_CLOCK, CLOSE_ON_EXEC = 1, 1, 8
DISABLED, INHERIT, EXCLUDE_KERNEL, ENABLE_ON_EXEC = 1, 1 << 1, 1 << 5, 1 << 12
# A user may not watch the kernel, but this clock counts system time all the same.
FLAGS = DISABLED | INHERIT | EXCLUDE_KERNEL | ENABLE_ON_EXEC
ATTRIBUTES = struct.pack("=IIQ24xQ16x", SOFTWARE, 64, TASK_CLOCK, FLAGS)  # a perf_event_attr

_libc = ctypes.CDLL(None)


class TaskClock:
    """Counts for the programs that this thread starts from now on; or stays at 0, if it cannot."""

    def __init__(self) -> None:
        self._descriptor = -1
        number = PERF_EVENT_OPEN.get(os.uname().machine)
        if number and sys.platform == "linux" and sys.maxsize > 2**32:
            this_thread, any_core, no_group, flags = map(ctypes.c_long, (0, -1, -1, CLOSE_ON_EXEC))
            self._descriptor = _libc.syscall(
                ctypes.c_long(number), ATTRIBUTES, this_thread, any_core, no_group, flags
            )

    @property
    def is_counting(self) -> bool:
        return self._descriptor >= 0

    def seconds(self) -> float:
        if not self.is_counting:
            return 0.0
        return int.from_bytes(os.read(self._descriptor, 8), sys.byteorder) / 1e9

    def close(self) -> None:
        if self.is_counting:
            os.close(self._descriptor)
