"""Runs HiGHS's simplex method to the end, a turn at a time.

A run that is stopped and started again loses its progress, and one that is left alone heeds
neither limits nor Ctrl-C. So it runs in a thread, and waits in its interrupt callback between
turns. Only one of the two threads is ever at work, and turns are counted in pivots, not timed.
"""

import sys
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import highspy

from clew.pacer import Pacer

INTERRUPT = highspy.cb.HighsCallbackType.kCallbackSimplexInterrupt
CHECK_SECONDS = 0.05


def pivots_in_turns(highs: Any, pacer: Pacer) -> Iterator[int]:
    """Run the solver. After each turn but the last, yield how many pivots it has made in all."""
    reports: SimpleQueue[int | None] = SimpleQueue()
    go_on: SimpleQueue[bool] = SimpleQueue()
    is_cancelled = False

    def pause(_kind: object, _message: str, progress: Any, orders: Any, _data: object) -> None:
        reports.put(progress.simplex_iteration_count)
        orders.user_interrupt = is_cancelled or not go_on.get()

    def run() -> None:
        try:
            highs.run()
        finally:
            reports.put(None)

    highs.setCallback(pause, None)
    highs.startCallback(INTERRUPT)
    thread = Thread(target=run, daemon=True)
    try:
        thread.start()
        while (pivots := _next_report(reports, pacer)) is not None:
            yield pivots
            go_on.put(True)
    finally:
        if not sys.is_finalizing():  # a thread that woke then would be killed inside HiGHS
            is_cancelled = True
            go_on.put(False)
            if thread.is_alive():
                thread.join()
            highs.stopCallback(INTERRUPT)


def _next_report(reports: SimpleQueue[int | None], pacer: Pacer) -> int | None:
    while True:
        pacer.check()
        try:
            return reports.get(timeout=CHECK_SECONDS)
        except Empty:
            continue
