"""The edge list: the one form that every graph takes before it is solved or drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, pairwise
from typing import Any, NamedTuple

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.attributes import Weigher
from clew.graphs.columns import Columns

MOST_EDGES = 10_000_000
MOST_ARCS = 2 * MOST_EDGES  # a mapping or a matrix lists each edge from both ends
CACHED_VERTICES = 50_000  # the arrays for more would not stay in a processor's cache

Point = tuple[float, float]


class EdgeList(NamedTuple):
    """A graph, in which edge i joins `names[tails[i]]` to `names[heads[i]]`.

    Attributes:
        names: the vertices.
        tails, heads, weights: an entry for each edge.
        directed: whether an edge leads only from its tail to its head.
        is_indexed: whether a result gives edges by their indexes, and not by their ends.
        keys: each edge's key in a networkx multigraph, or its index in the graph as it was given.
        lines: each edge's line in the file, if it was read from one whose format has an edge to a
            line.
        positions: each vertex's (x, y), with y upwards, if the graph gives them all.
        weight_name: the title, number or attribute of a file's weights. None if it has none.
        vertex_weights: each vertex's weight, if they count.
        is_two_way: whether each undirected edge is known to stand for two opposite arcs.
    """

    names: list[Any]
    tails: Sequence[int]
    heads: Sequence[int]
    weights: list[Any]
    directed: bool
    is_indexed: bool = False
    keys: list[Any] | None = None
    lines: Sequence[int] | None = None
    positions: list[Point] | None = None
    weight_name: str | int | None = None
    vertex_weights: list[Any] | None = None
    is_two_way: list[bool] | None = None

    def labels(self, path: Sequence[Any], used: Sequence[int]) -> list[Any]:
        """The edges `used` by a path, as the graph's owner knows them, in the path's direction."""
        if self.is_indexed:
            return list(used) if self.keys is None else [self.keys[edge] for edge in used]
        if self.keys is None:
            return list(pairwise(path))
        return [(*ends, self.keys[edge]) for ends, edge in zip(pairwise(path), used, strict=True)]

    def only(self, edges: Sequence[int]) -> "EdgeList":
        """The same vertices, with only these edges."""
        return self._replace(
            tails=[self.tails[edge] for edge in edges],
            heads=[self.heads[edge] for edge in edges],
            weights=[self.weights[edge] for edge in edges],
            keys=self.keys and [self.keys[edge] for edge in edges],
            lines=self.lines and [self.lines[edge] for edge in edges],
            is_two_way=self.is_two_way and [self.is_two_way[edge] for edge in edges],
        )

    def unweighted(self) -> "EdgeList":
        """The same graph, with every edge counting 1."""
        return self._replace(weights=[1] * len(self.tails), weight_name=None)

    def __repr__(self) -> str:
        counts = f"vertices={len(self.names)}, edges={len(self.tails)}"
        return f"EdgeList({counts}, directed={self.directed}, weight_name={self.weight_name!r})"


def from_edges(
    vertices: Iterable[Any],
    edges: Iterable[Any],
    directed: bool,
    weigher: Weigher | None = None,
    meter: Meter | None = None,
    is_indexed: bool = False,
) -> EdgeList:
    """The graph of these `(u, v)` or `(u, v, weight or attributes)`, whose weights are checked."""
    meter = meter or Meter()
    rows: Iterable[Any]
    if type(edges) is list:
        columns, rows = Columns(vertices, min(len(edges), MOST_ARCS)), edges
    else:  # it may be a user's code, and slow
        columns, rows = Columns(vertices, 0), meter.paced(edges)
    if not columns.read(rows, MOST_ARCS, weigher or Weigher(), meter):
        raise too_many_edges()
    if len(columns.names) > CACHED_VERTICES:
        columns.sort_by_value()
    tails: Any = columns.tails  # a `vec` is a sequence, though its type does not say so
    heads: Any = columns.heads
    return EdgeList(columns.names, tails, heads, columns.weights, directed, is_indexed)


def from_columns(
    vertices: Iterable[Any], tails: Iterable[Any], heads: Iterable[Any], directed: bool
) -> EdgeList:
    """The graph of these named ends, with weights of 1. Vertices are numbered as they appear."""
    names = list(vertices)
    numbers: dict[Any, int] = defaultdict(count().__next__)
    ends = chain.from_iterable(zip(tails, heads, strict=True))
    numbered = list(map(numbers.__getitem__, chain(names, ends)))[len(names) :]
    ones = [1] * (len(numbered) // 2)
    return EdgeList(list(numbers), numbered[::2], numbered[1::2], ones, directed)


def too_many_edges() -> InputError:
    return InputError(f"the graph has more than the limit of {MOST_EDGES:,} edges")
