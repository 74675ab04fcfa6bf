"""Solves a directed graph one strong component at a time. An acyclic graph takes linear time.

A path or trail never returns to a component that it has left. An *exit* is a vertex with an edge
out of its component. Going downstream, find the best way that arrives at each exit, unless it
could not improve on what other exits have passed on. That may take a search for each, so the
largest component is spared: what lies downstream of it is done backwards, and it is then solved
once, with gains on both sides.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.decompose.blocks import BlockTree, path_blocks, trail_blocks
from clew.longest.decompose.rounds import Rounds
from clew.longest.decompose.search import Incumbent
from clew.longest.decompose.ways import Ways, offer_best_joined
from clew.longest.graph import NOTHING, Ends, Graph, Groups, filled, grouped, picked
from clew.longest.reduce.connectivity import reachable, strong_components

FEW_EXITS: Final = 2  # not worth another search to rule some out
# What is asked of a component, where it is not the best way to one exit.
TO_AN_END: Final = -1
TO_ANY_EXIT: Final = -2


def solve_directed(graph: Graph, starts: Ends, ends: Ends, trail: bool, rounds: Rounds) -> None:
    """Offer the best way from any of `starts` to any of `ends`."""
    components = _Condensation(graph, trail, rounds)
    members, largest = components.vertices, components.largest()
    downstream = _Pass(graph, components, starts, ends)
    if not components.edges.size(largest):  # the graph is acyclic, and there is nothing to spare
        for component in range(components.count - 1, -1, -1):
            downstream.cross(component)
        offer_best_joined(rounds.found, downstream.arriving, Ways(graph, ends))
        return
    is_below = reachable(graph, members.members(largest)[0])
    for component in range(components.count - 1, -1, -1):
        if not is_below[members.items[members.first[component]]]:
            downstream.cross(component)
    upstream = _Pass(graph.reversed(), components, ends, starts)
    for component in range(components.count):
        if component != largest and is_below[members.items[members.first[component]]]:
            upstream.cross(component)
    arriving, leaving = downstream.arriving, upstream.arriving
    offer_best_joined(rounds.found, arriving, leaving)  # the ways that go round the largest
    vertices = members.members(largest)
    firsts, lasts = [arriving.to(v) for v in vertices], [leaving.to(v) for v in vertices]
    blocks = components.blocks(graph, largest)
    blocks.solve((largest, TO_AN_END), firsts, lasts, rounds.found, True)


@final
class _Condensation:
    """The strong components, numbered so that no edge leads to a higher one."""

    def __init__(self, graph: Graph, trail: bool, rounds: Rounds) -> None:
        labels, count = strong_components(graph)
        rounds.pacer.check()
        self.count = count
        self.trail = trail
        self.rounds = rounds
        self.scratch = filled(graph.size, 0)
        self.vertices = grouped(count, labels)
        within = vec[i64]()
        if count < graph.size or trail:  # only a trail's graph has loops
            for edge in range(len(graph.tails)):
                if labels[graph.tails[edge]] == labels[graph.heads[edge]]:
                    within = append(within, edge)
        self.edges = Groups(count, picked(labels, picked(graph.tails, within)), within)
        self.places = filled(graph.size, 0)  # of the vertices in `vertices.items`
        for place in range(graph.size):
            self.places[self.vertices.items[place]] = place

    def largest(self) -> i64:
        largest: i64 = 0
        for component in range(self.count):
            if self.edges.size(component) > self.edges.size(largest):
                largest = component
        return largest

    def blocks(self, graph: Graph, component: i64) -> BlockTree:
        """One component of the graph, or of its reverse."""
        vertices, edges = self.vertices.members(component), self.edges.members(component)
        inside = graph.extract(vertices, edges, self.scratch)
        return trail_blocks(inside, self.rounds) if self.trail else path_blocks(inside, self.rounds)


@final
class _Pass:
    """Carries the best ways from `starts` through components, along the edges of `graph`."""

    def __init__(self, graph: Graph, components: _Condensation, starts: Ends, ends: Ends) -> None:
        self.graph = graph
        self.components = components
        # The edges between components, by the places of their tails. Memory is then read in order.
        places = picked(components.places, graph.tails)
        for edge in components.edges.items:
            places[edge] = graph.size  # past all the vertices
        by_place = grouped(graph.size + 1, places)
        self.onward = graph.select(by_place.items)
        self.first_onward = by_place.first
        self.arriving = Ways(self.onward, starts)
        self.ends = ends

    def cross(self, component: i64) -> None:
        """Offer the ways that end with an edge of this component, and pass on those that leave."""
        rounds, members = self.components.rounds, self.components.vertices
        rounds.pacer.step()
        if self.components.edges.size(component):
            self._search(component, members.members(component), rounds)
        else:
            self._pass_on(members.first[component])

    def _search(self, component: i64, vertices: vec[i64], rounds: Rounds) -> None:
        blocks = self.components.blocks(self.graph, component)
        firsts, lasts = [self.arriving.to(v) for v in vertices], [self.ends[v] for v in vertices]
        exits = sorted([(-self._onward_count(v), v) for v in vertices if self._onward_count(v)])
        rounds.repeats = len(exits) + 1
        blocks.solve((component, TO_AN_END), firsts, lasts, rounds.found, False)
        to_any = Incumbent(None)  # the best way to any exit, which bounds that to each
        if len(exits) > FEW_EXITS:
            all_exits: Ends = [NOTHING if self._onward_count(v) else None for v in vertices]
            blocks.solve((component, TO_ANY_EXIT), firsts, all_exits, to_any, False)
        for index, (_, vertex) in enumerate(exits):  # the one with the most edges first
            place = self.components.places[vertex]
            found = Incumbent(self._useless_up_to(place))
            if to_any.best is None or found.is_beaten_by(to_any.best.weight):
                rounds.repeats = len(exits) - index
                only_exit: Ends = [NOTHING if other == vertex else None for other in vertices]
                blocks.solve((component, vertex), firsts, only_exit, found, False)
                self.arriving.offer(vertex, found.best)
                self._pass_on(place)
        rounds.repeats = 1

    def _onward_count(self, vertex: i64) -> i64:
        place = self.components.places[vertex]
        return self.first_onward[place + 1] - self.first_onward[place]

    def _useless_up_to(self, place: i64) -> int | None:
        """The weight that a way to this exit must exceed to improve on any beyond it."""
        floors = []
        for edge in range(self.first_onward[place], self.first_onward[place + 1]):
            head = self.onward.heads[edge]
            if not self.arriving.has(head):
                return None
            floors.append(self.arriving.weight(head) - self.onward.weight(edge))
        return min(floors)

    def _pass_on(self, place: i64) -> None:
        for edge in range(self.first_onward[place], self.first_onward[place + 1]):
            self.arriving.extend(self.onward.tails[edge], edge, self.onward.heads[edge])
