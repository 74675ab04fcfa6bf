"""Chooses among the methods for one problem.

Which method is fastest cannot be told from the graph alone, so they take `turns`, and share the
best circuit and the bound. Each is a generator that yields the work of each turn. Work is counted,
in units of about 50 ns, and never timed: a busy machine does not change the path that is found.
A method is imported when its first turn comes, since most problems need none but the first few.

A method that shows no progress still has some `TICKETS`: it is *minor* if it gains seldom, *exact*
if it may finish without warning, and *favoured* if it is likely to. `DELAYS` are work per edge.
"""

from collections.abc import Iterator
from itertools import chain
from math import inf

from clew.longest.depth_first import search
from clew.longest.dual_bound import DualBound
from clew.longest.improve.splice import SPLICE_EFFORT, plain_preferences, splice
from clew.longest.problem import Problem
from clew.longest.reduce.restriction import Restriction
from clew.longest.sweep.search import SweepSearch
from clew.longest.tuned import DELAYS, TICKETS
from clew.longest.turns import Contender, take_turns
from clew.pacer import Pacer

UNLIMITED = 1 << 60
MILLISECOND = 20_000  # of work

# Depth-first search gets this many steps on this many edges or fewer, before anything is set up.
SMALL_GRAPH = 200
# On the largest graphs, annealing improves the first circuit faster than more splicing would.
FIRST_SPLICE = 10 * MILLISECOND
# A sweep that expects at most this many states has a head start: it is done with most mazes and
# road maps before HiGHS could be imported. A ladder is so long that it needs more, for each link.
FEASIBLE_STATES = 3e7
HEAD_START = 30 * MILLISECOND
NARROW_STATES = 500  # for each link
NARROW_HEAD_START = 1500
# With more links than this for each vertex, as in a clique, a sweep has far more states than that.
DENSE = 4.1
# A sweep that expects fewer is likely to finish, since the bound will prune most: a 50 × 50 maze.
LIKELY_STATES = 1e8
# Work for each edge that most trees of width 7 need. At width 9 the simplex is often far faster.
TREE_PATIENCE = 3000
# Beyond this many vertices the simplex's time grows as the square, and so does its wait.
QUICK_SIMPLEX = 5000
# A gap that is worth more edges than this is seldom closed, as in a city's streets.
CLOSABLE_GAP = 10
OVERDUE = 800 * MILLISECOND  # by then the simplex has shown the windows its way
# Windows of this many vertices can be swept in a road map. In a social network only small ones can.
LARGE_WINDOW = 200
# With less than this part of the edges left, all start again on those: in a complete graph, the
# proof then comes three times as soon.
FEW_HOPEFUL = 0.4
# Of the dual bound, in all. They bound a large map long before the simplex has an answer.
TUNING_ROUNDS = (64, 192, 512)


