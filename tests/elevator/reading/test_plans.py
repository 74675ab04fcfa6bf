import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, elevator
from clew.budget import Meter
from clew.elevator.reading.plans import BLOCK, read_plan
from clew.elevator.reviewing import review_written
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
    assert list(read_plan("".join(plan_lines(layout, plan)), layout).steps) == plan
    assert read_plan(json.dumps([step._asdict() for step in plan]), layout).steps == plan
    midway = layout._replace(elevator=3)
    for again in elevator.parse(str(midway)), elevator.parse(midway.diagram()):
        assert (sorted(again.pairs), again.elevator) == (sorted(layout.pairs), 3)


@pytest.mark.parametrize("name", ["Na+", "and", "the", "Chip", "micro", "X(1)"])
def test_any_name_that_a_diagram_allows_is_read_back(name):
    layout = elevator.parse(f"F4\nF1 E {name}G {name}M HG HM", capacity=4)
    plan = elevator.solve(layout).path
    assert list(read_plan("".join(plan_lines(layout, plan)), layout).steps) == plan
    assert read_plan(json.dumps([step._asdict() for step in plan]), layout).steps == plan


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
    assert [step.to for step in read_plan(typed, layout).steps] == [2, 3, 2]
    for text, message in ("up: helim chip", "did you mean"), ("HM", "not a step"), ("{", "JSON"):
        with pytest.raises(InputError, match=message):
            read_plan(text, layout)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
def test_lines_are_counted_across_blocks(end):
    layout, count = elevator.parse(TEXT), BLOCK // 4
    text = f"up HM{end}down HM{end}" * count
    assert len(read_plan(text, layout).steps) == 2 * count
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


def positions():
    """The diagram at the start of the example, and after each step of a shortest plan."""
    layout = elevator.parse(TEXT)
    printed = "".join(plan_lines(layout, elevator.solve(layout).path))
    return re.findall(r"(?:F.*\n){4}", printed)


def verdict(text):
    layout = elevator.parse(TEXT)
    return str(review_written(Meter(), layout, read_plan(text, layout)))


REMARK = "\n- Ride on, with a load that may go\n  up or down, as far as\n  floor 3.\n\n"


@pytest.mark.both_modes
@pytest.mark.parametrize("between", ["", "\n", "Next:\n", REMARK], ids=repr)
@pytest.mark.parametrize("first", [0, 1], ids=["from the start", "from step 1"])
def test_a_run_of_diagrams_is_a_plan(between, first):
    text = between.join(["", *positions()[first:], ""])
    for form in text, text.replace(" E ", " . "), re.sub(r"N([GM])", r"Ne\1", text):
        assert verdict(form) == "None"


def test_every_item_of_every_diagram_is_checked():
    layout = elevator.parse(TEXT)
    lines = "".join(plan_lines(layout, elevator.solve(layout).path)).splitlines()
    for at, line in enumerate(lines):
        for mark in re.findall(r"\b(?:E|[HN][GM])\b", line):
            forged, other = lines[:], at + 1 if line.startswith("F4") else at - 1
            forged[at], forged[other] = line.replace(mark, "."), f"{lines[other]} {mark}"
            assert verdict("\n".join(forged)).startswith("illegal")
            assert verdict("\n".join(row for row in forged if row[:1] == "F")) != "None"


def test_a_false_diagram_is_named_unless_a_step_before_it_is_illegal():
    wrong = positions()[2]
    assert verdict(f"up HM\n{wrong}") == (
        "illegal: step 1: the diagram at line 2 has the elevator on floor 3, not 2"
    )
    assert "step 1: the neon microchip is destroyed" in verdict(f"up NM\n{wrong}")
    assert "floor 3 is not next to it" in verdict(wrong)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{0}up XM\n{1}", 'line 5: the layout has no "XM"; its items are "HG HM NG NM"'),
        ("{0}up HM\nupp HG HM", 'line 6: "upp HG HM" is not a step'),
        ("F2 E HG HM\nF1 NM", "line 1: the diagram that starts here lacks the neon generator"),
        ("F2 E HG HM\nF1 NM NG HM", "line 2: the helium microchip is drawn twice"),
    ],
    ids=["bad step", "remark among steps", "item missing", "item twice"],
)
def test_a_diagram_hides_no_slip(text, message):
    with pytest.raises(InputError, match=message):
        verdict(text.format(*positions()))


@pytest.mark.parametrize(
    ("order", "advice"),
    [
        ([1, 0], "would do; a better step is up to floor 3 with the helium generator and the"),
        ([*range(12), 10], "would do; everything was already on the top floor"),
        ([1, 2], "4 items below the top floor; 9 steps remain"),
        (range(11), "2 items below the top floor; 1 step remains"),
    ],
    ids=["wasteful", "past the end", "unfinished", "nearly finished"],
)
def test_the_verdict_says_how_to_go_on(order, advice):
    assert advice in verdict("".join(positions()[step] for step in order))
