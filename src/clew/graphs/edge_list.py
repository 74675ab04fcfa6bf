"""A user's graph as a list of edges."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.weights import is_number

MOST_EDGES = 1_000_000


class EdgeList(NamedTuple):
    """Edge i joins `names[tails[i]]` to `names[heads[i]]`."""

    names: list[Any]
    tails: list[int]
    heads: list[int]
    weights: list[Any]
    directed: bool


def edge_list(
    graph: Any, weight: Hashable, directed: bool | None, trail: bool, meter: Meter
) -> EdgeList:
    """Read a networkx graph or a mapping. `directed=None` asks the graph."""
    if isinstance(graph, EdgeList):
        return graph if directed is None else graph._replace(directed=directed)
    if hasattr(graph, "is_directed") and hasattr(graph, "edges"):
        if weight is None:
            edges = ((tail, head, 1) for tail, head in graph.edges())
        elif callable(weight):
            edges = ((u, v, weight(u, v, data)) for u, v, data in graph.edges(data=True))
        else:
            edges = graph.edges(data=weight, default=1)
        found = from_edges(graph, meter.paced(edges), graph.is_directed())
        return found._replace(directed=False) if directed is False else found
    if callable(weight):
        raise InputError("only a networkx graph can take a function as its weight")
    if not isinstance(graph, Mapping):
        raise InputError(
            "a graph is a networkx graph, or a mapping {u: [v, ...]} or {u: {v: weight}},"
            f" not a {type(graph).__name__}"
        )
    arcs = from_edges(graph, meter.paced(_arcs(graph, weight)), True)
    return arcs if directed else _undirected(arcs, directed is None and not trail, trail, meter)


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
                if _is_name_and_weight(head, graph):
                    raise InputError(
                        f"write weights as {{{tail!r}: {{{head[0]!r}: {head[1]!r}}}}}, not as pairs"
                    )
                yield tail, head, 1
        else:
            raise InputError(f"the neighbours of {tail!r} must be a list or a mapping: {heads!r}")


def _is_name_and_weight(head: Any, graph: Mapping[Any, Any]) -> bool:
    is_pair = type(head) is tuple and len(head) == 2 and is_number(head[1])
    return is_pair and isinstance(head[0], Hashable) and head not in graph and head[0] in graph


def _undirected(arcs: EdgeList, must_be_symmetric: bool, trail: bool, meter: Meter) -> EdgeList:
    """An edge that is listed from both of its ends is one edge."""
    names = arcs.names
    edges = EdgeList(names, [], [], [], False)
    unanswered: dict[tuple[int, int, Any], int] = {}
    for tail, head, weight in meter.paced(zip(arcs.tails, arcs.heads, arcs.weights, strict=True)):
        if tail != head and unanswered.get((head, tail, weight)):
            unanswered[head, tail, weight] -= 1
            continue
        if tail != head:
            unanswered[tail, head, weight] = unanswered.get((tail, head, weight), 0) + 1
        edges.tails.append(tail)
        edges.heads.append(head)
        edges.weights.append(weight)
    lone = dict.fromkeys(arc[:2] for arc, count in meter.paced(unanswered.items()) if count)
    for tail, head in meter.paced(lone):
        one, other = names[tail], names[head]
        if must_be_symmetric:
            raise InputError(
                f"{one!r} lists {other!r}, but not the other way round with the same weight;"
                " pass directed=True or directed=False"
            )
        if trail and (head, tail) in lone:  # a path simply takes the heavier
            raise InputError(f"{one!r} and {other!r} give the edge between them different weights")
    return edges


def has_direction(edges: EdgeList, meter: Meter) -> bool:
    """False if the graph is undirected, or has for each edge a reverse of the same weight."""
    if not edges.directed or sum(edges.tails) != sum(edges.heads):
        return edges.directed
    arcs = set(meter.paced(zip(edges.tails, edges.heads, edges.weights, strict=True)))
    reverses = zip(edges.heads, edges.tails, edges.weights, strict=True)
    return not arcs.issuperset(meter.paced(reverses))
