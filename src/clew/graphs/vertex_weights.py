"""Gives a graph's vertices the weights that a caller asks for."""

from collections.abc import Mapping
from typing import Any

from clew.errors import InputError
from clew.graphs.attributes import suggestion
from clew.graphs.edge_list import EdgeList
from clew.graphs.types import VertexWeight
from clew.graphs.weights import plain_weight


def with_vertex_weights(edges: EdgeList, graph: Any, weight: VertexWeight) -> EdgeList:
    """`edges` were read from `graph`. A mapping's key that is on no edge becomes a vertex."""
    names = edges.names
    if isinstance(weight, Mapping):
        known = set(names)
        if alone := [name for name in weight if name not in known]:
            names = names + alone
            edges = edges._replace(names=names, positions=None)
        given = [weight.get(name) for name in names]
    elif callable(weight):
        given = list(map(weight, names))
    else:
        given = _attribute(graph, weight)
    weights = [
        value if type(value) is int else _checked(name, value)
        for name, value in zip(names, given, strict=True)
    ]
    return edges._replace(vertex_weights=weights)


def _checked(name: Any, value: Any) -> Any:
    weight = 0 if value is None else plain_weight(value)
    if weight is None:
        cause = f"the vertex {name!r} has the weight {value!r}"
        raise InputError(f"{cause}; a weight must be a finite number")
    return weight


def _attribute(graph: Any, name: Any) -> list[Any]:
    if isinstance(graph, EdgeList) and isinstance(name, str):
        raise InputError(
            f"a file's weights are chosen as it is read: parse(vertex_weight={name!r})"
        )
    if not hasattr(graph, "nodes") or name.__hash__ is None:
        raise InputError(
            "vertex_weight must be a mapping {vertex: weight}, a function of the vertex or,"
            f" for a networkx graph, an attribute's name; not {name!r:.80}"
        )
    vertices = graph.nodes.values()
    if vertices and not any(name in attributes for attributes in vertices):
        others = dict.fromkeys(other for attributes in vertices for other in attributes)
        hint = suggestion(name, others) or "they have none"
        raise InputError(f"no vertex has the attribute {name!r}; {hint}")
    return [attributes.get(name) for attributes in vertices]
