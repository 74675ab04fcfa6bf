"""What a search for one best answer returns."""

from enum import Enum
from types import GenericAlias
from typing import TYPE_CHECKING, Generic, SupportsFloat, TypeVar

State = TypeVar("State")
if TYPE_CHECKING:  # Python itself knows defaults only from 3.13
    import typing_extensions

    Cost = typing_extensions.TypeVar("Cost", bound=SupportsFloat, default=float)
else:
    Cost = TypeVar("Cost", bound=SupportsFloat)


class Status(Enum):
    """How a search ended."""

    OPTIMAL = "optimal"
    """The answer is proved best."""
    IMPOSSIBLE = "impossible"
    """It is proved that there is no answer."""
    STOPPED = "stopped"
    """A limit was reached first."""


_OPTIMAL = Status.OPTIMAL  # looking a member up takes longer than all the rest of `Result.cost`


class Result(Generic[State, Cost]):
    """The outcome of a search. It is true only if its answer is proved.

    For type checkers, `Result[str, Fraction]` has a path of strings and a `Fraction` as its cost.

    Attributes:
        status: how it ended.
        best_path: the best solution found, proved or not; else `[]`.
        best_cost: its cost; else `None`.
        bound: a cost that no solution beats. It equals `cost` once that is proved, and is `None`
            where there is no solution.
        expanded: how many states the search looked at.
        seconds: how long it took.
        reason: in words, why it stopped or why there is no solution.
        closest: if a search under a heuristic found no plan, the way to the state with the lowest
            estimate that it saw; else `[]`.
    """

    __slots__ = (
        "best_cost",
        "best_path",
        "bound",
        "closest",
        "expanded",
        "reason",
        "seconds",
        "status",
    )
    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]  # Cost is optional

    def __init__(
        self,
        status: Status,
        best_path: list[State],
        best_cost: Cost | None,
        bound: Cost | float | None,
        expanded: int = 0,
        seconds: float = 0.0,
        reason: str = "",
    ) -> None:
        self.status = status
        self.best_path = best_path
        self.best_cost = best_cost
        self.bound = bound
        self.expanded = expanded
        self.seconds = seconds
        self.reason = reason
        self.closest: list[State] = []

    @property
    def path(self) -> list[State]:
        """The proved answer, else `[]`."""
        return self.best_path if self.status is _OPTIMAL else []

    @property
    def cost(self) -> Cost | None:
        """The cost of the proved answer, else `None`."""
        return self.best_cost if self.status is _OPTIMAL else None

    def __bool__(self) -> bool:
        return self.status is _OPTIMAL

    def __repr__(self) -> str:
        if self.status is _OPTIMAL:
            known = f"cost={self.cost}"
        elif self.status is Status.STOPPED:
            known = f"best_cost={self.best_cost}, bound={self.bound}, reason={self.reason!r}"
        else:
            known = f"reason={self.reason!r}"
        return f"Result({self.status.name}, {known}, expanded={self.expanded})"
