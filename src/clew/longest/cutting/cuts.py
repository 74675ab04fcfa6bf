"""Finds rows that every circuit obeys and a fractional answer breaks.

    pairs        the edges between two vertices are used at most as much as either vertex
    connection   a set without the hub, in which something is used, is crossed at least twice
    parity       every set is crossed an even number of times

Connection is checked by maximum flow. A vertex that has been checked joins the hub's side: the
vertices come in order of falling demand, so no cut found later could have split it from the hub.
That keeps each search for an augmenting path short.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.cutting.integer_program import Row, at_most
from clew.longest.graph import NO_EDGE, Graph, filled, grouped
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import components
from clew.pacer import Pacer

TINY: Final = 1e-6
WORTHWHILE: Final = 0.02  # a row that is broken by less moves the bound too little


@final
class Separator:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        self.problem = problem
        self.graph = problem.graph
        self.pacer = pacer
        self.incident = problem.graph.incident()
        self.values = vec[float]()
        self.inside = filled(self.graph.size, 0)  # holds `stamp` for the set at hand
        self.stamp: i64 = 0
        self.rows: list[Row] = []

    def cuts(self, values: list[float]) -> list[Row]:
        self.values, self.rows = vec[float](values), []
        if not self.problem.trail:
            self._pairs()
        self._connection()
        if self.problem.trail or not self.rows:
            self._parity()
        return self.rows

    def _pairs(self) -> None:
        graph, incident, values = self.graph, self.incident, self.values
        opposite = filled(graph.size, NO_EDGE)
        for vertex in range(i64(1), graph.size):
            used = len(graph.tails) + vertex
            for edge in incident.members(vertex):
                other = graph.across(edge, vertex)
                back = opposite[other]
                if back != NO_EDGE and graph.across(back, other) == vertex and graph.directed:
                    if values[edge] + values[back] > values[used] + WORTHWHILE:
                        self.rows.append(at_most([edge, back], [used], 1, 0))
                elif values[edge] > values[used] + WORTHWHILE:
                    self.rows.append(at_most([edge], [used], 1, 0))
                opposite[other] = edge

    def _witness(self, vertex: i64) -> i64:
        """The column that best shows the vertex to be in use."""
        if not self.problem.trail:
            return len(self.graph.tails) + vertex
        best = self.incident.items[self.incident.first[vertex]]
        for edge in self.incident.members(vertex):
            best = edge if self.values[edge] > self.values[best] else best
        return best

    def _connection(self) -> None:
        graph, values = self.graph, self.values
        used = vec[i64]()
        for edge in range(len(graph.tails)):
            if values[edge] > TINY:
                used = append(used, edge)
        flow = _MaxFlow(graph.select(used), vec[float]([values[edge] for edge in used]), self.pacer)
        demands = [0.0] + [2.0 * values[self._witness(vertex)] for vertex in range(1, graph.size)]
        for vertex in sorted(range(graph.size), key=demands.__getitem__, reverse=True):
            if demands[vertex] > WORTHWHILE and not flow.is_sink[vertex]:
                side = flow.send(vertex, demands[vertex] - WORTHWHILE)
                if len(side) > (0 if self.problem.trail else 2):
                    self.rows.append(self._connection_row(side, self._witness(vertex)))
                flow.is_sink[vertex] = 1

    def _connection_row(self, side: vec[i64], witness: int) -> Row:
        """crossing >= 2 * witness, or the shorter row that the degree rows make of it."""
        graph = self.graph
        crossing = self._crossing(side)
        if not self.problem.trail:
            within: list[int] = []
            for vertex in side:
                for edge in self.incident.members(vertex):
                    if graph.tails[edge] == vertex and self.inside[graph.heads[edge]] == self.stamp:
                        within.append(edge)
            if graph.directed:
                crossing = [
                    edge for edge in crossing if self.inside[graph.heads[edge]] == self.stamp
                ]
            if len(within) + len(side) <= len(crossing):
                others: list[int] = [len(graph.tails) + vertex for vertex in side]
                others.remove(witness)
                return at_most(within, others, 1, 0)
        factor = 1 if graph.directed and not self.problem.trail else 2
        if witness in crossing:
            crossing.remove(witness)
            factor -= 1
        return Row([witness, *crossing], [factor] + [-1] * len(crossing), 0, False)

    def _crossing(self, side: vec[i64]) -> list[int]:
        self.stamp += 1
        for vertex in side:
            self.inside[vertex] = self.stamp
        crossing: list[int] = []
        for vertex in side:
            for index in range(self.incident.first[vertex], self.incident.first[vertex + 1]):
                edge = self.incident.items[index]
                if self.inside[self.graph.across(edge, vertex)] != self.stamp:
                    crossing.append(edge)
        return crossing

    def _parity(self) -> None:
        """Try the sets that are held together by edges whose values are far from whole."""
        graph, values = self.graph, self.values
        tried: set[tuple[int, int]] = set()
        for doubt in [TINY, 0.15, 0.3, 0.45, 1.0]:
            unsure = vec[i64]()
            for edge in range(len(graph.tails)):
                if doubt < values[edge] < 1.0 - doubt:
                    unsure = append(unsure, edge)
            sides = grouped(graph.size, components(graph.select(unsure)))
            for lowest in range(graph.size):
                self.pacer.tick()
                size = sides.size(lowest)
                if size > (0 if self.problem.trail else 2) and (lowest, size) not in tried:
                    tried.add((lowest, size))
                    self._try_parity(self._crossing(sides.members(lowest)))

    def _try_parity(self, crossing: list[int]) -> None:
        """For an odd number of the crossing edges: if all are used, then so is another."""
        if not crossing:
            return
        values = self.values
        factors = [1 if values[edge] > 0.5 else -1 for edge in crossing]
        if factors.count(1) % 2 == 0:
            doubts = [abs(values[edge] - 0.5) for edge in crossing]
            factors[doubts.index(min(doubts))] *= -1
        limit, total = factors.count(1) - 1, 0.0
        for index in range(len(crossing)):
            total += factors[index] * values[crossing[index]]
        if total > limit + WORTHWHILE:
            self.rows.append(Row(crossing, factors, limit, False))


@final
class _MaxFlow:
    """Flow towards a growing set of sinks, over edges that carry it either way."""

    def __init__(self, graph: Graph, capacities: vec[float], pacer: Pacer) -> None:
        self.graph = graph
        self.pacer = pacer
        self.incident = graph.incident()
        self.room = vec[float]([0.0] * (2 * len(capacities)))  # from the tail, then from the head
        for edge in range(len(capacities)):
            self.room[2 * edge] = self.room[2 * edge + 1] = capacities[edge]
        self.is_sink = filled(graph.size, 0)
        self.is_sink[HUB] = 1
        self.seen, self.via = filled(graph.size, 0), filled(graph.size, 0)
        self.queue = filled(graph.size, 0)
        self.stamp: i64 = 0

    def send(self, source: i64, amount: float) -> vec[i64]:
        """Send this much to the sinks. If that fails, return the source's side of a minimum cut."""
        graph, room, via = self.graph, self.room, self.via
        while amount > TINY:
            sink, reached = self._search(source)
            if sink < 0:
                return self.queue[:reached]
            sent, vertex = amount, sink
            while vertex != source:
                sent = min(sent, room[via[vertex]])
                vertex = graph.across(via[vertex] >> 1, vertex)
            while sink != source:
                room[via[sink]] -= sent
                room[via[sink] ^ 1] += sent
                sink = graph.across(via[sink] >> 1, sink)
            amount -= sent
        return vec[i64]()

    def _search(self, source: i64) -> tuple[i64, i64]:
        graph, incident, queue = self.graph, self.incident, self.queue
        self.stamp += 1
        self.seen[source], queue[0] = self.stamp, source
        done: i64 = 0
        reached: i64 = 1
        while done < reached:
            vertex = queue[done]
            done += 1
            self.pacer.tick()
            for index in range(incident.first[vertex], incident.first[vertex + 1]):
                edge = incident.items[index]
                other = graph.across(edge, vertex)
                way = 2 * edge + (0 if graph.tails[edge] == vertex else 1)
                if self.seen[other] != self.stamp and self.room[way] > TINY:
                    self.seen[other], self.via[other], queue[reached] = self.stamp, way, other
                    reached += 1
                    if self.is_sink[other]:
                        return other, reached
        return -1, reached
