"""A star of any size as words of bits, loaded from a line of digits.

A *band* is a run of whole rows that has one `Word` for each parity class. The standard board is one
band, and the largest star has eight. What a hop jumps over lies in another class, so all the hops
of a band take a few shifts.
"""

from typing import Final, final

from librt.strings import read_i64_le
from librt.vecs import append, vec
from mypy_extensions import i64, u64

from clew.bits import SHIFT, WORD_BITS, bit, bit_at, lowest
from clew.hops.kernels.word import Word
from clew.hops.star import Star

ANY_COLOUR: Final = 0
SLOTS: Final = 64  # `SLOTS * word.number + bit` is a hole's slot

# Text is read eight bytes at a time, as one number.
ZEROS: Final = 0x3030303030303030
ONES: Final = 0x0101010101010101
HIGH_NIBBLES: Final = ~0x0F0F0F0F0F0F0F0F
GATHER: Final = 0x0102040810204080  # multiplying by it brings each byte's low bit to the top byte


@final
class Band:
    """Its words are named by whether q and r are even or odd."""

    def __init__(self, words: vec[Word], first_hole: i64, holes: i64, last_offset: i64) -> None:
        self.even_even = words[0]
        self.odd_even = words[1]
        self.even_odd = words[2]
        self.odd_odd = words[3]
        self.first_hole = first_hole
        self.last_offset = last_offset  # a chunk that would run past the board is moved back
        # For each chunk of eight holes and each pattern of pieces, its bits in the four words.
        self.table = vec[i64]([0] * (1024 * ((holes + 7) >> 3)))

    def add(self, hole: i64, parity: i64, index: i64) -> None:
        chunk = (hole - self.first_hole) >> 3
        offset = min(self.first_hole + 8 * chunk, self.last_offset)
        for pattern in range(i64(256)):
            has_piece = bit_at(pattern, hole - offset)
            self.table[1024 * chunk + 4 * pattern + parity] |= has_piece << index

    def other_than(self, text: bytes, begin: i64, digit: i64) -> tuple[i64, i64, i64, i64, i64]:
        """For each class, the holes that show another digit. Then the OR of all that they show."""
        first = second = third = fourth = shown = raised = i64(0)
        table, offset, last = self.table, begin + self.first_hole, begin + self.last_offset
        for row in range(0, len(table), 1024):
            digits = read_i64_le(text, min(offset, last)) ^ ZEROS
            shown |= digits
            raised |= digits + 6 * ONES  # which takes 10 to 15 into the high nibble
            differs = (((digits ^ (digit * ONES)) + 15 * ONES) >> 4) & ONES
            at = row + 4 * i64(((u64(differs) * GATHER) & 0xFFFFFFFFFFFFFFFF) >> 56)
            fourth |= table[at + 3]
            third |= table[at + 2]
            second |= table[at + 1]
            first |= table[at]
            offset += 8
        return first, second, third, fourth, shown | (raised & HIGH_NIBBLES)


