"""Where a sweep keeps its states, and the way back from each to the choices that made it.

layer    the states after some number of decisions
origin   where a state came from: its parent's index in the layer before, and the choice made
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.bits import WORD_BITS, bit, mix
from clew.longest.graph import filled
from clew.longest.sweep.losses import IMPOSSIBLE
from clew.longest.sweep.states import State

LOW: Final = 0  # a state's fields lie side by side, to be fetched from memory together
HIGH: Final = 1
LOSS: Final = 2
FIELDS: Final = 3
CHOICE_BITS: Final = 2
CHOICE_MASK: Final = 3
BYTES_PER_STATE: Final = 48
LEAST_COLLECTED: Final = 4_000_000  # origins; a shorter history is not worth collecting


@final
class Layer:
    """A hash table of states, with open addressing."""

    def __init__(self, room: i64) -> None:
        self.count: i64 = 0
        self.origins = vec[i32]([0] * room)
        self.weights: list[int] = []  # exact, and kept only where losses are rounded
        self._fields = filled(FIELDS * room, 0)
        self._table = vec[i32]()  # 1 + the index of a state
        self._hash_shift: i64 = 0

    def clear(self, room: i64) -> None:
        bits: i64 = 2
        while bit(bits) < room + room // 2:
            bits += 1
        self.count, self.weights = 0, []
        self._table, self._hash_shift = vec[i32]([0] * bit(bits)), WORD_BITS - bits

    def room(self) -> i64:
        return len(self.origins)

    def enlarged(self, room: i64) -> "Layer":
        """A layer with more room and the same states, at the same indexes, but no ways to them."""
        layer = Layer(room)
        layer.clear(room)
        for index in range(self.count):
            layer.place(self.state(index))
        return layer

    def state(self, index: i64) -> State:
        return self._fields[FIELDS * index + LOW], self._fields[FIELDS * index + HIGH]

    def loss(self, index: i64) -> i64:
        return self._fields[FIELDS * index + LOSS]

    def place(self, state: State) -> i64:
        """The index of a state. If it is new, it is added with an impossible loss."""
        table, fields = self._table, self._fields
        low, high = state
        probe = mix(low ^ mix(high)) >> self._hash_shift
        while table[probe]:
            index = i64(table[probe]) - 1
            if fields[FIELDS * index + LOW] == low and fields[FIELDS * index + HIGH] == high:
                return index
            probe = (probe + 1) & (len(table) - 1)
        index = self.count
        self.count += 1
        table[probe] = i32(self.count)
        fields[FIELDS * index + LOW], fields[FIELDS * index + HIGH] = low, high
        fields[FIELDS * index + LOSS] = IMPOSSIBLE
        return index

    def reach(self, index: i64, loss: i64, parent: i64, choice: i64) -> None:
        """Record the best way to a state so far."""
        self._fields[FIELDS * index + LOSS] = loss
        self.origins[index] = i32((parent << CHOICE_BITS) | choice)

    def outweighs(self, index: i64, weight: int) -> bool:
        """Record the exact weight of a way to a state, if it is the heaviest so far."""
        if index == len(self.weights):
            self.weights.append(weight)
        elif weight > self.weights[index]:
            self.weights[index] = weight
        else:
            return False
        return True

    def move(self, index: i64, to: i64) -> None:
        """Copy a state to a lower index, while a finished layer is thinned out."""
        for field in range(i64(FIELDS)):
            self._fields[FIELDS * to + field] = self._fields[FIELDS * index + field]
        self.origins[to] = self.origins[index]
        if self.weights:
            self.weights[to] = self.weights[index]


@final
class History:
    """The origins of the past layers. Most states die out, and are collected as garbage."""

    def __init__(self) -> None:
        self._layers: list[vec[i32]] = []
        self.size: i64 = 0
        self._collect_at: i64 = LEAST_COLLECTED

    def add(self, layer: Layer) -> None:
        self._layers.append(layer.origins[: layer.count])
        self.size += layer.count
        if self.size > self._collect_at:
            self._collect()
            self._collect_at = max(LEAST_COLLECTED, 2 * self.size)

    def choices(self, index: i64) -> vec[i64]:
        """The choices that led to this state of the last layer added."""
        choices = filled(len(self._layers), 0)
        for level in range(len(self._layers) - 1, -1, -1):
            origin = i64(self._layers[level][index])
            choices[level], index = origin & CHOICE_MASK, origin >> CHOICE_BITS
        return choices

    def _collect(self) -> None:
        """Going backwards, keep the states that have a child, in order of first mention."""
        for level in range(len(self._layers) - 1, 0, -1):
            children, parents = self._layers[level], self._layers[level - 1]
            moved_to, survivors = vec[i32]([-1] * len(parents)), parents[:]
            count: i64 = 0
            for child in range(len(children)):
                origin = i64(children[child])
                parent = origin >> CHOICE_BITS
                if moved_to[parent] < 0:
                    moved_to[parent], survivors[count] = i32(count), parents[parent]
                    count += 1
                children[child] = (moved_to[parent] << CHOICE_BITS) | i32(origin & CHOICE_MASK)
            self.size -= len(parents) - count
            self._layers[level - 1] = survivors[:count]
