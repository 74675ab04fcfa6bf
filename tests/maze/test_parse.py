import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, maze
from clew.maze.verifying import trace
from tests.maze import shapes
from tests.support import clew

GRID = maze.generate(10, 1)
TEXT = str(GRID)


@given(st.integers(10, 30), st.integers(0, 2**64))
def test_what_is_written_is_read_back(size, seed):
    assert maze.parse(str(maze.generate(size, seed))) == maze.generate(size, seed)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "  \r\n"),
        TEXT.replace("\n", "\n\n    "),
        TEXT.replace("o", "+"),
        f"Japan 2008, final\n# a comment\n{TEXT}\n\n",
        TEXT.replace("o   o\n", "o---o\n", 1).replace(
            "\no   o---o---o---o---o---o---o", "\no" + "---o" * 7
        ),
        TEXT.replace("|   |", "| G |", 1).replace("|    ", "| S  ", 1),
    ],
    ids=range(6),
)
def test_oddities(text):
    assert maze.parse(text) == GRID


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no maze"),
        (TEXT.rpartition("\n")[0], "21 lines, not 20"),
        (TEXT.replace("o---o---o", "o---o   o", 1), "line 1: the outer wall has a gap at cell 2"),
        (TEXT.replace("|   |", "|  |", 1), "line 2: this line has 40"),
        (TEXT.replace("|   |", "| | |", 1), "column 3"),
        (TEXT.replace("---", "-- ", 1), "at cell 1"),
        ("o---o\n|   |\no---o", "10 to 200"),
    ],
    ids=range(7),
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        maze.parse(text)


def test_a_goal_is_said_to_be_ignored():
    done = clew("maze", "run", "-", stdin=TEXT.replace("|   |", "| G |", 1))
    assert (done.returncode, done.stdout) == (0, f"{maze.solve(GRID).steps}\n")
    assert "G is ignored" in done.stderr


def test_an_unreachable_exit_is_said_to_be():
    done = clew("maze", "run", "-", stdin=str(shapes.sealed(10)))
    assert done.returncode == 1
    assert "unreachable" in done.stderr


def test_the_problems_sample_run():
    moves = "NWNENWNENEEESEENNNNNENESEEN"
    walls = {((3, 4), (4, 4)), ((7, 8), (7, 9))}
    grid = shapes.with_passages(10, lambda *cells: cells not in walls)
    assert [n for n, step in enumerate(trace(grid, moves), 1) if step.reply != "ok"] == [
        2,
        12,
        24,
        27,
    ]
    assert maze.verify(grid, moves).accepted


def test_the_budget_is_inclusive_and_the_forest_is_solid():
    way = "N" * 10 + "E" * 9 + "N"
    assert maze.verify(shapes.empty(10), "EWS" * 110 + way).accepted
    assert maze.verify(shapes.empty(10), "EWS" * 110 + "S" + way).verdict == "over budget"
    assert [step.reply for step in trace(shapes.empty(10), "NS")] == ["ok", "no"]
