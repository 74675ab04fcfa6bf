"""Standard rules on stars of up to 121 holes, where a whole board is four words.

A hop keeps the parity of both coordinates, so the holes fall into four classes that a piece never
leaves. Halve the coordinates and lay each class out in a word, 7 bits to a row. A hop is then a
shift, and the pieces that it passes over are another class's word, shifted. So all the hops of a
board take a few dozen operations, and most classes and starts are ruled out before any search.
"""

from typing import Final, final

from librt.strings import read_i64_le
from librt.vecs import vec
from mypy_extensions import i64, u64

from clew.bits import bit, count, lowest
from clew.longest.bitset_search import WordSearch

LARGEST_TIP: Final = 4
ROW: Final = 7
CENTRE: Final = 28
ZEROS: Final = 0x3030303030303030  # "00000000"
LOW_BITS: Final = 0x0101010101010101
GATHER: Final = 0x0102040810204080  # multiplying by it brings each byte's low bit to the top byte
GAVE_UP: Final = -1


@final
class PackedSolver:
    def __init__(self, places: list[tuple[int, int]]) -> None:
        self.holes: i64 = len(places)
        self.board = vec[i64]([0] * 4)  # the holes of each class
        self.pieces = vec[i64]([0] * 4)
        self.hole_at = vec[i64]([0] * 256)  # by class and bit
        # The text is read 8 holes at a time; the last 8 overlap those before. For each such chunk
        # and each pattern of pieces in it, these are the bits that it sets in the four words.
        self.chunks: i64 = (self.holes + 7) >> 3
        self.spread = vec[i64]([0] * (self.chunks * 1024))
        for chunk in range(self.chunks):
            for offset in range(i64(8)):
                hole = min(8 * chunk, self.holes - 8) + offset
                q: i64 = places[hole][0]
                r: i64 = places[hole][1]
                kind, index = (q & 1) + 2 * (r & 1), CENTRE + (q >> 1) + ROW * (r >> 1)
                self.board[kind] |= bit(index)
                self.hole_at[64 * kind + index] = hole
                for pattern in range(i64(256)):
                    self.spread[1024 * chunk + 4 * pattern + kind] |= (
                        pattern >> offset & 1
                    ) << index
        self.search = WordSearch()
        self.kind: i64 = 0  # of the best move, and its start
        self.start: i64 = 0

    def load(self, text: bytes, begin: i64) -> bool:
        """Take the board that starts here in the text. False if it is not all 0s and 1s."""
        first = second = third = fourth = strays = i64(0)
        spread = self.spread
        for chunk in range(self.chunks):
            digits = read_i64_le(text, begin + min(8 * chunk, self.holes - 8)) ^ ZEROS
            strays |= digits
            pattern = i64((u64(digits & LOW_BITS) * GATHER & 0xFFFFFFFFFFFFFFFF) >> 56)
            at = 1024 * chunk + 4 * pattern
            first |= spread[at]
            second |= spread[at + 1]
            third |= spread[at + 2]
            fourth |= spread[at + 3]
        self.pieces[0], self.pieces[1], self.pieces[2], self.pieces[3] = (
            first,
            second,
            third,
            fourth,
        )
        return not strays & ~LOW_BITS

    def solve(self) -> int:
        """The most hops, or GAVE_UP if the board is a hard one."""
        search = self.search
        search.best = 0
        search.begin()
        for kind in range(i64(4)):
            self._solve_class(kind)
        return GAVE_UP if search.has_given_up() else search.best

    def move(self) -> list[int]:
        """The holes of the best move found."""
        if not self.search.best:
            return []
        bits = [self.start, *self.search.path[: self.search.best]]
        return [self.hole_at[64 * self.kind + index] for index in bits]

    def _solve_class(self, kind: i64) -> None:
        search, board, pieces = self.search, self.board[kind], self.pieces[kind]
        odd_q, odd_r = kind & 1, kind >> 1
        # The holes with a hop to the bit 1, ROW and ROW - 1 higher: east, south-east, south-west.
        east = board & board >> 1 & self.pieces[kind ^ 1] >> odd_q
        down = board & board >> ROW & self.pieces[kind ^ 2] >> ROW * odd_r
        back = board & board >> ROW - 1 & self.pieces[kind ^ 3] << 1 >> ROW * odd_r + odd_q
        free = board ^ pieces
        landings = _spread(pieces, east, down, back) & free
        # Of the holes that only one hop leads to from another, a move can use the first and last.
        once, twice = landings, i64(0)
        once, twice = _tally(once, twice, (free & east) << 1, free >> 1 & east)
        once, twice = _tally(once, twice, (free & down) << ROW, free >> ROW & down)
        once, twice = _tally(once, twice, (free & back) << ROW - 1, free >> ROW - 1 & back)
        passable = free & twice
        if not landings or count(passable) + 1 <= search.best:
            return
        while landings:
            region = grown = landings & -landings
            while grown:
                grown = _spread(grown, east, down, back) & free & ~region
                region |= grown
            landings &= ~region
            most = count(region & passable) + (1 if region & ~passable else 0)
            if most <= search.best:
                continue
            pending = region
            while pending:
                search.neighbours[lowest(pending)] = _spread(pending & -pending, east, down, back)
                pending &= pending - 1
            firsts = _spread(pieces, east, down, back) & region
            if search.search(firsts, region):
                self.kind = kind
                self.start = lowest(search.neighbours[search.path[0]] & pieces)


def _spread(holes: i64, east: i64, down: i64, back: i64) -> i64:
    """Where one hop can lead from any of these holes."""
    higher = (holes & east) << 1 | (holes & down) << ROW | (holes & back) << ROW - 1
    return higher | holes >> 1 & east | holes >> ROW & down | holes >> ROW - 1 & back


def _tally(once: i64, twice: i64, one: i64, other: i64) -> tuple[i64, i64]:
    return once | one | other, twice | once & (one | other) | one & other
