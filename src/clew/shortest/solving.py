"""One best plan."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, SupportsFloat

from clew.budget import Budget, Meter
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Cost, Result, State
from clew.shortest.arguments import AnyOf, check_arguments
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import BreadthFirst

NO_GOAL = "no goal can be reached"


def shortest_path(
    start: AnyOf[State] | State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    heuristic: Callable[[State], SupportsFloat] | None = None,
    tie_break: Callable[[State], Any] | None = None,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Result[State, int]:
    """A plan with the fewest moves from `start` to a goal.

    Args:
        start: a state, or `any_of` several. States need only be hashable.
        successors: gives the states that one move leads to.
        is_goal: says whether a state is a goal.
        heuristic: gives the moves still needed, or fewer. It need not be consistent. `math.inf`
            marks a state from which no goal can be reached.
        tie_break: orders states that promise equally short plans, lowest first. By default the
            heuristic does. It affects only the speed, and which of the best plans is found.
        key: gives one value to states that are alike by symmetry, so only one is searched.
        budget: limits on time, states and memory.

    Returns:
        A `Result` whose path is the states from the start to the goal.

    >>> shortest_path(1, lambda n: [n + 1, 2 * n], lambda n: n == 10).path
    [1, 2, 4, 5, 10]
    """
    check_arguments(
        start,
        successors=successors,
        is_goal=is_goal,
        heuristic=heuristic,
        tie_break=tie_break,
        key=key,
    )
    pacer = Pacer(Meter(budget))
    if heuristic is not None or tie_break is not None:
        return _best(BestFirst(start, successors, is_goal, heuristic, tie_break, key, False, pacer))
    search = BreadthFirst(start, successors, key, pacer)
    return _fewest(
        lambda: search.path_to(search.states[-1]) if search.find(is_goal) else [],
        lambda: search.depth + 1,
        pacer,
    )


def cheapest_path(
    start: AnyOf[State] | State,
    moves: Callable[[State], Iterable[tuple[State, Cost]]],
    is_goal: Callable[[State], object],
    *,
    heuristic: Callable[[State], SupportsFloat] | None = None,
    tie_break: Callable[[State], Any] | None = None,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Result[State, Cost]:
    """A plan of least total cost.

    `moves` gives (state, cost) pairs, and `heuristic` the cost that remains, or less. The other
    arguments are those of `shortest_path`. A move that costs `math.inf` is never made.

    Whole numbers and fractions are added exactly, and NumPy's numbers as Python's own. Float
    costs give a plan that is the cheapest up to the rounding of their sums.

    Raises:
        InputError: on meeting a cost that is negative or NaN.

    >>> cheapest_path(1, lambda n: [(n + 1, 1), (2 * n, 3)], lambda n: n == 10).cost
    7
    """
    check_arguments(
        start, moves=moves, is_goal=is_goal, heuristic=heuristic, tie_break=tie_break, key=key
    )
    pacer = Pacer(Meter(budget))
    return _best(BestFirst(start, moves, is_goal, heuristic, tie_break, key, True, pacer))


def shortest_path_between(
    start: AnyOf[State] | State,
    goal: AnyOf[State] | State,
    successors: Callable[[State], Iterable[State]],
    predecessors: Callable[[State], Iterable[State]],
    *,
    budget: Budget | None = None,
) -> Result[State, int]:
    """A plan with the fewest moves, searched from both ends, which often meet far sooner.

    `predecessors` gives exactly the states that have a move to the given one. Either end may be
    `any_of` several states.

    >>> steps = lambda n: [n - 3, n + 3, n - 5, n + 5]
    >>> shortest_path_between(0, 7, steps, steps).cost
    3
    """
    check_arguments(start, successors=successors)
    check_arguments(goal, predecessors=predecessors)
    pacer = Pacer(Meter(budget))
    ahead = BreadthFirst(start, successors, None, pacer)
    back = BreadthFirst(goal, predecessors, None, pacer)

    def meet() -> list[State]:
        # Both stop at whole layers, so the first state that they share lies on a shortest plan.
        while not (ahead.is_exhausted() or back.is_exhausted()):
            near, far = (ahead, back) if ahead.width() <= back.width() else (back, ahead)
            if near.find_in_layer(far.has_seen):
                return ahead.path_to(near.states[-1]) + back.path_to(near.states[-1])[-2::-1]
        return []

    return _fewest(meet, lambda: max(ahead.depth + back.depth + 1, 0), pacer)


def _fewest(
    find: Callable[[], list[State]], bound: Callable[[], int], pacer: Pacer
) -> Result[State, int]:
    meter = pacer.meter
    try:
        with meter.reporting(lambda: (None, bound())):
            path = find()
    except Stopped as stop:
        return meter.stopped(stop, [], None, bound())
    pacer.settle()
    return meter.optimal(path, len(path) - 1) if path else meter.impossible(NO_GOAL)


def _best(search: BestFirst) -> Result[Any, Any]:
    meter = search.pacer.meter
    try:
        with meter.reporting(lambda: (None, search.bound)):
            search.run()
    except Stopped as stop:
        return meter.stopped(stop, [], None, search.bound)
    search.pacer.settle()
    return meter.optimal(search.path, search.bound) if search.path else meter.impossible(NO_GOAL)
