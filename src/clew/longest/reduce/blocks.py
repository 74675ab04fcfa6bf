"""Solves a graph one block at a time.

A path passes a cut vertex at most once, so it runs through a chain of blocks. Root the tree of
blocks at the largest. Working inwards, sum up all that hangs from a cut vertex by two paths: the
best that arrives at it and the best that leaves it. The block above then treats those as the gains
for starting or ending there. The largest block is solved once, and last.
"""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest import portfolio
from clew.longest.circuit import Circuit, with_hub
from clew.longest.graph import NOTHING, Ends, Graph, Groups, Part, filled, grouped, heavier, join
from clew.longest.reduce.chains import contract
from clew.longest.reduce.connectivity import low_links
from clew.longest.reduce.directed_chains import bypass
from clew.pacer import Pacer

WORTH_SHRINKING: Final = 8  # vertices

# A variable, which even compiled code looks up at each call, so tests can put one method here.
solve_circuit: Callable[[Circuit, Pacer], Iterator[int]] = portfolio.solve


@final
class Search:
    """What the parts of one search share."""

    def __init__(self, pacer: Pacer, floor: int | None) -> None:
        self.pacer = pacer
        self.floor = floor  # only heavier answers are of interest
        self.best: Part | None = None
        self.last: Circuit | None = None  # set once it is all that remains to be solved

    def offer(self, part: Part | None) -> None:
        if part is not None and (self.floor is None or part.weight > self.floor):
            self.best, self.floor = part, part.weight


@final
class BlockTree:
    """`pieces` numbers the edges by block. The first `reusable` vertices may repeat, in a trail."""

    def __init__(self, graph: Graph, pieces: Groups, reusable: i64, search: Search) -> None:
        self.graph = graph
        self.edges = pieces
        self.reusable = reusable
        self.search = search
        self.scratch = filled(graph.size, -1)
        count = len(pieces.first) - 1
        blocks, vertices = vec[i64](), vec[i64]()
        for block in range(count):
            for index in range(2 * pieces.first[block], 2 * pieces.first[block + 1]):
                edge = pieces.items[index >> 1]
                vertex = graph.heads[edge] if index & 1 else graph.tails[edge]
                if self.scratch[vertex] != block:
                    self.scratch[vertex] = block
                    blocks, vertices = append(blocks, block), append(vertices, vertex)
        search.pacer.check()
        self.vertices = Groups(count, blocks, vertices)
        self.order = vec[i64]()  # each block after the one above it
        self.stem = filled(count, -1)  # the cut vertex by which it hangs
        self._root(Groups(graph.size, vertices, blocks))

    def _root(self, blocks_at: Groups) -> None:
        count = len(self.stem)
        sizes = vec[i64]([self.edges.size(block) for block in range(count)])
        by_size = grouped(len(self.graph.tails) + 1, sizes).items
        placed = filled(count, 0)
        done: i64 = 0
        for rank in range(count - 1, -1, -1):
            if not placed[by_size[rank]]:
                placed[by_size[rank]], self.order = 1, append(self.order, by_size[rank])
            while done < len(self.order):
                for vertex in self.vertices.members(self.order[done]):
                    if vertex != self.stem[self.order[done]]:
                        for block in blocks_at.members(vertex):
                            if not placed[block]:
                                placed[block], self.stem[block] = 1, vertex
                                self.order = append(self.order, block)
                done += 1

    def solve(self, starts: Ends, ends: Ends, found: Search, is_last: bool) -> None:
        """Offer `found` the best path from any of `starts` to any of `ends`, with their gains.

        `starts is ends` says that direction does not matter, which halves the work.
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
            found.offer(self._best(block, firsts, lasts, found.floor, is_last and rank == 0))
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
        floor = None if known is None else known.weight
        return heavier(known, self._best(block, starts, ends, floor, False))

    def _best(
        self, block: i64, starts: Ends, ends: Ends, floor: int | None, is_last: bool
    ) -> Part | None:
        """The best way through one block. It may be None if no way is heavier than `floor`."""
        if starts.count(None) == len(starts) or ends.count(None) == len(ends):
            return None
        if self.edges.size(block) == 1 and not self.reusable:
            part = self.graph.parts[self.edges.items[self.edges.first[block]]]
            forwards = _across(starts[0], part, ends[1])
            if self.graph.directed or starts is ends:
                return forwards
            return heavier(forwards, _across(starts[1], part, ends[0]))
        vertices = self.vertices.members(block)
        graph = self.graph.extract(vertices, self.edges.members(block), self.scratch)
        reusable = vec[i64]([1 if vertex < self.reusable else 0 for vertex in vertices])
        self.search.pacer.check()
        graph, required = with_hub(graph, starts, ends, reusable)
        if len(vertices) > WORTH_SHRINKING and graph.directed:
            graph = bypass(graph, self.search.pacer)
        elif len(vertices) > WORTH_SHRINKING:
            graph, required = contract(graph, required, self.reusable > 0, self.search.pacer)
        self.search.pacer.check()
        circuit = Circuit(graph, required, self.reusable > 0, floor)
        if is_last:
            self.search.last = circuit
        if not circuit.is_solved():
            for _ in solve_circuit(circuit, self.search.pacer):
                pass
        return circuit.answer()


def _across(start: Part | None, edge: Part, end: Part | None) -> Part | None:
    return None if start is None or end is None else join(join(start, edge), end)


def path_blocks(graph: Graph, search: Search) -> BlockTree:
    labels, count = low_links(graph, False)
    search.pacer.check()
    return BlockTree(graph, grouped(count, labels), 0, search)
