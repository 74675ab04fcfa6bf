"""Divides the sweep's work among finding an order, beam searches, and the exact sweep.

It goes in rounds, each with twice the work of the last. See `portfolio` for the unit of work.
"""

from collections.abc import Iterator
from math import inf
from typing import Final, final

from mypy_extensions import i64

from clew.longest.dual_bound import DualBound
from clew.longest.sweep.frontier import Sweep
from clew.longest.sweep.losses import Losses
from clew.longest.sweep.ordering import Orderer
from clew.longest.sweep.schedule import Schedule
from clew.pacer import Pacer

FIRST_ROUND: Final = 20_000
LONGEST_TURN: Final = 50_000
WIDEST_ORDERING: Final = 2048  # prefixes in the beam that looks for an order
ORDERING_ROOM: Final = 4_000_000  # vertices in all of those prefixes
PROMISING_REACH: Final = 150  # vertices placed before the frontier grew too wide
PROMISING_BEAM: Final = 64
ORDERING_FRACTION: Final = 1 / 8  # of what the sweep is likely to cost
WORTH_TUNING: Final = 100  # states for each link, above which a tuned bound pays for itself
TUNING_ROUNDS: Final = 24
BEAM_FRACTION: Final = 1 / 16  # of a round's work
NARROWEST_BEAM: Final = 8
WIDEST_BEAM: Final = 100_000
# The exact sweep waits while a layer has more states than it has earned: a few at first, and more
# as the search goes on without another method finishing. It never takes much over a gigabyte.
FIRST_STATES: Final = 250_000
WORK_PER_STATE: Final = 200
MOST_STATES: Final = 5_000_000


@final
class SweepSearch:
    def __init__(self, dual: DualBound, pacer: Pacer) -> None:
        self.dual = dual
        self.pacer = pacer
        self.orderer = Orderer(dual.problem, pacer)
        self.ordering_beam: i64 = 0
        self.widest_ordering = max(
            1, min(WIDEST_ORDERING, ORDERING_ROOM // dual.problem.graph.size)
        )
        self.exact: Sweep | None = None
        self.planned_cost = inf

    def turns(self) -> Iterator[int]:
        """It ends early if the graph is too wide."""
        problem, work = self.dual.problem, FIRST_ROUND
        while not problem.is_solved():
            yield from self._improve_order(work)
            yield self._plan()
            exact = self.exact
            if exact is None:
                if self.ordering_beam >= self.widest_ordering:
                    return
            else:
                beam = min(int(BEAM_FRACTION * work) // self.dual.links.count, WIDEST_BEAM)
                if beam >= NARROWEST_BEAM and 4.0 * self.planned_cost > float(work):
                    yield from self._run(Sweep(exact.schedule, exact.losses, beam, self.pacer), 0)
                yield from self._run(exact, work)
            work = min(2 * work, 1 << 50)

    def may_find_an_order(self) -> bool:
        """Whether the search has got far, as in a maze but no random graph, and is still cheap."""
        return self.orderer.reach >= PROMISING_REACH and self.ordering_beam < PROMISING_BEAM

    def _improve_order(self, work: int) -> Iterator[int]:
        orderer = self.orderer
        while self.ordering_beam < self.widest_ordering:
            wider, allowed = max(1, 2 * self.ordering_beam), float(work)
            if orderer.cost < inf:
                allowed = min(ORDERING_FRACTION * max(orderer.cost, allowed), 4.0 * allowed)
            if self.ordering_beam and float(wider * orderer.work_per_prefix) > allowed:
                return
            self.ordering_beam = wider
            yield orderer.search(wider)

    def _plan(self) -> int:
        """Start the exact sweep anew if there is a much better order, or a much better bound."""
        dual, cost, exact, work = self.dual, self.orderer.cost, self.exact, 0
        if 2.0 * cost < self.planned_cost:
            if cost > float(WORTH_TUNING * dual.links.count):
                work = dual.tune_to(TUNING_ROUNDS, self.pacer)
            schedule, self.planned_cost = Schedule(dual.links, self.orderer.best), cost
        elif exact is not None and _is_outdated(exact.losses):
            schedule = exact.schedule
        else:
            return 0
        self.pacer.check()
        self.exact = None  # frees the old one first
        self.exact = Sweep(schedule, Losses(dual, schedule.order), 0, self.pacer)
        return work + 4 * dual.links.count

    def _run(self, sweep: Sweep, limit: int) -> Iterator[int]:
        """Go on until the sweep has done `limit` work in all. A beam always goes to the end."""
        most_states = min(max(FIRST_STATES, limit // WORK_PER_STATE), MOST_STATES)
        while not self.dual.problem.is_solved() and (sweep.beam or sweep.work < limit):
            before = sweep.work
            goal = before + LONGEST_TURN if sweep.beam else min(before + LONGEST_TURN, limit)
            has_ended = sweep.run(goal, MOST_STATES if sweep.beam else most_states)
            # Waiting is charged as work, so that memory is earned only as fast as work is done.
            yield sweep.work - before or limit // 4
            if has_ended or sweep.work == before:
                return


def _is_outdated(losses: Losses) -> bool:
    """Whether tuning has since closed a fifth of the gap that the sweep is pruning with."""
    dual = losses.dual
    return ((losses.total - dual.total) << 2) > dual.total - dual.scaled(dual.problem.best)
