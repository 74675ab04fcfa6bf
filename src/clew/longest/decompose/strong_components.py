"""Solves a directed graph one strong component at a time. An acyclic graph takes linear time.

A path or trail never returns to a component that it has left. An *exit* is a vertex with an edge
out of its component. Going downstream, find the best way that arrives at each exit, unless it
could not improve on what other exits have passed on. That may take a search for each, so the
largest component is spared: what lies downstream of it is done backwards, and it is then solved
once, with gains on both sides.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.decompose.blocks import BlockTree, path_blocks, trail_blocks
from clew.longest.decompose.search import Incumbent, Search
from clew.longest.graph import NOTHING, Ends, Graph, Groups, filled, grouped, heavier, join
from clew.longest.reduce.connectivity import reachable, strong_components

FEW_EXITS: Final = 2  # not worth another search to rule some out


def solve_directed(graph: Graph, starts: Ends, ends: Ends, trail: bool, search: Search) -> None:
    """Offer the search the best way from any of `starts` to any of `ends`."""
    parts = _Condensation(graph, trail, search)
    downstream, upstream = _Pass(graph, parts), _Pass(graph.reversed(), parts)
    members, largest = parts.vertices, parts.largest()
    is_below = reachable(graph, members.members(largest)[0])
    arriving, leaving = list(starts), list(ends)
    for component in range(parts.count - 1, -1, -1):
        if not is_below[members.items[members.first[component]]]:
            downstream.cross(component, arriving, ends)
    for component in range(parts.count):
        if component != largest and is_below[members.items[members.first[component]]]:
            upstream.cross(component, leaving, starts)
    for vertex in range(graph.size):  # ways that go round the largest
        before, after = arriving[vertex], leaving[vertex]
        if not is_below[vertex] and before is not None and after is not None:
            search.found.offer(join(before, after))
    vertices = members.members(largest)
    firsts, lasts = [arriving[v] for v in vertices], [leaving[v] for v in vertices]
    parts.blocks(graph, largest).solve(firsts, lasts, search.found, True)


@final
class _Condensation:
    """The strong components, numbered so that no edge leads to a higher one."""

    def __init__(self, graph: Graph, trail: bool, search: Search) -> None:
        labels, count = strong_components(graph)
        search.pacer.check()
        self.labels = labels
        self.count = count
        self.trail = trail
        self.search = search
        self.scratch = filled(graph.size, 0)
        self.vertices = grouped(count, labels)
        owners = filled(len(graph.tails), count)
        for edge in range(len(owners)):
            if labels[graph.tails[edge]] == labels[graph.heads[edge]]:
                owners[edge] = labels[graph.tails[edge]]
        self.edges = grouped(count + 1, owners)  # the last group has those between components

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
        return trail_blocks(inside, self.search) if self.trail else path_blocks(inside, self.search)


@final
class _Pass:
    """Carries the best ways through components, along the edges of `graph`."""

    def __init__(self, graph: Graph, parts: _Condensation) -> None:
        self.graph = graph
        self.parts = parts
        between = parts.edges.members(parts.count)
        tails = vec[i64]([graph.tails[edge] for edge in between])
        self.onward = Groups(graph.size, tails, between)  # the edges that make each vertex an exit

    def cross(self, component: i64, arriving: Ends, ends: Ends) -> None:
        """Offer the ways that end in this component, and pass on those that leave it."""
        search, vertices = self.parts.search, self.parts.vertices.members(component)
        search.pacer.step()
        if not self.parts.edges.size(component):
            way, end = arriving[vertices[0]], ends[vertices[0]]
            if way is not None and end is not None:
                search.found.offer(join(way, end))
            self._pass_on(vertices[0], arriving)
            return
        blocks, firsts = self.parts.blocks(self.graph, component), [arriving[v] for v in vertices]
        exits = sorted([(-self.onward.size(v), v) for v in vertices if self.onward.size(v)])
        if search.effort:  # a draft need not try them all
            exits = exits[:FEW_EXITS]
        search.repeats = len(exits) + 1
        blocks.solve(firsts, [ends[vertex] for vertex in vertices], search.found, False)
        to_any = Incumbent(None)  # the best way to any exit, which bounds that to each
        if len(exits) > FEW_EXITS:
            all_exits: Ends = [NOTHING if self.onward.size(v) else None for v in vertices]
            blocks.solve(firsts, all_exits, to_any, False)
        for index, (_, vertex) in enumerate(exits):  # the one with the most edges first
            found = Incumbent(self._useless_up_to(vertex, arriving))
            if to_any.best is None or found.is_beaten_by(to_any.best.weight):
                search.repeats = len(exits) - index
                only_exit: Ends = [NOTHING if other == vertex else None for other in vertices]
                blocks.solve(firsts, only_exit, found, False)
                arriving[vertex] = heavier(arriving[vertex], found.best)
                self._pass_on(vertex, arriving)
        search.repeats = 1

    def _useless_up_to(self, vertex: i64, arriving: Ends) -> int | None:
        """The weight that a way to this exit must exceed to improve on any beyond it."""
        floors = []
        for edge in self.onward.members(vertex):
            known = arriving[self.graph.heads[edge]]
            if known is None:
                return None
            floors.append(known.weight - self.graph.parts[edge].weight)
        return min(floors)

    def _pass_on(self, vertex: i64, arriving: Ends) -> None:
        graph, onward, way = self.graph, self.onward, arriving[vertex]
        if way is not None:
            for index in range(onward.first[vertex], onward.first[vertex + 1]):
                edge = onward.items[index]
                head = graph.heads[edge]
                arriving[head] = heavier(arriving[head], join(way, graph.parts[edge]))
