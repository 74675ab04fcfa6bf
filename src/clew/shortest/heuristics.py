"""Checks that a heuristic never overestimates."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, SupportsFloat

from clew.budget import Budget, Meter
from clew.pacer import Pacer
from clew.result import Cost, State
from clew.shortest.arguments import AnyOf, Moves, check_arguments, states_of
from clew.shortest.arithmetic import (
    ESTIMATE_ERROR,
    checked_estimate,
    checked_move,
    is_infinite,
    pairs,
)
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import BreadthFirst


class Overestimate(NamedTuple, Generic[State]):
    """The heuristic gives `estimate` for `state`, yet a plan from there costs only `cost`."""

    state: State
    estimate: float
    cost: float


def check_heuristic(
    start: AnyOf[State] | State,
    moves: Moves[State, Cost],
    is_goal: Callable[[State], object],
    heuristic: Callable[[State], SupportsFloat],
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
    check_arguments(start, moves=moves, is_goal=is_goal, heuristic=heuristic)
    pacer = Pacer(Meter(budget))
    moves_into: dict[State, list[tuple[State, Any]]] = {state: [] for state in states_of(start)}

    def successors(state: State) -> Iterator[State]:
        for move in pairs(state, moves(state)):
            child, cost = checked_move(state, move)
            moves_into.setdefault(child, []).append((state, cost))
            yield child

    def first_overestimate() -> Overestimate[State] | None:
        """Search backwards from all goals, and so take the states in order of their true cost."""
        uncounted = Pacer(pacer.meter, counts=False)  # these states have been counted once
        search = BestFirst(AnyOf(goals), moves_into.get, None, None, None, True, uncounted)
        for state, cost in search.each():
            estimate = checked_estimate(state, heuristic(state))
            if estimate > cost and not _is_rounding(estimate, cost):
                return Overestimate(state, estimate, cost)
        return None

    goals: list[State] = []
    next_check = 1  # at ever longer intervals, so that all the checks cost little more than one
    for seen, (state, _) in enumerate(BreadthFirst(start, successors, None, pacer).each(), 1):
        if is_goal(state):
            goals.append(state)
        if seen == next_check:
            next_check *= 4
            if found := first_overestimate():
                return found
    return first_overestimate()


def _is_rounding(estimate: Any, cost: Any) -> bool:
    is_rounded = isinstance(estimate, float) or isinstance(cost, float)
    return (
        is_rounded and not is_infinite(estimate) and float(estimate) * (1 - ESTIMATE_ERROR) <= cost
    )
