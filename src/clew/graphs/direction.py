"""The rule for dropping and imposing directions, which every source of graphs follows.

An *arc* is an edge with a direction. Two arcs are *opposite* if each leads back along the other,
and their weights are the same but for rounding. Two loops at one vertex can be opposite too.

    dropping   Two opposite arcs were a two-way street, and become one edge, with the greater
               weight. Each arc pairs with at most one other. Any arc left is an edge of its own.
    imposing   An edge that is known to be two-way becomes two arcs. Any other leads from its first
               end to its second.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import ne
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from clew.graphs.edge_list import EdgeList

ROUNDING: Final = 10**9  # weights that are not both exact may differ by one part in this many
NO_ARC: Final = -1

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
    size, weights = len(arcs.names), arcs.weights
    tails, heads = vec[i64](arcs.tails), vec[i64](arcs.heads)
    # The arcs between two vertices are linked, from the latest back to the first.
    latest: dict[int, int] = {}
    earlier = vec[i64]([NO_ARC] * len(tails))
    for arc in paced(range(len(tails))):
        tail, head = tails[i64(arc)], heads[i64(arc)]
        if pairs_loops or tail != head:
            ends = min(tail, head) * size + max(tail, head)
            earlier[i64(arc)], latest[ends] = latest.get(ends, NO_ARC), arc
    opposites = vec[i64]([NO_ARC] * len(tails))
    for last in paced(latest.values()):
        alike = [last]
        while earlier[i64(alike[-1])] != NO_ARC:
            alike.append(earlier[i64(alike[-1])])
        alike.reverse()
        _pair(alike, tails, heads, weights, opposites)
    kept = [arc for arc in range(len(tails)) if not NO_ARC < opposites[arc] < arc]
    return arcs.only(kept)._replace(
        weights=[max(weights[arc], weights[max(opposites[arc], arc)]) for arc in kept],
        directed=False,
        is_two_way=[opposites[arc] != NO_ARC for arc in kept],
    )


def lone_arcs(edges: EdgeList) -> list[tuple[int, int]]:
    """After `dropped`, the ends of the arcs that had no opposite. A loop needs none."""
    listed = zip(edges.tails, edges.heads, edges.is_two_way or (), strict=True)
    return [(tail, head) for tail, head, is_two_way in listed if not is_two_way and tail != head]


def has_direction(edges: EdgeList, paced: Paced = iter) -> bool:
    """False if the graph is undirected, or each arc has a reverse of exactly its weight."""
    if not edges.directed or _total(edges.tails) != _total(edges.heads):
        return edges.directed
    arcs = set(paced(zip(edges.tails, edges.heads, edges.weights, strict=True)))
    return not arcs.issuperset(paced(zip(edges.heads, edges.tails, edges.weights, strict=True)))


def _total(vertices: Sequence[int]) -> i64:
    total: i64 = 0
    for vertex in vec[i64](vertices):
        total += vertex
    return total


def _imposed(edges: EdgeList) -> EdgeList:
    added = [edge for edge, is_two_way in enumerate(edges.is_two_way or ()) if is_two_way]
    arcs = edges._replace(directed=True, is_two_way=None)
    if not added:
        return arcs
    return arcs.only([*range(len(edges.tails)), *added])._replace(
        tails=[*edges.tails, *[edges.heads[edge] for edge in added]],
        heads=[*edges.heads, *[edges.tails[edge] for edge in added]],
    )


def _pair(
    alike: list[int], tails: vec[i64], heads: vec[i64], weights: list[Any], opposites: vec[i64]
) -> None:
    """Pair as many as possible of the arcs between two vertices, from the lightest up."""
    if len(alike) > 2:
        alike.sort(key=weights.__getitem__)
    waiting: list[int] = []  # from `first` on, unpaired arcs that all lead the same way
    first = 0
    for arc in alike:
        while first < len(waiting) and not _is_same_weight(weights[waiting[first]], weights[arc]):
            first += 1
        if first < len(waiting) and heads[waiting[first]] == tails[arc]:
            opposites[arc], opposites[waiting[first]] = waiting[first], arc
            first += 1
        else:
            waiting.append(arc)


def _is_same_weight(one: Any, other: Any) -> bool:
    if one == other:
        return True
    if hasattr(one, "denominator") and hasattr(other, "denominator"):  # ints and fractions
        return False
    (top, bottom), (other_top, other_bottom) = one.as_integer_ratio(), other.as_integer_ratio()
    return bool(abs(top * other_bottom - other_top * bottom) * ROUNDING <= abs(top * other_bottom))
