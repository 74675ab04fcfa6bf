"""The distance to every state."""

from collections.abc import Callable, Hashable, Iterable, Iterator

from clew.budget import Budget, Meter
from clew.pacer import Pacer
from clew.result import Cost, State
from clew.shortest.arguments import AnyOf, Moves, check_arguments
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import BreadthFirst


def distances(
    start: AnyOf[State] | State,
    successors: Callable[[State], Iterable[State]],
    *,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Iterator[tuple[State, int]]:
    """Each state that can be reached, with its fewest moves from `start`, nearest first.

    The search goes only as far as it is read, so the states may be infinitely many. The arguments
    are those of `shortest_path`; under a `key`, one state of each class is given. The budget runs
    from this call, and so includes the time and memory that the caller uses between two states.

    Raises:
        Stopped: while iterating, if the budget runs out. All that was given before is right.

    >>> dict(distances(0, lambda n: [(n + 2) % 5, (n + 3) % 5]))
    {0: 0, 2: 1, 3: 1, 4: 2, 1: 2}
    """
    check_arguments(start, successors=successors, key=key)
    return BreadthFirst(start, successors, key, Pacer(Meter(budget))).each()


def costs(
    start: AnyOf[State] | State,
    moves: Moves[State, Cost],
    *,
    key: Callable[[State], Hashable] | None = None,
    budget: Budget | None = None,
) -> Iterator[tuple[State, Cost]]:
    """Each state that can be reached, with its least cost from `start`, cheapest first.

    `moves` is as for `cheapest_path`, and the rest as for `distances`.

    Raises:
        Stopped: while iterating, if the budget runs out. All that was given before is right.
        InputError: on meeting a cost that is negative or no number.

    >>> roads = {"a": {"b": 5, "c": 1}, "b": {}, "c": {"b": 2}}
    >>> list(costs("a", roads.get))
    [('a', 0), ('c', 1), ('b', 3)]
    """
    check_arguments(start, moves=moves, key=key)
    return BestFirst(start, moves, None, None, key, True, Pacer(Meter(budget))).each()
