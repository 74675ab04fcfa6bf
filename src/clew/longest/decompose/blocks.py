"""Solves a graph one block at a time.

A path passes a cut vertex at most once, so it runs through a chain of blocks. Root the block-cut
tree at the largest block, so that each other hangs by one cut vertex: its *stem*. Working inwards,
sum up all that hangs from a cut vertex by two paths: the best that arrives at it and the best that
leaves it. The block above then treats those as the gains for starting or ending there. The largest
block is solved once, and last.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from clew.longest.decompose.rounds import Rounds
from clew.longest.decompose.search import Incumbent
from clew.longest.decompose.ways import Ways, offer_best_joined, offer_joined
from clew.longest.graph import NOTHING, Ends, Graph, Groups, Part, filled, grouped
from clew.longest.reduce.connectivity import blocks, breadth_first, components, vertices_of

NO_STEM: Final = -1
# A block's subproblems: the best path whose topmost block it is, and the two for its stem.
WITHIN: Final = 0
ARRIVING: Final = 1
LEAVING: Final = 2

Question = tuple[int, int]  # tells apart the trees of one round, and the searches of each


@final
class BlockTree:
    """`edges` are grouped by block. The first `reusable` vertices may repeat, in a trail."""

    def __init__(self, graph: Graph, edges: Groups, reusable: i64, rounds: Rounds) -> None:
        rounds.pacer.check()
        self.graph = graph
        self.edges = edges
        self.reusable = reusable
        self.rounds = rounds
        self.question: Question = 0, 0
        self.scratch = filled(graph.size, 0)
        self.vertices = vertices_of(graph, edges)
        rounds.pacer.check()
        self.order = vec[i64]()  # each block after the one above it
        self.stem = filled(len(edges.first) - 1, NO_STEM)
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
                self.stem[node] = max(parent[node] - count, NO_STEM)

    def solve(
        self, question: Question, starts: Ends, ends: Ends, found: Incumbent, is_last: bool
    ) -> None:
        """Offer `found` the best path from any of `starts` to any of `ends`, with their gains.

        `starts is ends` says that direction does not matter, which halves the work. `is_last` says
        that nothing but this tree is left to solve.
        """
        self.question = question
        arriving = Ways(self.graph, starts)
        leaving = arriving if starts is ends else Ways(self.graph, ends)
        # How many starts and ends hang from each vertex. A path needs to arrive at a stem only if
        # it has an end elsewhere, and to leave one only if it has a start elsewhere.
        starts_below, ends_below = filled(self.graph.size, 0), filled(self.graph.size, 0)
        all_starts: i64 = 0
        all_ends: i64 = 0
        for vertex in range(self.graph.size):
            starts_below[vertex], ends_below[vertex] = arriving.has(vertex), leaving.has(vertex)
            all_starts += starts_below[vertex]
            all_ends += ends_below[vertex]
        offer_best_joined(found, arriving, leaving)
        members = self.vertices
        for rank in range(len(self.order) - 1, -1, -1):
            self.rounds.pacer.step()
            block = self.order[rank]
            stem = self.stem[block]
            starts_here: i64 = 0
            ends_here: i64 = 0
            for index in range(members.first[block], members.first[block + 1]):
                if members.items[index] != stem:
                    starts_here += starts_below[members.items[index]]
                    ends_here += ends_below[members.items[index]]
            if stem != NO_STEM:
                starts_below[stem] += starts_here
                ends_below[stem] += ends_here
            if members.size(block) == 2 and not self.reusable:
                self._cross_bridge(block, arriving, leaving, found)
                continue
            vertices = members.members(block)
            firsts = [arriving.to(vertex) for vertex in vertices]
            lasts = firsts if leaving is arriving else [leaving.to(vertex) for vertex in vertices]
            self._search(block, WITHIN, firsts, lasts, found, is_last and rank == 0)
            if stem == NO_STEM:
                continue
            only_stem: Ends = [NOTHING if vertex == stem else None for vertex in vertices]
            place = only_stem.index(NOTHING)
            firsts[place] = lasts[place] = None
            if starts_here < all_starts:
                self._improve(leaving, block, LEAVING, only_stem, lasts)
            if ends_here < all_ends and leaving is not arriving:
                self._improve(arriving, block, ARRIVING, firsts, only_stem)

    def _cross_bridge(self, block: i64, arriving: Ways, leaving: Ways, found: Incumbent) -> None:
        """A block of two vertices needs no search, since a path takes just one of its edges."""
        graph, edges, stem = self.graph, self.edges, self.stem[block]
        for index in range(edges.first[block], edges.first[block + 1]):
            edge = edges.items[index]
            offer_joined(found, arriving, graph.tails[edge], edge, graph.heads[edge], leaving)
            if not graph.directed and leaving is not arriving:
                offer_joined(found, arriving, graph.heads[edge], edge, graph.tails[edge], leaving)
        if stem == NO_STEM:
            return
        for index in range(edges.first[block], edges.first[block + 1]):
            edge = edges.items[index]
            if graph.tails[edge] == stem or not graph.directed:
                leaving.extend(graph.across(edge, stem), edge, stem)
            if (graph.heads[edge] == stem or not graph.directed) and leaving is not arriving:
                arriving.extend(graph.across(edge, stem), edge, stem)

    def _improve(self, ways: Ways, block: i64, role: int, starts: Ends, ends: Ends) -> None:
        """Offer the block's stem the best way through it."""
        stem = self.stem[block]
        found = Incumbent(ways.weight(stem) if ways.has(stem) else None)
        self._search(block, role, starts, ends, found, False)
        ways.offer(stem, found.best)

    def _search(
        self, block: i64, role: int, starts: Ends, ends: Ends, found: Incumbent, is_last: bool
    ) -> None:
        """Offer `found` the best way through one block."""
        if starts.count(None) == len(starts) or ends.count(None) == len(ends):
            return
        vertices = self.vertices.members(block)
        graph = self.graph.extract(vertices, self.edges.members(block), self.scratch)
        reusable = vec[i64]([1 if vertex < self.reusable else 0 for vertex in vertices])
        key = self.question[0], self.question[1], int(block), role
        self.rounds.search(key, graph, reusable, starts, ends, found, is_last)


