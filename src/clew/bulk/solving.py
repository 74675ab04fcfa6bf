"""The searches that users call."""

from collections.abc import Iterator
from typing import SupportsIndex

from clew.budget import Budget, Meter
from clew.bulk.rules import Rule, States, starts
from clew.bulk.search import Search
from clew.errors import Stopped
from clew.result import Result
from clew.shortest.arguments import AnyOf, check_arguments
from clew.shortest.solving import NO_GOAL


def layers(
    start: AnyOf[SupportsIndex] | SupportsIndex, successors: Rule, *, budget: Budget | None = None
) -> Iterator[States]:
    """An array of the states that are 0, 1, 2… moves from `start`, each in no particular order.

    The search goes only as far as it is read. The arrays are yours to change or keep. The arguments
    are those of `shortest_path`, and the budget runs from this call.

    Raises:
        Stopped: while iterating, if the budget runs out. Each layer given before is complete.

    >>> steps = lambda states: [(states + 2) % 7, (states + 3) % 7]
    >>> [sorted(layer.tolist()) for layer in layers(0, steps)]
    [[0], [2, 3], [4, 5, 6], [1]]
    """
    check_arguments(None, successors=successors)
    return Search(starts(start), successors, Meter(budget)).layers()


def shortest_path(
    start: AnyOf[SupportsIndex] | SupportsIndex,
    successors: Rule,
    is_goal: Rule,
    *,
    budget: Budget | None = None,
) -> Result[int, int]:
    """A plan with the fewest moves from `start` to a goal. Moves need not be reversible.

    Args:
        start: a whole number from 0 to 2⁶³ − 1, or `any_of` several.
        successors: takes a flat `int64` array of states, and gives all their successors in any
            order, as an array of any shape or as several arrays, listed or yielded.
        is_goal: takes such an array, and gives a truth value for each state.
        budget: limits on time, states and memory.

    Returns:
        A `Result` whose path is the states from the start to the goal, as Python's integers.

    Raises:
        InputError: on meeting a state that is negative, too large or not whole.

    >>> shortest_path(1, lambda states: [states + 1, 3 * states], lambda states: states == 10).path
    [1, 3, 9, 10]
    """
    check_arguments(None, successors=successors, is_goal=is_goal)
    meter = Meter(budget)
    search = Search(starts(start), successors, meter)
    try:
        with meter.reporting(lambda: (None, search.bound)):
            path = search.plan(is_goal)
    except Stopped as stop:
        return meter.stopped(stop, [], None, search.bound)
    return meter.optimal(path, len(path) - 1) if path else meter.impossible(NO_GOAL)
