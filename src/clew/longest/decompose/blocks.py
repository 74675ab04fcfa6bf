"""Solves a graph one block at a time.

A path passes a cut vertex at most once, so it runs through a chain of blocks. Root the block-cut
tree at the largest block, so that each other hangs by one cut vertex: its *stem*. Working inwards,
sum up all that hangs from a cut vertex by two paths: the best that arrives at it and the best that
leaves it. The block above then treats those as the gains for starting or ending there. The largest
block is solved once, and last.
"""

from typing import final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from clew.longest.decompose.search import Incumbent, Search, problem_of
from clew.longest.graph import NOTHING, Ends, Graph, Groups, Part, filled, grouped, join
from clew.longest.reduce.connectivity import blocks, breadth_first, components, vertices_of


@final
class BlockTree:
    """`edges` are grouped by block. The first `reusable` vertices may repeat, in a trail."""

    def __init__(self, graph: Graph, edges: Groups, reusable: i64, search: Search) -> None:
        search.pacer.check()
        self.graph = graph
        self.edges = edges
        self.reusable = reusable
        self.search = search
        self.scratch = filled(graph.size, 0)
        self.vertices = vertices_of(graph, edges)
        search.pacer.check()
        self.order = vec[i64]()  # each block after the one above it
        self.stem = filled(len(edges.first) - 1, -1)
        self._root()

    def _root(self) -> None:
        """Search the tree, whose nodes are the blocks and then the vertices, from the largest."""
        count, members = len(self.stem), self.vertices
        owners, nodes = vec[i64](), vec[i64]()
        for block in range(count):
            for index in range(members.first[block], members.first[block + 1]):
                owners, nodes = append(owners, block), append(nodes, count + members.items[index])
        tree = Groups(count + self.graph.size, extend(owners[:], nodes), extend(nodes[:], owners))
        sizes = vec[i64]([self.edges.size(block) for block in range(count)])
        order, parent = breadth_first(tree, grouped(len(self.graph.tails) + 1, sizes).items[::-1])
        for node in order:
            if node < count:
                self.order = append(self.order, node)
                self.stem[node] = max(parent[node] - count, -1)

    def solve(self, starts: Ends, ends: Ends, found: Incumbent, is_last: bool) -> None:
        """Offer `found` the best path from any of `starts` to any of `ends`, with their gains.

        `starts is ends` says that direction does not matter, which halves the work. `is_last` says
        that nothing but this tree is left to solve.
        """
        arriving = list(starts)
        leaving = arriving if starts is ends else list(ends)
        # How many starts and ends hang from each vertex. A path needs to arrive at a stem only if
        # it has an end elsewhere, and to leave one only if it has a start elsewhere.
        starts_below = vec[i64]([0 if part is None else 1 for part in starts])
        ends_below = vec[i64]([0 if part is None else 1 for part in ends])
        all_starts: i64 = len(starts) - starts.count(None)
        all_ends: i64 = len(ends) - ends.count(None)
        for vertex in range(self.graph.size):
            start, end = starts[vertex], ends[vertex]
            if start is not None and end is not None:
                found.offer(join(start, end))
        for rank in range(len(self.order) - 1, -1, -1):
            self.search.pacer.step()
            block = self.order[rank]
            vertices, stem = self.vertices.members(block), self.stem[block]
            firsts = [arriving[vertex] for vertex in vertices]
            lasts = firsts if leaving is arriving else [leaving[vertex] for vertex in vertices]
            self._search(block, firsts, lasts, found, is_last and rank == 0)
            if stem < 0:
                continue
            only_stem: Ends = [NOTHING if vertex == stem else None for vertex in vertices]
            starts_here: i64 = 0
            ends_here: i64 = 0
            for index in range(len(vertices)):
                if vertices[index] == stem:
                    firsts[index] = lasts[index] = None
                else:
                    starts_here += starts_below[vertices[index]]
                    ends_here += ends_below[vertices[index]]
            starts_below[stem] += starts_here
            ends_below[stem] += ends_here
            if starts_here < all_starts:
                leaving[stem] = self._improve(leaving[stem], block, only_stem, lasts)
            if ends_here < all_ends and leaving is not arriving:
                arriving[stem] = self._improve(arriving[stem], block, firsts, only_stem)

    def _improve(self, known: Part | None, block: i64, starts: Ends, ends: Ends) -> Part | None:
        found = Incumbent(None)
        found.offer(known)
        self._search(block, starts, ends, found, False)
        return found.best

    def _search(
        self, block: i64, starts: Ends, ends: Ends, found: Incumbent, is_last: bool
    ) -> None:
        """Offer `found` the best way through one block."""
        if starts.count(None) == len(starts) or ends.count(None) == len(ends):
            return
        if self.edges.size(block) == 1 and not self.reusable:
            part = self.graph.parts[self.edges.items[self.edges.first[block]]]
            found.offer(_across(starts[0], part, ends[1]))
            if not self.graph.directed and starts is not ends:
                found.offer(_across(starts[1], part, ends[0]))
            return
        search, vertices = self.search, self.vertices.members(block)
        graph = self.graph.extract(vertices, self.edges.members(block), self.scratch)
        reusable = vec[i64]([1 if vertex < self.reusable else 0 for vertex in vertices])
        problem = problem_of(graph, starts, ends, reusable, found.floor, search.pacer)
        if is_last:
            search.solve_last(problem)
        else:
            search.solve_side(problem, found is search.found)
        found.offer(problem.answer())


