import pytest

from clew import elevator
from clew.elevator.solver.bounds import descent
from clew.elevator.solver.deadlock import deadlock
from tests.elevator.oracle import every_layout, layout_of
from tests.elevator.solver.walking import distance_by_breadth_first, from_the_goal, walker


def buildings(*sizes):
    names = [f"{count} pairs, {floors} floors, capacity {size}" for count, floors, size in sizes]
    return pytest.mark.parametrize(("count", "floors", "capacity"), sizes, ids=names)


@buildings((9, 2, 2), (7, 3, 2), (8, 3, 3), (6, 3, 4), (5, 4, 2), (5, 4, 3), (4, 5, 2), (3, 5, 3))
def test_the_bound_and_the_deadlocks_agree_with_the_plain_search(count, floors, capacity):
    exact = recognised = 0
    for layout, answer in every_layout(count, floors, capacity, only_safe=True):
        if answer is None:
            recognised += bool(deadlock(layout))
        elif answer:
            least = walker(layout).length
            assert least <= answer, layout
            assert not deadlock(layout), layout
            exact += least == answer
    assert exact and recognised


@buildings(
    (3, 7, 2), (6, 5, 2), (9, 4, 2), (4, 6, 3), (6, 5, 3), (9, 4, 3), (6, 5, 4), (9, 4, 4),
    (7, 5, 5), (10, 4, 5), (9, 4, 6),
)  # fmt: skip
def test_the_bound_is_sound_on_every_solvable_state(count, floors, capacity):
    ahead = below = 0
    walk, states = from_the_goal(count, floors, capacity)
    for state, distance in states:
        walk.load(state)
        assert walk.bounds.least_steps(walk.counts, walk.elevator) <= distance, list(walk.counts)
        ahead += walk.bounds.extra_ahead
        below += descent.extra_trips(walk.bounds.census, walk.counts)
    assert ahead and below


WASTES = {
    "chips under a hot floor": ([(1, 1)] * 2 + [(1, 2)] * 4 + [(3, 3)], (4, 2, 1), 4),
    "more chips than are tabled": ([(1, 1)] * 2 + [(1, 3)] * 15, (3, 3, 1), 13),
    "no chip to take down": ([(2, 1)] * 5 + [(3, 3)] * 2, (4, 3, 3), 1),
    "a lock's remainder": ([(1, 1)] * 2 + [(3, 2)] * 5 + [(3, 3)], (4, 4, 3), 1),
    "a remainder on two boundaries": ([(1, 1)] * 2 + [(4, 2)] * 2 + [(4, 4)], (4, 4, 4), 2),
    "chips barred from the first load": ([(2, 2)] + [(4, 1)] * 2, (4, 4, 2), 2),
    "a lock that leaves no chip": ([(2, 1)] * 5 + [(4, 3)] * 3, (4, 3, 3), 2),
    "a short first load": ([(3, 2)] * 2 + [(4, 1)] * 3 + [(3, 3)] * 3, (4, 5, 2), 1),
    "a trip for a lock's owner": ([(1, 1), (3, 2), (4, 2)], (4, 6, 3), 1),
}


@pytest.mark.parametrize(("pairs", "building", "extra_trips"), WASTES.values(), ids=WASTES)
def test_each_kind_of_waste_is_counted(pairs, building, extra_trips):
    walk = walker(layout := layout_of(pairs, *building))
    assert walk.length == walk.bounds.census.steps + 2 * extra_trips
    assert walk.length <= distance_by_breadth_first(layout)


def test_chips_that_wait_for_each_other_are_a_deadlock():
    layout = layout_of([(1, 4), (3, 3), (5, 2)] * 15, 9, 3, 3)
    result = elevator.solve(layout)
    assert "each bars the way" in result.reason
    assert result.expanded == 0
