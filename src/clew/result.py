"""What every search returns."""

from enum import Enum
from typing import Generic, TypeVar

Step = TypeVar("Step")


class Status(Enum):
    """How a search ended."""

    OPTIMAL = "optimal"
    """The answer is proved best."""
    IMPOSSIBLE = "impossible"
    """It is proved that there is no answer."""
    STOPPED = "stopped"
    """A limit was reached first."""


class Result(Generic[Step]):
    """The outcome of a search.

    Attributes:
        status: how it ended.
        best_path, best_cost: the best solution found, proved or not; else `[]` and `None`.
        bound: a cost that no solution beats. It equals `cost` once that is proved, and is `None`
            where there is no solution.
        expanded: how many states the search looked at.
        seconds: how long it took.
        reason: in words, why it stopped or why there is no solution.
    """

    __slots__ = ("best_cost", "best_path", "bound", "expanded", "reason", "seconds", "status")

    def __init__(
        self,
        status: Status,
        best_path: list[Step],
        best_cost: float | None,
        bound: float | None,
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

    @property
    def path(self) -> list[Step]:
        """The proved answer, else `[]`."""
        return self.best_path if self.status is Status.OPTIMAL else []

    @property
    def cost(self) -> float | None:
        """The cost of the proved answer, else `None`."""
        return self.best_cost if self.status is Status.OPTIMAL else None

    def __repr__(self) -> str:
        if self.status is Status.OPTIMAL:
            known = f"cost={self.cost}"
        elif self.status is Status.STOPPED:
            known = f"best_cost={self.best_cost}, bound={self.bound}, reason={self.reason!r}"
        else:
            known = f"reason={self.reason!r}"
        return f"Result({self.status.name}, {known}, expanded={self.expanded})"
