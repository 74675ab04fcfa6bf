"""Bounds all the cycles that touch a *patch* of vertices, with one problem.

Such a cycle is an edge into the patch, which *closes* it, and a path between that edge's ends. The
relaxation lets the path start at one closing edge and end at another. It gains the heaviest closing
edge, less at each end half of what the best closing edge there falls short of that.
"""

from librt.vecs import extend, vec
from mypy_extensions import i64

from clew.longest.decompose.search import problem_of
from clew.longest.graph import NO_EDGE, Ends, Graph, Groups, Part, filled, heavier
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import breadth_first
from clew.pacer import Pacer


def patch_at_hub(graph: Graph, size: i64) -> vec[i64]:
    """The vertices nearest to the hub. A path whose ends are close is almost a cycle."""
    ends, others = extend(graph.tails[:], graph.heads), extend(graph.heads[:], graph.tails)
    return breadth_first(Groups(graph.size, ends, others), filled(1, HUB))[0][:size]


def relaxed(graph: Graph, patch: vec[i64], floor: int | None, pacer: Pacer) -> tuple[Problem, int]:
    """A problem, and what to add to its weights to bound the cycles. Its answers are no cycles."""
    is_inside = filled(graph.size, 0)
    for vertex in patch:
        is_inside[vertex] = 1
    closing = [
        edge
        for edge in range(len(graph.tails))
        if is_inside[graph.heads[edge]] or (is_inside[graph.tails[edge]] and not graph.directed)
    ]
    heaviest = max([graph.parts[edge].weight for edge in closing])
    starts: Ends = [None] * graph.size
    ends: Ends = [None] * graph.size if graph.directed else starts
    for edge in closing:
        pacer.tick()
        half = Part(-((heaviest - graph.parts[edge].weight) >> 1), NO_EDGE)
        tail, head = graph.tails[edge], graph.heads[edge]
        starts[head], ends[tail] = heavier(starts[head], half), heavier(ends[tail], half)
    floor = None if floor is None else floor - heaviest
    return problem_of(graph, starts, ends, filled(graph.size, 0), floor, pacer), heaviest
