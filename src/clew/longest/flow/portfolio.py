"""Chooses among the methods for a directed trail.

The first flow is usually connected, or a few branches make it so. But strays in different places
multiply each other's branches, where a linear program needs only a cut for each. So if branching
lasts, branch and cut takes turns with it. Here a circuit may have just two edges.
"""

from collections.abc import Iterator

from clew.longest.flow.branching import BranchAndBound
from clew.longest.flow.peeling import offer_a_trail
from clew.longest.portfolio import MILLISECOND, solve_by_branch_and_cut
from clew.longest.problem import Problem
from clew.longest.tuned import TICKETS
from clew.longest.turns import Contender, take_turns
from clew.pacer import Pacer

# Work, for each edge.
PEELING_DELAY = 10  # as much as peeling takes
CUTTING_DELAY = 30
LEAST_CUTTING_DELAY = 30 * MILLISECOND  # it would take longer to import HiGHS


def solve(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Solve the problem a turn at a time, and yield the work of each."""
    edges, search = len(problem.weights), BranchAndBound(problem, pacer)
    branching, spent = search.turns(), 0
    for work in branching:
        yield work
        spent += work
        if problem.is_solved() or search.has_branched():
            break
        if spent - work <= PEELING_DELAY * edges < spent:
            offer_a_trail(problem, pacer)
    delay = float(LEAST_CUTTING_DELAY + CUTTING_DELAY * edges)
    cutting = Contender(solve_by_branch_and_cut(problem, pacer), TICKETS["exact"], delay)
    yield from take_turns(problem, [Contender(branching, TICKETS["minor"], 0.0), cutting])


def solve_by_branching(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by flows alone."""
    return BranchAndBound(problem, pacer).turns()
