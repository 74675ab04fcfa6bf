"""Holds work that knows of no limits, such as a library's parser, to a budget.

The work runs in a thread, while the main thread watches the limits and Ctrl-C. It is never
interrupted, so it cannot mistake a stop for an error in its input. After a stop it is simply left
behind, and ends with the process.
"""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from clew.budget import Meter

Value = TypeVar("Value")

WATCH_INTERVAL = 0.05  # seconds


class _Worker(threading.Thread, Generic[Value]):
    """The standard thread pool would not do, since Python waits for its threads at exit."""

    def __init__(self, work: Callable[[], Value]) -> None:
        super().__init__(daemon=True)
        self.work = work
        self.value: Value
        self.error: BaseException | None = None
        self.finished = threading.Event()

    def run(self) -> None:
        try:
            self.value = self.work()
        except BaseException as error:
            self.error = error
        self.finished.set()


def within_limits(work: Callable[[], Value], meter: Meter) -> Value:
    """What `work` returns or raises, unless a limit raises `Stopped` first."""
    worker = _Worker(work)
    try:
        worker.start()
    except RuntimeError:  # no room for its stack
        raise MemoryError from None
    while not worker.finished.wait(WATCH_INTERVAL):
        meter.charge()
    worker.join()
    if worker.error is not None:
        raise worker.error
    return worker.value


def is_working() -> bool:
    """Whether work that was left behind is still running."""
    return any(isinstance(thread, _Worker) for thread in threading.enumerate())
