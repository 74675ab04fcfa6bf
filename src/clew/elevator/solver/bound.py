"""A lower bound on the steps that remain, from counting trips over each boundary between floors.

Say k items lie below a boundary, and the elevator holds C. A trip up lifts at most C and a trip
down returns at least 1. Call any shortfall from that waste. With U trips up,

    (C - 1) U = x + waste,    where x is k, less 1 if the elevator is below the boundary.

Chips above all generators force waste. Say no generator is on the F floors above floor j. When
generators first enter one of those, each chip there must have its generator in that load, so they
*absorb* at most C. Until then, and since the floor below was entered, the elevator may *visit* it:
up with chips, and back. If t visits fetch n chips, net, they waste (C - 1) t + n, and
n <= (C - 1) t. Every chip is absorbed or fetched in the end, so summed over the floors,

    n >= R = chips above j - C F.

Absorbing the C-th chip wastes 1 too, if there are more than C pairs. The floor then holds C pairs
and nothing else, so no generator can leave it alone, and the next step is one of these:

    down with two or more   which is waste.
    down with a chip        It cannot pass the other generators, so it must come back up alone.
    up with chips           Only those can come back. If all do, that is waste; else count the
                            floor as absorbing fewer. Either way this visit is left out of t.
    up with generators      They absorb nothing there, so the two floors average C - 1 or fewer.

Hence waste >= R + F + (C - 1) t, where t >= ceil(R / (C - 1)). And t >= 1 if the lowest floor with
C chips or more has more than C. If the elevator is now above j, its first trip down needs no trip
up and may carry 1 without waste, which takes 1 from R and 1 from t.
"""

from librt.vecs import vec
from mypy_extensions import i64

from clew.elevator.solver.table import UNSOLVABLE


def least_steps(items: vec[i64], highest: i64, capacity: i64, elevator: i64) -> i64:
    """From the number of items on each floor, and the floor of the highest generator."""
    total: i64 = 0
    for number in items:
        total += number
    gain = max(capacity - 1, 1)
    above = steps = all_trips = all_loads = least_visits = most_extra = i64(0)
    for floor in range(len(items) - 2, -1, -1):
        above += items[floor + 1]
        if above == total:
            break
        is_above: i64 = 1 if elevator > floor else 0
        loads = total - above - (1 - is_above)
        if capacity == 1 and loads:
            return UNSOLVABLE
        trips = max(1, _ceiling(loads, gain))
        steps += 2 * trips - (1 - is_above)
        all_trips += trips
        all_loads += loads
        if floor >= highest and total > 2 * capacity:
            if items[floor + 1] >= capacity:
                least_visits = 1 if items[floor + 1] > capacity else 0
            floors = len(items) - 1 - floor
            fetched = above - capacity * floors - is_above
            visits = max(0, max(_ceiling(fetched, gain), least_visits) - is_above)
            waste = fetched + floors + gain * visits
            most_extra = max(most_extra, _ceiling(all_loads + waste, gain) - all_trips)
    return steps + 2 * most_extra


def _ceiling(top: i64, bottom: i64) -> i64:
    return top if bottom == 1 else (top + bottom - 1) // bottom
