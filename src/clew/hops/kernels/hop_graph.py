"""Any rules on any star: builds the graph of hops, and hands it to the longest-path engine.

Under standard rules no mover can return to its start, so all share one graph, and a single extra
vertex stands for every start. Under the other rules a mover's hole is empty for it alone, so each
has a graph of its own. Graphs are searched in the order of their bounds.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.bits import WORD_BITS, bit, bits_below, without
from clew.errors import Stopped
from clew.hops.kernels.position import NO_HOLE, Position
from clew.longest import ANYWHERE, BitsetSearch, Engine, Graph, Part, filled
from clew.pacer import Pacer

START: Final = 0  # the vertex of every graph at which a move begins


@final
class _Region:
    """What a move can reach, as a graph. `holes[v]` is vertex v, and no move beats `bound`."""

    def __init__(self, holes: vec[i64], tails: vec[i64], heads: vec[i64], trail: bool) -> None:
        self.holes = holes
        self.tails = tails
        self.heads = heads
        self.bound: i64 = len(tails) if trail else len(holes) - 1


@final
class GraphSolver:
    def __init__(self, position: Position, is_trail: bool) -> None:
        self.position = position
        self.size = position.size
        self.is_trail = is_trail
        self.vertex_of = filled(self.size, 0)  # within the region being built, else 0
        self.search = BitsetSearch()
        self.best: list[int] = []
        self.bound = 0  # on the regions that are not yet solved
        self.unproved_bound = 0  # on those that were left within the budget's gap

    def hops(self) -> int:
        return max(len(self.best) - 1, 0)

    def solve(self, pacer: Pacer) -> None:
        """Improve `best` until it is proved. It and `bound` are also valid after `Stopped`."""
        is_standard = not (self.position.is_long or self.is_trail)
        regions = self._shared_regions() if is_standard else self._own_regions()
        keys = [-region.bound for region in regions]
        ranked = [regions[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]
        for rank, region in enumerate(ranked):
            if region.bound <= self.hops():
                break
            self._set_bound(region.bound, pacer)
            pacer.step()
            if self.is_trail or len(region.holes) > WORD_BITS or not self._solve_in_a_word(region):
                later_bound = ranked[rank + 1].bound if rank + 1 < len(ranked) else i64(0)
                self._solve_in_full(region, later_bound, pacer)
        self._set_bound(self.hops(), pacer)

    def _set_bound(self, unsearched: int, pacer: Pacer) -> None:
        self.bound = max(self.unproved_bound, unsearched)
        pacer.meter.check_gap(self.hops(), self.bound)

    def _own_regions(self) -> list[_Region]:
        return [
            self._region(hole, NO_HOLE)
            for hole in range(self.size)
            if self.position.has_mover(hole)
        ]

    def _shared_regions(self) -> list[_Region]:
        regions: list[_Region] = []
        taken = filled(self.size, 0)
        for hole in range(self.size):
            if (
                not self.position.has_piece(hole)
                and not taken[hole]
                and self._start_for(hole) != NO_HOLE
            ):
                regions.append(self._region(NO_HOLE, hole))
                for inside in regions[-1].holes[1:]:
                    taken[inside] = 1
        return regions

    def _start_for(self, hole: i64) -> i64:
        """A mover that can hop into this hole."""
        for direction in range(i64(6)):
            other = self.position.landing(hole, direction, NO_HOLE)
            if self.position.has_mover(other):
                return other
        return NO_HOLE

    def _region(self, mover: i64, seed: i64) -> _Region:
        """What `mover` can reach; or, with NO_HOLE for it, what any mover can by way of `seed`."""
        holes, tails, heads = filled(1, mover), vec[i64](), vec[i64]()
        vertex: i64 = START
        if mover == NO_HOLE:
            holes, vertex = append(holes, seed), 1
            self.vertex_of[seed] = 1
        while vertex < len(holes):
            may_start = False
            for direction in range(i64(6)):
                other = self.position.landing(holes[vertex], direction, mover)
                if other == NO_HOLE or self.position.has_piece(other):
                    may_start = may_start or self.position.has_mover(other)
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
        search = self.search
        for vertex in range(len(region.holes)):
            search.neighbours[vertex] = 0
        for edge in range(len(region.tails)):
            search.neighbours[region.tails[edge]] |= bit(region.heads[edge])
            search.neighbours[region.heads[edge]] |= bit(region.tails[edge])
        search.best = self.hops()
        free = without(bits_below(len(region.holes)), START)
        if search.search(search.neighbours[START], free, region.bound):
            self._adopt(region, [START, *search.path[: search.best]])
        return not search.has_given_up()

    def _solve_in_full(self, region: _Region, later_bound: i64, pacer: Pacer) -> None:
        graph = Graph(len(region.holes), False)
        for edge in range(len(region.tails)):
            graph.add(region.tails[edge], region.heads[edge], Part(1, edge))
        engine = Engine(graph, START, ANYWHERE, self.is_trail, pacer, self.hops())
        try:
            answer = engine.solve()
        except Stopped:
            answer, bound = engine.salvage()
            self.unproved_bound = max(self.unproved_bound, min(int(region.bound), int(bound)))
            self.bound = max(self.unproved_bound, int(later_bound))
            if answer is not None and answer.weight > self.hops():
                self._adopt(region, engine.walk(answer)[0])
            # The engine may have stopped for the gap, which later regions have yet to meet.
            if not pacer.meter.is_within_gap(self.hops(), max(self.unproved_bound, self.hops())):
                raise
            return
        if answer is not None:
            self._adopt(region, engine.walk(answer)[0])

    def _adopt(self, region: _Region, vertices: list[int]) -> None:
        self.best = [region.holes[vertex] for vertex in vertices]
        if self.best[0] == NO_HOLE:
            self.best[0] = self._start_for(self.best[1])
