"""Numbers hashable values in the order in which they are first seen.

A dict would do, but a large search spends most of its time waiting for a dict's memory. Here a
probe reads one word, which holds both a part of the hash and the number, and a value takes about a
third of the room.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import SHIFT, mix
from clew.budget import Meter

NUMBER_MASK: Final = 0xFFFFFFFF
WORD_MASK: Final = 0x7FFFFFFFFFFFFFFF


@final
class Numbering:
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.values: list[Any] = []
        self.slots = vec[i64]([0] * 16)  # open addressing, placed by the hash's top bits
        self.shift: i64 = 63 - 4

    def number(self, value: Any, adds: bool = True) -> i64:
        """The value's number. A new value gets the next one, or -1 if it is not to be added."""
        code: i64 = hash(value)
        mark = mix(code & WORD_MASK) & ~NUMBER_MASK
        slots, probe = self.slots, mark >> (self.shift & SHIFT)
        while slot := slots[probe]:
            if (slot & ~NUMBER_MASK) == mark:
                known = self.values[(slot & NUMBER_MASK) - 1]
                if known is value or known == value:
                    return (slot & NUMBER_MASK) - 1
            probe = (probe + 1) & (len(slots) - 1)
        if not adds:
            return -1
        self.values.append(value)
        count: i64 = len(self.values)
        self.slots[probe] = mark | count
        if 4 * count > 3 * len(self.slots):
            self._grow()
        return count - 1

    def _grow(self) -> None:
        size = 2 * len(self.slots)
        self.meter.reserve(8 * size)
        slots, shift = vec[i64]([0] * size), self.shift - 1
        for slot in self.slots:
            if slot:
                probe = slot >> shift
                while slots[probe]:
                    probe = (probe + 1) & (size - 1)
                slots[probe] = slot
        self.slots, self.shift = slots, shift
