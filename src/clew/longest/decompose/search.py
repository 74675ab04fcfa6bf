"""What every search of a graph needs: its best answer so far, and the turns of a problem."""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest import depth_first, portfolio
from clew.longest.flow import portfolio as flow_portfolio
from clew.longest.flow.peeling import offer_a_trail
from clew.longest.graph import Ends, Graph, Part
from clew.longest.improve.splice import splice
from clew.longest.problem import Method, Problem, with_hub
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

QUICK_STEPS: Final = 200  # of depth-first search, which solve a small problem

Standing = tuple[Part | None, int | None]  # the best answer so far, and a weight that none exceeds

# Variables, which even compiled code looks up at each call, so tests can put one method here.
solve_problem: Method = portfolio.solve
solve_directed_trail: Method = flow_portfolio.solve


def turns(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Solve a problem a turn at a time, and yield the work of each."""
    if problem.is_solved():
        return iter(())
    if problem.trail and problem.graph.directed:
        return solve_directed_trail(problem, pacer)
    return solve_problem(problem, pacer)


def check_gap(standing: Standing, pacer: Pacer) -> None:
    """Raise `Stopped` if the best answer is as near its bound as the budget asks."""
    best, bound = standing
    if best is not None and bound is not None:
        pacer.meter.check_gap(best.weight, bound)


def problem_of(
    graph: Graph, starts: Ends, ends: Ends, reusable: vec[i64], floor: int | None, pacer: Pacer
) -> Problem:
    """The problem for the ways from `starts` to `ends`. For a path, no vertex is `reusable`."""
    pacer.check()
    closed, required = with_hub(graph, starts, ends, reusable)
    return shrunk(closed, required, 1 in reusable, floor, pacer)


@final
class Incumbent:
    """The heaviest answer that has been offered, if any was above the first `floor`."""

    def __init__(self, floor: int | None) -> None:
        self.floor = floor
        self.best: Part | None = None

    def is_beaten_by(self, weight: int) -> bool:
        return self.floor is None or weight > self.floor

    def offer(self, part: Part | None) -> None:
        if part is not None and self.is_beaten_by(part.weight):
            self.best, self.floor = part, part.weight


@final
class Companion:
    """A problem that is worked on beside others. It is made when it is first owed some work."""

    def __init__(self, make: Callable[[], Problem], pacer: Pacer) -> None:
        self.make = make
        self.pacer = pacer
        self.problem: Problem | None = None
        self.turns: Iterator[int] = iter(())
        self.work = 0

    def catch_up(self, owed: int) -> bool:
        """Take turns until it has had this much work in all. Say whether it is solved."""
        while self.work < owed:
            if self.problem is None:
                self.problem = self.make()
                self.turns = turns(self.problem, self.pacer)
            self.work += next(self.turns, owed)
            if self.problem.is_solved():
                return True
        return False

    def retire(self) -> None:
        """Free what its methods hold, and keep what they found."""
        self.turns = iter(())


def find_quickly(problem: Problem, pacer: Pacer) -> None:
    """Offer the problem an answer in linear time."""
    depth_first.search(problem, QUICK_STEPS, pacer)
    if problem.is_solved():
        return
    if problem.trail and problem.graph.directed:
        offer_a_trail(problem, pacer)
    else:
        splice(problem, [0.0] * len(problem.weights), 0, pacer)
