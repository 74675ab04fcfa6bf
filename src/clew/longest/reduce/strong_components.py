"""Solves a directed graph one strong component at a time. An acyclic graph takes linear time.

A path never returns to a component that it has left. Going downstream, find the best path that
arrives at each vertex from which its component can be left. That takes a search per such vertex,
so the largest component is spared: what lies downstream of it is done backwards, and it is then
solved once, with gains on both sides.
"""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NOTHING, Ends, Graph, filled, grouped, heavier, join
from clew.longest.reduce.blocks import BlockTree, Search, path_blocks
from clew.longest.reduce.connectivity import low_links, reachable


def solve_directed(graph: Graph, starts: Ends, ends: Ends, search: Search) -> None:
    labels, count = low_links(graph, True)
    search.pacer.check()
    downstream, upstream = (
        _Flow(graph, labels, count, search),
        _Flow(graph.reversed(), labels, count, search),
    )
    members = downstream.members
    largest: i64 = 0
    for component in range(count):
        largest = component if members.size(component) > members.size(largest) else largest
    is_below = reachable(graph, members.members(largest)[0])
    arriving, leaving = list(starts), list(ends)
    for component in range(count - 1, -1, -1):
        if not is_below[members.items[members.first[component]]]:
            downstream.cross(component, arriving, ends)
    for component in range(count):
        if component != largest and is_below[members.items[members.first[component]]]:
            upstream.cross(component, leaving, starts)
            for vertex in members.members(component):  # paths that go round the largest
                before, after = arriving[vertex], leaving[vertex]
                if before is not None and after is not None:
                    search.offer(join(before, after))
    vertices = members.members(largest)
    firsts, lasts = [arriving[v] for v in vertices], [leaving[v] for v in vertices]
    downstream.blocks(largest).solve(firsts, lasts, search, True)


@final
class _Flow:
    """Carries the best paths through components, along the edges of `graph`."""

    def __init__(self, graph: Graph, labels: vec[i64], count: i64, search: Search) -> None:
        self.graph = graph
        self.labels = labels
        self.members = grouped(count, labels)
        self.exits = graph.exits()
        self.search = search
        self.scratch = filled(graph.size, 0)
        self.is_way_out = filled(graph.size, 0)
        for edge in range(len(graph.tails)):
            if labels[graph.tails[edge]] != labels[graph.heads[edge]]:
                self.is_way_out[graph.tails[edge]] = 1

    def blocks(self, component: i64) -> BlockTree:
        vertices, edges = self.members.members(component), vec[i64]()
        for vertex in vertices:
            self.search.pacer.tick()
            for edge in self.exits.members(vertex):
                if self.labels[self.graph.heads[edge]] == component:
                    edges = append(edges, edge)
        return path_blocks(self.graph.extract(vertices, edges, self.scratch), self.search)

    def cross(self, component: i64, arriving: Ends, ends: Ends) -> None:
        """Offer the paths that end in this component, and pass on those that leave it."""
        graph, search = self.graph, self.search
        search.pacer.step()
        vertices = self.members.members(component)
        if len(vertices) == 1:
            path, end = arriving[vertices[0]], ends[vertices[0]]
            if path is not None and end is not None:
                search.offer(join(path, end))
        else:
            blocks, firsts = self.blocks(component), [arriving[vertex] for vertex in vertices]
            blocks.solve(firsts, [ends[vertex] for vertex in vertices], search, False)
            for vertex in vertices:
                if self.is_way_out[vertex]:
                    found = Search(search.pacer, None)
                    only: Ends = [NOTHING if other == vertex else None for other in vertices]
                    blocks.solve(firsts, only, found, False)
                    arriving[vertex] = found.best
        for vertex in vertices:
            path = arriving[vertex]
            for index in range(self.exits.first[vertex], self.exits.first[vertex + 1]):
                edge = self.exits.items[index]
                head = graph.heads[edge]
                if path is not None and self.labels[head] != component:
                    arriving[head] = heavier(arriving[head], join(path, graph.parts[edge]))
