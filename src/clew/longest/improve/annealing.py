"""Simulated annealing of a path with loose cycles, by the worm algorithm. It suits well-connected
graphs, where a path soon meets any loose cycle.

    port         vertex v has ports 2v and 2v + 1, one for each of its edges. In a directed graph
                 the first is the way in
    mate         the port at the other end of a port's edge
    head         the free port at the loose end of a path that begins at the hub

The head steps to a neighbour. If that has both of its edges already, one is cut, and the port that
this frees is the new head. A step to the hub cuts the path's first edge, so the ends change roles.

While cooling, nothing tracks what is joined to what. A step then takes constant time, and may
close a loose cycle or take one in. While joining, splay trees track the order, and each loose cycle
has a price, until the path has taken them in. Where the head can reach the hub, there is a circuit.

A step's gain includes the change in the head's potential (see `candidates`), which tires wherever
the head stays, as in Wang and Landau's method. So it is never trapped, and seeks out new ground.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.longest.dual_bound import NEVER, DualBound
from clew.longest.graph import NO_EDGE, filled
from clew.longest.improve.candidates import Candidates
from clew.longest.improve.metropolis import BATCH, Metropolis
from clew.longest.improve.splay import FACING_HEAD, FACING_HUB, LOOSE, SplayForest
from clew.longest.problem import HUB
from clew.pacer import Pacer

FREE: Final = -1  # the mate of a port that has no edge


@final
class Worm:
    """It begins as the heaviest circuit known, less its last edge."""

    def __init__(self, dual: DualBound, metropolis: Metropolis, pacer: Pacer) -> None:
        self.problem = problem = dual.problem
        self.dual = dual
        self.arcs = Candidates(dual, pacer)
        self.metropolis = metropolis
        self.pacer = pacer
        ports = 2 * problem.graph.size
        self.mates, self.edges = vec[i32]([FREE] * ports), vec[i32]([NO_EDGE] * ports)
        self.weights = vec[float]([0.0] * ports)  # of each port's edge
        self.weight = 0.0  # of all edges in use
        self.count: i64 = 0  # of them, and so of the vertices in use beside the hub
        self.anchor: i64 = 2 * HUB + 1  # the port at which the path begins
        self.head: i64 = self.anchor
        self.order: SplayForest | None = None
        self.cycle_price = 0.0
        self.record = NEVER  # the estimated weight of the best circuit met while joining
        self.record_edges, self.record_anchor, self.record_head = vec[i32](), self.anchor, self.head
        vertices, edges = problem.tour()
        for index in range(len(edges) - 1):
            self._connect(2 * vertices[index + 1], edges[index], dual.weights[edges[index]])
            self.head = 2 * vertices[index + 1] + 1

    def start_joining(self, price: float) -> None:
        """Track the order from now on. Prices and temperatures are in the candidates' scale."""
        self.order, self.cycle_price = self._trace(), price * self.arcs.scale

    def may_be_optimal(self) -> bool:
        return self.record > float(self.dual.scaled(self.problem.bound - 1))

    def wander(self, heat: float, fatigue: float) -> None:
        """Take a batch of steps. Each lowers the head's potential by `fatigue` temperatures."""
        arcs, mates, weights, order = self.arcs, self.mates, self.weights, self.order
        firsts, potentials, either = arcs.firsts, arcs.potentials, arcs.either_port
        temperature = heat * arcs.scale
        for _ in range(i64(BATCH)):
            self.pacer.step()
            head = self.head
            side, behind = head | either, i64(mates[head ^ 1])
            first = i64(firsts[side])
            index, coin, threshold = self.metropolis.draw(
                i64(firsts[side + 1]) - first, temperature
            )
            arc = first + index
            port, weight = i64(arcs.targets[arc]) ^ (coin & either), arcs.weights[arc]
            threshold += potentials[side]
            potentials[side] -= fatigue * temperature
            if port >> 1 == behind >> 1 or port >> 1 == head >> 1:
                if behind >> 1 == HUB or potentials[behind | either] - weights[behind] < threshold:
                    continue
                self._retract()
            elif port >> 1 == HUB:
                start = i64(mates[self.anchor])
                gain = weight - weights[start] + potentials[start | either]
                if gain < threshold or self.problem.required != NO_EDGE:
                    continue
                self._turn_round(arc)
            elif mates[port] == FREE:
                if weight + potentials[(port ^ 1) | either] < threshold:
                    continue
                self._extend(port, arc)
            else:
                freed = i64(mates[port])
                surplus = weight - weights[port] + potentials[freed | either] - threshold
                if freed >> 1 == HUB or not self._reorder(port, surplus):
                    continue
                self._cut(port)
                self._connect(port, i64(arcs.edges[arc]), weight)
                self.head = freed
            if order is not None:
                self._note(order.path_length())

    def _retract(self) -> None:
        if self.order is not None:
            self.order.retract(self.head)
        self.head = i64(self.mates[self.head ^ 1])
        self._cut(self.head)

    def _extend(self, port: i64, arc: i64) -> None:
        if self.order is not None:
            self.order.extend(port)
        self._connect(port, i64(self.arcs.edges[arc]), self.arcs.weights[arc])
        self.head = port ^ 1

    def _turn_round(self, arc: i64) -> None:
        if self.order is not None:
            self.order.reverse()
        start = i64(self.mates[self.anchor])
        self._cut(self.anchor)
        self.anchor ^= 1
        self._connect(self.anchor, i64(self.arcs.edges[arc]), self.arcs.weights[arc])
        self.head = start

    def _reorder(self, port: i64, surplus: float) -> bool:
        """Whether to take a step that cuts this port's edge. If so, the order is made to fit."""
        order = self.order
        if order is None:
            return surplus > 0.0
        if surplus + (self.cycle_price if order.path_length() < self.count else 0.0) <= 0.0:
            return False
        place = order.locate(port)
        if place == LOOSE:
            order.absorb(port)
        elif place == FACING_HEAD and surplus > 0.0:
            order.rotate()
        elif place == FACING_HUB and surplus > self.cycle_price:
            order.split()
        else:
            return False
        return True

    def _connect(self, port: i64, edge: i64, weight: float) -> None:
        """Add an edge from the head to a free port."""
        head = self.head
        self.mates[head], self.mates[port] = i32(port), i32(head)
        self.edges[head] = self.edges[port] = i32(edge)
        self.weights[head] = self.weights[port] = weight
        self.weight += weight
        self.count += 1

    def _cut(self, port: i64) -> None:
        self.mates[i64(self.mates[port])] = FREE
        self.mates[port] = FREE
        self.weight -= self.weights[port]
        self.count -= 1

    def _trace(self) -> SplayForest:
        """The order as it is now: each loose cycle, and then the path."""
        order, is_seen = SplayForest(self.problem.graph.size), filled(self.problem.graph.size, 0)
        path = vec[i64](self._ports_after(self.anchor, is_seen))
        for vertex in range(HUB + 1, self.problem.graph.size):
            if self.mates[2 * vertex] != FREE and not is_seen[vertex]:
                for port in self._ports_after(2 * vertex, is_seen):
                    order.extend(port)
                order.release()
        for port in path:
            order.extend(port)
        return order

    def _ports_after(self, port: i64, is_seen: vec[i64]) -> list[int]:
        """The ports by which one enters each vertex, on leaving by this one."""
        ports: list[int] = []
        port = i64(self.mates[port])
        while port != FREE and not is_seen[port >> 1]:
            is_seen[port >> 1] = 1
            ports.append(port)
            port = i64(self.mates[port ^ 1])
        return ports

    def _note(self, length: i64) -> None:
        """Keep the path if it makes a record. Loose cycles are taken to be of average weight."""
        closing = self.arcs.closing_edges[self.head | self.arcs.either_port]
        if closing != NO_EDGE and length > 1:
            loose = self.weight * float(self.count - length) / float(self.count)
            estimate = self.weight - loose + self.dual.weights[closing]
            if estimate > self.record:
                self.record, self.record_edges = estimate, self.edges[:]
                self.record_anchor, self.record_head = self.anchor, self.head

    def offer_record(self) -> None:
        if not len(self.record_edges):
            return
        graph, held = self.problem.graph, self.record_edges
        edge = i64(held[self.record_anchor])
        vertex, edges = graph.across(edge, HUB), [int(edge)]
        while vertex != self.record_head >> 1:
            edge ^= i64(held[2 * vertex] ^ held[2 * vertex + 1])  # the other of its two edges
            vertex = graph.across(edge, vertex)
            edges.append(edge)
        edges.append(self.arcs.closing_edges[self.record_head | self.arcs.either_port])
        self.problem.offer(edges)
        self.record_edges = vec[i32]()
