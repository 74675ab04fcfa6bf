"""Makes the engine solve every problem by one method."""

from contextlib import contextmanager
from unittest.mock import patch

from clew.longest import portfolio
from clew.longest.flow import portfolio as flow_portfolio


def tree_or_t_join(problem, pacer):
    """The one is for paths and the other for trails, of which it leaves some unsolved."""
    yield from portfolio.solve_by_tree_decomposition(problem, pacer)
    yield from portfolio.bound_by_t_join(problem, pacer)
    if problem.trail and not problem.is_solved():
        yield from portfolio.solve_depth_first(problem, pacer)


METHODS = {
    "portfolio": portfolio.solve,
    "depth first": portfolio.solve_depth_first,
    "sweep": portfolio.solve_by_sweep,
    "tree or T-join": tree_or_t_join,
    "branch and cut": portfolio.solve_by_branch_and_cut,
}
DIRECTED_TRAIL_METHODS = {
    "portfolio": flow_portfolio.solve,
    "flows": flow_portfolio.solve_by_branching,
    "branch and cut": portfolio.solve_by_branch_and_cut,
}


def only(method):
    """A context in which problems are solved by the method of this name."""
    return substitute(METHODS[method])


def substitute(function):
    return patch("clew.longest.decompose.search.solve_problem", function)


def substitute_for_directed_trails(function):
    return patch("clew.longest.decompose.search.solve_directed_trail", function)


@contextmanager
def dawdling(rng):
    """Methods claim random amounts of work, also before they begin, so either side may win."""

    def slow(method):
        def solve(problem, pacer):
            for _ in range(rng.randint(0, 2)):
                yield rng.choice([10**3, 10**5, 10**7])
            for _ in method(problem, pacer):
                yield rng.choice([10**3, 10**5, 10**7])

        return solve

    with (
        substitute(slow(portfolio.solve)),
        substitute_for_directed_trails(slow(flow_portfolio.solve)),
    ):
        yield
