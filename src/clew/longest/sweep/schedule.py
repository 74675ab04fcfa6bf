"""From an order of the vertices to the plan of a sweep."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import bit, lowest
from clew.longest.circuit import HUB, Circuit
from clew.longest.graph import Groups, filled, grouped
from clew.longest.sweep.dual_bound import Losses
from clew.pacer import Pacer

SLOTS: Final = 20  # in a state; the hub has the first


@final
class Schedule:
    """The edges in the order of a sweep, each vertex's slot, and the level at which it leaves."""

    def __init__(self, circuit: Circuit, order: vec[i64], pacer: Pacer) -> None:
        graph = circuit.graph
        position, last = filled(graph.size, 0), filled(graph.size, 0)
        for index in range(len(order)):
            position[order[index]] = last[order[index]] = index
        turns = filled(len(graph.tails), 0)
        for edge in range(len(turns)):
            tail, head = graph.tails[edge], graph.heads[edge]
            if min(tail, head) != HUB:
                last[tail] = max(last[tail], position[head])
                last[head] = max(last[head], position[tail])
        # An edge is decided when its later end is placed: first those that let the earlier end go,
        # and just before them its edges to the hub, which so add states for the shortest time.
        for edge in range(len(turns)):
            tail, head = graph.tails[edge], graph.heads[edge]
            early, late = (tail, head) if position[tail] < position[head] else (head, tail)
            if min(tail, head) == HUB:
                turns[edge] = 3 * last[max(tail, head)]
            else:
                turns[edge] = 3 * position[late] + (1 if last[early] == position[late] else 2)
        # Within a turn they go by their higher vertex, so that a vertex's edges from and to the hub
        # are next to each other.
        higher = vec[i64]([max(graph.tails[e], graph.heads[e]) for e in range(len(turns))])
        edges = grouped(graph.size, higher).items
        self.edges = Groups(3 * len(order), vec[i64]([turns[e] for e in edges]), edges).items
        self.leaves = filled(graph.size, 0)
        for level in range(len(turns)):
            edge = self.edges[level]
            self.leaves[graph.tails[edge]] = self.leaves[graph.heads[edge]] = level
        self.leaves[HUB] = len(turns)
        self.slots = filled(graph.size, -1)
        self.slots[HUB] = 0
        pacer.check()
        self._assign_slots(circuit)
        pacer.check()
        self.losses = Losses(circuit, self.edges)

    def _assign_slots(self, circuit: Circuit) -> None:
        graph, slots = circuit.graph, self.slots
        free = bit(SLOTS) - 2
        for level in range(len(self.edges)):
            ends = [graph.tails[self.edges[level]], graph.heads[self.edges[level]]]
            for vertex in ends:
                if slots[vertex] < 0:
                    slots[vertex] = lowest(free)
                    free &= free - 1
            for vertex in ends:
                if self.leaves[vertex] == level:
                    free |= bit(slots[vertex])
