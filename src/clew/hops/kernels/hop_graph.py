"""Any rules on any star: builds the graph of hops, and hands it to the longest-path engine.

Under standard rules no piece can return to its start, so all pieces share one graph, and a single
extra vertex stands for every start. Under the other rules the mover's hole is empty for it alone,
so each piece has a graph of its own. Graphs with the most to offer are searched first.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.bits import WORD_BITS, bit
from clew.errors import Stopped
from clew.longest.bitset_search import WordSearch
from clew.longest.engine import ANYWHERE, Engine
from clew.longest.graph import Graph, Part, filled
from clew.pacer import Pacer

ANY_PIECE: Final = -1
NO_HOLE: Final = -1
PIECE: Final = 49  # "1"
START: Final = 0  # the vertex of every graph at which a move begins


@final
class _Region:
    """What a move can reach, as a graph. `holes[v]` is vertex v, and `most` bounds its hops."""

    def __init__(self, holes: vec[i64], tails: vec[i64], heads: vec[i64], trail: bool) -> None:
        self.holes = holes
        self.tails = tails
        self.heads = heads
        self.most: i64 = len(tails) if trail else len(holes) - 1


@final
class Solver:
    def __init__(self, neighbours: vec[i64]) -> None:
        self.next = neighbours
        self.size: i64 = len(neighbours) // 6
        self.cells = b""
        self.is_long = False
        self.is_trail = False
        self.vertex_of = filled(self.size, 0)  # within the region being built, else 0
        self.word = WordSearch()
        self.best: list[int] = []
        self.bound = 0  # on the regions that are not yet solved

    def hops(self) -> int:
        return max(len(self.best) - 1, 0)

    def solve(self, cells: bytes, rules: str, piece: i64, known: list[int], pacer: Pacer) -> None:
        """Leave the best move in `best`. It and `bound` are also valid after `Stopped`."""
        self.cells, self.is_long, self.is_trail = cells, rules == "long", rules == "revisit"
        self.best = known
        regions = self._regions(piece, rules == "standard" and piece == ANY_PIECE)
        mosts = [-region.most for region in regions]
        ranked = [regions[index] for index in sorted(range(len(mosts)), key=mosts.__getitem__)]
        for rank in range(len(ranked)):
            region = ranked[rank]
            if region.most <= self.hops():
                break
            self.bound = region.most
            pacer.step()
            if self.is_trail or len(region.holes) > WORD_BITS or not self._solve_in_a_word(region):
                self._solve_in_full(
                    region, ranked[rank + 1].most if rank + 1 < len(ranked) else 0, pacer
                )

    def _regions(self, piece: i64, are_shared: bool) -> list[_Region]:
        regions: list[_Region] = []
        taken = filled(self.size if are_shared else 0, 0)
        for hole in range(self.size):
            if are_shared:
                if (
                    self.cells[hole] != PIECE
                    and not taken[hole]
                    and self._start_for(hole) != NO_HOLE
                ):
                    regions.append(self._region(NO_HOLE, hole))
                    for inside in regions[-1].holes[1:]:
                        taken[inside] = 1
            elif self.cells[hole] == PIECE and (piece == ANY_PIECE or piece == hole):
                regions.append(self._region(hole, NO_HOLE))
        return regions

    def _landing(self, hole: i64, direction: i64, mover: i64) -> i64:
        """Where a hop in this direction ends, if the way is clear. The landing may be taken."""
        distance: i64 = 1
        hole = self.next[6 * hole + direction]
        while hole != NO_HOLE and (self.cells[hole] != PIECE or hole == mover):
            if not self.is_long:
                return NO_HOLE
            distance += 1
            hole = self.next[6 * hole + direction]
        while hole != NO_HOLE and distance:
            distance -= 1
            hole = self.next[6 * hole + direction]
            if distance and hole != NO_HOLE and self.cells[hole] == PIECE and hole != mover:
                return NO_HOLE
        return hole

    def _start_for(self, hole: i64) -> i64:
        """A piece that can hop into this hole."""
        for direction in range(i64(6)):
            other = self._landing(hole, direction, NO_HOLE)
            if other != NO_HOLE and self.cells[other] == PIECE:
                return other
        return NO_HOLE

    def _region(self, mover: i64, seed: i64) -> _Region:
        """What `mover` can reach; or, with NO_HOLE for it, what any piece can by way of `seed`."""
        holes, tails, heads = filled(1, mover), vec[i64](), vec[i64]()
        vertex: i64 = START
        if mover == NO_HOLE:
            holes, vertex = append(holes, seed), 1
            self.vertex_of[seed] = 1
        while vertex < len(holes):
            may_start = False
            for direction in range(i64(6)):
                other = self._landing(holes[vertex], direction, mover)
                if other == NO_HOLE or self.cells[other] == PIECE:
                    may_start = may_start or other != NO_HOLE
                    continue
                if not self.vertex_of[other]:
                    self.vertex_of[other] = len(holes)
                    holes = append(holes, other)
                if self.vertex_of[other] > vertex:  # every hop can be made both ways
                    tails, heads = append(tails, vertex), append(heads, self.vertex_of[other])
            if may_start and mover == NO_HOLE:
                tails, heads = append(tails, START), append(heads, vertex)
            vertex += 1
        for vertex in range(i64(1), len(holes)):
            self.vertex_of[holes[vertex]] = 0
        return _Region(holes, tails, heads, self.is_trail)

    def _solve_in_a_word(self, region: _Region) -> bool:
        word = self.word
        for vertex in range(len(region.holes)):
            word.neighbours[vertex] = 0
        for edge in range(len(region.tails)):
            word.neighbours[region.tails[edge]] |= bit(region.heads[edge])
            word.neighbours[region.heads[edge]] |= bit(region.tails[edge])
        word.best = self.hops()
        word.begin()
        if word.search(word.neighbours[START], 2 * (bit(len(region.holes) - 1) - 1)):
            self._adopt(region, [START, *word.path[: word.best]])
        return not word.has_given_up()

    def _solve_in_full(self, region: _Region, later_bound: i64, pacer: Pacer) -> None:
        graph = Graph(len(region.holes), False)
        for edge in range(len(region.tails)):
            graph.add(region.tails[edge], region.heads[edge], Part(1, edge))
        engine = Engine(graph, START, ANYWHERE, self.is_trail, pacer, self.hops())
        try:
            answer = engine.solve()
        except Stopped:
            answer, bound = engine.salvage()
            self.bound = max(later_bound, min(region.most, i64(bound)))
            if answer is not None and answer.weight > self.hops():
                self._adopt(region, engine.walk(answer)[0])
            raise
        if answer is not None:
            self._adopt(region, engine.walk(answer)[0])

    def _adopt(self, region: _Region, vertices: list[int]) -> None:
        self.best = [region.holes[vertex] for vertex in vertices]
        if self.best[0] == NO_HOLE:
            self.best[0] = self._start_for(self.best[1])
