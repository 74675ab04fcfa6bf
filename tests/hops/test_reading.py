import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clew import InputError, hops
from tests.hops.boards import answers_in
from tests.support import DATA, clew

LINE = (DATA / "typed" / "hops_line.txt").read_text().strip()
STAR = (DATA / "typed" / "hops_star.txt").read_text()
COLOURS = (DATA / "typed" / "hops_colours.txt").read_text()
PLAYERS = (DATA / "typed" / "hops_players.txt").read_text()
DIGITS = PLAYERS.replace(".", "0")


def array(width, border=0):
    """The board as engines hold it, with -1 for each place off the board."""
    rows = [row.split() for row in DIGITS.splitlines()]
    rows = [[]] * border + rows + [[]] * border
    return numpy.array([[-1] * (width - len(row)) + list(map(int, row)) for row in rows])


@settings(max_examples=40)
@given(st.integers(1, 12), st.integers(0, 2**32))
def test_what_is_written_is_read_back(tip, seed):
    board = hops.generate(tip, seed=seed)
    assert hops.parse(board.drawing()) == hops.parse(" ".join(str(board))) == board


FORMS = {
    "saved by Windows": f"\ufeff\r\n{LINE} \r\n\r\n",
    "tabs": "\t".join(LINE),
    "quoted": f'"{LINE}"',
    "dashes": "-".join(LINE),
    "star without spaces": STAR.replace(" ", ""),
    "star with blank lines": STAR.replace("\n", "\r\n\r\n"),
    "letters under a comment": f"# Monday\n{COLOURS}",
    "line of dots and letters": LINE.replace("0", ".").replace("1", "R"),
    "dots and digits": PLAYERS,
    "dots and ones": PLAYERS.replace("2", "1"),
    "middle dots": PLAYERS.replace(".", "·"),
    "players 0 and 1": PLAYERS.replace("2", "0"),
    "players X and O": PLAYERS.replace("1", "X").replace("2", "O"),
    "players 1 and -1": DIGITS.replace("2", "-1"),
    "zeros and digits": DIGITS,
    "zeros and letters": COLOURS.replace(".", "0"),
    "line of digits": "".join(DIGITS.split()),
    "list of digits": str(list(map(int, DIGITS.split()))),
    "array as wide as the star": str(array(13)),
    "array with a border": str(array(25, 1)),
    "array of floats": str(array(25).astype(float)),
    "list of rows": str(array(17).tolist()),
    "flat array": str(numpy.array(DIGITS.split(), int)),
    "unclosed bracket": f"[{LINE}\n",
    "Markdown fence": f"```text\n{PLAYERS}```\n",
    "captions": f"Red to move\n{PLAYERS}Player: 0\n",
    "terminal colours": PLAYERS.replace("1", "\x1b[1;31m1\x1b[0m"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_forms(text):
    assert hops.parse(text).cells == LINE
    assert answers_in(text) == [3]


@pytest.mark.parametrize(
    ("text", "colour"),
    [(PLAYERS, 2), (FORMS["players 0 and 1"], 0), (FORMS["players 1 and -1"], -1), (COLOURS, "r")],
    ids=["digit", "zero", "minus one", "letter"],
)
def test_colours_are_kept(text, colour):
    board = hops.parse(text)
    assert hops.parse(board.drawing()) == board
    assert hops.solve(board, colour=colour).path == [111, 113, 93, 70]
    move = clew("hops", "solve", "--path", "--color", colour, stdin=text).stdout.splitlines()
    assert move[:2] == ["3", "N1 N3 L8 J6"]
    drawn = [mark for row in move[2:] for mark in row.split()[1:]]
    labels = {111: "[S]", 113: "[1]", 93: "[2]", 70: "[3]"}
    assert drawn == [labels.get(hole, mark) for hole, mark in enumerate(board.marks)]


FLAT = list(map(int, DIGITS.split()))
SEQUENCES = {
    "list": FLAT,
    "tuple of floats": tuple(map(float, FLAT)),
    "marks": PLAYERS.split(),
    "rows as text": PLAYERS.splitlines(),
    "rows": [list(map(int, row.split())) for row in DIGITS.splitlines()],
    "array": numpy.array(FLAT, numpy.int64),
    "list of NumPy's numbers": list(numpy.array(FLAT, numpy.float32)),
    "padded array": array(25, 1),
    "list of arrays": list(array(13)),
}


@pytest.mark.parametrize("board", SEQUENCES.values(), ids=SEQUENCES)
def test_a_board_may_be_a_list_or_an_array(board):
    assert hops.solve(board, colour=2).path == [111, 113, 93, 70]
    assert hops.moves(board, colour=2) == hops.moves(PLAYERS, colour=2)
    assert hops.verify(board, [111, 113]) is None


def test_truth_values_are_pieces_and_holes():
    assert hops.solve(numpy.array(FLAT) > 0).cost == hops.solve(list(map(bool, FLAT))).cost == 3


def homes_in_small_letters():
    tips = [max(abs(q), abs(r), abs(q + r)) > 4 for q, r in hops.Board(LINE).star.places]
    marks = zip(LINE, tips, strict=True)
    return "".join("R" if cell == "1" else "b" if in_tip else "." for cell, in_tip in marks)


FAULTS = {
    "l for 1": (LINE[:-1] + "l", '"l" does not belong'),
    "O for 0": (STAR.replace("0", "O", 1), 'line 2: "O" does not belong'),
    "a dot among zeros": (STAR.replace("0", ".", 1), 'line 2: "." does not belong'),
    "a zero among dots": (PLAYERS.replace(".", "0", 1), '"0" could be a hole or a piece'),
    "small o": (COLOURS.replace("r", "o"), 'line 11: "o" could be a hole or a piece'),
    "O for holes": (PLAYERS.replace(".", "O").replace("2", "1").replace("1", "X"), '"O" could be'),
    "-1 for holes": ("[0, -1, -1, 1, -1, -1, 0, -1, 1, -1, -1, -1, -1]", '"-1" could be a hole'),
    "-1 for holes, drawn": (PLAYERS.replace("2", "0").replace(".", "-1"), '"-1" could be a hole'),
    "-2 for holes": ("0 -2 -2 1 -2 -2 0 -2 1 -2 -2 -2 -2", '"-" does not belong'),
    "1 for holes": (PLAYERS.replace("1", "3").replace(".", "1"), "has no empty hole"),
    "homes": (homes_in_small_letters(), "could be pieces or empty homes"),
    "a symbol": (PLAYERS.replace("2", "*"), "is neither a hole"),
    "short line": (LINE[1:], "found 120 holes; a star has 13, 37"),
    "short row": (STAR.replace("0 0 1 1", "0 1 1", 1), "line 4: this row has 3 holes, and needs 4"),
    "short star": (STAR[:-40], "the star drawn from here has 14 rows"),
    "two boards": (f"{LINE}\n{LINE}", "found 2"),
    "prose": ("Some notes on boards.", "this line is no board"),
    "nothing": ("", "found 0"),
}


@pytest.mark.parametrize(("text", "message"), FAULTS.values(), ids=FAULTS)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        hops.parse(text)
