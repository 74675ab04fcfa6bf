"""Turns what a caller passes as a graph into an `EdgeList`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from typing import Any, Literal

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT, Weigher, is_mapping
from clew.graphs.direction import (
    all_two_way,
    directed_unless_symmetric,
    dropped,
    lone_arcs,
    with_direction,
)
from clew.graphs.edge_list import MOST_ARCS, EdgeList, from_edges, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.types import VertexWeight, Weight
from clew.graphs.vertex_weights import with_vertex_weights
from clew.graphs.weights import plain_weight

Walk = Literal["path", "trail", "cycle"]
Edge = tuple[Any, Any, Any]  # tail, head and weight
Reader = Callable[[Any, Weigher, bool | None, Walk, Meter], EdgeList]


def edge_list(
    graph: Any,
    weight: Weight,
    directed: bool | None,
    walk: Walk,
    meter: Meter,
    vertex_weight: VertexWeight = None,
) -> EdgeList:
    """Read any kind of graph, to find a `walk` in it. `directed=None` asks the graph."""
    if vertex_weight is None:
        return _read(graph, Weigher(weight), directed, walk, meter)
    edges = _read(graph, Weigher(weight, missing=0), directed, walk, meter)
    return with_vertex_weights(edges, graph, vertex_weight)


def _read(
    graph: Any, weigher: Weigher, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    read = None if type(graph) is list else _reader(graph)
    if callable(weigher.name) and read is not _from_networkx:
        raise InputError("only a networkx graph can take a function as its weight")
    if read is None:
        edges = from_edges((), _rows(graph), bool(directed), weigher, meter, is_indexed=True)
    else:
        if weigher.name is None and directed is False:
            with suppress(InputError):  # any usable weights still tell which arcs are opposite
                return read(graph, Weigher(), False, walk, meter).unweighted()
        edges = read(graph, weigher, directed, walk, meter)
    weigher.check()
    return edges


def _reader(graph: Any) -> Reader | None:
    """None for a list of edges, which has no directions of its own."""
    if isinstance(graph, EdgeList):
        return _from_parsed
    if hasattr(graph, "is_multigraph") and hasattr(graph, "adjacency"):
        return _from_networkx
    if hasattr(graph, "tocoo"):
        return _from_matrix
    return _from_mapping if isinstance(graph, Mapping) and not isinstance(graph, Set) else None


def _from_parsed(
    graph: EdgeList, weigher: Weigher, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    if weigher.name not in (None, DEFAULT_WEIGHT, graph.weight_name):
        mend = f"parse(weight={weigher.name!r})"
        raise InputError(f"a file's weights are chosen as it is read: {mend}")
    if weigher.name is None:
        graph = graph.unweighted()
    elif not weigher.missing and graph.weight_name is None and set(graph.weights) == {1}:
        graph = graph._replace(weights=[0] * len(graph.weights))  # the file has none
    if directed not in (None, graph.directed) and graph.is_indexed and graph.keys is None:
        graph = graph._replace(keys=list(range(len(graph.tails))))
    return with_direction(graph, directed, meter.paced)


def _from_mapping(
    graph: Mapping[Any, Any], weigher: Weigher, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    keys: dict[int, Any] = {}  # by edge, if this is a multigraph's adjacency

    def listed() -> Iterator[Edge]:
        count = 0
        for tail, heads in graph.items():
            for head, value in _neighbours(graph, tail, heads):
                if is_mapping(value) and _holds_parallel_edges(value):
                    for keys[count], attributes in value.items():
                        yield tail, head, attributes
                        count += 1
                else:
                    yield tail, head, value
                    count += 1

    arcs = from_edges(graph, listed(), True, weigher, meter)
    if keys:
        arcs = arcs._replace(keys=list(map(keys.get, range(len(arcs.tails)))))
    if directed is None:
        return _listed_from_both_ends(arcs, walk, meter)
    return with_direction(arcs, directed, meter.paced)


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


def _from_networkx(
    graph: Any, weigher: Weigher, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    name, vertices = weigher.name, graph.nodes.values()
    if callable(name):
        edges = _weighed_by_function(graph, name, directed, walk, meter)
        return edges._replace(positions=positions_of(vertices))
    edges = from_edges(graph, graph.edges(data=True), graph.is_directed(), weigher, meter)
    if weigher.missing and not weigher.is_found and any(name in vertex for vertex in vertices):
        mend = f"pass vertex_weight={name!r} to add those up, or weight=None to count edges"
        if walk == "trail":
            mend = "a trail takes no vertex_weight, so pass weight=None to count edges"
        raise InputError(f"the vertices have the attribute {name!r}, and no edge has; {mend}")
    keys = None
    if graph.is_multigraph():
        keys = [key for _, _, key in meter.paced(graph.edges(keys=True))]
    edges = edges._replace(keys=keys, positions=positions_of(vertices))
    edges = all_two_way(edges) if directed and not edges.directed else edges
    return with_direction(edges, directed, meter.paced)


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

    found = from_edges(graph, arcs(), True, meter=meter)._replace(keys=keys or None)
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


def _from_matrix(
    matrix: Any, weigher: Weigher, directed: bool | None, walk: Walk, meter: Meter
) -> EdgeList:
    """An arc for each entry that a SciPy sparse matrix stores, even a zero, as in its `csgraph`."""
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"a graph's matrix must be square, and this one's shape is {matrix.shape}")
    if max(matrix.nnz, matrix.shape[0]) > MOST_ARCS:
        raise too_many_edges()
    entries = matrix.tocoo(copy=True)
    entries.sum_duplicates()
    if matrix.format == "bsr":  # its blocks are filled up with zeros
        entries.eliminate_zeros()
    listed = zip(entries.row.tolist(), entries.col.tolist(), entries.data.tolist(), strict=True)
    arcs = from_edges(range(matrix.shape[0]), listed, True, weigher, meter)
    return directed_unless_symmetric(arcs, directed, meter.paced)


def _neighbours(graph: Mapping[Any, Any], tail: Any, heads: Any) -> Iterable[tuple[Any, Any]]:
    if is_mapping(heads):
        return heads.items()  # type: ignore[no-any-return]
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


def _holds_parallel_edges(value: Mapping[Any, Any]) -> bool:
    """Whether this is `{key: attributes}`."""
    if not value or DEFAULT_WEIGHT in value:
        return False
    return all(map(is_mapping, value.values()))


def _rows(graph: Any) -> Iterable[Any]:
    """The edges of a graph that can only be a list of them."""
    if type(graph) is list:
        return graph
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
