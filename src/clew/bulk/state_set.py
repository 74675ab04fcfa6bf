"""A set of non-negative words, which takes very many at a time and tells later which were new.

Small words, such as the cells of a grid, each have a bit in a bitmap. The others go into a hash
table, which would spend its time waiting for memory. So it is split by hash into *shards* that fit
the processor's cache, and a state waits in its shard's queue until enough have come to be worth
fetching the whole shard.

The time would then go on branches that the processor cannot guess. So a queue goes through in
rounds: each state that is not yet settled probes one slot, and the outcome steers no branch. Equal
states probe the same slots in the same rounds, so only one of them is new.
"""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import SHIFT, WORD_BITS, bit, bit_at, mix
from clew.budget import Meter

BITMAP_STATES: Final = 1 << 25  # they may take 8 MB, however few there are
ITEM_BITS: Final = 5  # an item of the bitmap holds 2**5 states
EMPTY: Final = -1
SHARD_BITS: Final = 8
FIRST_SLOT_BITS: Final = 6
SLOTS_PER_CACHE_LINE: Final = 8
# A shard doubles once it is 5/8 full, and its queue has 1/4 of its size. So it never fills up.
EIGHTHS_FULL: Final = 5
SLOTS_PER_QUEUED: Final = 4


@final
class _Shard:
    """Its probes move on by 1, 2, 3… slots, and so reach every one."""

    def __init__(self, slot_bits: i64) -> None:
        size = bit(slot_bits)
        self.slot_bits = slot_bits
        self.slots = vec[i64]([EMPTY] * size)
        self.count: i64 = 0
        self.queue = vec[i64]([0] * (size // SLOTS_PER_QUEUED))
        self.queued: i64 = 0
        self.checksum: i64 = 0

    def flush(self, new: vec[i64], start: i64) -> i64:
        """Insert the queue. Its new states go to `new` from `start` on; this gives their end."""
        slots, queue, left = self.slots, self.queue, self.queued
        if 2 * SLOTS_PER_CACHE_LINE * left > len(slots):
            self._fetch()
        shift, last, end = self._shift(), len(slots) - 1, start
        offset: i64 = 0
        rounds: i64 = 0
        while left:
            unsettled: i64 = 0
            for at in range(left):
                state = queue[at]
                probe = ((mix(state) >> shift) + offset) & last
                held = slots[probe]
                if_empty = held >> SHIFT  # -1, which is all ones, or else 0
                held ^= (held ^ state) & if_empty
                slots[probe] = held
                new[end] = state
                end -= if_empty
                queue[unsettled] = state
                unsettled += i64(held != state)
            left, rounds = unsettled, rounds + 1
            offset += rounds
        self.count, self.queued = self.count + end - start, 0
        return end

    def doubled(self) -> "_Shard":
        """A larger shard with the same states. This one is used up."""
        states = self.slots
        count: i64 = 0
        for state in states:
            states[count] = state
            count += i64(state != EMPTY)
        larger = _Shard(self.slot_bits + 1)
        slots, shift, last = larger.slots, larger._shift(), len(larger.slots) - 1
        for at in range(count):
            probe = (mix(states[at]) >> shift) & last
            step: i64 = 0
            while slots[probe] != EMPTY:
                step += 1
                probe = (probe + step) & last
            slots[probe] = states[at]
        larger.count = count
        return larger

    def _shift(self) -> i64:
        """A hash's top bits choose the shard, and the next ones the slot."""
        return (WORD_BITS - SHARD_BITS - self.slot_bits) & SHIFT

    def _fetch(self) -> None:
        """Read the slots in order, which brings them into the cache far sooner than probes do."""
        slots = self.slots
        checksum: i64 = 0
        for at in range(0, len(slots), SLOTS_PER_CACHE_LINE):
            checksum ^= slots[at]
        self.checksum = checksum  # or the compiler would drop the loop


@final
class StateSet:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._bitmap = vec[i64]()
        self._shards = vec[_Shard]([_Shard(FIRST_SLOT_BITS) for _ in range(1 << SHARD_BITS)])
        self._new = vec[i64]()
        self._new_count: i64 = 0

    def add(self, array: Any) -> None:
        states, shards = vec[i64](array), self._shards  # a `vec` passed from Python is never freed
        small: i64 = 0
        for state in states:
            if state < BITMAP_STATES:
                states[small] = state
                small += 1
                continue
            number = mix(state) >> (WORD_BITS - SHARD_BITS)
            queued = shards[number].queued
            shards[number].queue[queued] = state
            shards[number].queued = queued + 1
            if queued + 1 == len(shards[number].queue):
                self._flush(number)
        self._add_small(states, small)

    def take_new(self) -> tuple[vec[i64], i64]:
        """The states that are new since the last call: a buffer that is reused, and their count."""
        for number in range(len(self._shards)):
            if self._shards[number].queued:
                self._flush(number)
        count, self._new_count = self._new_count, 0
        return self._new, count

    def _add_small(self, states: vec[i64], count: i64) -> None:
        highest: i64 = 0
        for at in range(count):
            highest = max(highest, states[at])
        bitmap = self._bitmap = self._with_index(self._bitmap, highest >> ITEM_BITS)
        new = self._new = self._with_index(self._new, self._new_count + count)
        end = self._new_count
        for at in range(count):
            state = states[at]
            item, place = state >> ITEM_BITS, state & (bit(ITEM_BITS) - 1)
            new[end] = state
            end += 1 - bit_at(bitmap[item], place)
            bitmap[item] |= bit(place)
        self._new_count = end

    def _flush(self, number: i64) -> None:
        shard = self._shards[number]
        self._new = self._with_index(self._new, self._new_count + shard.queued)
        self._new_count = shard.flush(self._new, self._new_count)
        if 8 * shard.count > EIGHTHS_FULL * len(shard.slots):
            self._meter.check()
            self._shards[number] = shard.doubled()

    def _with_index(self, items: vec[i64], index: i64) -> vec[i64]:
        """The items, followed by zeros if they do not reach the index."""
        if index < len(items):
            return items
        size = max(len(items), 1)
        while size <= index:
            size *= 2
        self._meter.reserve(8 * size)
        longer = vec[i64]([0] * size)
        for at in range(len(items)):
            longer[at] = items[at]
        return longer
