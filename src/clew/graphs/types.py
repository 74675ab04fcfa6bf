"""The types of a graph and its weights, from which a type checker learns those of the result."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from clew.graphs.edge_list import EdgeList
from clew.result import Cost, State


class NetworkxGraph(Protocol):
    """Any of networkx's four classes of graph."""

    def is_multigraph(self) -> bool: ...
    def __iter__(self) -> Iterator[Any]: ...


class SparseMatrix(Protocol):
    """Any of SciPy's sparse arrays and matrices."""

    def tocoo(self) -> Any: ...


WeightedGraph: TypeAlias = (
    Mapping[State, Mapping[State, Cost]] | Sequence[tuple[State, State, Cost]]
)
"""A graph whose type shows those of its vertices and weights, and so those of its result."""

GraphLike: TypeAlias = (
    NetworkxGraph | Mapping[Any, Iterable[Any]] | Iterable[Sequence[Any]] | SparseMatrix | EdgeList
)
"""A networkx graph; a mapping `{u: [v, ...]}` or `{u: {v: weight}}`; a list of `(u, v)` or
`(u, v, weight)`; a square SciPy sparse matrix; or what `clew.graphs.parse` returns."""

Weight: TypeAlias = Hashable | Callable[[Any, Any, Any], Any]
"""The edges' attribute to add up; None to count each as 1; or a function as in networkx."""

VertexWeight: TypeAlias = Mapping[Any, Any] | Callable[[Any], Any] | Hashable
"""A mapping from vertex to weight; a function of the vertex; or a networkx attribute's name."""
