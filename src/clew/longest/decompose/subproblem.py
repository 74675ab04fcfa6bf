"""The best way through one block, whose search goes on while the ways beyond its ends improve.

The problem is set up with a placeholder for each *gain*: the way beyond a start or an end. So a
route that it finds can be joined to whichever ways are best by then. Its bound stays true if it is
raised by the most that a start and an end have gained since.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.decompose.search import find_quickly, problem_of, turns
from clew.longest.graph import NO_EDGE, Ends, Graph, Part, join
from clew.longest.problem import Problem
from clew.pacer import Pacer

FIRST_PLACEHOLDER: Final = NO_EDGE - 1  # their edges count down from here


@final
class Subproblem:
    def __init__(self, starts: Ends, ends: Ends) -> None:
        self.size = len(starts)
        self.is_symmetric = starts is ends
        self.gains = starts + ends
        self.work = 0
        self.problem: Problem | None = None  # until it is set up, and once it is solved
        self._turns: Iterator[int] = iter(())
        self._placeholders: Ends = []
        self._bound: int | None = None  # of the problem as it was set up
        self._has_floor = False
        self._chosen: list[int] = []
        self._route: Part | None = None  # the best so far, weighed without its gains
        self._route_gains: list[int] = []

    def takes(self, starts: Ends, ends: Ends) -> bool:
        """Adopt these gains, unless they are at other vertices than before."""
        gains = starts + ends
        for index in range(len(gains)):
            if (gains[index] is None) != (self.gains[index] is None):
                return False
        self.gains = gains
        return True

    def set_up(self, graph: Graph, reusable: vec[i64], floor: int | None, pacer: Pacer) -> None:
        """Begin, or begin again with the gains as they now are."""
        placeholders: Ends = []
        for index, gain in enumerate(self.gains):
            placeholders.append(gain and Part(gain.weight, FIRST_PLACEHOLDER - index))
        starts = placeholders[: self.size]
        ends = starts if self.is_symmetric else placeholders[self.size :]
        problem = problem_of(graph, starts, ends, reusable, floor, pacer)
        self.problem, self._turns = problem, turns(problem, pacer)
        self._placeholders, self._has_floor = placeholders, floor is not None
        self._catch_up()

    def is_solved(self) -> bool:
        """As it was set up."""
        return self.problem is None

    def take_turn(self) -> int:
        """Returns the work that it took."""
        work = next(self._turns, -1)
        if self.problem is not None and (work < 0 or self.problem.is_solved()):
            self.problem.tighten(self.problem.best)
            self._catch_up()
        self.work += max(work, 0)
        return max(work, 0)

    def find_quickly(self, pacer: Pacer) -> None:
        if self.problem is not None and not self.problem.chosen:
            find_quickly(self.problem, pacer)

    def answer(self) -> Part | None:
        self._catch_up()
        answer = self._route
        for index in self._route_gains:
            gain = self.gains[index]
            assert answer is not None
            assert gain is not None
            answer = join(answer, gain)
        return answer

    def bound(self) -> int | None:
        """A weight that no answer exceeds. None if it is proved that there is no answer."""
        problem = self.problem
        bound = self._bound if problem is None else max(problem.bound, problem.best)
        return None if bound is None else bound + self.rise()

    def can_beat(self, floor: int | None) -> bool:
        bound = self.bound()
        return bound is not None and (floor is None or bound > floor)

    def is_outdated(self, floor: int | None) -> bool:
        """Whether solving it as it was set up would close less than half of the gap above floor."""
        problem, bound = self.problem, self.bound()
        if problem is None or bound is None or floor is None:
            return problem is None and self.can_beat(floor)
        return (bound - floor) >> 1 > problem.bound - problem.best

    def rise(self) -> int:
        """The most by which the two gains of a route can have risen since it was set up."""
        first, second = 0, 0
        for index in range(self.size if self.is_symmetric else 2 * self.size):
            gain, placeholder = self.gains[index], self._placeholders[index]
            if gain is not None and placeholder is not None:
                rise = gain.weight - placeholder.weight
                if self.is_symmetric:  # any two vertices can be the ends
                    first, second = max(first, rise), max(second, min(first, rise))
                elif index < self.size:
                    first = max(first, rise)
                else:
                    second = max(second, rise)
        return first + second

    def _catch_up(self) -> None:
        """Take what the problem has found, and free it if it is solved."""
        problem = self.problem
        if problem is None:
            return
        if problem.chosen is not self._chosen and (answer := problem.answer()) is not None:
            self._chosen = problem.chosen
            self._route_gains = [FIRST_PLACEHOLDER - edge for edge in answer.edges() if edge < 0]
            weight = answer.weight
            for index in self._route_gains:
                placeholder = self._placeholders[index]
                assert placeholder is not None
                weight -= placeholder.weight
            self._route = Part(weight, NO_EDGE, answer.first, answer.second)
        if problem.is_solved():
            self._bound = problem.best if problem.chosen or self._has_floor else None
            self.problem, self._turns = None, iter(())
