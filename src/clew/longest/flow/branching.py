"""The heaviest directed trail, by branch and bound over flows.

By Euler's theorem, a set of edges is a trail from the hub back to it if it is balanced and
connected. The heaviest flow is balanced, so it is a bound, and its component with the hub is an
answer. Any other component is a *stray*. Take a set of vertices that holds a stray and no part of
that answer. Then a trail does one of three things, none of which the flow did:

    it keeps out of the set
    it starts in the set
    it enters the set by some bundle: a branch for each, which forbids those before it

The search follows the likeliest branch down to an answer, then resumes at the highest bound.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.flow.network import Network
from clew.longest.graph import filled
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import components
from clew.pacer import Pacer

TURN: Final = 50_000  # work, which is counted in bundles looked at
KEEPS_OUT: Final = -1
STARTS_INSIDE: Final = -2
FORBIDDEN: Final = 1
FORCED: Final = 2


@final
class _Split:
    """A set of vertices, and the bundles by which a trail may enter it from another vertex."""

    def __init__(
        self, parent: "_Node", vertices: vec[i64], is_outside: bool, entries: list[int]
    ) -> None:
        self.parent = parent
        self.vertices = vertices
        self.is_outside = is_outside  # whether `vertices` are those that are not in the set
        self.entries = entries

    def marks(self, size: i64) -> vec[i64]:
        """1 for each vertex of the set."""
        marks = filled(size, 1 if self.is_outside else 0)
        for vertex in self.vertices:
            marks[vertex] ^= 1
        return marks


@final
class _Node:
    """`choice` is KEEPS_OUT, STARTS_INSIDE, or the index of one of the split's entries."""

    def __init__(self, split: _Split | None, choice: i64, bound: int) -> None:
        self.split = split
        self.choice = choice
        self.bound = bound


@final
class BranchAndBound:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        self.problem = problem
        self.pacer = pacer
        self.network = Network(problem, pacer)
        self.node = _Node(None, KEEPS_OUT, problem.bound)  # whose limits the network has
        self.rules = filled(len(self.network.flow), 0)  # FORBIDDEN or FORCED, for each bundle
        self.open: list[tuple[int, int, _Node]] = []
        self.made = 0

    def turns(self) -> Iterator[int]:
        """Yields the work of each turn, until the problem is solved."""
        reported: i64 = 0
        while not self.problem.is_solved():
            self._run(reported + TURN)
            yield self.network.work - reported
            reported = self.network.work

    def has_branched(self) -> bool:
        return self.node.split is not None

    def _run(self, work: i64) -> None:
        """Go on until the problem is solved, or the network has done this much work in all."""
        problem, network = self.problem, self.network
        while not problem.is_solved() and network.work < work:
            self.pacer.step()
            node = self.node
            node.bound = min(node.bound, network.bound)
            if node.bound <= problem.best:
                self._resume()
            elif network.is_balanced():
                self._branch()
            elif not network.augment(problem.best):
                node.bound = problem.best
            problem.tighten(
                max(self.node.bound, -self.open[0][0]) if self.open else self.node.bound
            )

    def _resume(self) -> None:
        if self.open:
            self._move_to(heappop(self.open)[2])

    def _move_to(self, node: _Node) -> None:
        network, rules = self.network, self._rules(node)
        self.node = node
        if FORBIDDEN | FORCED in rules:
            node.bound = self.problem.best
            return
        for bundle in range(len(rules)):
            rule = rules[bundle]
            if rule != self.rules[bundle]:
                most = 0 if rule == FORBIDDEN else network.edges.size(bundle)
                network.limit(bundle, 1 if rule == FORCED else 0, most)
        self.rules = rules

    def _rules(self, node: _Node) -> vec[i64]:
        bundles, incident = self.network.bundles, self.network.incident
        rules, split = filled(len(bundles.tails), 0), node.split
        while split is not None:
            self.pacer.tick()
            self.network.work += bundles.size
            inside = split.marks(bundles.size)
            for bundle in incident.members(HUB):
                if inside[bundles.heads[bundle]] != (1 if node.choice == STARTS_INSIDE else 0):
                    rules[bundle] |= FORBIDDEN
            if node.choice == KEEPS_OUT:
                for bundle in range(len(rules)):
                    if inside[bundles.heads[bundle]]:
                        rules[bundle] |= FORBIDDEN
            elif node.choice != STARTS_INSIDE:
                rules[split.entries[node.choice]] |= FORCED
                for index in range(node.choice):
                    rules[split.entries[index]] |= FORBIDDEN
            node = split.parent
            split = node.split
        return rules

    def _branch(self) -> None:
        """Offer the flow's component with the hub, and split the node if that leaves a stray."""
        network, bundles = self.network, self.network.bundles
        network.work += len(bundles.tails)
        used = vec[i64]()
        for bundle in range(len(bundles.tails)):
            if network.flow[bundle]:
                used = append(used, bundle)
        lowest = components(bundles.select(used))
        weights, trail = [0] * bundles.size, list[int]()
        for bundle in used:
            self.pacer.tick()
            component, first = lowest[bundles.tails[bundle]], network.edges.first[bundle]
            for index in range(first, first + network.flow[bundle]):
                weights[component] += network.weights[index]
                if component == HUB:
                    trail.append(network.edges.items[index])
        self.problem.offer(trail)
        if self.node.bound <= self.problem.best:
            return
        stray: i64 = weights.index(max(weights[1:]), 1)
        one, other = self._split(lowest, stray, False), self._split(lowest, HUB, True)
        split = one if len(one.entries) <= len(other.entries) else other
        bound = network.bound
        children = [_Node(split, KEEPS_OUT, bound), _Node(split, STARTS_INSIDE, bound)]
        for index in range(len(split.entries)):
            children.append(_Node(split, index, bound - network.loss(split.entries[index], 1)))
        likeliest = children.pop(2 if split.entries else 1)
        for child in children:
            child.bound = min(child.bound, self.node.bound)
            if child.bound > self.problem.best:
                self.made += 1
                heappush(self.open, (-child.bound, -self.made, child))
        self._move_to(likeliest)

    def _split(self, lowest: vec[i64], component: i64, is_outside: bool) -> _Split:
        """On the vertices of one component of the flow, or on all the others."""
        network, bundles = self.network, self.network.bundles
        vertices = vec[i64]([v for v in range(bundles.size) if lowest[v] == component])
        split = _Split(self.node, vertices, is_outside, [])
        inside = split.marks(bundles.size)
        losses: list[tuple[int, int]] = []
        for bundle in range(len(bundles.tails)):
            tail, head = bundles.tails[bundle], bundles.heads[bundle]
            if inside[head] and not inside[tail] and tail != HUB and network.most[bundle]:
                losses.append((network.loss(bundle, 1), bundle))
        split.entries = [bundle for _, bundle in sorted(losses)]
        return split
