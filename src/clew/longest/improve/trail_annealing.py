"""Simulated annealing of a trail, by the worm algorithm: `annealing` has the idea and the terms.

The edges in use have an odd degree only at the hub and at the head. The head moves along any edge,
which it takes if that was unused and drops if not. In a well-connected graph nearly all of those
edges hang together, so the circuit is simply the part that the hub can reach.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.dual_bound import DualBound
from clew.longest.graph import NO_EDGE, filled
from clew.longest.improve.metropolis import BATCH, Metropolis
from clew.longest.problem import HUB
from clew.longest.reduce.connectivity import components
from clew.pacer import Pacer

HEAT: Final = 2.0  # a trail's head must drop an edge before it can take another


@final
class TrailWorm:
    """It begins as the heaviest circuit known, less its last edge."""

    def __init__(self, dual: DualBound, metropolis: Metropolis, pacer: Pacer) -> None:
        self.problem = problem = dual.problem
        self.dual = dual
        self.metropolis = metropolis
        self.pacer = pacer
        vertices, edges = problem.tour()
        self.is_used = filled(len(problem.weights), 0)
        for edge in edges[:-1]:
            self.is_used[edge] = 1
        self.first_edge: i64 = edges[0]
        self.head: i64 = vertices[-2]
        self.potentials = vec[float]([0.0] * problem.graph.size)

    def cool(self, temperature: float, fatigue: float) -> None:
        """Take a batch of steps."""
        for _ in range(i64(BATCH)):
            self._step(HEAT * temperature * self.dual.typical, fatigue, False)

    def close(self, temperature: float, fatigue: float) -> bool:
        """Step until the head meets the hub, and offer that circuit. False if a batch fails to."""
        for _ in range(i64(BATCH)):
            if self._step(HEAT * temperature * self.dual.typical, fatigue, True):
                graph = self.problem.graph
                used = vec[i64]([edge for edge in range(len(self.is_used)) if self.is_used[edge]])
                part = components(graph.select(used))
                self.problem.offer([edge for edge in used if part[graph.tails[edge]] == part[HUB]])
                return True
        return False

    def _step(self, temperature: float, fatigue: float, may_close: bool) -> bool:
        self.pacer.step()
        problem, head, weights = self.problem, self.head, self.dual.weights
        index, _, threshold = self.metropolis.draw(problem.exits.size(head), temperature)
        edge = problem.exits.items[problem.exits.first[head] + index]
        other, dropped = problem.graph.across(edge, head), NO_EDGE
        gain = -weights[edge] if self.is_used[edge] else weights[edge]
        self.potentials[head] -= fatigue * temperature
        if other == HUB:
            if edge == self.first_edge or not (may_close or problem.required == NO_EDGE):
                return False
            if may_close:
                self.is_used[edge] = 1
                return True
            dropped = self.first_edge
            other, gain = problem.graph.across(dropped, HUB), gain - weights[dropped]
        if gain + self.potentials[other] - self.potentials[head] > threshold:
            self.is_used[edge] ^= 1
            self.head = other
            if dropped != NO_EDGE:
                self.is_used[dropped], self.first_edge = 0, edge
        return False
