from hashlib import sha256

import pytest

from clew import elevator


@pytest.mark.both_modes
def test_seeds_never_change_and_give_solvable_layouts():
    layouts = [elevator.generate(pairs, pairs) for pairs in (1, 2, 5, 7, 50)]
    assert all(elevator.fewest_steps(layout) for layout in layouts)
    assert sha256("".join(map(str, layouts)).encode()).hexdigest()[:16] == "bf75cf857752e104"
