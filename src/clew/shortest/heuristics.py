"""Checks that a heuristic never overestimates."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf, isclose
from typing import Any, Generic, NamedTuple

from clew.budget import Budget, Meter
from clew.pacer import Pacer
from clew.shortest.best_first import BestFirst, checked_move
from clew.shortest.solving import State


class Overestimate(NamedTuple, Generic[State]):
    """The heuristic gives `estimate` for `state`, yet a plan from there costs only `cost`."""

    state: State
    estimate: float
    cost: float


def check_heuristic(
    start: State,
    moves: Callable[[State], Iterable[tuple[State, float]]],
    is_goal: Callable[[State], object],
    heuristic: Callable[[State], float],
    *,
    budget: Budget | None = None,
) -> Overestimate[State] | None:
    """A state where the heuristic overestimates, or None if no state that `start` leads to is one.

    The arguments are those of `cheapest_path`. A plan within the states seen so far is enough to
    show an overestimate, so this can find one among infinitely many states. Floats that differ
    only by rounding count as equal.

    Raises:
        Stopped: if the budget runs out before either is known.

    >>> check_heuristic(0, lambda n: [(n + 2, 1)], lambda n: n == 4, lambda n: 4 - n)
    Overestimate(state=2, estimate=2, cost=1)
    """
    pacer = Pacer(Meter(budget))
    sources: dict[State, list[tuple[State, float]]] = {start: []}
    goals: list[State] = []
    queue, due = deque([start]), 1
    while queue:
        pacer.step_on_clock()
        state = queue.popleft()
        if is_goal(state):
            goals.append(state)
        for move in moves(state):
            pacer.tick()
            child, cost = checked_move(state, move)
            if child not in sources:
                sources[child] = []
                queue.append(child)
            sources[child].append((state, cost))
        if not queue or len(sources) >= due:
            due = 4 * len(sources)
            if found := _first_overestimate(goals, sources, heuristic, pacer):
                return found
    return None


def _first_overestimate(
    goals: list[State],
    sources: dict[State, list[tuple[State, float]]],
    heuristic: Callable[[State], float],
    pacer: Pacer,
) -> Overestimate[State] | None:
    """Search backwards from all goals, and so take the states in order of their true cost."""
    beyond = object()

    def backwards(state: Any) -> list[tuple[State, float]]:
        return [(goal, 0) for goal in goals] if state is beyond else sources[state]

    def is_wrong(state: Any) -> bool:
        if state is beyond:
            return False
        estimate, cost = heuristic(state), search.cost_of(state)
        is_rounded = isinstance(estimate - cost, float) and estimate < inf
        return not (estimate <= cost or (is_rounded and isclose(estimate, cost, rel_tol=1e-12)))

    uncounted = Pacer(pacer.meter, counts=False)  # these states have been counted once
    search = BestFirst(beyond, backwards, is_wrong, None, None, None, True, uncounted)
    search.run()
    if not search.path:
        return None
    return Overestimate(search.path[-1], heuristic(search.path[-1]), search.bound)
