import random

import pytest

from tests.elevator.oracle import is_safe, layout_of, neighbours
from tests.elevator.solver.walking import walker


def load_size(pairs, after):
    return abs(sum(map(sum, after)) - sum(map(sum, pairs)))


@pytest.mark.both_modes
def test_the_move_generator_agrees_with_trying_every_load():
    rng, checked = random.Random(0), 0
    while checked < 400:
        floors, capacity = rng.randint(2, 6), rng.randint(1, 7)
        types = [(rng.randint(1, floors), rng.randint(1, floors)) for _ in range(3)] + [(2, 2)]
        pairs = sorted(rng.choices(types, k=rng.randint(1, 6)))
        if not is_safe(pairs):
            continue
        at = rng.choice(rng.choice(pairs))
        for waste in capacity, rng.randrange(capacity):
            walk = walker(layout_of(pairs, floors, capacity, at))
            walk.each_move_wasting(waste, waste)
            expected = {
                walker(layout_of(after, floors, capacity, to)).start
                for to, after in neighbours((at, pairs), floors, capacity)
                if abs(load_size(pairs, after) - (capacity if to > at else 1)) <= waste
            }
            assert set(walk.seen.values[1:]) == expected
        checked += 1
