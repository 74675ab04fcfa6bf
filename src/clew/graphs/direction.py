"""The rule for dropping and imposing directions, which every source of graphs follows.

An *arc* is an edge with a direction. Two arcs are *opposite* if each leads back along the other,
and their weights are the same but for rounding. Two loops at one vertex can be opposite too.

    dropping   Two opposite arcs were a two-way street, and become one edge, with the greater
               weight. Each arc pairs with at most one other. Any arc left is an edge of its own.
    imposing   An edge that is known to be two-way becomes two arcs. Any other leads from its first
               end to its second.
"""

from collections import deque
from collections.abc import Callable, Iterable
from operator import ne
from typing import Any

from clew.graphs.edge_list import EdgeList

ROUNDING = 10**9  # weights that are not both exact may differ by one part in this many
UNPAIRED = -1

Paced = Callable[[Iterable[Any]], Iterable[Any]]


def with_direction(edges: EdgeList, directed: bool | None, paced: Paced = iter) -> EdgeList:
    """The graph with directions imposed or dropped. None leaves it as it is."""
    if directed is None or bool(directed) == edges.directed:
        return edges
    return _imposed(edges) if directed else dropped(edges, paced)


def directed_unless_symmetric(
    arcs: EdgeList, directed: bool | None, paced: Paced = iter
) -> EdgeList:
    """As `with_direction`, but None drops the directions if every arc has an opposite."""
    if directed is not None:
        return with_direction(arcs, directed, paced)
    edges = dropped(arcs, paced)
    return arcs if lone_arcs(edges) else edges


def all_two_way(edges: EdgeList) -> EdgeList:
    """An undirected graph whose source has an edge's ends in no order, as half a matrix does."""
    return edges._replace(directed=False, is_two_way=list(map(ne, edges.tails, edges.heads)))


def dropped(arcs: EdgeList, paced: Paced = iter, pairs_loops: bool = True) -> EdgeList:
    """The undirected graph. An edge has the place, line and key of the first of its arcs."""
    size = len(arcs.names)
    between: dict[int, list[int]] = {}
    for arc, (tail, head) in enumerate(paced(zip(arcs.tails, arcs.heads, strict=True))):
        if pairs_loops or tail != head:
            between.setdefault(min(tail, head) * size + max(tail, head), []).append(arc)
    opposites = [UNPAIRED] * len(arcs.tails)
    for alike in paced(between.values()):
        if len(alike) > 1:
            _pair(arcs, alike, opposites)
    kept = [arc for arc, other in enumerate(opposites) if other == UNPAIRED or arc < other]
    is_two_way = [opposites[arc] != UNPAIRED for arc in kept]
    weights = [
        max(arcs.weights[arc], arcs.weights[opposites[arc]]) if is_paired else arcs.weights[arc]
        for arc, is_paired in zip(kept, is_two_way, strict=True)
    ]
    return arcs.only(kept)._replace(weights=weights, directed=False, is_two_way=is_two_way)


def lone_arcs(edges: EdgeList) -> list[tuple[int, int]]:
    """After `dropped`, the ends of the arcs that had no opposite. A loop needs none."""
    listed = zip(edges.tails, edges.heads, edges.is_two_way or (), strict=True)
    return [(tail, head) for tail, head, is_two_way in listed if not is_two_way and tail != head]


def has_direction(edges: EdgeList, paced: Paced = iter) -> bool:
    """False if the graph is undirected, or each arc has a reverse of exactly its weight."""
    if not edges.directed or sum(edges.tails) != sum(edges.heads):
        return edges.directed
    arcs = set(paced(zip(edges.tails, edges.heads, edges.weights, strict=True)))
    return not arcs.issuperset(paced(zip(edges.heads, edges.tails, edges.weights, strict=True)))


def _imposed(edges: EdgeList) -> EdgeList:
    added = [edge for edge, is_two_way in enumerate(edges.is_two_way or ()) if is_two_way]
    arcs = edges._replace(directed=True, is_two_way=None)
    if not added:
        return arcs
    return arcs.only([*range(len(edges.tails)), *added])._replace(
        tails=edges.tails + [edges.heads[edge] for edge in added],
        heads=edges.heads + [edges.tails[edge] for edge in added],
    )


def _pair(arcs: EdgeList, alike: list[int], opposites: list[int]) -> None:
    """Pair as many as possible of the arcs between two vertices, from the lightest up."""
    weights = arcs.weights
    waiting: deque[int] = deque()  # they all lead the same way
    for arc in sorted(alike, key=weights.__getitem__):
        while waiting and not _is_same_weight(weights[waiting[0]], weights[arc]):
            waiting.popleft()
        if waiting and arcs.heads[waiting[0]] == arcs.tails[arc]:
            other = waiting.popleft()
            opposites[arc], opposites[other] = other, arc
        else:
            waiting.append(arc)


def _is_same_weight(one: Any, other: Any) -> bool:
    if one == other:
        return True
    if hasattr(one, "denominator") and hasattr(other, "denominator"):  # ints and fractions
        return False
    (top, bottom), (other_top, other_bottom) = one.as_integer_ratio(), other.as_integer_ratio()
    return bool(abs(top * other_bottom - other_top * bottom) * ROUNDING <= abs(top * other_bottom))
