"""The legal moves. The search, the distance table and plans all use this one generator.

Pairs are interchangeable, so a state is the elevator's floor and how many pairs there are of each
type: (generator's floor, chip's floor). Here floors count from 0, and a type is `g * floors + c`.

A floor with a generator is hot, and a chip away from its generator is lone. A state is safe if no
lone chip is on a hot floor. From a safe state, only these loads lead to another:

    from a cold floor   chips; if the next floor is hot, only those whose generators are there
    from a hot floor    chips that leave their generators, if the next floor is cold
                        or a load with generators, among them those of all lone chips ahead:
                            whole pairs, and generators whose chips are elsewhere
                            or every generator here, so that some chips may stay behind
"""

from librt.vecs import vec
from mypy_extensions import i64


class Mover:
    """Makes each move in turn on `counts`, calls `visit`, and takes it back."""

    def __init__(self, floors: i64, capacity: i64) -> None:
        self.floors = floors
        self.capacity = capacity
        self.counts = vec[i64]([0] * (floors * floors))
        self.elevator: i64 = 0
        self.origin: i64 = 0  # the floor that the move in hand leaves
        # That move, as triples: this many pairs change from this type to that.
        self.changes = vec[i64]([0] * (3 * (floors + 3)))
        self.depth: i64 = 0
        self.piles = vec[i64]([0] * (2 * floors))  # pairs of types: one that may move, and to what
        self.pile_count: i64 = 0

    def visit(self) -> None:
        raise NotImplementedError

    def set_up(self, pairs: tuple[tuple[int, int], ...], elevator: i64) -> None:
        """Take a layout, whose floors count from 1."""
        for kind in range(len(self.counts)):
            self.counts[kind] = 0
        for generator, chip in pairs:
            self.counts[(i64(generator) - 1) * self.floors + i64(chip) - 1] += 1
        self.elevator = elevator - 1

    def is_hot(self, floor: i64) -> bool:
        for chip in range(self.floors):
            if self.counts[floor * self.floors + chip]:
                return True
        return False

    def is_done(self) -> bool:
        for kind in range(len(self.counts) - 1):
            if self.counts[kind]:
                return False
        return True

    def each_move(self) -> None:
        here = self.origin = self.elevator
        is_hot = self.is_hot(here)
        for there in range(here + 1, here - 2, -2):
            if 0 <= there < self.floors:
                self.elevator = there
                if is_hot:
                    self._from_hot_floor(here, there)
                else:
                    self._from_cold_floor(here, there)
        self.elevator = here

    def _from_cold_floor(self, here: i64, there: i64) -> None:
        floors, is_hot_ahead = self.floors, self.is_hot(there)
        self.pile_count = 0
        for generator in range(floors):
            if generator == there or not is_hot_ahead:
                self._offer_pile(generator * floors + here, generator * floors + there)
        self._add_from_piles(0, self.capacity)

    def _from_hot_floor(self, here: i64, there: i64) -> None:
        floors, counts = self.floors, self.counts
        whole, arrived, awaited = (
            here * floors + here,
            there * floors + there,
            here * floors + there,
        )
        self.pile_count = 0
        if not self.is_hot(there):
            self._offer_pile(whole, awaited)
            self._add_from_piles(0, self.capacity)
        for generator in range(floors):
            if generator != here and generator != there and counts[generator * floors + there]:
                return
        owed, pairs = counts[awaited], counts[whole]
        if owed > self.capacity:
            return
        self._change(awaited, arrived, owed)
        self.pile_count = 0
        apart: i64 = 0
        for chip in range(floors):
            if chip != here:
                self._offer_pile(here * floors + chip, there * floors + chip)
                apart += counts[here * floors + chip]
        room = self.capacity - owed
        for taken in range(min(pairs, room >> 1) + 1):
            self._change(whole, arrived, taken)
            if owed or taken:
                self.visit()
            self._add_from_piles(0, room - 2 * taken)
            if taken < pairs and apart + pairs + taken <= room:
                self._change(whole, there * floors + here, pairs - taken)
                self._add_all_piles(0)
                self._take_back()
            self._take_back()
        self._take_back()

    def _offer_pile(self, kind: i64, becomes: i64) -> None:
        if self.counts[kind]:
            self.piles[2 * self.pile_count], self.piles[2 * self.pile_count + 1] = kind, becomes
            self.pile_count += 1

    def _add_from_piles(self, first: i64, room: i64) -> None:
        """Visit every way to add from 1 to `room` items."""
        for pile in range(first, self.pile_count):
            kind = self.piles[2 * pile]
            for number in range(min(room, self.counts[kind]), 0, -1):
                self._change(kind, self.piles[2 * pile + 1], number)
                self.visit()
                if number < room:
                    self._add_from_piles(pile + 1, room - number)
                self._take_back()

    def _add_all_piles(self, pile: i64) -> None:
        if pile == self.pile_count:
            self.visit()
        else:
            kind = self.piles[2 * pile]
            self._change(kind, self.piles[2 * pile + 1], self.counts[kind])
            self._add_all_piles(pile + 1)
            self._take_back()

    def _change(self, kind: i64, becomes: i64, number: i64) -> None:
        at = self.depth
        self.changes[at], self.changes[at + 1], self.changes[at + 2] = kind, becomes, number
        self.depth = at + 3
        self.counts[kind] -= number
        self.counts[becomes] += number

    def _take_back(self) -> None:
        at = self.depth = self.depth - 3
        self.counts[self.changes[at]] += self.changes[at + 2]
        self.counts[self.changes[at + 1]] -= self.changes[at + 2]
