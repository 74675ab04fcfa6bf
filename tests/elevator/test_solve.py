import random
from hashlib import sha256

import pytest

from clew import Budget, Status, Stopped, elevator
from clew.budget import Meter
from clew.elevator import Step
from clew.elevator.solver.certificate import build, certify
from clew.elevator.solver.deadlock import deadlock
from clew.elevator.solver.search import States
from clew.elevator.solver.table_file import table
from clew.pacer import Pacer
from tests.elevator.oracle import CHIPS_ABOVE, every_layout, is_safe, layout_of, neighbours
from tests.support import DATA, rows

CASES = rows("layouts.tsv")
EXAMPLE = elevator.parse((DATA / "typed" / "elevator_example.txt").read_text())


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


@pytest.mark.parametrize(
    ("count", "floors", "capacity"),
    [(9, 2, 2), (7, 3, 2), (8, 3, 3), (6, 3, 4), (5, 4, 2), (5, 4, 3), (4, 5, 2)],
)
def test_the_bound_and_the_deadlocks_are_sound_on_every_state(count, floors, capacity):
    pacer, exact, recognised = Pacer(Meter()), 0, 0
    for layout, answer in every_layout(count, floors, capacity, only_safe=True):
        if answer is None:
            recognised += bool(deadlock(layout))
        else:
            states = States(layout, table(), pacer)
            estimate = states.estimate(states.start()) // 1
            assert estimate <= answer, layout
            assert not deadlock(layout), layout
            exact += estimate == answer
    assert exact and recognised


@pytest.mark.parametrize(
    ("count", "floors", "capacity"),
    [(2, 6, 2), (3, 6, 2), (3, 5, 3), (4, 5, 3), (9, 4, 2), (9, 4, 3), (9, 4, 4), (6, 5, 2)],
)
def test_the_bound_is_sound_where_several_floors_must_absorb_chips(count, floors, capacity):
    goal = layout_of([(floors, floors)] * count, floors, capacity, floors)
    states = States(goal, table(), Pacer(Meter()))
    distances = {states.start(): 0}
    for state in (queue := list(distances)):
        assert states.estimate(state) < distances[state] + 1
        fresh = [other for other in states.successors(state) if other not in distances]
        distances |= dict.fromkeys(fresh, distances[state] + 1)
        queue += fresh
    assert len(queue) > 100


@pytest.mark.parametrize(("layout", "steps"), CHIPS_ABOVE, ids=range(3))
def test_many_chips_above_their_generators(layout, steps):
    result = elevator.solve(layout, budget=Budget(states=50_000))
    assert result.cost == len(result.path) == steps
    assert elevator.verify(layout, result.path) is None


def test_the_move_generator_agrees_with_trying_every_load():
    rng, pacer, checked = random.Random(0), Pacer(Meter()), 0
    while checked < 400:
        floors, capacity = rng.randint(2, 6), rng.randint(1, 7)
        types = [(rng.randint(1, floors), rng.randint(1, floors)) for _ in range(3)] + [(2, 2)]
        pairs = sorted(rng.choices(types, k=rng.randint(1, 6)))
        if is_safe(pairs):
            at = rng.choice(rng.choice(pairs))
            states = States(layout_of(pairs, floors, capacity, at), table(), pacer)
            expected = {
                States(layout_of(after, floors, capacity, to), table(), pacer).start()
                for to, after in neighbours((at, pairs), floors, capacity)
            }
            assert sorted(states.successors(states.start())) == sorted(expected)
            checked += 1


def test_the_table_is_what_the_project_builds_and_is_certified():
    entries = table().entries
    assert build() == entries
    assert certify(entries) == (4_629_168, 0)
    solvable = next(at for at in range(300_000, len(entries)) if entries[at])
    assert certify(entries[:solvable] + bytes([entries[solvable] + 2]) + entries[solvable + 1 :])[1]


def test_a_stop_is_not_an_answer():
    layout = layout_of([(1, 1)] * 4 + [(2, 3)] * 4, 6, 2)
    result = elevator.solve(layout, budget=Budget(states=100))
    assert (result.status, result.cost) == (Status.STOPPED, None)
    assert 100 < result.bound <= 123
    with pytest.raises(Stopped):
        elevator.fewest_steps(layout, budget=Budget(states=100))


def test_counts_wider_than_a_byte():
    assert elevator.fewest_steps(layout_of([(1, 1)] * 300, 3, 2)) == 2 * (2 * 600 - 3)


def test_review_names_the_first_fault():
    plan = elevator.solve(EXAMPLE).path
    back = Step(plan[2].to, plan[3].carry)
    for steps, message in [
        ([Step(2, ("neon microchip",))], "step 1: the neon microchip is destroyed on floor 2"),
        ([Step(3, ("neon microchip",))], "not next to it"),
        ([Step(2, ())], "not 0"),
        ([Step(2, ("neon generator",))], "is on floor 3"),
        ([Step(2, ("helium microchip",) * 2)], "twice"),
        ([*plan[:4], back, *plan[3:]], "wasteful: step 5: after it the best total is 13"),
        ([*plan, Step(3, plan[-1].carry)], "wasteful: step 12"),
        (plan[:-1], "unfinished: the plan ends with 2 items"),
    ]:
        assert message in str(elevator.review(EXAMPLE, steps))
    assert elevator.review(EXAMPLE, plan) is None


def test_the_searches_of_a_review_share_one_budget():
    layout = layout_of([(1, 1)] * 6, 5, 2)
    best = elevator.solve(layout)
    plan = [*best.path, Step(4, best.path[-1].carry), best.path[-1]]
    budget = Budget(states=best.expanded + 10)
    assert elevator.review(layout, best.path, budget=budget) is None
    with pytest.raises(Stopped):
        elevator.review(layout, plan, budget=budget)


@pytest.mark.both_modes
def test_seeds_never_change_and_give_solvable_layouts():
    layouts = [elevator.generate(pairs, pairs) for pairs in (1, 2, 5, 7, 50)]
    assert all(elevator.fewest_steps(layout) for layout in layouts)
    assert sha256("".join(map(str, layouts)).encode()).hexdigest()[:16] == "bf75cf857752e104"