@final
class Bitboard:
    def __init__(self, star: Star) -> None:
        self.holes: i64 = len(star.places)
        self.stride: i64 = 3 * (star.tip + 1) // 2  # no two holes of a class get one position
        self.words = vec[Word]()
        self.bands = vec[Band]()
        positions = [(q >> 1) + self.stride * ((r >> 1) + star.tip) for q, r in star.places]
        cuts = _cuts(star, positions)
        origins = [min(positions[cuts[at] : cuts[at + 1]]) - 1 for at in range(len(cuts) - 1)]
        self.hole_in = vec[i64]([0] * (4 * SLOTS * len(origins)))  # by slot
        for at, origin in enumerate(origins):
            drop = origins[at + 1] - origin - self.stride if at + 1 < len(origins) else 0
            self._add_band(cuts[at], cuts[at + 1], drop)
            for hole in range(cuts[at], cuts[at + 1]):
                self._add_hole(star, hole, positions[hole] - origin)

    def _add_band(self, first_hole: i64, end: i64, drop: i64) -> None:
        nowhere = Word(-1, self.stride, 0)
        for _ in range(4):
            word = Word(len(self.words), self.stride, drop)
            word.above, word.below = self.words[-4] if len(self.bands) else nowhere, nowhere
            word.above.below = word
            self.words = append(self.words, word)
        band = Band(self.words[-4:], first_hole, end - first_hole, self.holes - 8)
        self.bands = append(self.bands, band)

    def _add_hole(self, star: Star, hole: i64, index: i64) -> None:
        q, r = star.places[hole]
        parity = (q & 1) + 2 * (r & 1)
        word = self.words[parity - 4]
        self.bands[-1].add(hole, parity, index)
        self.hole_in[SLOTS * word.number + index] = hole
        word.holes |= bit(index)
        word.has_east |= bit(index) if (q + 2, r) in star.hole_at else 0
        word.has_south_east |= bit(index) if (q, r + 2) in star.hole_at else 0
        word.has_south_west |= bit(index) if (q - 2, r + 2) in star.hole_at else 0

    def load(self, text: bytes, begin: i64, colour: i64) -> bool:
        """Take the board that starts here, on which the pieces of this digit are the movers.

        False if that is not plainly a board: it has something other than digits, several colours
        and no free hole, or no piece of the colour.
        """
        shown = free = movers = i64(0)
        next_even_even = next_odd_even = i64(0)  # the pieces of the band below
        for at in range(len(self.bands)):
            band = self.bands[len(self.bands) - 1 - at]
            even_even, odd_even, even_odd, odd_odd, digits = band.other_than(text, begin, 0)
            shown |= digits
            free |= _fill(band.even_even, even_even) | _fill(band.odd_even, odd_even)
            free |= _fill(band.even_odd, even_odd) | _fill(band.odd_odd, odd_odd)
            # Halving puts (0, 0), (1, 0), (0, 1) and (1, 1) on the same bit of their words.
            stride, drop = self.stride & SHIFT, band.even_even.drop & SHIFT
            even_row_on = (even_even >> stride) | (next_even_even << drop)
            odd_row_on = (odd_even >> stride) | (next_odd_even << drop)
            band.even_even.set_hops(odd_even, even_odd, odd_odd << 1)
            band.odd_even.set_hops(even_even >> 1, odd_odd, even_odd)
            band.even_odd.set_hops(odd_odd, even_row_on, odd_row_on << 1)
            band.odd_odd.set_hops(even_odd >> 1, odd_row_on, even_row_on)
            next_even_even, next_odd_even = even_even, odd_even
            if colour != ANY_COLOUR:
                movers |= _keep_movers(band, text, begin, colour)
        has_colours = (shown & ~ONES) != 0
        if (shown & HIGH_NIBBLES) or (has_colours and not free):
            return False
        return colour == ANY_COLOUR or movers != 0

    def mover_for(self, slot: i64) -> i64:
        """The hole of a mover that can hop into the landing in this slot."""
        word, landing = self.words[slot // SLOTS], bit(slot % SLOTS)
        if movers := word.hop_within(landing) & word.movers:
            return self.hole_in[SLOTS * word.number + lowest(movers)]
        if movers := word.above.hop_up(landing) & word.above.movers:
            return self.hole_in[SLOTS * word.above.number + lowest(movers)]
        movers = word.hop_down(landing) & word.below.movers
        return self.hole_in[SLOTS * word.below.number + lowest(movers)]


def _fill(word: Word, pieces: i64) -> i64:
    word.movers, word.free = pieces, word.holes ^ pieces
    return word.free


def _keep_movers(band: Band, text: bytes, begin: i64, colour: i64) -> i64:
    even_even, odd_even, even_odd, odd_odd, _shown = band.other_than(text, begin, colour)
    band.even_even.movers &= ~even_even
    band.odd_even.movers &= ~odd_even
    band.even_odd.movers &= ~even_odd
    band.odd_odd.movers &= ~odd_odd
    return band.even_even.movers | band.odd_even.movers | band.even_odd.movers | band.odd_odd.movers


def _cuts(star: Star, positions: list[int]) -> list[int]:
    """The first hole of each band, and then the number of holes. Rows go in pairs."""
    cuts = [0]
    for row in range(0, len(star.rows), 2):
        band = positions[cuts[-1] : star.rows[min(row + 1, len(star.rows) - 1)].stop]
        if max(band) - min(band) + 1 >= WORD_BITS:
            cuts.append(star.rows[row].start)
    return [*cuts, len(positions)]
