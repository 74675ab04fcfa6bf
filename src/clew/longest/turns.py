"""Shares the work on a problem among methods, by the progress that each is making.

    turn       what a method does between two yields. It yields how much work that was
    progress   the part of the gap between the best circuit and the bound that a turn closes
    share      a method's claim on the work: 1 for the one with the most recent progress for its
               work, less for the others in proportion, and never below its `least_share`,
               which is above 1 for a method that is favoured whatever its progress

This is stride scheduling. Each method has a clock, which a turn moves on by its work over the
method's share, and the earliest clock goes next.
"""

from collections.abc import Iterator
from math import exp
from typing import Final, final

from clew.longest.problem import Problem

WORTHWHILE: Final = (
    0.3  # a full share needs a pace that closes this much as the work so far doubles
)
MEMORY: Final = 0.5  # progress is recent if it was made in about this last part of a method's work


@final
class Contender:
    """A method, which joins once the others have done `delay` work in all."""

    def __init__(self, turns: Iterator[int], least_share: float, delay: float) -> None:
        self.turns = turns
        self.least_share = least_share
        self.delay = delay
        self.clock = 0.0
        self.work = 1.0
        self.recent_work = 1.0
        self.recent_progress = 0.0

    def rate(self) -> float:
        return self.recent_progress / self.recent_work

    def record(self, work: float, progress: float) -> None:
        self.work += work
        fading = exp(-work / (MEMORY * self.work))
        self.recent_work = fading * self.recent_work + work
        self.recent_progress = fading * self.recent_progress + progress


def take_turns(problem: Problem, contenders: list[Contender]) -> Iterator[int]:
    """Yields each turn's work, until the problem is solved or every method has ended."""
    waiting = sorted(contenders, key=lambda contender: -contender.delay)
    running: list[Contender] = []
    now = all_work = 0.0
    while (waiting or running) and not problem.is_solved():
        if waiting and (waiting[-1].delay <= all_work or not running):
            waiting[-1].clock = now
            running.append(waiting.pop())
        due = min(running, key=lambda contender: contender.clock)
        now, gap = due.clock, problem.bound - problem.best
        work = next(due.turns, -1)
        if work < 0:
            running.remove(due)
            continue
        all_work += float(work)
        due.record(float(work), (gap - max(0, problem.bound - problem.best)) / gap)
        best_rate = max([WORTHWHILE / (1.0 + all_work), *[other.rate() for other in running]])
        due.clock += float(work) / max(due.rate() / best_rate, due.least_share)
        yield work
