"""The longest path or trail in a numbered graph: reduces it, and knows what to say if stopped."""

from math import inf
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.budget import Budget, Meter
from clew.longest.circuit import Circuit, with_hub
from clew.longest.graph import NOTHING, Ends, Graph, Part, filled, grouped, heavier, walk_along
from clew.longest.improve.splice import splice
from clew.longest.reduce.blocks import BlockTree, Search, path_blocks
from clew.longest.reduce.connectivity import components, low_links, reachable, simplified
from clew.longest.reduce.strong_components import solve_directed
from clew.pacer import Pacer

ANYWHERE: Final = -1
MOST_SALVAGED: Final = 200_000  # edges; a pass over more would delay a stop by too long


@final
class Engine:
    """`source` and `target` are vertices or ANYWHERE. Only answers above `floor` are looked for."""

    def __init__(
        self,
        graph: Graph,
        source: i64,
        target: i64,
        trail: bool,
        pacer: Pacer,
        floor: int | None = None,
    ) -> None:
        self.graph = graph
        self.source = source
        self.target = target
        self.trail = trail
        self.search = Search(pacer, floor)

    def solve(self) -> Part | None:
        """The proved answer, or None if there is none. It may raise `Stopped`."""
        search = self.search
        search.pacer.check()
        if self.trail:
            blocks = self._trail_blocks()
        elif self.source == self.target and self.source != ANYWHERE:
            search.offer(NOTHING)
            return search.best
        else:
            graph = simplified(self.graph)
            search.pacer.check()
            if graph.directed:
                starts, ends = (
                    self._ends(graph.size, self.source),
                    self._ends(graph.size, self.target),
                )
                solve_directed(self._trimmed(graph), starts, ends, search)
                return search.best
            blocks = path_blocks(graph, search)
        starts, ends = self._both_ends(blocks.graph)
        blocks.solve(starts, ends, search, True)
        return search.best

    def standing(self) -> tuple[Part | None, int | None]:
        """The best answer so far, and a weight that none exceeds if one is known."""
        search, last = self.search, self.search.last
        if last is None:
            return search.best, None
        return heavier(search.best, last.answer()), max(last.bound, last.best)

    def salvage(self) -> tuple[Part | None, int]:
        """After a stop, a good answer and a true bound, in linear time."""
        best, bound = self.standing()
        if bound is not None and self.search.last is not None and self.search.last.chosen:
            return best, bound
        size = self.graph.size
        if len(self.graph.parts) > MOST_SALVAGED:
            total = sum([max(part.weight, 0) for part in self.graph.parts])
            return best, total if bound is None else bound
        graph = _without_loops(self.graph) if self.trail else simplified(self.graph)
        starts, ends = self._both_ends(graph)
        graph, required = with_hub(graph, starts, ends, filled(graph.size, 1 if self.trail else 0))
        whole = Circuit(graph, required, self.trail, None)
        splice(whole, [0.0] * len(whole.weights), 0, Pacer(Meter(Budget(megabytes=inf))))
        may_stay = size and (self.source == self.target or min(self.source, self.target) < 0)
        best = heavier(heavier(best, whole.answer()), NOTHING if may_stay else None)
        return best, whole.bound if bound is None else min(bound, whole.bound)

    def walk(self, answer: Part) -> tuple[list[int], list[int]]:
        """The vertices and edges of an answer, in order."""
        if self.source != ANYWHERE or self.target == ANYWHERE:
            return walk_along(self.graph, answer.edges(), self.source)
        vertices, edges = walk_along(self.graph.reversed(), answer.edges(), self.target)
        return vertices[::-1], edges[::-1]

    def _ends(self, size: i64, fixed: i64) -> Ends:
        """Vertices beyond the user's own are never ends."""
        ends: Ends = [None] * size
        if fixed == ANYWHERE:
            ends[: self.graph.size] = [NOTHING] * self.graph.size
        else:
            ends[fixed] = NOTHING
        return ends

    def _both_ends(self, graph: Graph) -> tuple[Ends, Ends]:
        starts = self._ends(graph.size, self.source)
        is_free = max(self.source, self.target) == ANYWHERE and not graph.directed
        return starts, starts if is_free else self._ends(graph.size, self.target)

    def _trimmed(self, graph: Graph) -> Graph:
        """Only the edges that can lie between the source and the target."""
        after, before = reachable(graph, self.source), reachable(graph.reversed(), self.target)
        kept = vec[i64]()
        for edge in range(len(graph.tails)):
            self.search.pacer.tick()
            tail, head = graph.tails[edge], graph.heads[edge]
            if after[tail] and before[head] and head != self.source and tail != self.target:
                kept = append(kept, edge)
        return graph.select(kept)

    def _trail_blocks(self) -> BlockTree:
        """A trail may return to a cut vertex, but crosses a bridge only once.

        So each bridge gets a vertex in its middle, and these serve as the cut vertices.
        """
        graph = _without_loops(self.graph)
        labels, count = low_links(graph, False)
        self.search.pacer.check()
        blocks = grouped(count, labels)
        if count == len(labels):  # in a forest, every trail is a path
            return BlockTree(graph, blocks, 0, self.search)
        split, unbridged = Graph(graph.size, False), Graph(graph.size, False)
        for edge in range(len(labels)):
            self.search.pacer.tick()
            tail, head, part = graph.tails[edge], graph.heads[edge], graph.parts[edge]
            if blocks.size(labels[edge]) == 1:
                _subdivide(split, tail, head, part)
            else:
                split.add(tail, head, part)
                unbridged.add(tail, head, part)
        piece = components(unbridged)
        numbers, labels = filled(graph.size, -1), filled(len(split.tails), 0)
        count = 0
        for edge in range(len(labels)):
            lowest = piece[split.tails[edge]]
            if numbers[lowest] < 0:
                numbers[lowest] = count
                count += 1
            labels[edge] = numbers[lowest]
        return BlockTree(split, grouped(count, labels), self.graph.size, self.search)


def _without_loops(graph: Graph) -> Graph:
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
