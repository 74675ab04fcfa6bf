import re

import pytest

from clew import InputError, elevator
from tests.support import DATA, clew

TEXT = (DATA / "typed" / "elevator_example.txt").read_text()
POLISH = (DATA / "typed" / "elevator_polish.txt").read_text(encoding="utf-8")
DIAGRAM = (DATA / "typed" / "elevator_diagram.txt").read_text()


@pytest.mark.both_modes
@pytest.mark.parametrize(
    "text",
    [
        TEXT.upper(),
        TEXT.replace("\n", " "),
        TEXT.replace(" ", "\r\n"),
        TEXT.replace(" ", "\xa0 ").replace("-", " – "),
        TEXT.replace("-compatible microchip", "-\ncompatible micro-chip"),
        TEXT.replace(".", ""),
        "\n".join(reversed(TEXT.splitlines())),
        "--- Day 11: Radioisotope Thermoelectric Generators ---\nFloor plan\n\n" + TEXT,
        "".join(f"{number}. {line}\n" for number, line in enumerate(TEXT.splitlines(), 1)),
        "Day 11\nFloor 1: helium chip, neon chip\nFloor two: helium-generator\n"
        "3rd floor: neon RTG\nFloor 4:",
        "On the first floor there is a helium chip and a neon chip. On the 2nd floor:"
        " helium generator; the third floor has one neon generator. The fourth floor is empty.",
        POLISH.upper().replace("Ę", "E"),
        POLISH.replace("• drugie piętro", "2. piętro").replace(
            "mikrochip neon", "mikrochip zgodny z neon"
        ),
        "Na pierwszym piętrze jest mikroczip hel oraz mikroczip neon.\nPiętro 2: generator hel\n"
        "Na trzecim piętrze znajduje się generator neon, na czwartym piętrze nie ma nic.",
        "Generators and microchips\n" + TEXT,
        "My diagram\n" + DIAGRAM.lower(),
        DIAGRAM.replace("H", "He").replace("F", " F").replace("  ", "\t"),
    ],
    ids=[
        "capitals",
        "one line",
        "a word a line",
        "odd spaces and dashes",
        "broken at a hyphen",
        "no stops",
        "top floor first",
        "under a title",
        "numbered",
        "terse",
        "floor first",
        "Polish in capitals",
        "Polish with numerals",
        "Polish floor first",
        "kinds in a title",
        "diagram under a title",
        "diagram with tabs",
    ],
)
def test_forms(text):
    layout = elevator.parse(text)
    assert (sorted(layout.pairs), layout.floors, layout.elevator) == ([(2, 1), (3, 1)], 4, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ground: zinc generator, zinc chip\n" + TEXT, "line 1: a generator is named before"),
        ("zinc generator\n" + TEXT, "line 1: a generator is named before"),
        ("Start at 2, and end at 4", "names no floor"),
        (
            TEXT.replace("second", "secnod"),
            'line 2: which floor is "secnod floor"; did you mean "second"',
        ),
        (
            TEXT.replace("first floor", "first flor"),
            "line 1: a microchip is named before any floor",
        ),
        (
            TEXT.replace("second floor", "second flor"),
            "line 2: this generator's sentence names no floor",
        ),
        (TEXT.replace("neon generator", "generator"), 'line 3: "generator" is not an item'),
        (TEXT.replace("a neon generator", "no neon generator"), "line 3"),
        (TEXT.replace("neon generator", "helium generator"), "named twice; it is also on line 2"),
        (TEXT.replace("a neon generator", "nothing"), '"neon microchip" has no generator'),
        (TEXT.replace("fourth", "eleventh"), "1 to 10"),
        (TEXT + "Floor 3: x chip, x generator is on the 4th floor", "before"),
        (DIAGRAM.replace("NG", "NX"), 'line 2: "NX" is not an item'),
        (DIAGRAM.replace("F3", "E3"), "line 2: .* does not start with a floor"),
        ("4 XG XM\n" + DIAGRAM, "line 1"),
        (DIAGRAM.replace("F4 .", "F4 E"), "already on floor 4"),
    ],
    ids=[
        "unknown floor",
        "item before any floor",
        "no floor",
        "misspelt ordinal",
        "misspelt first floor",
        "misspelt later floor",
        "no element",
        "negated",
        "twice",
        "half a pair",
        "too high",
        "item before its floor",
        "bad mark",
        "bad row",
        "bad top row",
        "two elevators",
    ],
)
def test_nothing_is_skipped(text, message):
    with pytest.raises(InputError, match=message):
        elevator.parse(text)


@pytest.mark.parametrize("first", [TEXT, POLISH, DIAGRAM], ids=["English", "Polish", "diagram"])
def test_two_layouts_are_not_read_as_one(first):
    renamed = re.sub(r"\b(helium|neon|H|N)", r"x\1", first)
    for second in first, renamed, "\n".join(reversed(renamed.splitlines())):
        with pytest.raises(InputError, match=r"line [5-8]: floor . is described again"):
            elevator.parse(first + second)


def test_one_floor_may_be_added_to():
    more = "The first floor also contains a zinc generator and a zinc-compatible microchip."
    assert elevator.parse(TEXT + more).pairs == ((2, 1), (3, 1), (1, 1))


def test_options():
    assert elevator.parse(TEXT, floors=3).floors == 3
    with pytest.raises(InputError, match="but floors is 2"):
        elevator.parse(TEXT, floors=2)
    assert "but --floors is 2" in clew("elevator", "solve", "--floors", 2, stdin=TEXT).stderr
    both = elevator.parse(TEXT.replace("neon", "Elerium"), part=2)
    assert both.elements == ("helium", "elerium", "elerium2", "dilithium")
