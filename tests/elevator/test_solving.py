import pytest

from clew import InputError, Status, elevator
from tests.elevator.oracle import every_layout, layout_of
from tests.support import DATA, rows

CASES = rows("layouts.tsv")


def check(case):
    pairs = [tuple(map(int, pair.split(","))) for pair in case["pairs"].split()]
    layout = layout_of(pairs, int(case["floors"]), int(case["capacity"]))
    result = elevator.solve(layout)
    if case["answer"].isdigit():
        assert result.cost == len(result.path) == int(case["answer"])
        assert elevator.verify(layout, result.path) is None
    else:
        assert result.status is Status.IMPOSSIBLE
        assert ("is destroyed" in result.reason) is (case["answer"] == "unsafe")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_layouts(case):
    check(case)


@pytest.mark.both_modes
def test_some_known_layouts():
    for case in CASES[:130:2]:
        check(case)


@pytest.mark.parametrize(
    ("count", "floors", "capacity"),
    [(n, 4, 2) for n in range(5)]
    + [(4, 3, 2), (4, 3, 3), (4, 4, 3), (3, 5, 2), (2, 4, 1), (6, 2, 4)],
)
def test_every_small_layout(count, floors, capacity):
    for layout, answer in every_layout(count, floors, capacity):
        assert elevator.fewest_steps(layout) == elevator.solve(layout).cost == answer, layout


def test_counts_wider_than_a_byte():
    assert elevator.fewest_steps(layout_of([(1, 1)] * 300, 3, 2)) == 2 * (2 * 600 - 3)


def test_a_layout_may_be_its_text():
    text = (DATA / "typed" / "elevator_example.txt").read_text()
    assert elevator.solve(text).cost == elevator.fewest_steps(text) == 11
    with pytest.raises(InputError, match="a Layout or its text, not a list"):
        elevator.solve([(1, 1)])
