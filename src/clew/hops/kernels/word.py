"""One word of a bitboard: up to 62 holes of a parity class, and the hops among them.

A hop keeps the parity of both coordinates, so the holes fall into four *classes* that a piece never
leaves. With its coordinates halved, a class is laid out row after row, `stride` bits to a row. A
hop east, south-east or south-west is then a shift by 1, `stride` or `stride - 1` bits. A class that
is too large for a word is cut between rows, and a hop into the word below is a shift the other way.
Bit 0 is never a hole, so a shift right by one more and back again loses nothing.

A *mover* is a piece that is allowed to move, and a *landing* is a free hole that a mover can hop
into. A *link* is a hop between two free holes. A free hole is *inner* if it has two links or more,
and else *outer*.
"""

from typing import final

from mypy_extensions import i64

from clew.bits import SHIFT


@final
class Word:
    """Each set is a word of bits. The top and the bottom of a class link to a word of no holes."""

    def __init__(self, number: i64, stride: i64, drop: i64) -> None:
        self.number = number
        self.stride = stride
        self.drop = drop  # a hop south-east into the word below lands this many bits lower
        self.holes: i64 = 0
        self.has_east: i64 = 0  # the holes that have a hole of their class in this direction
        self.has_south_east: i64 = 0
        self.has_south_west: i64 = 0

        self.free: i64 = 0
        self.movers: i64 = 0
        self.east: i64 = 0  # of `has_east`, those with a piece in between
        self.south_east: i64 = 0
        self.south_west: i64 = 0
        self.south_east_links: i64 = 0  # of `south_east`, those where both ends are free
        self.south_west_links: i64 = 0
        self.landings: i64 = 0
        self.linked: i64 = 0  # the free holes that have a link
        self.inner: i64 = 0
        self.crossing: i64 = 0  # those with a link into another word
        self.seeds: i64 = 0  # the landings from which a move may have three hops or more
        self.unclaimed: i64 = 0  # the free holes that are in no region yet
        self.above: Word = self
        self.below: Word = self

    def set_hops(self, east: i64, south_east: i64, south_west: i64) -> None:
        """Take the holes whose neighbour in each direction is a piece."""
        self.east = self.has_east & east
        self.south_east = self.has_south_east & south_east
        self.south_west = self.has_south_west & south_west

    def classify(self) -> None:
        """Work out the other sets from the hops, once the word above has done so."""
        above, below, free = self.above, self.below, self.free
        self.unclaimed = free
        self.landings = free & (
            self.hop_within(self.movers) | above.hop_down(above.movers) | self.hop_up(below.movers)
        )
        stride, above_drop = self.stride & SHIFT, above.drop & SHIFT
        row_on = (free >> stride) | (below.free << (self.drop & SHIFT))
        east = free & self.east & (free >> 1)
        self.south_east_links = south_east = free & self.south_east & row_on
        self.south_west_links = south_west = free & self.south_west & (row_on << 1)
        north_west = above.south_east_links >> above_drop
        north_east = (above.south_west_links >> 1) >> above_drop
        self.crossing = free & (north_west | north_east | self.hop_up(below.free))
        north_west |= south_east << stride
        north_east |= (south_west >> 1) << stride
        once, twice = _tally(0, 0, east, east << 1)
        once, twice = _tally(once, twice, south_east, north_west)
        once, twice = _tally(once, twice, south_west, north_east)
        self.linked, self.inner = once & free, twice & free
        self.seeds = self._landings_near(self.inner)

    def _landings_near(self, holes: i64) -> i64:
        """Those among these holes or linked to one, or perhaps to such a hole of another word."""
        return self.landings & (holes | self.hop_within(holes) | self.crossing)

    def narrow_seeds(self) -> None:
        """Keep those for four hops or more: such a move lands on two inner holes in a row."""
        self.seeds = self._landings_near(self.inner & (self.hop_within(self.inner) | self.crossing))

    def undominated(self, part: i64) -> i64:
        """The landings of a part, less the inner ones that are linked to an outer landing.

        A path from such a hole can begin at the outer one instead, or ends there and can be turned.
        """
        landings = part & self.landings
        return landings & ~(self.inner & self.hop_within(landings & ~self.inner))

    # These three may also give bits that are no holes: intersect them with a set of that word.

    def hop_within(self, holes: i64) -> i64:
        """Where in this word one hop leads from any of these holes."""
        southward = (holes & self.south_east) | ((holes & self.south_west) >> 1)
        row_on = holes >> (self.stride & SHIFT)
        return (
            ((holes & self.east) << 1)
            | ((holes >> 1) & self.east)
            | (southward << (self.stride & SHIFT))
            | (row_on & self.south_east)
            | ((row_on << 1) & self.south_west)
        )

    def hop_down(self, holes: i64) -> i64:
        """Where in the word below one hop leads from these holes."""
        southward = (holes & self.south_east) | ((holes & self.south_west) >> 1)
        return southward >> (self.drop & SHIFT)

    def hop_up(self, holes_below: i64) -> i64:
        """Where in this word one hop leads from these holes of the word below."""
        raised = holes_below << (self.drop & SHIFT)
        return (raised & self.south_east) | ((raised << 1) & self.south_west)

    def claim(self, holes: i64) -> tuple[i64, i64]:
        """Flood this word's unclaimed holes from these. Returns those reached, and the rounds."""
        before = unclaimed = self.unclaimed
        holes &= unclaimed
        rounds: i64 = 0
        while holes:
            unclaimed ^= holes
            holes = self.hop_within(holes) & unclaimed
            rounds += 1
        self.unclaimed = unclaimed
        return before ^ unclaimed, rounds


def _tally(once: i64, twice: i64, one: i64, other: i64) -> tuple[i64, i64]:
    """Count two more sets into the holes that are in at least one, and in at least two."""
    return once | one | other, twice | (once & (one | other)) | (one & other)
