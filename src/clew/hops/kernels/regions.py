"""The longest move under standard rules, on a star of any size.

A piece never jumps or re-enters its start, so a move is a path of free holes that begins at a
landing (word.py has the terms). It stays in one *region*: a connected component of the free holes.
Flood fills on the bitboard find the regions, each as a few *parts* that lie in one word.

A region has two bounds. Every hole of a path but the first and the last is inner, which limits its
hops. And a flood from a landing that takes n rounds shows a move of n hops. Regions are searched in
the order of their upper bounds, while those beat the best lower bound, so most never are.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import WORD_BITS, bit, bit_at, count, lowest, only_lowest, without_lowest
from clew.hops.kernels.bitboard import SLOTS, Bitboard
from clew.hops.kernels.word import Word
from clew.hops.star import Star
from clew.longest import BitsetSearch

MOST_STATES: Final = 6000  # in a region; they take less time than the engine does to set up


@final
class RegionSolver:
    """Reusable: `board.load`, then `solve`."""

    def __init__(self, star: Star) -> None:
        self.board = board = Bitboard(star)
        self.hops: i64 = 0  # of the best move found
        self.move = _zeros(WORD_BITS + 1)  # begins with its start and its landings, if it has hops
        self.states: i64 = 0
        self._lower_bound: i64 = 0
        self._regions: i64 = 0
        self._upper_bounds = _zeros(board.holes)
        self._first_part = _zeros(board.holes + 1)  # a region's parts end where the next's begin
        self._part_word = _zeros(3 * board.holes + 1)  # a part with holes queues at most two more
        self._part_holes = _zeros(3 * board.holes + 1)
        self._search = BitsetSearch(most_states=MOST_STATES)
        # In the region being searched, a hole of its *home* word has its bit as its vertex.
        # The holes of other words are *guests*, and take the vertices that are left.
        self._home: i64 = 0
        self._guests: i64 = 0
        self._slot_of = _zeros(WORD_BITS)  # by a guest's vertex
        self._vertex_of = _zeros(len(board.hole_in))  # by a guest's slot

    def solve(self, needs_move: bool) -> bool:
        """Find `hops`, and `move` if that is needed. False if a region is too hard to finish."""
        self.hops = self.states = self._regions = 0
        landings = linked_landings = i64(0)
        words = self.board.words
        for word in words:
            word.classify()
            landings |= word.landings
            linked_landings |= word.landings & word.linked
        # Any landing gives one hop, and one with a link gives two. Only more need a region.
        self._lower_bound = i64(landings != 0) + i64(linked_landings != 0)
        for word in words:
            if self._lower_bound >= 3:
                word.narrow_seeds()
            while word.seeds & word.unclaimed:
                self._add_region(word, word.seeds & word.unclaimed)
        if not needs_move:
            self.hops = self._lower_bound
        elif self._lower_bound <= 2:
            self._add_short_region()
        return self._search_regions()

    def _add_short_region(self) -> None:
        """A move that meets the lower bound may lie where there is no seed."""
        for word in self.board.words:
            landings = word.landings & word.unclaimed
            landings &= word.linked if self._lower_bound == 2 else word.free
            if landings:
                self._add_region(word, landings)
                return

    def _add_region(self, word: Word, landings: i64) -> None:
        """Flood from one of these landings. An outer one is likelier to be far from the rest."""
        part = self._first_part[self._regions]
        end = part + 1
        holes, rounds = word.claim(only_lowest((landings & ~word.inner) or landings))
        size = inner = outer_landings = i64(0)
        while True:
            self._part_word[part], self._part_holes[part] = word.number, holes
            size += count(holes)
            inner += count(holes & word.inner)
            outer_landings |= holes & word.landings & ~word.inner
            if holes & word.crossing:
                end = self._queue(end, word.above, word.above.hop_up(holes) & word.above.unclaimed)
                end = self._queue(end, word.below, word.hop_down(holes) & word.below.unclaimed)
            part += 1
            if part == end:
                break
            word = self.board.words[self._part_word[part]]
            holes = word.claim(self._part_holes[part])[0]
        upper_bound = min(size, inner + 1 + i64(outer_landings != 0))
        self._upper_bounds[self._regions] = upper_bound
        self._first_part[self._regions + 1] = end
        self._regions += i64(upper_bound >= self._lower_bound)  # else the next takes its place
        self._lower_bound = max(self._lower_bound, rounds)

    def _queue(self, end: i64, word: Word, holes: i64) -> i64:
        self._part_word[end], self._part_holes[end] = word.number, holes
        return end + i64(holes != 0)

    def _search_regions(self) -> bool:
        search = self._search
        search.best = max(self.hops, self._lower_bound - 1)
        while True:
            bound = region = i64(0)
            for other in range(self._regions):
                region = other if self._upper_bounds[other] > bound else region
                bound = max(bound, self._upper_bounds[other])
            if bound <= search.best:
                return True
            self._upper_bounds[region] = 0
            vertices = self._number(region)
            if not vertices:
                return False
            if search.search(self._link(region), vertices, bound):
                self._keep_path()
            self.states += search.states
            if search.has_given_up():
                return False

    def _number(self, region: i64) -> i64:
        """Give each hole of the region a vertex. Returns them, or none if they do not fit."""
        first, end = self._first_part[region], self._first_part[region + 1]
        self._home = self._part_word[first]
        at_home = self._part_holes[first]
        for part in range(first + 1, end):
            if self._part_word[part] == self._home:
                at_home |= self._part_holes[part]
        vertices = at_home
        for part in range(first + 1, end):
            if self._part_word[part] == self._home:
                continue
            holes = self._part_holes[part]
            if count(vertices) + count(holes) > WORD_BITS:
                return 0
            while holes:
                vertex, slot = lowest(~vertices), SLOTS * self._part_word[part] + lowest(holes)
                self._slot_of[vertex], self._vertex_of[slot] = slot, vertex
                vertices |= bit(vertex)
                holes = without_lowest(holes)
        self._guests = vertices ^ at_home
        return vertices

    def _link(self, region: i64) -> i64:
        """Make the region's hops the edges of the search. Returns the vertices to begin at."""
        firsts: i64 = 0
        for part in range(self._first_part[region], self._first_part[region + 1]):
            word, holes = self.board.words[self._part_word[part]], self._part_holes[part]
            firsts |= self._vertices(word, word.undominated(holes))
            while holes:
                hole = only_lowest(holes)
                neighbours = self._vertices(word, word.hop_within(hole) & word.free)
                if hole & word.crossing:
                    above, below = word.above, word.below
                    neighbours |= self._vertices(above, above.hop_up(hole) & above.free)
                    neighbours |= self._vertices(below, word.hop_down(hole) & below.free)
                self._search.neighbours[lowest(self._vertices(word, hole))] = neighbours
                holes ^= hole
        return firsts

    def _vertices(self, word: Word, holes: i64) -> i64:
        return holes if word.number == self._home else self._guest_vertices(word.number, holes)

    def _guest_vertices(self, word_number: i64, holes: i64) -> i64:
        vertices: i64 = 0
        while holes:
            vertices |= bit(self._vertex_of[SLOTS * word_number + lowest(holes)])
            holes = without_lowest(holes)
        return vertices

    def _keep_path(self) -> None:
        self.hops = self._search.best
        for hop in range(self.hops):
            self.move[hop + 1] = self.board.hole_in[self._slot(self._search.path[hop])]
        self.move[0] = self.board.mover_for(self._slot(self._search.path[0]))

    def _slot(self, vertex: i64) -> i64:
        is_guest = bit_at(self._guests, vertex)
        return self._slot_of[vertex] if is_guest else SLOTS * self._home + vertex


def _zeros(size: i64) -> vec[i64]:
    return vec[i64]([0] * size)
