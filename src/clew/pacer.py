"""Counts a compiled loop's states, and calls its `Meter` only as often as that asks."""

from typing import Final, final

from librt.time import time
from mypy_extensions import i64

from clew.budget import Meter

TICKS_PER_CHECK: Final = 4096
TICKS_PER_READING: Final = 32  # of the clock, where only the default memory limit is in force
CLOCK_INTERVAL: Final = 0.005  # seconds


@final
class Pacer:
    def __init__(self, meter: Meter, counts: bool = True) -> None:
        self.meter = meter
        self._counts = counts
        self._allowed: i64 = 0
        self._uncharged: i64 = 0
        budget = meter.budget
        self._is_watched = (
            budget.seconds is not None
            or budget.megabytes is not None
            or budget.on_progress is not None
        )
        self._clock = time()
        self._ticks: i64 = 0

    def step(self) -> None:
        """Call before expanding a state. Raises `Stopped` if the budget is used up."""
        if self._uncharged >= self._allowed:
            self.check()
        self._uncharged += 1

    def step_on_clock(self) -> None:
        """Like `step`, where a state runs users' code, which may turn slow at any moment."""
        if self._is_watched and self._is_due():
            self._allowed = 0
        self.step()

    def tick(self) -> None:
        """Call for each small piece of work within a state, where they may be very many."""
        self._ticks += 1
        if not (self._ticks & (TICKS_PER_CHECK - 1)):
            self._check_within_state()

    def tick_on_clock(self) -> None:
        """Like `tick`, where a piece runs users' code, and may take any time or memory."""
        self.tick()
        if (self._is_watched or not (self._ticks & (TICKS_PER_READING - 1))) and self._is_due():
            self._check_within_state()

    def check(self) -> None:
        """Heed the limits now. Call between the parts of work that has no states to count."""
        states, self._uncharged = self._uncharged, 0
        self._allowed = self.meter.charge(states if self._counts else 0)

    def settle(self) -> None:
        """Bring the meter's count up to date, at the end of a search."""
        self.meter.expanded += self._uncharged
        self._uncharged = self._allowed = 0

    def _is_due(self) -> bool:
        now = time()
        if abs(now - self._clock) < CLOCK_INTERVAL:  # this clock may be set back
            return False
        self._clock = now
        return True

    def _check_within_state(self) -> None:
        in_hand = min(self._uncharged, 1)  # that state counts once it is finished
        self._uncharged -= in_hand
        self.check()
        self._uncharged = in_hand
