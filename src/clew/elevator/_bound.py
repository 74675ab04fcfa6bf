"""A lower bound on the steps that remain, from counting trips over each boundary between floors.

Say k items lie below a boundary, and the elevator holds C. A trip up lifts at most C and a trip
down returns at least 1. Call any shortfall from that waste. With U trips up,

    (C - 1) U = x + waste,    where x is k, less 1 if the elevator is below the boundary.

Chips above the highest generator force waste. When a generator first enters a floor, each chip
there must have its generator in that load, so at most C chips are there. Between the first entries
to two successive floors, let n chips, net, come down over the boundary between them. The chips
above the highest generator so far then fall by at most n + C, and in the end there are none. Hence

    sum of n >= R = chips above the highest generator - C * floors above it.

In each such interval the elevator starts and ends below that boundary, so it makes j round trips
that bring down n <= j (C - 1) items. They waste j (C - 1) + n. Summed, that is at least
R + (C - 1) ceil(R / (C - 1)). If the elevator starts above the highest generator, its first trip
down needs no trip up and may carry 1 without waste, which takes 1 from R and 1 from the ceiling.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

HOPELESS: Final = -1


def least_steps(counts: vec[i64], floors: i64, capacity: i64, elevator: i64) -> i64:
    highest: i64 = 0  # generator
    items: i64 = 0
    for generator in range(floors):
        for chip in range(floors):
            if counts[generator * floors + chip]:
                highest = generator
                items += 2 * counts[generator * floors + chip]
    gain = capacity - 1
    below = steps = stranded = i64(0)
    upper_trips = upper_loads = i64(0)  # over the boundaries above the highest generator
    for floor in range(floors - 1):
        for other in range(floors):
            below += counts[floor * floors + other] + counts[other * floors + floor]
        if floor == highest:
            stranded = items - below
        if not below:
            continue
        is_below: i64 = 1 if elevator <= floor else 0
        if not gain and below > is_below:
            return HOPELESS
        trips = max(1, _ceiling(below - is_below, max(gain, 1)))
        steps += 2 * trips - is_below
        if floor >= highest:
            upper_trips += trips
            upper_loads += below - is_below
    is_above: i64 = 1 if elevator > highest else 0
    fetched = stranded - capacity * (floors - 1 - highest) - is_above
    if fetched > 0 and gain:
        waste = fetched + gain * (_ceiling(fetched, gain) - is_above)
        steps += 2 * max(0, _ceiling(upper_loads + waste, gain) - upper_trips)
    return steps


def _ceiling(top: i64, bottom: i64) -> i64:
    return top if bottom == 1 else (top + bottom - 1) // bottom
