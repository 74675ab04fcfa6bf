"""A line that may say where something is gets read or refused, wherever it stands."""

import pytest

from clew import InputError, elevator
from tests.support import DATA, clew, rows

BODIES = {
    "English": (DATA / "typed" / "elevator_example.txt").read_text(),
    "Polish": (DATA / "typed" / "elevator_polish.txt").read_text(encoding="utf-8"),
    "terse": "Floor 1: x chip, y chip\nFloor 2: x generator\nFloor 3: y generator\nFloor 4:\n",
    "diagram": (DATA / "typed" / "elevator_diagram.txt").read_text().replace("E", "."),
}
READ = """
The elevator is on the second floor.
The elevator is at the second floor.
Elevator: floor 2
elevator = level two
The lift starts from floor 2
The elevator is initially located at the 2nd floor.
Elevator position: second floor
Winda jest na drugim piętrze.
Winda stoi na 2. piętrze
Winda startuje z drugiego piętra.
Winda: piętro 2
"""
REFUSED = """
Elevator: 2
Elevator: F2
Elevator: middle
Elevator (2)
Elevator -> 2
Elevator:|2
Elevator:|floor 2
Elevater at 2
The elevator is upstairs.
The elevator is not on the second floor.
The elevator is on the second floor at first.
The elevator is on the secnod floor.
The elevator is on the top floor.
The elevator is with the neon.
The elevator holds three items.
The second floor contains the elevator.
On floor 2 is the elevator
Second floor: lift
Upstairs is the elevator
Start: floor 2
Start: 2
Start at floor 2 please
Starting floor: 2
You are on the second floor.
We begin on two
E=2
E on floor 2
E2
Floor 2
Day 11, elevator on 2
All generators on top
A zinc pair is on the top floor
Zinc pair: 2
Ground floor: zinc
ZG ZM: 2
Floors: 6
Capacity: 3
A building of 5 floors
Winda: 2
Winda na górze
Winda nie jest na drugim piętrze.
Na drugim piętrze stoi winda.
Pozycja windy: 2
Zaczynamy na drugim piętrze
Parter: cynk
Day 11: the elevator
Example 2 floor plan
"""
TITLES = """
--- Day 11: Radioisotope Thermoelectric Generators ---
Advent of Code 2016, day 11, part 2
The elevator puzzle
Here is my elevator input:
Elevator puzzle, day 11
Floor plan
Part two
Starting position:
Initial state
2 pairs on 4 floors, capacity 2
AoC 2016-12-11
Zagadka z windą
Dzień 11, część 1
"""


def cases(text):
    return pytest.mark.parametrize("line", text.strip().splitlines())


def placed(line):
    """The line above and below each kind of layout. A | in it is a line break."""
    line = line.replace("|", "\n")
    return [text for body in BODIES.values() for text in (f"{line}\n{body}", f"{body}{line}\n")]


@cases(READ)
def test_the_elevators_floor_is_read(line):
    for text in placed(line):
        layout = elevator.parse(text)
        assert (sorted(layout.pairs), layout.floors, layout.elevator) == ([(2, 1), (3, 1)], 4, 2)


@cases(REFUSED)
def test_what_cannot_be_read_is_refused(line):
    for text in placed(line):
        with pytest.raises(InputError, match=r"line \d"):
            pytest.fail(f"{text} gave {elevator.parse(text)!r}")


@cases(TITLES)
def test_a_title_is_passed_over(line):
    for body in BODIES.values():
        assert elevator.parse(f"{line}\n{body}") == elevator.parse(body)


def test_the_advice_works():
    body = BODIES["English"]
    assert "put # before" in clew("elevator", "solve", stdin=f"Elevator: 2\n{body}").stderr
    assert elevator.fewest_steps(f"# Elevator: 2\n{body}") == 11
    assert "say --capacity 3" in clew("elevator", "solve", stdin=f"Capacity: 3\n{body}").stderr
    assert clew("elevator", "solve", "--capacity", 3, stdin=f"Capacity: 3\n{body}").stdout == "9\n"


@pytest.mark.parametrize(
    "case",
    [case for case in rows("misread/index.tsv") if case["command"].startswith("elevator")],
    ids=lambda case: case["file"],
)
def test_files_that_are_easily_misread(case):
    done = clew(*case["command"].split(), DATA / "misread" / case["file"])
    assert done.stdout.split() == case["expected"].split()[:1]
