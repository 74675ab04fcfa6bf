"""Four floors and capacity two: the exact distance for any number of pairs, without a search.

Past a small cap, one more pair of a type adds a fixed number of steps, its slope. So

    distance = sum(slope * count) + table[the state with each count cut down to its cap]

`certificate` builds the table and proves the formula. The table has a section for each set of hot
floors, since that decides which types a safe state can have.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import bit_at

FLOORS: Final = 4
CAPACITY: Final = 2
TYPES: Final = 16
CAPS: Final = vec[i64]([3, 8, 6, 5, 4, 3, 6, 5, 4, 4, 4, 4, 3, 3, 3, 3])
OFFSET: Final = 128  # added to each entry, to fit a byte
NO_PLAN: Final = 0  # the entry for a state that cannot be solved
UNSAFE: Final = -1  # as an index
UNSOLVABLE: Final = 1 << 60  # as a distance


def slope(pair_type: i64) -> i64:
    """Two steps for each floor that each item must climb, and four if the chip must be fetched."""
    generator, chip = pair_type >> 2, pair_type & 3
    return 2 * (6 - generator - chip) + (4 if chip > generator else 0)


def may_occur(pair_type: i64, hot: i64) -> bool:
    generator, chip = pair_type >> 2, pair_type & 3
    return bool(bit_at(hot, generator)) and (chip == generator or not bit_at(hot, chip))


@final
class Table:
    def __init__(self, entries: bytes) -> None:
        self.entries = entries
        self.sections = vec[i64]([0] * 17)
        self.strides = vec[i64]([0] * (16 * TYPES))  # by hot floors and type; 0 if it is unsafe
        self.scratch = vec[i64]([0] * TYPES)
        for hot in range(i64(16)):
            size: i64 = FLOORS
            for pair_type in range(i64(TYPES)):
                if may_occur(pair_type, hot):
                    self.strides[TYPES * hot + pair_type] = size
                    size *= CAPS[pair_type] + 1
            self.sections[hot + 1] = self.sections[hot] + size

    def index(self, counts: vec[i64], elevator: i64) -> i64:
        hot: i64 = 0
        for pair_type in range(i64(TYPES)):
            hot |= (1 if counts[pair_type] else 0) << (pair_type >> 2)
        index, caps = self.sections[hot] + elevator, CAPS
        for pair_type in range(i64(TYPES)):
            if counts[pair_type]:
                if not self.strides[TYPES * hot + pair_type]:
                    return UNSAFE
                index += self.strides[TYPES * hot + pair_type] * min(
                    counts[pair_type], caps[pair_type]
                )
        return index

    def distance(self, counts: vec[i64], elevator: i64) -> i64:
        index = self.index(counts, elevator)
        if index == UNSAFE or self.entries[index] == NO_PLAN:
            return UNSOLVABLE
        return sloped(counts) + self.entries[index] - OFFSET

    def fewest_steps(self, pairs: tuple[tuple[int, int], ...], elevator: i64) -> int | None:
        """For a layout, whose floors count from 1."""
        counts = self.scratch
        for pair_type in range(i64(TYPES)):
            counts[pair_type] = 0
        for generator, chip in pairs:
            counts[FLOORS * (i64(generator) - 1) + i64(chip) - 1] += 1
        distance = self.distance(counts, elevator - 1)
        return None if distance == UNSOLVABLE else distance


def sloped(counts: vec[i64]) -> i64:
    total: i64 = 0
    for pair_type in range(i64(TYPES)):
        total += slope(pair_type) * counts[pair_type]
    return total
