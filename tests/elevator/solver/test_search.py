import json
import random
import subprocess
import sys

import pytest

from clew import Budget, Status, Stopped, elevator
from clew.budget import Meter
from clew.elevator.reading.plans import read_plan
from clew.elevator.solver import search
from clew.elevator.solver.beam import Beam
from clew.pacer import Pacer
from tests.elevator.oracle import every_layout, layout_of, tall_layouts
from tests.elevator.solver.walking import from_the_goal, walker
from tests.support import clew, garbage_of

TALL = tall_layouts()
# Its bound falls four steps short.
HARD, HARD_ANSWER = layout_of([(1, 1), (4, 6)] + [(3, 2)] * 7 + [(4, 2)] * 4, 6, 6, 4), 40


@pytest.mark.parametrize("name", TALL)
def test_tall_layouts(name):
    layout, steps = TALL[name]
    result = elevator.solve(layout, budget=Budget(states=10_000))
    assert result.cost == len(result.path) == steps
    assert elevator.verify(layout, result.path) is None


@pytest.mark.parametrize("size", [(6, 5, 3), (5, 6, 2), (7, 5, 5)], ids=str)
def test_the_searches_agree_with_breadth_first_search(size, monkeypatch):
    monkeypatch.setattr(search, "FIRST_TURN", 0)  # so that beams take part
    rng, (_, floors, capacity) = random.Random(0), size
    walk, states = from_the_goal(*size)
    for state, distance in rng.sample(states, len(states) // 250):
        walk.load(state)
        types = [divmod(index, floors) for index, n in enumerate(walk.counts) for _ in range(n)]
        pairs = [(generator + 1, chip + 1) for generator, chip in types]
        layout = layout_of(pairs, floors, capacity, walk.elevator + 1)
        result = elevator.solve(layout)
        assert result.cost == len(result.path) == distance, layout
        assert elevator.verify(layout, result.path) is None


@pytest.mark.both_modes
@pytest.mark.parametrize("hard_work_first", [False, True], ids=["tidy first", "hard work first"])
def test_a_beam_that_never_overflows_is_exact(hard_work_first):
    for layout, answer in every_layout(2, 5, 3, only_safe=True):
        if answer != 0:
            beam = Beam(layout, walker(layout).bounds, Pacer(Meter()), 0, 99)
            assert len(beam.run(1000, hard_work_first)) - 1 == (-1 if answer is None else answer)
            assert not (beam.has_overflowed or beam.has_cut_off)


def test_hard_work_first_finds_a_plan_that_the_other_searches_miss():
    pairs = (
        [(3, 9)] * 3 + [(4, 4), (5, 1), (6, 2)] * 6 + [(4, 8)] * 14 + [(6, 2), (6, 6), (6, 6)] * 2
    )
    layout = layout_of(pairs, 9, 5, 6)
    result = elevator.solve(layout, budget=Budget(states=30_000))
    assert result.cost == walker(layout).length == 181
    assert elevator.verify(layout, result.path) is None


def test_a_stopped_search_gives_its_best_plan():
    result = elevator.solve(HARD, budget=Budget(states=3000))
    assert (result.status, result.cost, result.path) == (Status.STOPPED, None, [])
    assert result.bound <= HARD_ANSWER <= result.best_cost == len(result.best_path)
    assert elevator.verify(HARD, result.best_path) is None
    with pytest.raises(Stopped):
        elevator.fewest_steps(HARD, budget=Budget(states=3000))


def test_the_search_goes_on_where_the_bound_falls_short():
    assert walker(HARD).length == HARD_ANSWER - 4
    assert elevator.fewest_steps(HARD) == HARD_ANSWER


def test_a_search_that_is_stopped_at_once_has_only_a_bound():
    result = elevator.solve(HARD, budget=Budget(states=10))
    assert (result.status, result.best_cost, result.best_path) == (Status.STOPPED, None, [])
    assert 30 < result.bound <= HARD_ANSWER


@pytest.mark.parametrize("form", ["--plan", "--json"])
def test_the_command_prints_an_unproved_plan_but_no_answer(form):
    # The command has no limit on states, and one on time would make the test depend on the load.
    script = (
        "import clew, clew.cli.elevator, clew.cli.main;"
        "clew.cli.elevator.search_budget = lambda *_: clew.Budget(states=3000);"
        "raise SystemExit(clew.cli.main.main())"
    )
    words = [sys.executable, "-c", script, "elevator", "solve", "--capacity", "6", form]
    done = subprocess.run(words, input=str(HARD), capture_output=True, text=True, timeout=300)
    assert (done.returncode, "best so far" in done.stderr) == (3, True)
    assert json.loads(done.stdout)["steps"] is None if form == "--json" else done.stdout[0] == "\n"
    layout = elevator.parse(str(HARD), capacity=6)  # its elements' order decides their symbols
    steps, false_diagram = read_plan(done.stdout, layout)
    assert elevator.verify(layout, steps) is false_diagram is None


@pytest.mark.parametrize("budget", [None, Budget(states=3000), Budget(gap=0.2)], ids=str)
def test_the_states_are_freed_without_the_collector(budget):
    assert garbage_of(lambda: elevator.solve(HARD, budget=budget)) == 0


@pytest.mark.parametrize("pairs", [99, 100, 101])
def test_slack_does_not_lead_the_search_astray(pairs):
    result = elevator.solve(layout_of([(1, 1)] * pairs, 5, 4))
    assert result.expanded < 2 * result.cost


@pytest.mark.parametrize("gap", [0.06, 0.2], ids=["the bound rises to it", "the plan is within it"])
def test_a_gap_stops_the_search_sooner(gap):
    result = elevator.solve(HARD, budget=Budget(gap=gap))
    assert (result.status, result.cost) == (Status.STOPPED, None)
    assert result.bound <= HARD_ANSWER <= len(result.best_path) <= (1 + gap) * result.bound
    assert elevator.verify(HARD, result.best_path) is None
    assert result.expanded < elevator.solve(HARD).expanded / 2


def test_a_plan_that_meets_the_bound_is_optimal_under_any_gap():
    done = clew("elevator", "solve", "--capacity", 3, "--gap", "50%", stdin="F4\nF1 HG HM NG NM")
    assert (done.returncode, done.stdout) == (0, "9\n")
