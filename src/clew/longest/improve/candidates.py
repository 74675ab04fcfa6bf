"""The edges that are worth trying from each vertex, judged by the dual bound's shares.

side             where a path's head can stand. In a directed graph it is 2v + 1 for a head that
                 needs an edge out of v, and 2v for one that works backwards; else always 2v + 1
potential        what the dual bound expects the next edge to bring at a side
reduced weight   an edge's weight, less the potentials at its two ends: about 0 for the edges of
                 a best circuit, and lower the more one has to give up to use it
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.longest.dual_bound import NEVER, DualBound
from clew.longest.graph import NO_EDGE, filled, grouped
from clew.longest.problem import HUB
from clew.pacer import Pacer

MOST_CANDIDATES: Final = 8  # at a side, not counting those that are nearly as good
NEARLY: Final = 0.01  # in typical weights
TYPICAL_RANK: Final = 4  # the candidate whose reduced weight sets the scale


@final
class Candidates:
    """Arcs `firsts[side]` to `firsts[side + 1]` lead from a side. Weights are the dual's."""

    def __init__(self, dual: DualBound, pacer: Pacer) -> None:
        graph = dual.problem.graph
        self.either_port: i64 = 0 if graph.directed else 1  # port | either_port is its side
        # Each edge has two ends: end 2e at its tail, and 2e + 1 at its head.
        sides = filled(2 * len(graph.tails), 0)
        for edge in range(len(graph.tails)):
            sides[2 * edge] = 2 * graph.tails[edge] + 1
            sides[2 * edge + 1] = 2 * graph.heads[edge] + self.either_port
        ends_at = grouped(2 * graph.size, sides)
        self.potentials = potentials = _potentials(dual)
        self.closing_edges = filled(2 * graph.size, NO_EDGE)  # from each side to the hub
        self.firsts, self.targets, self.edges = vec[i32]([0]), vec[i32](), vec[i32]()
        self.weights = vec[float]()
        gaps, in_use = 0.0, 1.0
        for side in range(2 * graph.size):
            pacer.tick()
            ends = ends_at.members(side) if side >> 1 != HUB else vec[i64]()
            reduced = vec[float](
                [dual.weights[end >> 1] - potentials[sides[end ^ 1]] for end in ends]
            )
            ranked = sorted(reduced, reverse=True) if len(ends) >= TYPICAL_RANK else []
            cutoff = ranked[MOST_CANDIDATES - 1] if len(ends) > MOST_CANDIDATES else NEVER
            for index in range(len(ends)):
                edge, target = ends[index] >> 1, sides[ends[index] ^ 1]
                if target >> 1 == HUB:
                    self.closing_edges[side] = edge
                if reduced[index] >= cutoff - NEARLY * dual.typical:
                    self._add(target, edge, dual.weights[edge])
            if graph.directed:  # else the edge behind the head serves for stepping back
                self._add(side ^ 1, NO_EDGE, 0.0)
            self.firsts = append(self.firsts, i32(len(self.targets)))
            if len(ends):
                gap = potentials[side] - ranked[TYPICAL_RANK - 1] if ranked else dual.typical
                gaps, in_use = gaps + max(0.0, min(gap, dual.typical)), in_use + 1.0
        # What a step away from the best typically costs. Ties aside, it is at least 1.
        self.scale = max(gaps / in_use, float(dual.scaled(1)))

    def _add(self, target: i64, edge: i64, weight: float) -> None:
        self.targets, self.edges = append(self.targets, i32(target)), append(self.edges, i32(edge))
        self.weights = append(self.weights, weight)


def _potentials(dual: DualBound) -> vec[float]:
    """A side's best share. Without directions it is the second best: one edge is there already."""
    size, vertices = dual.problem.graph.size, dual.links.vertices
    best, second = vec[float]([-dual.unit] * (2 * size)), vec[float]([-dual.unit] * (2 * size))
    for half in range(len(vertices)):
        out, share = 2 * vertices[half] + 1, dual.leaving[half]
        second[out] = max(second[out], min(best[out], share))
        best[out] = max(best[out], share)
        best[out - 1] = max(best[out - 1], dual.entering[half])
    return best if dual.problem.graph.directed else second
