"""The heaviest set of edges with two at the hub, and an even number at every other vertex.

Start from the edges that gain, away from the hub. Some edges must then be *flipped*, in or out, to
make each odd degree even. The flips that lose least are a minimum T-join, and a perfect matching in
this graph:

    each vertex is a clique, with a node for each end of an edge there
    the two nodes of an edge are adjacent, at the cost of flipping it
    a clique has a spare node if need be, so that its size is odd just where the degree is

The nodes whose edges are not flipped pair off within their clique, which they can if the parity is
right. The hub is two nodes, which take one edge each.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, filled
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import components
from clew.longest.tjoin.matching import Matching
from clew.pacer import Pacer

# A busier vertex is a chain of cliques, joined by edges that cost nothing.
LARGEST_CLIQUE: Final = 5
HUB_NODES: Final = 2
BYTES_PER_EDGE: Final = 1000
SETUP_WORK: Final = 2  # for each edge of the matching


@final
class EvenEdges:
    """By these weights, which need not be the problem's."""

    def __init__(self, problem: Problem, weights: list[int], pacer: Pacer) -> None:
        pacer.meter.reserve(BYTES_PER_EDGE * len(weights))
        self.problem = problem
        self.weights = weights
        self.pacer = pacer
        self.edges: list[int] = []  # the answer, which stays empty if there is none
        self._size: i64 = HUB_NODES
        self._tails = vec[i64]()
        self._costs: list[int] = []
        self._pairs = vec[i64]()  # arcs within the cliques, which leave one node at most unmatched
        self._nodes = filled(len(weights), 0)  # one of each edge's
        self._flips = vec[i64]()  # for each edge of the matching, the edge that it flips, if any
        # Higher than any detour, so that the busy hub is matched last, and once.
        self._hub_cost: int = sum([abs(weight) for weight in weights]) << 1
        for vertex in range(i64(1), problem.graph.size):
            self._add_vertex(vertex)

    def turns(self) -> Iterator[int]:
        """Yields the work of each turn."""
        matching = Matching(self._size, self._tails, self._costs, self.pacer)
        for arc in self._pairs:
            matching.match(arc)
        yield SETUP_WORK * len(self._costs)
        yield from matching.turns()
        matched = matching.finish()
        if len(matched):
            self._read(matched)

    def components(self) -> list[int]:
        """For each vertex, the lowest that the answer's edges join it to."""
        return list(components(self.problem.graph.select(vec[i64](self.edges))))

    def _is_taken_at_first(self, edge: i64) -> bool:
        graph = self.problem.graph
        return self.weights[edge] > 0 and min(graph.tails[edge], graph.heads[edge]) != HUB

    def _add_vertex(self, vertex: i64) -> None:
        problem, first, is_odd = self.problem, self._size, False
        for edge in problem.exits.members(vertex):
            self.pacer.tick()
            if self._size - first == LARGEST_CLIQUE - 1:
                first = self._chain(first, is_odd)
                is_odd = False
            node, other = self._add_node(first), problem.graph.across(edge, vertex)
            is_odd = is_odd != self._is_taken_at_first(edge)
            if other == HUB:
                for hub_node in range(i64(HUB_NODES)):
                    if problem.required == NO_EDGE or (edge == problem.required) == (hub_node == 0):
                        self._add_edge(hub_node, node, self._hub_cost - self.weights[edge], edge)
            elif other < vertex:
                self._add_edge(self._nodes[edge], node, abs(self.weights[edge]), edge)
            self._nodes[edge] = node
        self._close_clique(first, is_odd)

    def _chain(self, first: i64, is_odd: bool) -> i64:
        """End the clique that starts at `first`, and begin the next."""
        last = self._add_node(first)
        self._close_clique(first, is_odd)
        first = self._add_node(self._size)
        self._add_edge(last, first, 0, NO_EDGE)
        return first

    def _close_clique(self, first: i64, is_odd: bool) -> None:
        if bool((self._size - first) % 2) != is_odd:
            self._add_node(first)

    def _add_node(self, first: i64) -> i64:
        """To the clique that starts at `first`."""
        node = self._size
        self._size += 1
        for other in range(first, node):
            self._add_edge(other, node, 0, NO_EDGE)
        if (node - first) % 2:
            self._pairs = append(self._pairs, len(self._tails) - 1)
        return node

    def _add_edge(self, one: i64, other: i64, cost: int, flipped: i64) -> None:
        self._tails = append(append(self._tails, one), other)
        self._costs.append(cost)
        self._flips = append(self._flips, flipped)

    def _read(self, matched: vec[i64]) -> None:
        is_flipped = filled(len(self.weights), 0)
        for arc in matched:
            if self._flips[arc >> 1] != NO_EDGE:
                is_flipped[self._flips[arc >> 1]] = 1
        self.edges = [
            edge
            for edge in range(len(self.weights))
            if self._is_taken_at_first(edge) != bool(is_flipped[edge])
        ]
