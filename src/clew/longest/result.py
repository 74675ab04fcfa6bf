"""What the searches for a longest path, trail or cycle return."""

from typing import Any

from clew.graphs.origin import Origin
from clew.result import Cost, Result, State


class LongestResult(Result[State, Cost]):
    """A `Result` that also says which edges were used, since parallel edges have the same ends.

    Attributes:
        best_edges: the edges of `best_path`, in order. Each is `(u, v)` in the direction of travel,
            or `(u, v, key)` in a networkx multigraph, or its index in a list of edges.
        origin: how the graph was read, for `clew.graphs.draw`.
    """

    __slots__ = ("best_edges", "origin")

    def __init__(self, result: Result[State, Cost], best_edges: list[Any], origin: Origin) -> None:
        super().__init__(
            result.status,
            result.best_path,
            result.best_cost,
            result.bound,
            result.expanded,
            result.seconds,
            result.reason,
        )
        self.best_edges = best_edges
        self.origin = origin

    @property
    def edges(self) -> list[Any]:
        """The edges of the proved answer, else `[]`."""
        return self.best_edges if self else []
