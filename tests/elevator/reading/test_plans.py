import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, elevator
from clew.elevator.reading.plans import BLOCK, read_plan
from clew.elevator.writing import plan_lines
from tests.support import DATA, clew

PATH = DATA / "typed" / "elevator_example.txt"
TEXT = PATH.read_text()
NAMES = st.sampled_from(
    ["a", "i", "H", "hel", "helium", "żelazo", "ヘリウム", "हीलियम", "u-235", "Co"]
)


@given(st.lists(NAMES, min_size=1, max_size=6, unique=True), st.integers(0, 99))
def test_what_is_written_is_read_back(names, seed):
    layout = elevator.Layout(names, elevator.generate(len(names), seed).pairs)
    plan = elevator.solve(layout).path
    assert list(read_plan("".join(plan_lines(layout, plan)), layout)) == plan
    assert read_plan(json.dumps([step._asdict() for step in plan]), layout) == plan
    midway = layout._replace(elevator=3)
    for again in elevator.parse(str(midway)), elevator.parse(midway.diagram()):
        assert (sorted(again.pairs), again.elevator) == (sorted(layout.pairs), 3)


@pytest.mark.parametrize("name", ["Na+", "and", "the", "Chip", "micro", "X(1)"])
def test_any_name_that_a_diagram_allows_is_read_back(name):
    layout = elevator.parse(f"F4\nF1 E {name}G {name}M HG HM", capacity=4)
    plan = elevator.solve(layout).path
    assert list(read_plan("".join(plan_lines(layout, plan)), layout)) == plan
    assert read_plan(json.dumps([step._asdict() for step in plan]), layout) == plan


@pytest.mark.parametrize("form", ["--plan", "--json"])
def test_a_printed_plan_verifies(form):
    plan = clew("elevator", "solve", PATH, form).stdout
    done = clew("elevator", "verify", PATH, "-", stdin=plan)
    assert (done.returncode, done.stdout) == (0, "optimal: 11 steps, all legal\n")


@pytest.mark.parametrize("name", ["elevator_plan.txt", "elevator_plan.json"])
def test_plans_saved_by_the_first_release_verify(name):
    done = clew("elevator", "verify", PATH, DATA / "saved" / name, "--capacity", 3)
    assert (done.returncode, done.stdout) == (0, "optimal: 9 steps, all legal\n")


@pytest.mark.both_modes
def test_a_plan_as_people_type_it():
    layout = elevator.parse(TEXT)
    typed = (
        "1. up: HM\n2) Up to F3 with Helium Generator, helium-compatible microchip\n\nfloor 2 hm"
    )
    assert [step.to for step in read_plan(typed, layout)] == [2, 3, 2]
    for text, message in ("up: helim chip", "did you mean"), ("HM", "not a step"), ("{", "JSON"):
        with pytest.raises(InputError, match=message):
            read_plan(text, layout)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
def test_lines_are_counted_across_blocks(end):
    layout, count = elevator.parse(TEXT), BLOCK // 4
    text = f"up HM{end}down HM{end}" * count
    assert len(read_plan(text, layout)) == 2 * count
    with pytest.raises(InputError, match=f"line {2 * count + 1}: the layout has no"):
        read_plan(text + "up XM", layout)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"to": 2, "carry": ["zinc generator"]}, 'step 2: the layout has no "zinc generator"'),
        ({"to": "2", "carry": []}, "step 2 of the plan is not like"),
        ([2, ["HM"]], "step 2 of the plan is not like"),
    ],
    ids=["unknown item", "floor as text", "a list"],
)
def test_a_bad_step_in_json_is_named(step, message):
    with pytest.raises(InputError, match=message):
        read_plan(json.dumps({"plan": [{"to": 2, "carry": ["HM"]}, step]}), elevator.parse(TEXT))
