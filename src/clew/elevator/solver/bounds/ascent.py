"""The extra trips that chips ahead force, by dynamic programming over the floors of their span.

Generators *enter* the span's floors one by one from below, since the elevator cannot reach those
above it until it is clear. Before a floor is entered, only chips cross the boundary under it. At
the entry, each chip there must have its generator in the load, which so *absorbs* at most C.

Split the visits to a floor at the entry of the floor below. Say the early ones *push* e chips up,
net, and the late ones *fetch* n chips down. A net flow the other way is counted with the other
visits, which only lessens what is left to absorb. Then for each floor

    its chips + e - n - (e of the next floor) <= what it absorbs.

A visit moves at most G chips, so there are t >= ceil(e / G) + ceil(n / G), and they waste
G t + n - e. A floor with more than C chips needs a visit in any case. If the elevator is now at or
above the floor, its first trip down is no visit: it takes up to C chips, and 1 of them is no waste.

Absorbing C chips costs more, if other generators are left below. The floor then holds C pairs and
nothing else, so no generator can leave it alone, and the next step is one of these:

    down with two or more   That wastes 1 at least.
    down with a chip        It cannot pass the other generators, and comes back alone, as waste.
    up with chips           Only those can come back. If all do, nothing has changed; else count
                            the rest as pushed, and the floor as absorbing fewer.
    up with generators      Their chips are all behind them, so the next floor absorbs none.

So a floor absorbs G for nothing, or C for a waste of 1, or C if the next floor absorbs none.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from clew.elevator.solver.bounds.census import Census, ceiling
from clew.elevator.solver.table import UNSOLVABLE

UNKNOWN: Final = -1
MOST_REMEMBERED: Final = 50_000  # floors


@final
class _Floor:
    """A floor of a span, with those above it. States that agree on these use the same one."""

    def __init__(
        self, capacity: i64, chips: i64, slack: i64, is_reached: bool, upper: "_Floor | None"
    ) -> None:
        self.capacity = capacity
        self.gain = gain = capacity - 1
        self.chips = chips
        self.slack = slack  # of the boundary under it
        self.is_reached = is_reached  # whether the elevator is on it or above
        self.upper = upper
        self.is_top = False  # of the building
        self.full_waste: i64 = 0  # of absorbing C chips
        self.serial: i64 = 0  # from 1, among those remembered
        self.least_pushed: i64 = -capacity if is_reached else 0
        # Past this, G of the chips pushed here are fetched again, which the floor below can do
        # for the same two trips. One visit's push is always tried, since a visit may be needed.
        onward: i64 = 0 if upper is None else upper.most_pushed
        self.most_pushed: i64 = max(gain, onward + capacity + gain - chips)
        self.known = vec[i32]([UNKNOWN] * (2 * (self.most_pushed - self.least_pushed + 1)))
        self.as_lowest: i64 = UNKNOWN

    def extra_trips(self) -> i64:
        """For the whole span, if this is its lowest floor."""
        if self.as_lowest == UNKNOWN:
            least = self._extra_after(0, True)
            for pushed in range(self.least_pushed, self.gain + 1):
                if least:
                    least = min(least, self._extra_after(pushed, True))
            self.as_lowest = least
        return self.as_lowest

    def _extra_after(self, pushed: i64, may_absorb: bool) -> i64:
        """For the boundaries under this floor and those above it, given what is pushed here."""
        slot = 2 * (pushed - self.least_pushed) + i64(may_absorb)
        if self.known[slot] == UNKNOWN:
            upper = self.upper
            least = self._improved(UNSOLVABLE, pushed, 0, may_absorb)
            if upper is not None:
                # To push on more than one visit's worth beyond the chips here frees nothing.
                most = min(upper.most_pushed, max(self.chips + pushed, 0) + self.gain)
                unavoidable = self._extra_here(pushed, 0, 0)  # fetching more never costs less
                for onward in range(most, upper.least_pushed - 1, -1):
                    if least > unavoidable:
                        least = self._improved(least, pushed, onward, may_absorb)
            self.known[slot] = i32(least)
        return i64(self.known[slot])

    def _improved(self, least: i64, pushed: i64, onward: i64, may_absorb: bool) -> i64:
        """The same if it is below `least`, given also what is pushed on to the next floor."""
        left = self.chips + pushed - onward
        here = self._extra_here(pushed, left - self.gain * i64(may_absorb), 0)
        if may_absorb and left >= self.capacity:
            here = min(here, self._extra_here(pushed, left - self.capacity, self.full_waste))
            if not self.is_top:
                with_none_above = self._extra_here(pushed, left - self.capacity, 0)
                if with_none_above < min(here, least):
                    least = min(least, with_none_above + self._extra_above(onward, False))
        if here < least:
            least = min(least, here + self._extra_above(onward, True))
        return least

    def _extra_above(self, onward: i64, may_absorb: bool) -> i64:
        return i64(0) if self.upper is None else self.upper._extra_after(onward, may_absorb)

    def _extra_here(self, pushed: i64, fetched: i64, more_waste: i64) -> i64:
        gain = self.gain
        if self.is_reached:
            pushed += 1
        visits = ceiling(pushed, gain) + ceiling(fetched, gain)
        if not visits and not self.is_reached and self.chips > self.capacity:
            visits = 1
        waste = gain * visits + max(fetched, 0) - pushed + more_waste
        return ceiling(waste - self.slack, gain)


@final
class Ascent:
    def __init__(self, census: Census) -> None:
        self.census = census
        self.remembered: dict[int, _Floor] = {}

    def extra_trips(self) -> i64:
        census = self.census
        if len(self.remembered) > MOST_REMEMBERED:
            self.remembered = {}
        extra = generators = floor = i64(0)
        while floor < census.floors:
            if census.is_ahead[floor]:
                end = census.span_end(floor)
                extra += self._of_span(floor, end, generators > census.capacity)
                floor = end
            else:
                generators += census.generators[floor]
                floor += 1
        return extra

    def _of_span(self, first: i64, end: i64, has_spare_generators: bool) -> i64:
        census, gain = self.census, self.census.gain
        upper: _Floor | None = None
        extra: i64 = 0
        for number in range(end - 1, first - 1, -1):
            # Past this many chips some are always fetched, and each G more take two more trips.
            plenty = 2 * census.capacity + (i64(0) if upper is None else upper.most_pushed)
            chips, slack = census.chips[number], census.slack[number]
            surplus = ceiling(chips - plenty - gain, gain)
            chips, extra = chips - gain * surplus, extra + 2 * surplus
            is_reached, is_top = census.elevator >= number, number == census.floors - 1
            key = (chips * (gain + 1) + slack) << 3
            key |= 4 * i64(is_reached) + 2 * i64(is_top) + i64(has_spare_generators)
            if upper is not None:
                key |= upper.serial << 32
            known = self.remembered
            floor = known.get(key)
            if floor is None:
                floor = known[key] = _Floor(census.capacity, chips, slack, is_reached, upper)
                floor.is_top, floor.full_waste = is_top, i64(has_spare_generators)
                floor.serial = len(known)
            upper = floor
        assert upper is not None
        return extra + upper.extra_trips()
