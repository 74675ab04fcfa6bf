"""What each floor holds, and the trips that each boundary needs if nothing is wasted."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

NO_CHIPS: Final = -1  # as a floor's owner


def ceiling(top: i64, bottom: i64) -> i64:
    """The quotient rounded up, or 0 if it is negative."""
    if top <= 0:
        return 0
    if top <= bottom:
        return 1  # which spares a slow division
    return (top + bottom - 1) // bottom


@final
class Census:
    def __init__(self, floors: i64, capacity: i64) -> None:
        self.floors = floors
        self.capacity = capacity
        self.gain: i64 = max(capacity - 1, 1)
        self.elevator: i64 = 0
        self.types: i64 = 0  # how many of them occur
        self.chips_ahead: i64 = 0
        self.steps: i64 = 0  # in all the trips
        self.to_lift: i64 = 0  # the sum of x
        # For each floor.
        self.generators = vec[i64]([0] * floors)
        self.chips = vec[i64]([0] * floors)
        self.owner = vec[i64]([0] * floors)  # the highest floor with an owner of its chips
        self.is_ahead = vec[bool]([False] * floors)  # whether its span has chips that lie ahead
        # For each boundary.
        self.below = vec[i64]([0] * floors)  # items
        self.trips = vec[i64]([0] * floors)
        self.slack = vec[i64]([0] * floors)

    def take(self, counts: vec[i64], elevator: i64) -> None:
        self.elevator = elevator
        self._count_items(counts)
        self._count_trips()
        self._mark_spans()

    def span_end(self, floor: i64) -> i64:
        """The next hot floor from this one up, or else the number of floors."""
        while floor < self.floors and not self.generators[floor]:
            floor += 1
        return floor

    def _count_items(self, counts: vec[i64]) -> None:
        floors, chips, owner = self.floors, self.chips, self.owner
        for floor in range(floors):
            chips[floor], owner[floor] = 0, NO_CHIPS
        types = chips_ahead = i64(0)
        for generator in range(floors):
            generators: i64 = 0
            for chip in range(floors):
                count = counts[generator * floors + chip]
                if count:
                    generators += count
                    chips[chip] += count
                    owner[chip] = generator
                    types += 1
                    chips_ahead += count * i64(chip > generator)
            self.generators[generator] = generators
        self.types, self.chips_ahead = types, chips_ahead

    def _count_trips(self) -> None:
        below = steps = to_lift = i64(0)
        for boundary in range(i64(1), self.floors):
            below += self.generators[boundary - 1] + self.chips[boundary - 1]
            is_below = i64(self.elevator < boundary)
            lifted = below - is_below
            trips = max(ceiling(lifted, self.gain), i64(below > 0))
            self.below[boundary], self.trips[boundary] = below, trips
            self.slack[boundary] = self.gain * trips - lifted
            steps += 2 * trips - is_below
            to_lift += lifted
        self.steps, self.to_lift = steps, to_lift

    def _mark_spans(self) -> None:
        first: i64 = 0
        while first < self.floors:
            end, is_ahead = max(self.span_end(first), first + 1), False
            for floor in range(first, end):
                is_ahead = is_ahead or NO_CHIPS < self.owner[floor] < floor
            for floor in range(first, end):
                self.is_ahead[floor] = is_ahead
            first = end
