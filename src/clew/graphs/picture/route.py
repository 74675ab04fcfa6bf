"""A route through a graph: the edges that it takes, its weight and what it is called."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from clew.errors import InputError
from clew.graphs.edge_list import EdgeList
from clew.graphs.sources import Walk
from clew.graphs.weights import total


def kind_of(path: list[Any]) -> Walk:
    is_closed = len(path) > 1 and path[0] == path[-1]
    inner = path[1:] if is_closed else path
    if len(set(inner)) < len(inner):
        return "trail"
    return "cycle" if is_closed else "path"


def edges_along(graph: EdgeList, path: list[Any], searched: list[int]) -> list[int]:
    """An edge for each step: those that a search took if they fit, and else the heaviest."""
    number_of = {name: number for number, name in enumerate(graph.names)}
    if unknown := [name for name in path if name not in number_of]:
        raise InputError(f"the route passes {unknown[0]!r}, which is not a vertex of this graph")

    def ends(tail: int, head: int) -> tuple[int, int]:
        return (tail, head) if graph.directed or tail < head else (head, tail)

    steps = [ends(number_of[one], number_of[other]) for one, other in pairwise(path)]
    known = [edge for edge in searched if edge < len(graph.tails)]
    if [ends(graph.tails[edge], graph.heads[edge]) for edge in known] == steps:
        return known
    choices: dict[tuple[int, int], list[int]] = {step: [] for step in steps}
    for edge, step in enumerate(map(ends, graph.tails, graph.heads)):
        if step in choices:
            choices[step].append(edge)
    for edges in choices.values():
        edges.sort(key=graph.weights.__getitem__)
    used = []
    for step, (one, other) in zip(steps, pairwise(path), strict=True):
        if not choices[step]:
            raise InputError(f"this graph has no unused edge that leads from {one!r} to {other!r}")
        used.append(choices[step].pop())
    return used


def vertex_weights_along(graph: EdgeList, path: list[Any]) -> list[Any]:
    """What each vertex of the path adds to its weight. None counts twice."""
    left = dict(zip(graph.names, graph.vertex_weights or (), strict=False))
    return [left.pop(name, 0) for name in path]


def weight_of(graph: EdgeList, path: list[Any], used: Sequence[int]) -> Any:
    return total([graph.weights[edge] for edge in used] + vertex_weights_along(graph, path))
