"""What Ctrl-C and SIGTERM do to a command.

Both raise an exception, so that solvers and unfinished files are cleared away. But a search that is
broken off just anywhere has no true bound. So the first Ctrl-C within `Interruptible` only stops
the search as a limit would, and the command goes on to give what was found.
"""

import signal
from typing import NoReturn

from clew.budget import Budget, Progress
from clew.errors import Stopped

received: list[int] = []  # the signals that have come
_searching: list[Budget] = []
has_raised = False  # whether a signal has broken off the work


def install_handlers() -> None:
    global has_raised
    has_raised = False
    received.clear()
    signal.signal(signal.SIGTERM, _handle)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a shell may have it ignored
        signal.signal(signal.SIGINT, _handle)


class Interruptible:
    """A `with` block in which a search runs on this budget, and nothing waits for input."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def __enter__(self) -> None:
        _searching.append(self._budget)

    def __exit__(self, *_: object) -> None:
        _searching.pop()


def leave_if_interrupted() -> None:
    """End a batch once it has given what its interrupted search found."""
    if received:
        raise KeyboardInterrupt


def _handle(number: int, _: object) -> None:
    global has_raised
    received.append(number)
    if _searching and received == [signal.SIGINT]:
        _searching[-1].on_progress = _stop
    else:
        has_raised = True
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)


def _stop(_: Progress) -> NoReturn:
    raise Stopped("it was interrupted")