def solve(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Solve the problem by whichever methods suit it, a turn at a time.

    It yields about how much work each turn took, and ends when the problem is solved. Between turns
    the caller may work on another problem, or give this one up.
    """
    edges = len(problem.weights)
    if edges <= SMALL_GRAPH:
        search(problem, SMALL_GRAPH, pacer)
        yield SMALL_GRAPH
    if not problem.is_solved():
        effort = min(SPLICE_EFFORT * edges, FIRST_SPLICE)
        yield splice(problem, plain_preferences(problem), effort, pacer)
    if problem.is_solved():
        return
    for work in _Competition(problem, pacer).turns():
        yield work
        hopeful = problem.hopeful
        if edges > SMALL_GRAPH and hopeful is not None and len(hopeful) < FEW_HOPEFUL * edges:
            break
    else:
        return
    yield from _solve_among(problem, hopeful, pacer)


def _solve_among(problem: Problem, hopeful: list[int], pacer: Pacer) -> Iterator[int]:
    rest = Restriction(problem, hopeful, pacer)
    for work in chain(solve(rest.problem, pacer), [0]):  # the last may follow the last turn
        rest.pass_on()
        problem.tighten(rest.problem.bound)
        yield work


def solve_depth_first(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by branch and bound alone."""
    search(problem, UNLIMITED, pacer)
    yield SMALL_GRAPH


def solve_by_sweep(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by the sweep alone. It gives up if the graph is too wide."""
    return SweepSearch(DualBound(problem), pacer).turns()


def solve_by_branch_and_cut(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by branch and cut alone."""
    from clew.longest.cutting.branch_and_cut import BranchAndCut  # it imports HiGHS and numpy

    yield from BranchAndCut(problem, pacer).turns()


def solve_by_tree_decomposition(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """As `solve`, bag by bag. It gives up on a trail, or if the graph is too wide."""
    if not problem.trail:
        from clew.longest.treewidth.search import TreeSearch

        yield from TreeSearch(problem, pacer).turns()


def bound_by_t_join(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Bound a trail, and often solve it. It gives up on a path."""
    if problem.trail:
        from clew.longest.tjoin.search import relax_connection

        yield from relax_connection(problem, pacer)


class _Competition:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        pacer.check()
        self.problem = problem
        self.pacer = pacer
        self.dual = DualBound(problem)
        self.sweeps = SweepSearch(self.dual, pacer)
        self.vertices, self.links = int(problem.graph.size), int(self.dual.links.count)
        self.is_dense = self.links > DENSE * self.vertices
        self.window_size: float = min(self.vertices, LARGE_WINDOW)

    def turns(self) -> Iterator[int]:
        problem, pacer, edges = self.problem, self.pacer, len(self.problem.weights)
        minor, exact, favoured = TICKETS["minor"], TICKETS["exact"], TICKETS["favoured"]
        sweep = Contender(self.sweeps.turns(), minor, 0)
        yield next(sweep.turns, 0)  # a first order, which shows how wide the graph is
        wait = self._head_start()
        early, late = wait + DELAYS["early"] * edges, wait + DELAYS["late"] * edges
        simplex_wait = early * max(1, self.vertices / QUICK_SIMPLEX)
        tree = Contender(solve_by_tree_decomposition(problem, pacer), favoured, early)
        windows = Contender(self._try_windows(), minor, late)
        contenders = [
            sweep,
            Contender(solve_by_branch_and_cut(problem, pacer), exact, simplex_wait),
            Contender(self._follow_relaxation(), minor, simplex_wait),
            Contender(self._anneal(), minor, wait),
            Contender(bound_by_t_join(problem, pacer), favoured, wait),
            Contender(self._tune_dual(), minor, late),
            tree,
            windows,
        ]
        all_work = 0
        for work in take_turns(problem, contenders):
            yield work
            all_work += work
            sweep.least_tickets = TICKETS[self._standing_of_sweep()]
            tree.least_tickets = minor if tree.work > TREE_PATIENCE * edges else favoured
            windows.least_tickets = minor + favoured * self._promise_of_windows(all_work)

    def _head_start(self) -> int:
        states, links = self.sweeps.orderer.cost, self.links
        if states < NARROW_STATES * links:
            return max(HEAD_START, NARROW_HEAD_START * links)
        return HEAD_START if states <= FEASIBLE_STATES and not self.is_dense else 0

    def _standing_of_sweep(self) -> str:
        states = self.sweeps.orderer.cost
        if self.is_dense or LIKELY_STATES <= states < inf:
            return "minor"
        if states < inf:
            return "favoured"
        return "exact" if self.sweeps.may_find_an_order() else "minor"

    def _promise_of_windows(self, work: int) -> float:
        """From 0 to 1. It is high where windows are large, and a proof is far off and overdue."""
        problem = self.problem
        gap, weight = problem.bound - problem.best, abs(problem.heaviest_weight)
        gap_in_edges = len(problem.heaviest) * (gap / weight if 0 <= gap < weight else 1)
        return (
            min(1, self.window_size / LARGE_WINDOW) ** 3
            * (gap_in_edges / (gap_in_edges + CLOSABLE_GAP))
            * min(1, work / OVERDUE)
        )

    def _tune_dual(self) -> Iterator[int]:
        dual = self.dual
        for rounds in TUNING_ROUNDS:
            is_passed = dual.rounds and dual.unscaled(dual.total) > self.problem.bound
            if is_passed and self.sweeps.exact is None:
                return  # another method has a better bound, and no sweep prunes with this one
            yield dual.tune_to(rounds, self.pacer)

    def _anneal(self) -> Iterator[int]:
        from clew.longest.improve.cooling import anneal

        yield from self._wait_for_a_circuit()
        yield from anneal(self.dual, self.pacer)

    def _follow_relaxation(self) -> Iterator[int]:
        from clew.longest.improve.rins import follow_the_relaxation

        yield from follow_the_relaxation(self.problem, solve, self.pacer)

    def _try_windows(self) -> Iterator[int]:
        from clew.longest.improve.windows import WindowSearch

        yield from self._wait_for_a_circuit()
        windows = WindowSearch(self.problem, self.pacer)
        for work in windows.turns():
            self.window_size = windows.size
            yield work

    def _wait_for_a_circuit(self) -> Iterator[int]:
        """The inexact methods need one to begin with, and there may be none."""
        while not self.problem.heaviest:
            yield MILLISECOND
