"""Chooses among the methods for one problem.

Which method is fastest cannot be told from the graph alone, so they take `turns`, and share the
best circuit and the bound. Each is a generator that yields the work of each turn. Work is counted,
in units of about 50 ns, and never timed: a busy machine does not change the path that is found.
A method is imported when its first turn comes, since most circuits need none but the first few.
"""

from collections.abc import Iterator
from math import inf
from typing import Final

from clew.longest.depth_first import search
from clew.longest.dual_bound import DualBound
from clew.longest.improve.splice import SPLICE_EFFORT, plain_preferences, splice
from clew.longest.problem import Problem
from clew.longest.sweep.search import SweepSearch
from clew.longest.turns import Contender, take_turns
from clew.pacer import Pacer

UNLIMITED: Final = 1 << 60
MILLISECOND: Final = 20_000  # of work

SMALL_GRAPH: Final = 200  # edges. Depth-first search gets as many steps, before anything is set up
FIRST_SPLICE: Final = 10 * MILLISECOND  # beyond this, annealing does better

# A sweep has a head start, if the states that it is expected to need are few enough.
FEASIBLE: Final = 3e7
HEAD_START: Final = 30 * MILLISECOND  # it would take longer to import HiGHS
DENSE: Final = 4.1  # links for each vertex, above which there are many more states than expected
DENSE_HEAD_START: Final = 2 * MILLISECOND
LONG: Final = 400  # links
NARROW: Final = 500  # states for each link: in a long graph this narrow, the sweep will win
NARROW_HEAD_START: Final = 1500  # for each link

# An exact method may finish without any sign of progress, so it keeps a larger share.
EXACT_SHARE: Final = 0.6
FAVOURED_SHARE: Final = 5.0  # for a sweep that is likely to finish
LIKELY: Final = 1e9  # states expected, most of which the bound will prune
LOOKING_SHARE: Final = 2.0  # for one that has no order yet, but may well find one
MINOR_SHARE: Final = 0.17  # for a method that gains seldom, but then much
LEAST_SHARE: Final = 0.08
# The others join one by one, from the cheapest. These are work for each edge.
TREE_DELAY: Final = 50.0
CUTTING_DELAY: Final = 60.0
QUICK_SIMPLEX: Final = 5000.0  # vertices. Beyond, its time and its wait grow as the square
RINS_DELAY: Final = 300.0
TUNING_DELAY: Final = 300.0
WINDOWS_DELAY: Final = 700.0
WINDOWS_WAIT: Final = 50.0 * MILLISECOND  # on top, as a small graph is soon solved whole

HOPELESS_PART: Final = 0.6  # of the edges: once that many are ruled out, all start again without
TUNINGS: Final = (64, 192, 512)  # rounds in all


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
    while not problem.is_solved():
        for work in _compete(problem, pacer):
            yield work
            if len(problem.hopeless) > max(HOPELESS_PART * len(problem.weights), SMALL_GRAPH):
                break
        if not problem.is_solved():
            problem.drop_hopeless()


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


def _compete(problem: Problem, pacer: Pacer) -> Iterator[int]:
    pacer.check()
    dual, edges = DualBound(problem), float(len(problem.weights))
    sweeps = SweepSearch(dual, pacer)
    sweeping = Contender(sweeps.turns(), LEAST_SHARE, 0.0)
    yield next(sweeping.turns, 0)  # a first order, which shows how wide the graph is
    is_dense = float(dual.links.count) > DENSE * float(problem.graph.size)
    wait = _head_start(sweeps.orderer.cost, dual.links.count, is_dense)
    windows_wait = wait + WINDOWS_WAIT
    cutting = solve_by_branch_and_cut(problem, pacer)
    cutting_delay = CUTTING_DELAY * max(1.0, float(problem.graph.size) / QUICK_SIMPLEX)
    contenders = [
        sweeping,
        Contender(
            solve_by_tree_decomposition(problem, pacer), FAVOURED_SHARE, wait + TREE_DELAY * edges
        ),
        Contender(bound_by_t_join(problem, pacer), FAVOURED_SHARE, wait),
        Contender(_anneal(dual, pacer), MINOR_SHARE, wait),
        Contender(cutting, EXACT_SHARE, wait + cutting_delay * edges),
        Contender(_follow_relaxation(problem, pacer), MINOR_SHARE, wait + RINS_DELAY * edges),
        Contender(_tune(dual, sweeps, pacer), LEAST_SHARE, wait + TUNING_DELAY * edges),
        Contender(_try_windows(problem, pacer), LEAST_SHARE, windows_wait + WINDOWS_DELAY * edges),
    ]
    for work in take_turns(problem, contenders):
        yield work
        sweeping.least_share = _sweeping_share(sweeps, is_dense)


def _head_start(states: float, links: int, is_dense: bool) -> float:
    if states < float(NARROW * links) and links > LONG:
        return float(NARROW_HEAD_START * links)
    if states > FEASIBLE:
        return 0.0
    return float(DENSE_HEAD_START if is_dense else HEAD_START)


def _sweeping_share(sweeps: SweepSearch, is_dense: bool) -> float:
    states = sweeps.orderer.cost
    if is_dense:
        return MINOR_SHARE if states < inf else LEAST_SHARE
    if states < inf:
        return FAVOURED_SHARE if states < LIKELY else EXACT_SHARE
    return LOOKING_SHARE if sweeps.may_find_an_order() else LEAST_SHARE


def _tune(dual: DualBound, sweeps: SweepSearch, pacer: Pacer) -> Iterator[int]:
    for rounds in TUNINGS:
        yield dual.tuning_work(rounds)  # paid in advance, as one long turn would hold the others up
        is_passed = dual.rounds and dual.unscaled(dual.total) > dual.problem.bound
        if is_passed and sweeps.exact is None:
            return  # the linear program has a better bound, and no sweep needs this one
        dual.tune_to(rounds, pacer)
        yield 0


def _anneal(dual: DualBound, pacer: Pacer) -> Iterator[int]:
    from clew.longest.improve.cooling import anneal

    yield from _wait_for_a_circuit(dual.problem)
    yield from anneal(dual, pacer)


def _follow_relaxation(problem: Problem, pacer: Pacer) -> Iterator[int]:
    from clew.longest.improve.rins import follow_the_relaxation

    yield from follow_the_relaxation(problem, solve, pacer)


def _try_windows(problem: Problem, pacer: Pacer) -> Iterator[int]:
    from clew.longest.improve.windows import WindowSearch

    yield from _wait_for_a_circuit(problem)
    yield from WindowSearch(problem, solve_by_sweep, pacer).turns()


def _wait_for_a_circuit(problem: Problem) -> Iterator[int]:
    """The inexact methods need one to begin with, and there may be none."""
    while not problem.heaviest:
        yield MILLISECOND