def _across(start: Part | None, edge: Part, end: Part | None) -> Part | None:
    return None if start is None or end is None else join(join(start, edge), end)


def path_blocks(graph: Graph, search: Search) -> BlockTree:
    """The tree for paths, in a graph without loops or parallel edges."""
    return BlockTree(graph, blocks(graph), 0, search)


def trail_blocks(graph: Graph, search: Search) -> BlockTree:
    """The tree for trails, in a strong component or an undirected graph without loops.

    A trail may return to a cut vertex, but crosses a bridge only once. So each bridge gets a vertex
    in its middle, and these serve as the cut vertices. A strong component has no bridge.
    """
    if graph.directed:
        one_block = grouped(min(len(graph.tails), 1), filled(len(graph.tails), 0))
        return BlockTree(graph, one_block, graph.size, search)
    edges = blocks(graph)
    search.pacer.check()
    if len(edges.first) - 1 == len(graph.tails):  # in a forest, every trail is a path
        return BlockTree(graph, edges, 0, search)
    split, unbridged = Graph(graph.size, False), Graph(graph.size, False)
    for block in range(len(edges.first) - 1):
        for index in range(edges.first[block], edges.first[block + 1]):
            search.pacer.tick()
            edge = edges.items[index]
            tail, head, part = graph.tails[edge], graph.heads[edge], graph.parts[edge]
            if edges.size(block) == 1:
                _subdivide(split, tail, head, part)
            else:
                split.add(tail, head, part)
                unbridged.add(tail, head, part)
    lowest = components(unbridged)
    numbers, labels = filled(graph.size, -1), filled(len(split.tails), 0)
    count: i64 = 0
    for edge in range(len(labels)):
        piece = lowest[split.tails[edge]]
        if numbers[piece] < 0:
            numbers[piece] = count
            count += 1
        labels[edge] = numbers[piece]
    return BlockTree(split, grouped(count, labels), graph.size, search)


def without_loops(graph: Graph) -> Graph:
    """An undirected graph with the same trails: each loop has a new vertex in its middle."""
    plain = Graph(graph.size, False)
    for edge in range(len(graph.tails)):
        if graph.tails[edge] == graph.heads[edge]:
            _subdivide(plain, graph.tails[edge], graph.heads[edge], graph.parts[edge])
        else:
            plain.add(graph.tails[edge], graph.heads[edge], graph.parts[edge])
    return plain


def _subdivide(graph: Graph, tail: i64, head: i64, part: Part) -> None:
    middle = graph.add_vertex()
    graph.add(tail, middle, part)
    graph.add(head, middle, NOTHING)
