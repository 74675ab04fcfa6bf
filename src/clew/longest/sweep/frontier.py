"""Dynamic programming for narrow graphs: decide edge by edge, remembering only the frontier.

The edges chosen so far matter to the rest only through the vertices that have edges still to
decide. Each of those has a slot in the state, and of all choices with one state the best is enough.

    for a path    untouched, or full, or the slot at the other end of its piece of the circuit,
                  and in a directed graph whether this end is the piece's first
    for a trail   untouched, or the parity of its edges and the slot that names its component

With a `beam`, only the states that have lost least are kept. That finds good circuits quickly, and
is still a proof if all that it dropped had lost too much to win. A state that has lost little may
be doomed, though. So a beam always keeps the state of the best circuit known, and favours its like.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.bits import bit, count, mix
from clew.longest.circuit import HUB, Circuit
from clew.longest.graph import filled
from clew.longest.sweep.dual_bound import EVEN, IMPOSSIBLE, ODD, UNUSED
from clew.longest.sweep.schedule import SLOTS, Schedule
from clew.pacer import Pacer

SLOT_BITS: Final = 6
SLOT_MASK: Final = 63
SLOTS_IN_A_WORD: Final = 10
CLOSED: Final = 1 << 62  # in the high word: the circuit is complete
FULL: Final = 31  # a path's slot holds its mate XOR itself, so that 0 is untouched
FIRST: Final = 32  # and this bit, if it needs an edge in rather than out
JUST_TAKEN: Final = (
    1 << 61
)  # in the high word: the last edge was taken, and this one is its reverse
PARITY: Final = 32  # a trail's slot holds this bit, and 1 + the slot that names its component
BYTES_PER_STATE: Final = 80


@final
class _Layer:
    """The states after some level. Three words each: the low slots, the high slots, the loss."""

    def __init__(self, room: i64) -> None:
        self.words = filled(3 * room, 0)
        self.origins = vec[i32]([0] * room)  # twice the state it came from, plus 1 if by the edge
        self.weights: list[int] = []  # kept only where losses are rounded
        self.count: i64 = 0


@final
class Sweep:
    """One pass over the edges, which can be run a little at a time."""

    def __init__(self, circuit: Circuit, schedule: Schedule, beam: i64, pacer: Pacer) -> None:
        self.circuit = circuit
        self.schedule = schedule
        self.beam = beam
        self.pacer = pacer
        self.is_rounded = schedule.losses.shift < 0
        self.first: i64 = FIRST if circuit.graph.directed else 0
        self.guide = filled(len(schedule.edges), 0)  # the best circuit known, for a beam
        for edge in circuit.chosen:
            self.guide[edge] = 1
        self.guided: i64 = 0 if beam and circuit.chosen else -1  # the index of its state
        self.pull: i64 = schedule.losses.unit // 32  # the rank added by each bit unlike it
        self.level: i64 = 0
        self.work: i64 = 0
        self.least_dropped: i64 = IMPOSSIBLE
        self.history: list[vec[i32]] = []
        self.layer = _Layer(1)
        self.layer.count, self.layer.weights = 1, [0]
        self.spare = _Layer(0)
        self.table = vec[i32]()  # open addressing; 1 + the index of a state in the new layer
        self.table_bits: i64 = 0
        self.departure = filled(SLOTS, len(schedule.edges))  # of the vertex now in each slot
        self.low: i64 = 0  # the state being made
        self.high: i64 = 0

    def run(self, work: i64) -> bool:
        """Go on until about `work` states have been expanded in all. Say whether it has ended."""
        losses = self.schedule.losses
        while self.level < len(self.schedule.edges) and self.layer.count:
            if self.work > work or self.is_too_large():
                self.circuit.tighten(losses.bound(min(self.least_dropped, self._least_loss())))
                return False
            if self.layer.count > 2 * self.beam > 0:
                self._narrow()
            self._decide_edge()
        if self.layer.count:
            self.circuit.offer(self._chosen_edges())
        self.circuit.tighten(losses.bound(self.least_dropped))
        return True

    def is_too_large(self) -> bool:
        """Whether it holds well over a gigabyte, and had better leave the job to other methods."""
        return self.layer.count > 5_000_000 or self.work > 400_000_000

    def _decide_edge(self) -> None:
        schedule, level, old = self.schedule, self.level, self.layer
        edge = schedule.edges[level]
        tail, head = self.circuit.graph.tails[edge], self.circuit.graph.heads[edge]
        one, other = schedule.slots[tail], schedule.slots[head]
        self.departure[one], self.departure[other] = schedule.leaves[tail], schedule.leaves[head]
        one_leaves, other_leaves = self.departure[one] == level, self.departure[other] == level
        costs = schedule.losses.table[12 * level : 12 * level + 12]
        guided, trail = self.guided, self.circuit.trail
        affordable = schedule.losses.affordable(self.circuit.best + (1 if guided < 0 else 0))
        weight = self.circuit.weights[edge]
        mark: i64 = JUST_TAKEN if self._is_followed_by_reverse() else 0
        new = self._empty_layer(2 * old.count)
        for index in range(old.count):
            self.pacer.step()
            low, high, lost = (
                old.words[3 * index],
                old.words[3 * index + 1],
                old.words[3 * index + 2],
            )
            self.low, self.high = low, high
            row, other_row = 2 * self._use(one, trail), 6 + 2 * self._use(other, trail)
            for taken in range(i64(2)):
                loss = lost + costs[row + taken] + costs[other_row + taken]
                if loss > affordable:
                    continue
                self.low, self.high = low, high & ~JUST_TAKEN
                if taken:
                    if not (self._merge(one, other) if trail else self._join(one, other)):
                        continue
                    if high & JUST_TAKEN:
                        continue
                    self.high |= mark
                if one_leaves and not self._leave(one, trail):
                    continue
                if other_leaves and not self._leave(other, trail):
                    continue
                place = self._place(new)
                if index == guided and taken == self.guide[edge]:
                    self.guided = place
                if self.is_rounded:
                    if not _outweighs(new, place, old.weights[index] + (weight if taken else 0)):
                        continue
                elif loss >= new.words[3 * place + 2]:
                    continue
                new.words[3 * place + 2], new.origins[place] = loss, i32(2 * index + taken)
        self.history.append(new.origins[: new.count])
        self.layer, self.spare = new, old
        self.work += old.count
        self.level += 1

    def _is_followed_by_reverse(self) -> bool:
        """Whether this edge and the next would make a directed circuit of only two edges."""
        graph, edges, level = self.circuit.graph, self.schedule.edges, self.level
        if not graph.directed or level + 1 == len(edges) or graph.tails[edges[level]] != HUB:
            return False
        following = edges[level + 1]
        return graph.heads[following] == HUB and graph.tails[following] == graph.heads[edges[level]]

    def _get(self, slot: i64) -> i64:
        if slot < SLOTS_IN_A_WORD:
            return self.low >> SLOT_BITS * slot & SLOT_MASK
        return self.high >> SLOT_BITS * (slot - SLOTS_IN_A_WORD) & SLOT_MASK

    def _set(self, slot: i64, value: i64) -> None:
        change = self._get(slot) ^ value
        if slot < SLOTS_IN_A_WORD:
            self.low ^= change << SLOT_BITS * slot
        else:
            self.high ^= change << SLOT_BITS * (slot - SLOTS_IN_A_WORD)

    def _use(self, slot: i64, trail: bool) -> i64:
        value = self._get(slot)
        if not value:
            return UNUSED
        return ODD if (value >= PARITY if trail else value ^ slot != FULL) else EVEN

    def _join(self, one: i64, other: i64) -> bool:
        """Add an edge to a path. It may close a loop only if that is the whole circuit."""
        if self.high & CLOSED:
            return False
        tail, head = self._get(one), self._get(other)
        if tail & FIRST or (head and head & FIRST != self.first):
            return False
        mate, other_mate = tail ^ one, head & FULL ^ other
        self._set(one, FULL ^ one)
        self._set(other, FULL ^ other)
        if mate != other:
            self._set(mate, other_mate ^ mate | self.first)
            self._set(other_mate, mate ^ other_mate)
            return True
        if self._get(0) != FULL:
            return False
        for slot in range(i64(1), SLOTS):
            if self._use(slot, False) == ODD:
                return False
        self.high |= CLOSED
        return True

    def _merge(self, one: i64, other: i64) -> bool:
        """Add an edge to a trail. A component is named by the member that leaves last."""
        first, second = self._get(one) or one + 1, self._get(other) or other + 1
        self._set(one, first ^ PARITY)
        self._set(other, second ^ PARITY)
        kept, lost = first & FULL, second & FULL
        if kept != lost:
            if self.departure[kept - 1] <= self.departure[lost - 1]:
                kept, lost = lost, kept
            for slot in range(SLOTS if self.high else i64(SLOTS_IN_A_WORD)):
                value = self._get(slot)
                if value & FULL == lost:
                    self._set(slot, value ^ lost ^ kept)
        return True

    def _leave(self, slot: i64, trail: bool) -> bool:
        """Free a slot. A component of a trail may not end, for then it never reaches the hub."""
        ends_component = trail and self._get(slot) == slot + 1
        self._set(slot, 0)
        return not ends_component

    def _empty_layer(self, room: i64) -> _Layer:
        layer = self.spare
        if len(layer.origins) < room:
            self.pacer.meter.reserve(room * BYTES_PER_STATE)
            layer = _Layer(room + room // 2)
        layer.count, layer.weights = 0, []
        self.table_bits = 2
        while bit(self.table_bits) < room + room // 2:
            self.table_bits += 1
        self.table = vec[i32]([0] * bit(self.table_bits))
        return layer

    def _place(self, layer: _Layer) -> i64:
        """The index of the state being made. If it is new, it is added with an impossible loss."""
        table, words, low, high = self.table, layer.words, self.low, self.high
        probe = mix(low ^ mix(high)) >> 63 - self.table_bits
        while table[probe]:
            index = i64(table[probe]) - 1
            if words[3 * index] == low and words[3 * index + 1] == high:
                return index
            probe = (probe + 1) & (len(table) - 1)
        index = layer.count
        layer.count += 1
        table[probe] = i32(layer.count)
        words[3 * index], words[3 * index + 1], words[3 * index + 2] = low, high, IMPOSSIBLE
        return index

    def _rank(self, index: i64) -> i64:
        words, guided = self.layer.words, self.guided
        if guided < 0:
            return words[3 * index + 2]
        unlike = count(words[3 * index] ^ words[3 * guided])
        unlike += count(words[3 * index + 1] ^ words[3 * guided + 1])
        return words[3 * index + 2] + unlike * self.pull if unlike else -1

    def _narrow(self) -> None:
        """Keep about `beam` states, those of lowest rank."""
        layer, origins, guided = self.layer, self.history[-1], self.guided
        ranks = filled(layer.count, 0)
        for index in range(layer.count):
            ranks[index] = self._rank(index)
        stride = layer.count // 32 + 1
        cutoff: i64 = sorted(ranks[::stride])[self.beam // stride]
        kept: i64 = 0
        for index in range(layer.count):
            if ranks[index] > cutoff or (ranks[index] == cutoff >= 0 and kept >= self.beam):
                self.least_dropped = min(self.least_dropped, layer.words[3 * index + 2])
                continue
            for word in range(i64(3)):
                layer.words[3 * kept + word] = layer.words[3 * index + word]
            origins[kept] = origins[index]
            if self.is_rounded:
                layer.weights[kept] = layer.weights[index]
            if index == guided:
                self.guided = kept
            kept += 1
        layer.count = kept

    def _least_loss(self) -> i64:
        least: i64 = IMPOSSIBLE
        for index in range(self.layer.count):
            least = min(least, self.layer.words[3 * index + 2])
        return least

    def _chosen_edges(self) -> list[int]:
        chosen: list[int] = []
        index: i64 = 0  # only the hub is left, so there is one state
        for level in range(len(self.history) - 1, -1, -1):
            origin = i64(self.history[level][index])
            if origin & 1:
                chosen.append(self.schedule.edges[level])
            index = origin >> 1
        return chosen


def _outweighs(layer: _Layer, place: i64, weight: int) -> bool:
    """Record the exact weight of a way to a state, if it is the heaviest so far."""
    if place == len(layer.weights):
        layer.weights.append(weight)
    elif weight > layer.weights[place]:
        layer.weights[place] = weight
    else:
        return False
    return True
