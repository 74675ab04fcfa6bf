"""One best plan."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from clew.budget import Budget, Meter
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Result
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import Wave

State = TypeVar("State")

NO_GOAL = "no goal can be reached"


def shortest_path(
    start: State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    heuristic: Callable[[State], float] | None = None,
    tie_break: Callable[[State], Any] | None = None,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Result[State]:
    """A plan with the fewest moves from `start` to a goal.

    Args:
        successors: the states that one move leads to. States need only be hashable.
        heuristic: the moves still needed, or fewer. It need not be consistent. `math.inf` marks a
            state from which no goal can be reached.
        tie_break: orders states of equal estimate, lowest first. It affects only the speed.
        key: gives one value to states that are alike by symmetry, so only one is searched.

    Returns:
        A `Result` whose path is the states from `start` to the goal.

    >>> shortest_path(1, lambda n: [n + 1, 2 * n], lambda n: n == 10).path
    [1, 2, 4, 5, 10]
    """
    if heuristic is not None or tie_break is not None:
        return _best_first(start, successors, is_goal, heuristic, tie_break, key, False, budget)
    meter = Meter(budget)
    if is_goal(start):
        return meter.optimal([start], 0)
    wave = Wave(start, successors, key, pacer := Pacer(meter))
    return _spread([wave], lambda: wave.advance(is_goal) and wave.path_to(wave.states[-1]), pacer)


def cheapest_path(
    start: State,
    moves: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    *,
    heuristic: Callable[[State], float] | None = None,
    tie_break: Callable[[State], Any] | None = None,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Result[State]:
    """A plan of least total cost. `moves` gives (state, cost) pairs; see `shortest_path`.

    Raises:
        InputError: on meeting a cost that is negative or NaN.

    >>> cheapest_path(1, lambda n: [(n + 1, 1), (2 * n, 3)], lambda n: n == 10).cost
    7
    """
    return _best_first(start, moves, is_goal, heuristic, tie_break, key, True, budget)


def shortest_path_between(
    start: State,
    goal: State,
    successors: Callable[[State], Iterable[State]],
    predecessors: Callable[[State], Iterable[State]],
    *,
    budget: Budget | None = None,
) -> Result[State]:
    """A plan with the fewest moves, searched from both ends, which often meet far sooner.

    `predecessors` gives exactly the states that have a move to the given one.

    >>> steps = lambda n: [n - 3, n + 3, n - 5, n + 5]
    >>> shortest_path_between(0, 7, steps, steps).cost
    3
    """
    meter = Meter(budget)
    if start == goal:
        return meter.optimal([start], 0)
    pacer = Pacer(meter)
    ahead, back = Wave(start, successors, None, pacer), Wave(goal, predecessors, None, pacer)

    def advance() -> list[State]:
        # Both stop at whole layers, so the first state that they share lies on a shortest plan.
        near, far = (ahead, back) if ahead.width() <= back.width() else (back, ahead)
        if not near.advance(far.has_seen):
            return []
        return ahead.path_to(near.states[-1]) + back.path_to(near.states[-1])[-2::-1]

    return _spread([ahead, back], advance, pacer)


def _spread(waves: list[Wave], advance: Callable[[], Any], pacer: Pacer) -> Result[Any]:
    """Call `advance` until it gives a path, or a wave dies out."""
    meter, path = pacer.meter, None
    meter.standing = lambda: (None, sum(wave.depth for wave in waves) + 1)
    try:
        while not path and waves[0].width() and waves[-1].width():
            path = advance()
    except Stopped as stop:
        return meter.stopped(stop, [], *meter.standing())
    pacer.settle()
    return meter.optimal(path, len(path) - 1) if path else meter.impossible(NO_GOAL)


def _best_first(
    start: Any,
    moves: Any,
    is_goal: Any,
    heuristic: Any,
    tie_break: Any,
    key: Any,
    is_weighted: bool,
    budget: Budget | None,
) -> Result[Any]:
    meter = Meter(budget)
    pacer = Pacer(meter)
    search = BestFirst(start, moves, is_goal, heuristic, tie_break, key, is_weighted, pacer)
    meter.standing = lambda: (None, search.bound)
    try:
        search.run()
    except Stopped as stop:
        return meter.stopped(stop, [], None, search.bound)
    pacer.settle()
    return meter.optimal(search.path, search.bound) if search.path else meter.impossible(NO_GOAL)