def path_blocks(graph: Graph, rounds: Rounds) -> BlockTree:
    """The tree for paths, in a graph without loops."""
    return BlockTree(graph, blocks(graph), 0, rounds)


def trail_blocks(graph: Graph, rounds: Rounds) -> BlockTree:
    """The tree for trails, in a strong component or an undirected graph without loops.

    A trail may return to a cut vertex, but crosses a bridge only once. So each bridge gets a vertex
    in its middle, and these serve as the cut vertices. A strong component has no bridge.
    """
    if graph.directed:
        one_block = grouped(min(len(graph.tails), 1), filled(len(graph.tails), 0))
        return BlockTree(graph, one_block, graph.size, rounds)
    edges = blocks(graph)
    rounds.pacer.check()
    if len(edges.first) - 1 == len(graph.tails):  # in a forest, every trail is a path
        return BlockTree(graph, edges, 0, rounds)
    split, unbridged = Graph(graph.size, False), Graph(graph.size, False)
    for block in range(len(edges.first) - 1):
        for index in range(edges.first[block], edges.first[block + 1]):
            rounds.pacer.tick()
            edge = edges.items[index]
            tail, head, part = graph.tails[edge], graph.heads[edge], graph.part(edge)
            if edges.size(block) == 1:
                _subdivide(split, tail, head, part)
            else:
                split.add(tail, head, part)
                unbridged.add(tail, head, part)
    lowest = components(unbridged)
    numbers, labels = filled(graph.size, -1), filled(len(split.tails), 0)
    count: i64 = 0
    for edge in range(len(labels)):
        component = lowest[split.tails[edge]]
        if numbers[component] < 0:
            numbers[component] = count
            count += 1
        labels[edge] = numbers[component]
    return BlockTree(split, grouped(count, labels), graph.size, rounds)


def without_loops(graph: Graph, trail: bool) -> Graph:
    """A graph with the same paths; or trails, for which each loop gets a vertex in its middle."""
    count = len(graph.tails)
    loops = [edge for edge in range(count) if graph.tails[edge] == graph.heads[edge]]
    if not loops:
        return graph
    plain = graph.select(vec[i64]([e for e in range(count) if graph.tails[e] != graph.heads[e]]))
    if trail:
        for edge in loops:
            _subdivide(plain, graph.tails[edge], graph.heads[edge], graph.part(edge))
    return plain


def _subdivide(graph: Graph, tail: i64, head: i64, part: Part) -> None:
    middle = graph.add_vertex()
    graph.add(tail, middle, part)
    graph.add(head, middle, NOTHING)
