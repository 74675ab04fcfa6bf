"""The legal moves. The search, the distance table and plans all use this one generator.

Pairs are interchangeable, so a state is the elevator's floor and how many pairs there are of each
type: (generator's floor, chip's floor). Here floors count from 0, and a type is `g * floors + c`.

A floor with a generator is *hot*, and any other *cold*. A chip away from its generator is *lone*.
A state is *safe* if no lone chip is on a hot floor. Only four kinds of load lead from one safe
state to another, and each has its method:

    from a cold floor   `_lone_chips`        if the next floor is hot, only its generators' chips
    from a hot floor    `_paired_chips`      without their generators, if the next floor is cold
                        `_some_generators`   whole pairs, and generators whose chips are elsewhere
                        `_all_generators`    so that their chips may stay behind

A load with generators must include the *awaited* ones: those of all lone chips on the next floor.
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
        # The move in hand, as triples: so many pairs change from this type to that.
        self.changes = vec[i64]([0] * (3 * (floors + 3)))
        self.changes_end: i64 = 0
        # What may be added to its load, in twos: a type that has an item to move, and its new type.
        self.options = vec[i64]([0] * (2 * floors))
        self.option_count: i64 = 0
        self.most_unused: i64 = 0  # the room that its load may leave

    def visit(self) -> None:
        raise NotImplementedError

    def set_up(self, pairs: tuple[tuple[int, int], ...], elevator: i64) -> None:
        """Take a layout, whose floors count from 1."""
        for pair_type in range(len(self.counts)):
            self.counts[pair_type] = 0
        for generator, chip in pairs:
            self.counts[(i64(generator) - 1) * self.floors + i64(chip) - 1] += 1
        self.elevator = elevator - 1

    def is_hot(self, floor: i64) -> bool:
        for chip in range(self.floors):
            if self.counts[floor * self.floors + chip]:
                return True
        return False

    def is_done(self) -> bool:
        for pair_type in range(len(self.counts) - 1):
            if self.counts[pair_type]:
                return False
        return True

    def each_move(self) -> None:
        self.each_move_wasting(self.capacity, self.capacity)

    def each_move_wasting(self, waste_up: i64, waste_down: i64) -> None:
        """Only loads within `waste_up` of full on the way up, and `waste_down` of 1 going down."""
        here = self.elevator
        is_hot = self.is_hot(here)
        for there in range(here + 1, here - 2, -2):
            if 0 <= there < self.floors:
                self.elevator = there
                self.most_unused = waste_up if there > here else self.capacity
                room = self.capacity if there > here else min(self.capacity, 1 + waste_down)
                if is_hot:
                    self._paired_chips(here, there, room)
                    self._with_generators(here, there, room)
                else:
                    self._lone_chips(here, there, room)
        self.elevator = here

    def _lone_chips(self, here: i64, there: i64, room: i64) -> None:
        is_hot_there = self.is_hot(there)
        self.option_count = 0
        for generator in range(self.floors):
            if generator == there or not is_hot_there:
                self._offer(_type(self, generator, here), _type(self, generator, there))
        self._add_some_options(0, room)

    def _paired_chips(self, here: i64, there: i64, room: i64) -> None:
        if not self.is_hot(there):
            self.option_count = 0
            self._offer(_type(self, here, here), _type(self, here, there))
            self._add_some_options(0, room)

    def _with_generators(self, here: i64, there: i64, room: i64) -> None:
        """Load the awaited generators and any number of whole pairs, and then choose the rest."""
        awaited = self.counts[_type(self, here, there)]
        if awaited > room or self._awaits_others(here, there):
            return
        whole, arrived = _type(self, here, here), _type(self, there, there)
        self._change(_type(self, here, there), arrived, awaited)
        apart = self._offer_generators(here, there)
        for pairs in range(min(self.counts[whole], (room - awaited) >> 1) + 1):
            self._change(whole, arrived, pairs)
            left = room - awaited - 2 * pairs
            self._some_generators(left, left < room)
            self._all_generators(here, there, left - apart)
            self._take_back()  # the pairs
        self._take_back()  # the awaited generators

    def _awaits_others(self, here: i64, there: i64) -> bool:
        """Whether a lone chip on the next floor has its generator on neither floor."""
        for generator in range(self.floors):
            is_elsewhere = generator != here and generator != there
            if is_elsewhere and self.counts[_type(self, generator, there)]:
                return True
        return False

    def _offer_generators(self, here: i64, there: i64) -> i64:
        """Make the generators whose chips are elsewhere the options, and say how many there are."""
        self.option_count = 0
        apart: i64 = 0
        for chip in range(self.floors):
            if chip != here:
                self._offer(_type(self, here, chip), _type(self, there, chip))
                apart += self.counts[_type(self, here, chip)]
        return apart

    def _some_generators(self, room: i64, is_loaded: bool) -> None:
        if is_loaded:
            self._finish(room)
        self._add_some_options(0, room)

    def _all_generators(self, here: i64, there: i64, room: i64) -> None:
        """Take all the options, which leave so much room, and the generators of the other pairs."""
        whole = _type(self, here, here)
        parted = self.counts[whole]
        if 0 < parted <= room:
            self._change(whole, _type(self, there, here), parted)
            self._add_all_options(0, room - parted)
            self._take_back()

    def _add_some_options(self, first: i64, room: i64) -> None:
        """Visit every way to add from 1 to `room` items."""
        for option in range(first, self.option_count):
            pair_type = self.options[2 * option]
            for number in range(min(room, self.counts[pair_type]), 0, -1):
                self._change(pair_type, self.options[2 * option + 1], number)
                self._finish(room - number)
                if number < room:
                    self._add_some_options(option + 1, room - number)
                self._take_back()

    def _add_all_options(self, first: i64, unused: i64) -> None:
        if first == self.option_count:
            self._finish(unused)
        else:
            pair_type = self.options[2 * first]
            self._change(pair_type, self.options[2 * first + 1], self.counts[pair_type])
            self._add_all_options(first + 1, unused)
            self._take_back()

    def _finish(self, unused: i64) -> None:
        if unused <= self.most_unused:
            self.visit()

    def _offer(self, pair_type: i64, becomes: i64) -> None:
        if self.counts[pair_type]:
            at = 2 * self.option_count
            self.options[at], self.options[at + 1] = pair_type, becomes
            self.option_count += 1

    def _change(self, pair_type: i64, becomes: i64, number: i64) -> None:
        at = self.changes_end
        self.changes[at], self.changes[at + 1], self.changes[at + 2] = pair_type, becomes, number
        self.changes_end = at + 3
        self.counts[pair_type] -= number
        self.counts[becomes] += number

    def _take_back(self) -> None:
        at = self.changes_end = self.changes_end - 3
        self.counts[self.changes[at]] += self.changes[at + 2]
        self.counts[self.changes[at + 1]] -= self.changes[at + 2]


def _type(mover: Mover, generator: i64, chip: i64) -> i64:
    """A function, which the compiler inlines, as it cannot a method that might be overridden."""
    return generator * mover.floors + chip
