"""One best plan."""

from collections.abc import Callable, Hashable, Iterable
from math import ceil
from typing import Any, SupportsFloat

from clew.budget import Budget, Meter
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Cost, Result, State
from clew.shortest.arguments import AnyOf, Moves, check_arguments
from clew.shortest.arithmetic import surely_below
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import BreadthFirst

NO_GOAL = "no goal can be reached"
GAP_MARGIN = 1e-9  # of the gap's factor is kept back, so that rounding cannot exceed it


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
        budget: limits on time, states and memory. Under a heuristic, its `gap` makes the search
            greedier, and the plan is then `best_path` unless it is proved shortest.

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
        return _best(BestFirst(start, successors, heuristic, tie_break, key, False, pacer), is_goal)
    search = BreadthFirst(start, successors, key, pacer)
    return _fewest(
        lambda: search.path_to(search.states[-1]) if search.find(is_goal) else [],
        lambda: search.depth + 1,
        pacer,
    )


def cheapest_path(
    start: AnyOf[State] | State,
    moves: Moves[State, Cost],
    is_goal: Callable[[State], object],
    *,
    heuristic: Callable[[State], SupportsFloat] | None = None,
    tie_break: Callable[[State], Any] | None = None,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Result[State, Cost]:
    """A plan of least total cost.

    `moves` gives (state, cost) pairs, or a mapping from state to cost. `heuristic` gives the cost
    that remains, or less. The other arguments are those of `shortest_path`. A move that costs
    `math.inf` is never made.

    Plans are compared by the exact sums of their costs, even floats. NumPy's numbers count as
    Python's own.

    Raises:
        InputError: on meeting a cost that is negative or no number. One that the search does not
            meet goes unnoticed, and a negative one may then hide a cheaper plan.

    >>> cheapest_path(1, lambda n: [(n + 1, 1), (2 * n, 3)], lambda n: n == 10).cost
    7
    """
    check_arguments(
        start, moves=moves, is_goal=is_goal, heuristic=heuristic, tie_break=tie_break, key=key
    )
    pacer = Pacer(Meter(budget))
    return _best(BestFirst(start, moves, heuristic, tie_break, key, True, pacer), is_goal)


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


def _best(search: BestFirst, is_goal: Callable[[Any], object]) -> Result[Any, Any]:
    meter = search.pacer.meter
    if search.heuristic is not None and meter.budget.gap:
        search.discount = min((1 + GAP_MARGIN) / (1 + meter.budget.gap), 1.0)
    result: Result[Any, Any]
    try:
        with meter.reporting(lambda: (search.best_cost(), _bound(search))):
            search.run(is_goal)
        search.pacer.settle()
        path, cost = search.tree.path_to(search.best), search.best_cost()
        if path and search.discount < 1 and (rival := search.lowest_rival()) is not None:
            search.bound = max(rival, search.bound)
            if _bound(search) < cost:
                raise meter.gap_reached()
        result = meter.optimal(path, cost) if path else meter.impossible(NO_GOAL)
    except Stopped as stop:
        path = search.tree.path_to(search.best)
        result = meter.stopped(stop, path, search.best_cost(), _bound(search))
    if not path:
        result.closest = search.closest()
    return result


def _bound(search: BestFirst) -> Any:
    bound, cost = search.bound, search.best_cost()
    if search.heuristic is not None:
        bound = surely_below(bound) if search.is_weighted else ceil(surely_below(bound))
    return bound if cost is None else min(bound, cost)
