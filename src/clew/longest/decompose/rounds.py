"""Divides the work among the blocks of a graph, and sums what is known of them.

A *round* goes once through all the blocks, and joins the best ways through them that are known so
far. Nearly always there is one round, in which every block is solved. But a hard block must not
keep the others waiting, or a search that is stopped would know nothing of them. So it is left
*open* after its portion of work, and goes on in the next round, which has twice as much to give.

A route is made of the answers to different subproblems, and each answer falls short by at most its
*gap*. So the sum of the gaps, added to the best that a round finds, bounds every route.

Taking a graph apart can also be a loss, as when a strong component must be searched for each of
many exits. So one problem for the undivided graph takes turns too, and may end the search.
"""

from collections.abc import Callable
from math import isqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.decompose.search import Companion, Incumbent, Standing, check_gap
from clew.longest.decompose.subproblem import Subproblem
from clew.longest.graph import Ends, Graph, heavier
from clew.longest.problem import Problem
from clew.longest.reduce.connectivity import simplified
from clew.pacer import Pacer

# All of these are amounts of work.
ROUND_WORK: Final = 100  # for each edge: about what a round costs by itself
ALLOWANCE: Final = 400_000  # until the blocks have had this much more, each is solved in its turn
FIRST_EFFORT: Final = 5000  # a block's portion is the effort times the square root of its edges
TRIFLE: Final = 1000  # a subproblem that takes no more is not worth remembering
BLOCKS_TO_UNDIVIDED: Final = 4  # the ratio of their work

Key = tuple[int, int, int, int]  # names a subproblem from one round to the next


class SolvedUndividedError(Exception):
    """The undivided graph was solved before its blocks, which can be left as they are."""


@final
class Rounds:
    def __init__(
        self, found: Incumbent, undivided: Callable[[], Problem], edges: i64, pacer: Pacer
    ) -> None:
        self.found = found
        self.pacer = pacer
        self.repeats = 1  # how many subproblems like the one in hand are due, itself included
        self._undivided = Companion(undivided, pacer)
        self._subproblems: dict[Key, Subproblem] = {}
        self._round_work: int = ROUND_WORK * edges
        self._is_stopped = False
        self._work = 0
        self._expected_work = 0  # with each turn counted as often as it `repeats`
        self._effort: int = FIRST_EFFORT
        self._bound: int | None = None  # from the rounds that are over
        # Of the round in hand:
        self._portions = 0  # of the open subproblems, for an effort of 1
        self._gaps: int | None = 0  # their sum, or None if one has no answer yet
        self._highest: int | None = None  # bound of an open subproblem that offers whole routes
        self._last: Subproblem | None = None

    def stop(self, pacer: Pacer) -> None:
        """From now on a round only joins what is known, with a quick answer where there is none."""
        self.pacer, self._is_stopped = pacer, True

    def begin_round(self) -> None:
        self._portions, self._gaps, self._highest, self._last = 0, 0, None, None
        self.repeats = 1

    def end_round(self) -> bool:
        """Say whether the best answer is proved."""
        self._last = None
        self._bound = _lower(self._bound, self._round_bound(None))
        if not self._portions or not (self._bound is None or self.found.is_beaten_by(self._bound)):
            return True
        self._work += self._round_work
        self._effort = self._work // self._portions + 1
        self._check_gap()
        return False

    def search(
        self,
        key: Key,
        block: Graph,
        reusable: vec[i64],
        starts: Ends,
        ends: Ends,
        found: Incumbent,
        is_last: bool,
    ) -> None:
        """Offer `found` the best way through a block that this round has time for.

        `is_last` says that the round ends with it. `reusable` is as for `problem_of`.
        """
        is_alone = is_last and not self._portions
        subproblem = self._subproblems.get(key)
        if subproblem is None or not subproblem.takes(starts, ends):
            subproblem, is_due = Subproblem(starts, ends), True
        else:
            found.offer(subproblem.answer())
            is_due = subproblem.is_outdated(found.floor) or (
                is_alone and subproblem.rise() > 0 and subproblem.can_beat(found.floor)
            )
        if is_due:
            graph = block if 1 in reusable else simplified(block)
            subproblem.set_up(graph, reusable, found.floor, self.pacer)
            self._subproblems[key] = subproblem
        if is_last:
            self._last = subproblem
        portion = isqrt(len(block.tails))
        if self._is_stopped:
            subproblem.find_quickly(self.pacer)
        elif subproblem.can_beat(found.floor):
            self._work_on(subproblem, None if is_alone else self._effort * portion)
        found.offer(subproblem.answer())
        bound = subproblem.bound()
        if bound is not None and found.is_beaten_by(bound):
            self._leave_open(bound, found, portion)
        elif subproblem.is_solved() and subproblem.work <= TRIFLE:
            del self._subproblems[key]

    def standing(self) -> Standing:
        best, bound, undivided = self.found.best, self._bound, self._undivided.problem
        if undivided is not None:
            best = heavier(best, undivided.answer())
            bound = _lower(bound, max(undivided.bound, undivided.best))
        if self._last is not None:
            best = heavier(best, self._last.answer())
            bound = _lower(bound, self._round_bound(self._last.bound()))
        return best, bound

    def is_up_to_date(self) -> bool:
        """Whether another round would add nothing to `standing`."""
        problem = None if self._last is None else self._last.problem
        return problem is not None and bool(problem.chosen)

    def _work_on(self, subproblem: Subproblem, owed: int | None) -> None:
        """Give it the work that it is owed. With None, it is all that is left, and is solved."""
        if owed is None:
            self._undivided.retire()
        allowance, spent = ALLOWANCE + self._round_work, 0
        while not subproblem.is_solved():
            if owed is not None and spent >= owed and self._work >= allowance:
                return
            work = subproblem.take_turn()
            spent += work
            self._work += work
            if subproblem.work > TRIFLE and owed is not None:
                self._expected_work += work * self.repeats
                if self._undivided.catch_up(
                    (self._expected_work - allowance) // BLOCKS_TO_UNDIVIDED
                ):
                    self.found.offer(self.standing()[0])
                    raise SolvedUndividedError
            if not subproblem.is_solved():
                self._check_gap()

    def _leave_open(self, bound: int, found: Incumbent, portion: int) -> None:
        self._portions += portion
        if found is self.found:  # a route takes at most one of these, and nothing after it
            self._highest = bound if self._highest is None else max(self._highest, bound)
        elif self._gaps is None or found.floor is None:
            self._gaps = None
        else:
            self._gaps += bound - found.floor

    def _round_bound(self, last: int | None) -> int | None:
        bounds = [bound for bound in [self.found.floor, self._highest, last] if bound is not None]
        return max(bounds) + self._gaps if bounds and self._gaps is not None else None

    def _check_gap(self) -> None:
        if self.pacer.meter.budget.gap is not None:
            check_gap(self.standing(), self.pacer)


def _lower(one: int | None, other: int | None) -> int | None:
    return other if one is None or (other is not None and other < one) else one
