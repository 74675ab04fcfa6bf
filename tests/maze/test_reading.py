import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from clew import InputError, maze
from tests.maze import shapes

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
    ids=["mark and CRLF", "blank lines", "plus posts", "title", "closed", "S and G"],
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
    ids=["empty", "short", "gap", "narrow line", "stray wall", "half a wall", "small"],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        maze.parse(text)


def one_character_at_a_time(text):
    lines, size = text.split("\n"), text.index("\n") // 4

    def is_open(one, other):
        return lines[2 * size - 1 - one[1] - other[1]][2 * (one[0] + other[0]) + 2] == " "

    return shapes.with_passages(size, is_open)


@given(st.integers(0, len(TEXT) - 1), st.sampled_from("o-| Sé#\t"))
def test_a_changed_character_is_read_as_drawn_or_refused_on_its_line(at, char):
    assume(TEXT[at] != "\n" and at % 42 not in (0, 40))
    text = TEXT[:at] + char + TEXT[at + 1 :]
    line, column = divmod(at, 42)
    allowed = TEXT[at] if line % 2 == 0 else "o Sé" if column % 4 else "| "
    if char in allowed:
        assert maze.parse(text) == one_character_at_a_time(text)
    else:
        with pytest.raises(InputError, match=f"^line {line + 1}: "):
            maze.parse(text)
