"""Counts a compiled loop's states, and calls its `Meter` only as often as that asks."""

from typing import final

from librt.time import time
from mypy_extensions import i64

from clew.budget import Meter


@final
class Pacer:
    def __init__(self, meter: Meter, counts: bool = True) -> None:
        self.meter = meter
        self._counts = counts
        self._allowed: i64 = 0
        self._uncharged: i64 = 0
        self._is_timed = meter.budget.seconds is not None
        self._clock = 0.0
        self._ticks: i64 = 0

    def step(self) -> None:
        """Call before expanding a state. Raises `Stopped` if the budget is used up."""
        if self._uncharged >= self._allowed:
            self.check()
        self._uncharged += 1

    def step_on_clock(self) -> None:
        """Like `step`, where a state runs users' code, which may turn slow at any moment."""
        if self._is_timed and abs(time() - self._clock) > 0.01:
            self._clock, self._allowed = time(), 0
        self.step()

    def tick(self) -> None:
        """Call for each small piece of work within a state, where they may be very many."""
        self._ticks += 1
        if not self._ticks & 4095:
            in_hand = min(self._uncharged, 1)  # that state counts once it is finished
            self._uncharged -= in_hand
            self.check()
            self._uncharged = in_hand

    def check(self) -> None:
        """Heed the limits now. Call between the parts of work that has no states to count."""
        states, self._uncharged = self._uncharged, 0
        self._allowed = self.meter.charge(states if self._counts else 0)

    def settle(self) -> None:
        """Bring the meter's count up to date, at the end of a search."""
        self.meter.expanded += self._uncharged
        self._uncharged = self._allowed = 0
