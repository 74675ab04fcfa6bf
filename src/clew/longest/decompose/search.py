"""What the pieces of one search share, and how time is divided among their problems.

    incumbent   the best answer so far
    floor       the weight that an answer must exceed to be of interest
    side        a problem that must be solved before the last one can be set up
    last        the problem of the largest block, whose answer and bound hold for the whole graph
    whole       one problem for the graph as it was before it was taken apart
    draft       a search of the same pieces, that gives each problem little work, and proves nothing

Taking a graph apart pays while the sides are easy. But a hard side would keep the largest block
waiting, and a search that was stopped meanwhile would know nothing of it. So once the sides have
used up an allowance, the whole takes turns with them, and whichever is done first ends the search.
The whole has a good bound, but seldom finds the way across a cut vertex. Drafts do, so a search
that may be stopped also makes them, with more effort each time.
"""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest import portfolio
from clew.longest.flow import portfolio as flow_portfolio
from clew.longest.graph import Ends, Graph, Part, heavier
from clew.longest.problem import Method, Problem, with_hub
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

SIDE_ALLOWANCE: Final = 100  # work for each edge of the graph: about what taking it apart costs
LEAST_ALLOWANCE: Final = 10_000
SIDE_SHARE: Final = 2  # beyond the allowance, the sides get this many times the whole's work
LONG_SEARCH: Final = 4_000_000  # work, after which a stop is likely enough to prepare for
FIRST_EFFORT: Final = 400  # of a draft: the work for each edge of each problem
EFFORT_GROWTH: Final = 4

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


def has_a_limit(pacer: Pacer) -> bool:
    """Whether the user expects a stop. If not, work that serves only a stop is wasted."""
    return pacer.meter.budget.seconds is not None or pacer.meter.budget.states is not None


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


class WholeSolvedError(Exception):
    """The whole was solved before the pieces, which can be left as they are."""


@final
class Search:
    """Runs the problems into which one graph is taken apart. With an `effort`, it is a draft."""

    def __init__(
        self,
        found: Incumbent,
        take_apart: Callable[["Search"], None],
        make_whole: Callable[[], Problem],
        edges: i64,
        pacer: Pacer,
        effort: int = 0,
    ) -> None:
        self.found = found
        self.take_apart = take_apart
        self.edges = edges
        self.pacer = pacer
        self.effort = effort
        self.next_effort = FIRST_EFFORT
        self.whole = Companion(make_whole, pacer)
        self.last: Problem | None = None
        self.allowance: int = LEAST_ALLOWANCE + SIDE_ALLOWANCE * edges
        self.side_work = 0
        self.repeats = 1  # how many searches like the one in hand are due, itself included

    def solve_last(self, problem: Problem) -> None:
        self.whole.retire()
        self.last = problem
        for _ in self._turns(problem):
            pass

    def solve_side(self, problem: Problem, is_complete: bool) -> None:
        """If its answer `is_complete`, and no mere part of one, it need only beat the whole's."""
        spent = 0
        for work in self._turns(problem):
            spent += work
            self._draft_if_due(self.side_work + spent)
            expected = self.side_work + self.repeats * spent
            if self.whole.catch_up((expected - self.allowance) // SIDE_SHARE):
                raise WholeSolvedError
            whole = self.whole.problem
            if is_complete and whole is not None and whole.chosen and problem.bound <= whole.best:
                break
        self.side_work += spent

    def _turns(self, problem: Problem) -> Iterator[int]:
        """A draft takes its few turns unseen, so it never calls on the whole or another draft."""
        if not self.effort:
            return turns(problem, self.pacer)
        Companion(lambda: problem, self.pacer).catch_up(self.effort * len(problem.weights))
        return iter(())

    def _draft_if_due(self, work: int) -> None:
        effort = self.next_effort
        if work > LONG_SEARCH and work > effort * self.edges // 2 and has_a_limit(self.pacer):
            self.next_effort *= EFFORT_GROWTH
            self.take_apart(
                Search(self.found, self.take_apart, self.whole.make, self.edges, self.pacer, effort)
            )

    def standing(self, bound: int) -> tuple[Part | None, int]:
        """The best answer so far; and this bound on any better one, or a lower."""
        best = self.found.best
        for problem in (self.whole.problem, self.last):
            if problem is not None:
                best = heavier(best, problem.answer())
                bound = min(bound, max(problem.bound, problem.best))
        return best, bound

    def has_a_circuit(self) -> bool:
        """Whether a method has found a way through the largest block."""
        whole, last = self.whole.problem, self.last
        return bool((whole is not None and whole.chosen) or (last is not None and last.chosen))
