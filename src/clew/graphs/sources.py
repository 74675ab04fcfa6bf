"""Turns what a caller passes as a graph into an `EdgeList`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from typing import Any, Literal

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT, Weigher
from clew.graphs.direction import (
    all_two_way,
    directed_unless_symmetric,
    dropped,
    lone_arcs,
    with_direction,
)
from clew.graphs.edge_list import MOST_ARCS, EdgeList, from_edges, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.types import Weight
from clew.graphs.weights import plain_weight

Walk = Literal["path", "trail", "cycle"]
Edge = tuple[Any, Any, Any]  # tail, head and weight


def edge_list(
    graph: Any, weight: Weight, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    """Read any kind of graph, to find a `walk` in it. `directed=None` asks the graph."""
    is_networkx = hasattr(graph, "is_multigraph") and hasattr(graph, "adjacency")
    if callable(weight) and not is_networkx:
        raise InputError("only a networkx graph can take a function as its weight")
    is_matrix = hasattr(graph, "tocoo")
    is_mapping = isinstance(graph, Mapping) and not isinstance(graph, Set) and not is_matrix
    if not (is_networkx or is_mapping or isinstance(graph, EdgeList) or is_matrix):
        listed = meter.paced(_listed_edges(_rows(graph), Weigher(weight)))
        return from_edges((), listed, bool(directed))._replace(is_indexed=True)
    if weight is None and directed is False:
        with suppress(InputError):  # any usable weights still tell which arcs are opposite
            return edge_list(graph, DEFAULT_WEIGHT, False, walk, meter).unweighted()
    if is_networkx:
        if callable(weight):
            edges = _weighed_by_function(graph, weight, directed, walk, meter)
        else:
            edges = _from_networkx(graph, Weigher(weight), meter)
            edges = all_two_way(edges) if directed and not edges.directed else edges
            edges = with_direction(edges, directed, meter.paced)
        return edges._replace(positions=positions_of(graph.nodes.values()))
    if is_mapping:
        arcs = _from_mapping(graph, Weigher(weight), meter)
        if directed is None:
            return _listed_from_both_ends(arcs, walk, meter)
        return with_direction(arcs, directed, meter.paced)
    if isinstance(graph, EdgeList):
        if weight not in (None, DEFAULT_WEIGHT, graph.weight_name):
            raise InputError(f"a file's weights are chosen as it is read: parse(weight={weight!r})")
        edges = graph.unweighted() if weight is None else graph
        if directed not in (None, edges.directed) and edges.is_indexed and edges.keys is None:
            edges = edges._replace(keys=list(range(len(edges.tails))))
        return with_direction(edges, directed, meter.paced)
    arcs = from_matrix(graph, meter.paced)
    arcs = arcs.unweighted() if weight is None else arcs
    return directed_unless_symmetric(arcs, directed, meter.paced)


def _listed_from_both_ends(arcs: EdgeList, walk: Walk, meter: Meter) -> EdgeList:
    """A mapping's undirected graph, unless there is a sign that it has directions."""
    edges = dropped(arcs, meter.paced, pairs_loops=arcs.keys is None)  # keys tell loops apart
    alone = lone_arcs(edges)
    if alone and walk != "trail":
        one, other = (edges.names[end] for end in alone[0])
        raise InputError(
            f"{one!r} lists {other!r}, but not the other way round with the same weight;"
            " pass directed=True or directed=False"
        )
    ways = set(alone)
    for tail, head in alone:
        if (head, tail) in ways:
            raise InputError(
                f"{edges.names[tail]!r} and {edges.names[head]!r} give the edge between them"
                " different weights; if those are two edges, pass directed=True or directed=False"
            )
    return edges


def _from_networkx(graph: Any, weigher: Weigher, meter: Meter) -> EdgeList:
    weigh = weigher.of_attributes
    listed = ((tail, head, weigh(data)) for tail, head, data in graph.edges(data=True))
    edges = from_edges(graph, meter.paced(listed), graph.is_directed())
    weigher.check()
    if graph.is_multigraph():
        return edges._replace(keys=[key for _, _, key in meter.paced(graph.edges(keys=True))])
    return edges


def _weighed_by_function(
    graph: Any,
    weigh: Callable[[Any, Any, Any], Any],
    directed: bool | None,
    walk: Walk,
    meter: Meter,
) -> EdgeList:
    """As networkx does it: `weigh` is called for each way of travel, and None hides that way.

    In a multigraph it gets `{key: attributes}`, and gives one weight for all the parallel edges.
    So it does not say which of several is taken, and their key is None.
    """
    is_multigraph = graph.is_multigraph()
    is_directed = graph.is_directed() if directed is None else directed
    is_told_apart = walk == "trail" or (walk == "cycle" and not is_directed)
    keys = []

    def arcs() -> Iterator[Edge]:
        for tail, heads in graph.adjacency():
            for head, data in heads.items():
                if (weight := weigh(tail, head, data)) is None:
                    continue
                if is_multigraph:
                    if len(data) > 1 and is_told_apart:
                        raise InputError(
                            f"the function weighs the edges from {tail!r} to {head!r} together,"
                            f" but a {walk} may use several; put each one's weight in an attribute"
                        )
                    keys.append(next(iter(data)) if len(data) == 1 else None)
                yield tail, head, weight

    found = from_edges(graph, meter.paced(arcs()), True)._replace(keys=keys or None)
    if graph.is_directed() or directed:
        return with_direction(found, directed, meter.paced)
    edges = dropped(found, meter.paced)
    alone = lone_arcs(edges)
    if alone and walk != "path":  # as two arcs, the edge could be used twice
        one, other = (edges.names[end] for end in alone[0])
        raise InputError(
            f"the weight function depends on the direction between {one!r} and {other!r};"
            f" for a {walk}, pass graph.to_directed(), in which each way is an edge of its own"
        )
    return found if alone else edges


