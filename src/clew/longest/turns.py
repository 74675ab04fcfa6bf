"""Divides the work on a problem among methods, by the progress that each is making.

    turn       what a method does between two yields. It yields how much work that was
    progress   the part of the gap between the best circuit and the bound that a turn closes
    tickets    a method's claim on the work: 1 for the one with the most recent progress for its
               work, less for the others in proportion, and never below its `least_tickets`

This is stride scheduling. Each method has a clock, which a turn moves on by its work over the
method's tickets, and the earliest clock goes next.
"""

from collections.abc import Iterator
from math import exp

from clew.longest.problem import Problem

# A whole ticket needs a pace that closes this much of the gap as the work so far doubles.
WORTHWHILE = 0.3
# Progress is recent if it was made in about this last part of a method's work.
MEMORY = 0.5


class Contender:
    """A method, which joins once the others have done `delay` work in all."""

    def __init__(self, turns: Iterator[int], least_tickets: float, delay: float) -> None:
        self.turns = turns
        self.least_tickets = least_tickets
        self.delay = delay
        self.clock = 0.0
        self.work = 1.0
        self.recent_work = 1.0
        self.recent_progress = 0.0
        self.rate = 0.0

    def record(self, work: int, progress: float) -> None:
        self.work += work
        fading = exp(-work / (MEMORY * self.work))
        self.recent_work = fading * self.recent_work + work
        self.recent_progress = fading * self.recent_progress + progress
        self.rate = self.recent_progress / self.recent_work


def take_turns(problem: Problem, contenders: list[Contender]) -> Iterator[int]:
    """Yields each turn's work, until the problem is solved or every method has ended."""
    waiting = sorted(contenders, key=lambda contender: -contender.delay)
    running: list[Contender] = []
    now, all_work = 0.0, 0
    while (waiting or running) and not problem.is_solved():
        if waiting and (waiting[-1].delay <= all_work or not running):
            waiting[-1].clock = now
            running.append(waiting.pop())
        due = min(running, key=lambda contender: contender.clock)
        now, gap = due.clock, problem.bound - problem.best
        work = next(due.turns, None)
        if work is None:
            running.remove(due)
            continue
        all_work += work
        due.record(work, (gap - max(0, problem.bound - problem.best)) / gap)
        best_rate = max(WORTHWHILE / (1 + all_work), *[other.rate for other in running])
        due.clock += work / max(due.rate / best_rate, due.least_tickets)
        yield work
