"""Chooses the vertices of a block whose cycles are dealt with next.

A *waist* is a few vertices whose deletion cuts off much of the block. The best cycle is likely to
pass them, and once they are gone neither side is likely to be heavy enough to need a search.
"""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64

from clew.longest.graph import Graph, Groups, filled, grouped
from clew.longest.problem import HUB
from clew.longest.reduce.connectivity import breadth_first

WIDEST_WAIST: Final = 16  # vertices, if it halves the block; fewer if it cuts off less


def with_hub_at(block: Graph, hub: i64) -> Graph:
    """The same block, in which this vertex has changed numbers with the hub."""
    vertices = vec[i64](range(block.size))
    vertices[HUB], vertices[hub] = hub, HUB
    return block.extract(vertices, vec[i64](range(len(block.tails))), filled(block.size, 0))


def best_hub(block: Graph, gains: list[int]) -> i64:
    """The vertex at a waist that has the most to gain, or else the one with the most edges."""
    neighbours = _neighbours(block)
    merits = [
        (gains[vertex], neighbours.size(vertex), vertex) for vertex in _waist(neighbours, gains)
    ]
    return max(merits or [(0, neighbours.size(vertex), vertex) for vertex in range(block.size)])[2]


def patch_at_hub(block: Graph, size: i64) -> vec[i64]:
    """The vertices nearest to the hub. A path whose ends are close is almost a cycle."""
    return breadth_first(_neighbours(block), filled(1, HUB))[0][:size]


def _neighbours(block: Graph) -> Groups:
    ends, others = extend(block.tails[:], block.heads), extend(block.heads[:], block.tails)
    return Groups(block.size, ends, others)


def _waist(neighbours: Groups, gains: list[int]) -> list[int]:
    """Those of a breadth-first level that lead on, where each cuts off most, if that is enough."""
    far = breadth_first(neighbours, filled(1, HUB))[0][-1]
    order, parents = breadth_first(neighbours, filled(1, far))
    depths = filled(len(order), 0)
    for vertex in order[1:]:
        depths[vertex] = depths[parents[vertex]] + 1
    levels = grouped(depths[order[-1]] + 1, depths)
    behind, total = 0, sum(gains)
    waist: list[int] = []
    most = total // (2 * WIDEST_WAIST)
    for depth in range(depths[order[-1]]):
        onward: list[int] = []
        for vertex in levels.members(depth):
            if any(depths[other] > depth for other in neighbours.members(vertex)):
                onward.append(vertex)
            else:
                behind += gains[vertex]
        weight = sum([gains[vertex] for vertex in onward])
        size: int = len(onward)  # compiled, a quotient by an i64 would have to fit in one
        cut_off = min(behind, total - behind - weight) // size
        if cut_off > most:
            waist, most = onward, cut_off
        behind += weight
    return waist
