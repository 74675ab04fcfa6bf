"""A user's graph as a list of edges."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from clew.budget import Meter
from clew.errors import InputError
from clew.longest.weights import is_number

MOST_EDGES = 1_000_000


class EdgeList(NamedTuple):
    """Edge i joins `names[tails[i]]` to `names[heads[i]]`."""

    names: list[Any]
    tails: list[int]
    heads: list[int]
    weights: list[Any]
    directed: bool


def edge_list(graph: Any, weight: Hashable, directed: bool | None, meter: Meter) -> EdgeList:
    """Read a networkx graph or a mapping. `directed=None` asks the graph."""
    if isinstance(graph, EdgeList):
        return graph if directed is None else graph._replace(directed=directed)
    if hasattr(graph, "is_directed") and hasattr(graph, "edges"):
        if weight is None:
            edges = ((tail, head, 1) for tail, head in graph.edges())
        else:
            edges = graph.edges(data=weight, default=1)
        found = from_edges(graph, meter.paced(edges), graph.is_directed())
        return found._replace(directed=False) if directed is False else found
    if not isinstance(graph, Mapping):
        raise InputError(
            "a graph is a networkx graph, or a mapping {u: [v, ...]} or {u: {v: weight}},"
            f" not a {type(graph).__name__}"
        )
    arcs = from_edges(graph, meter.paced(_arcs(graph, weight)), True)
    return arcs if directed else _undirected(arcs, must_be_symmetric=directed is None)


def from_edges(
    vertices: Iterable[Any], edges: Iterable[tuple[Any, Any, Any]], directed: bool
) -> EdgeList:
    numbers = {name: number for number, name in enumerate(vertices)}
    tails: list[int] = []
    heads: list[int] = []
    weights = []
    for tail, head, weight in edges:
        if type(weight) is not int and not is_number(weight):
            raise InputError(
                f"the edge from {tail!r} to {head!r} has the weight {weight!r};"
                " a weight must be a finite number"
            )
        try:
            tails.append(numbers.setdefault(tail, len(numbers)))
            heads.append(numbers.setdefault(head, len(numbers)))
        except TypeError:
            raise InputError(f"{head!r} cannot be a vertex, since it is not hashable") from None
        weights.append(weight)
        if len(weights) > 2 * MOST_EDGES:  # a mapping may list each edge from both ends
            raise too_many_edges()
    return EdgeList(list(numbers), tails, heads, weights, directed)


def too_many_edges() -> InputError:
    return InputError(f"the graph has more than the limit of {MOST_EDGES:,} edges")


def _arcs(graph: Mapping[Any, Any], weight: Hashable) -> Iterable[tuple[Any, Any, Any]]:
    for tail, heads in graph.items():
        if isinstance(heads, Mapping):
            for head, value in heads.items():
                if weight is None or value is None:
                    value = 1
                elif type(value) is not int and isinstance(value, Mapping):
                    value = value.get(weight, 1)  # attributes, as in networkx's adjacency
                yield tail, head, value
        elif isinstance(heads, Iterable):
            for head in heads:
                yield tail, head, 1
        else:
            raise InputError(f"the neighbours of {tail!r} must be a list or a mapping: {heads!r}")


def _undirected(arcs: EdgeList, must_be_symmetric: bool) -> EdgeList:
    """An edge that is listed from both of its ends is one edge."""
    names = arcs.names
    edges = EdgeList(names, [], [], [], False)
    unanswered: dict[tuple[int, int, Any], int] = {}
    for tail, head, weight in zip(arcs.tails, arcs.heads, arcs.weights, strict=True):
        if tail != head and unanswered.get((head, tail, weight)):
            unanswered[head, tail, weight] -= 1
            continue
        if tail != head:
            unanswered[tail, head, weight] = unanswered.get((tail, head, weight), 0) + 1
        edges.tails.append(tail)
        edges.heads.append(head)
        edges.weights.append(weight)
    for (tail, head, _), count in unanswered.items() if must_be_symmetric else ():
        if count:
            raise InputError(
                f"{names[tail]!r} lists {names[head]!r}, but not the other way round with the same"
                " weight; pass directed=True or directed=False"
            )
    return edges


def has_direction(edges: EdgeList) -> bool:
    """False if the graph is undirected, or has for each edge a reverse of the same weight."""
    if not edges.directed:
        return False
    arcs = zip(edges.tails, edges.heads, edges.weights, strict=True)
    return sorted(edges.tails) != sorted(edges.heads) or set(arcs) != set(
        zip(edges.heads, edges.tails, edges.weights, strict=True)
    )
