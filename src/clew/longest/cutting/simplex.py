"""Runs HiGHS's simplex method as a guest in the caller's process.

A run that is stopped and started again loses its progress, and one that is left alone heeds
neither limits nor Ctrl-C. So a long one runs in a thread, and waits in its interrupt callback
between turns. Only one of the two threads is ever at work, and turns are counted in pivots.
"""

import atexit
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread, current_thread
from time import sleep
from typing import Any

import highspy

from clew.errors import Stopped
from clew.pacer import Pacer

INTERRUPT = highspy.cb.HighsCallbackType.kCallbackSimplexInterrupt
CHECK_SECONDS = 0.05

_threads_in_highs: set[Thread] = set()
_exiting = Event()


@atexit.register
def _clear_highs() -> None:
    """Python kills daemon threads as it ends, and that aborts the process if one is in HiGHS."""
    _exiting.set()
    while any(thread.is_alive() for thread in list(_threads_in_highs)):
        sleep(0.001)


def _is_doomed() -> bool:
    return _exiting.is_set() and current_thread().daemon


@contextmanager
def running(highs: Any) -> Iterator[None]:
    """Surrounds each call that may solve.

    A thread's first run gives it a pool of workers, whose size all its later runs must accept. So
    the caller's own pool is used if there is one, and else a pool without workers, for this run.
    """
    has_pool = highs.getThreadSchedulerNumThreads() > 0
    highs.setOptionValue("threads", 0 if has_pool else 1)
    try:
        _threads_in_highs.add(current_thread())
        if _is_doomed():
            raise Stopped("the program is ending")
        yield
    finally:
        if not has_pool:
            highs.resetThreadScheduler(True)
        _threads_in_highs.discard(current_thread())


def pivots_in_turns(highs: Any, pacer: Pacer) -> Iterator[int]:
    """Run the solver. After each turn but the last, yield how many pivots it has made in all."""
    reports: SimpleQueue[int | BaseException | None] = SimpleQueue()
    go_on: SimpleQueue[None] = SimpleQueue()
    is_cancelled = False

    def pause(_kind: object, _message: str, progress: Any, orders: Any, _data: object) -> None:
        reports.put(progress.simplex_iteration_count)
        while not (is_cancelled or _is_doomed()):
            with suppress(Empty):
                return go_on.get(timeout=CHECK_SECONDS)
        orders.user_interrupt = True

    def run() -> None:
        try:
            with running(highs):
                highs.run()
            reports.put(None)
        except BaseException as error:
            reports.put(error)

    highs.setCallback(pause, None)
    highs.startCallback(INTERRUPT)
    thread = Thread(target=run, daemon=True)
    try:
        thread.start()
        while (pivots := _next_report(reports, pacer)) is not None:
            yield pivots
            go_on.put(None)
    finally:
        if not sys.is_finalizing():  # no thread can be joined then
            is_cancelled = True
            go_on.put(None)
            if thread.is_alive():
                thread.join()
            highs.stopCallback(INTERRUPT)


def _next_report(reports: SimpleQueue[int | BaseException | None], pacer: Pacer) -> int | None:
    while True:
        pacer.check()
        with suppress(Empty):
            report = reports.get(timeout=CHECK_SECONDS)
            if isinstance(report, BaseException):
                raise report
            return report
