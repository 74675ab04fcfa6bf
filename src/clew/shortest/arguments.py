"""Several starts, and the checks on what callers pass to a search."""

from collections.abc import Callable, Iterable, Mapping
from reprlib import repr as short_repr
from typing import Any, Generic, TypeVar

from clew.errors import InputError
from clew.result import Cost, State

Start = TypeVar("Start", covariant=True)
Moves = Callable[[State], Iterable[tuple[State, Cost]] | Mapping[State, Cost]]


class AnyOf(Generic[Start]):
    """Several states, of which a search may take any. `any_of` makes one."""

    __slots__ = ("states",)

    def __init__(self, states: Iterable[Start]) -> None:
        self.states = tuple(states)

    def __repr__(self) -> str:
        return f"any_of({list(self.states)!r})"


def any_of(states: Iterable[Start]) -> AnyOf[Start]:
    """As a search's `start`: begin at whichever of these states is best.

    A plan begins with one of the states themselves. With none, there is no plan.

    >>> import clew
    >>> clew.shortest_path(clew.any_of([1, 3]), lambda n: [2 * n], lambda n: n > 10).path
    [3, 6, 12]
    """
    return AnyOf(states)


def states_of(start: Any) -> tuple[Any, ...]:
    return start.states if isinstance(start, AnyOf) else (start,)


def check_arguments(start: Any, **functions: Any) -> None:
    """Refuse what is no state or no function, before it fails somewhere deep in a search."""
    for name, function in functions.items():
        is_left_out = function is None and name in ("heuristic", "tie_break", "key")
        if not (is_left_out or callable(function)):
            raise InputError(_not_a_function(name, function))
    if functions.get("key") is None:
        try:
            hash(states_of(start))
        except TypeError as error:
            raise InputError(
                f"a state must be hashable, as a tuple or a frozenset is ({error}); "
                "for several starts, pass clew.any_of(starts)"
            ) from None


def _not_a_function(name: str, value: Any) -> str:
    problem = f"{name} must be a function of a state, not {short_repr(value)}"
    if name == "is_goal":
        test = "in goals" if isinstance(value, (set, list)) else "== goal"
        return f"{problem}; pass `lambda state: state {test}`"
    if hasattr(value, "__getitem__"):
        return f"{problem}; for a table, pass `lambda state: table[state]`"
    return problem