def from_matrix(matrix: Any, paced: Callable[[Iterable[Any]], Iterable[Any]] = iter) -> EdgeList:
    """An arc for each entry that a SciPy sparse matrix stores, even a zero, as in its `csgraph`."""
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"a graph's matrix must be square, and this one's shape is {matrix.shape}")
    if max(matrix.nnz, matrix.shape[0]) > MOST_ARCS:
        raise too_many_edges()
    entries = matrix.tocoo(copy=True)
    entries.sum_duplicates()
    if matrix.format == "bsr":  # its blocks are filled up with zeros
        entries.eliminate_zeros()
    arcs = zip(entries.row.tolist(), entries.col.tolist(), entries.data.tolist(), strict=True)
    return from_edges(range(matrix.shape[0]), paced(arcs), True)


def _from_mapping(graph: Mapping[Any, Any], weigher: Weigher, meter: Meter) -> EdgeList:
    keys: dict[int, Any] = {}  # by edge, if this is a multigraph's adjacency

    def arcs() -> Iterator[Edge]:
        count = 0
        for tail, heads in graph.items():
            for head, value in _neighbours(graph, tail, heads):
                if type(value) is not int and _holds_parallel_edges(value):
                    for keys[count], attributes in value.items():
                        yield tail, head, weigher.of_attributes(attributes)
                        count += 1
                else:
                    yield tail, head, weigher.of(value)
                    count += 1

    found = from_edges(graph, meter.paced(arcs()), True)
    weigher.check()
    return found._replace(keys=list(map(keys.get, range(len(found.tails))))) if keys else found


def _neighbours(graph: Mapping[Any, Any], tail: Any, heads: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(heads, Mapping):
        return heads.items()
    if not isinstance(heads, Iterable):
        raise InputError(f"the neighbours of {tail!r} must be a list or a mapping: {heads!r}")
    return ((_vertex(graph, tail, head), None) for head in heads)


def _vertex(graph: Mapping[Any, Any], tail: Any, head: Any) -> Any:
    """The neighbour, unless it is plainly a pair of a neighbour and a weight."""
    if type(head) is tuple and len(head) == 2 and plain_weight(head[1]) is not None:
        name, weight = head
        if name.__hash__ and head not in graph and name in graph:
            raise InputError(
                f"write weights as {{{tail!r}: {{{name!r}: {weight!r}}}}}, not as pairs"
            )
    return head


def _holds_parallel_edges(value: Any) -> bool:
    """Whether this is `{key: attributes}`."""
    if not isinstance(value, Mapping) or not value or DEFAULT_WEIGHT in value:
        return False
    return all(isinstance(attributes, Mapping) for attributes in value.values())


def _rows(graph: Any) -> Iterable[Any]:
    """The edges of a graph that can only be a list of them."""
    if isinstance(graph, Mapping) and callable(graph):  # networkx's `graph.edges`
        return graph(data=True)  # type: ignore[no-any-return]
    if hasattr(graph, "itertuples"):
        raise InputError('pass a table as frame[["from", "to", "weight"]].itertuples(index=False)')
    if getattr(graph, "ndim", 0) == 2 and graph.shape[0] == graph.shape[1]:
        raise InputError(
            "a square array could be a matrix or a list of edges;"
            " pass scipy.sparse.csr_array(array) for the one, or array.tolist() for the other"
        )
    if isinstance(graph, str | bytes) or not isinstance(graph, Iterable):
        raise InputError(
            "a graph is a networkx graph, a mapping {u: [v, ...]} or {u: {v: weight}}, a list of"
            " edges, a SciPy sparse matrix or what clew.graphs.parse makes of a file's text;"
            f" this is of type {type(graph).__name__}"
        )
    return graph.tolist() if hasattr(graph, "tolist") else graph


def _listed_edges(rows: Iterable[Any], weigher: Weigher) -> Iterator[Edge]:
    for index, row in enumerate(rows):
        if not (isinstance(row, tuple | list) and 2 <= len(row) <= 3):
            raise InputError(f"edge {index} must be (u, v) or (u, v, weight), not {row!r:.80}")
        yield row[0], row[1], weigher.of(row[2] if len(row) == 3 else None)
    weigher.check()
