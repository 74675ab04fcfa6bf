"""A lower bound on the steps that remain, from counting trips over each boundary between floors.

Say k items lie below a boundary, and the elevator holds C. A trip up lifts at most C and a trip
down returns at least 1. Call any shortfall from that waste. With U trips up,

    (C - 1) U = x + waste,    where x is k, less 1 if the elevator is below the boundary.

Chips above all generators force waste. Take a floor j with no generator above it. When a generator
first enters a higher floor, each chip there must have its generator in that load, so at most C
chips are there. For each such floor, let n chips, net, come down from it between the first entry to
the floor below (or now, for floor j + 1) and the first entry to it. In that time the chips still
above the entered floors fall by at most n + C, and in the end there are none. Hence

    sum of n >= R = chips above j - C * floors above j.

The elevator starts and ends each such time below that boundary, so it makes t round trips, which
bring down n <= t (C - 1) items and waste t (C - 1) + n. Summed, the boundaries above j waste at
least R + (C - 1) ceil(R / (C - 1)). If the elevator is now above j, its first trip down needs no
trip up and may carry 1 without waste, which takes 1 from R and 1 from the ceiling.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

HOPELESS: Final = -1


def least_steps(items: vec[i64], highest: i64, capacity: i64, elevator: i64) -> i64:
    """From the number of items on each floor, and the floor of the highest generator."""
    total: i64 = 0
    for number in items:
        total += number
    gain = max(capacity - 1, 1)
    above = steps = all_trips = all_loads = most_extra = i64(0)
    for floor in range(len(items) - 2, -1, -1):
        above += items[floor + 1]
        if above == total:
            break
        is_below: i64 = 1 if elevator <= floor else 0
        loads = total - above - is_below
        if capacity == 1 and loads:
            return HOPELESS
        trips = max(1, _ceiling(loads, gain))
        steps += 2 * trips - is_below
        all_trips += trips
        all_loads += loads
        fetched = above - capacity * (len(items) - 1 - floor) - (1 - is_below)
        if floor >= highest and fetched > 0 and capacity > 1:
            waste = fetched + gain * (_ceiling(fetched, gain) - (1 - is_below))
            most_extra = max(most_extra, _ceiling(all_loads + waste, gain) - all_trips)
    return steps + 2 * most_extra


def _ceiling(top: i64, bottom: i64) -> i64:
    return top if bottom == 1 else (top + bottom - 1) // bottom
