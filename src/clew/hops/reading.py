"""Boards from text: one on each line, or drawn as stars. marks.py says what the marks mean."""

import re
from collections.abc import Sequence

from clew.errors import InputError
from clew.hops.marks import MINUS_ONE, Array, Row, board_from, marks_in, text_of
from clew.hops.model import EMPTY, PIECE, Board
from clew.hops.star import MAX_TIP, TIP_FOR_HOLES, star
from clew.text import lines_of, plural

# What stands between boards: "Player: 0", "Red to move" or a Markdown fence, with no run of holes.
CAPTION = r"(?i)(?!.*[0-9.·][0-9.·, ]{8})(\s*[^\W\d]{3}[\w ]*:|\s*```|.*\b(player|turn|move)\b)"
WRAPPED = range(60, 10_000)  # the lengths of a row that NumPy has broken off, to go on below

BoardLike = Board | str | Sequence[object] | Array
Outcome = Board | InputError


def parse(text: str) -> Board:
    """Read one board: a line or a drawn star, with `0` or `.` for each empty hole.

    A piece is a digit or a letter, which is its colour.

    Raises:
        InputError: if the text is not exactly one board. It names the line and the cause.
    """
    if _is_plain(text):
        return Board(text)
    reader = Reader()
    found = [outcome for line in lines_of(text) for outcome in reader.read(line)] + reader.finish()
    boards = [board for board in found if isinstance(board, Board)]
    for outcome in found:
        if isinstance(outcome, InputError):
            raise outcome
    if len(boards) != 1:
        raise InputError(f"expected one board, and found {len(boards)}")
    return boards[0]


def _is_plain(text: str) -> bool:
    return len(text) in TIP_FOR_HOLES and text.count(PIECE) + text.count(EMPTY) == len(text)


def as_board(board: BoardLike) -> Board:
    if isinstance(board, Board):
        return board if _is_plain(board.cells) else parse(board.cells)
    return parse(board if isinstance(board, str) else text_of(board))


class Reader:
    """Reads any number of boards, a line at a time. Each gives one outcome, good or bad."""

    def __init__(self) -> None:
        self.line = 0
        self._rows: list[Row] = []  # of the star being drawn, with their lines
        self._tip = 0  # its size, once its widest row has shown that
        self._is_padded = False  # whether it is an array, with -1 for each place off the board
        self._wrapped = ""  # a row of an array that the next line may continue

    @property
    def is_between_boards(self) -> bool:
        return not self._rows and not self._wrapped

    def read(self, line: str) -> list[Outcome]:
        """The boards that this line ends."""
        wrapped, self._wrapped = self._wrapped, ""
        found: list[Outcome] = []
        if wrapped and line.startswith(" "):
            line = wrapped + line
        elif wrapped:
            found = self._read_row(wrapped)
        self.line += 1
        if line.rfind("[") > line.rfind("]") and len(line) in WRAPPED and "#" not in line:
            self._wrapped = line
            return found
        return found + self._read_row(line)

    def _read_row(self, line: str) -> list[Outcome]:
        if not self._rows and _is_plain(cells := line.strip()):
            return [Board(cells)]
        marks = marks_in(line)
        if not marks or marks.startswith("#"):
            return []
        if (not self._rows or self._has_bottom_tip()) and re.match(CAPTION, line):
            return self._end_drawing()
        if not self._rows:
            return self._begin(marks)
        written = marks
        if self._is_padded:
            marks = marks.replace(MINUS_ONE, "")
            if not marks:
                return []
        last = self._rows[-1]
        if self._has_bottom_tip():
            if len(marks) != 2:
                return self._end_drawing() + self._begin(written)
            self._rows.pop()  # no: that was the top of the next star, and this one lacks its own
            unfinished, self._rows = self._end_drawing(), [last, (self.line, marks)]
            return unfinished
        if self._breaks_off(marks):
            return self._end_drawing() + self._begin(written)
        if not self._tip and len(marks) >= len(last[1]) + 3:
            self._tip = round((len(marks) - 1) / 3)
        self._rows.append((self.line, marks))
        return []

    def skip(self, error: InputError) -> list[Outcome]:
        """Count a line that could not be read. In a drawing, it spoils the drawing."""
        if self._rows and not self._has_bottom_tip():
            return self.read("?" * max(2, len(self._rows[-1][1]) - 1))
        found = self.finish()
        self.line += 1
        error.line = self.line
        return [*found, error]

    def finish(self) -> list[Outcome]:
        """The boards that the end of the text ends."""
        wrapped, self._wrapped = self._wrapped, ""
        return self._read_row(wrapped) + self._end_drawing()

    def _end_drawing(self) -> list[Outcome]:
        rows, self._rows, self._tip = self._rows, [], 0
        return [_drawn_board(rows)] if rows else []

    def _has_bottom_tip(self) -> bool:
        return self._tip > 0 and len(self._rows[-1][1]) == 1

    def _begin(self, marks: str) -> list[Outcome]:
        holes = marks.replace(MINUS_ONE, "")
        self._is_padded = len(holes) <= 1 and len(marks) > 2
        marks = holes if self._is_padded or _is_whole_array(marks, holes) else marks
        if not marks:  # an array's border
            return []
        if len(marks) <= 2:  # a star's first row, or its second if the first is lost
            self._rows.append((self.line, marks))
            return []
        return [_board([(self.line, marks)])]

    def _breaks_off(self, marks: str) -> bool:
        """Whether this line cannot be a row of the star being drawn, and so is the next board."""
        if len(marks) == 1:  # a bottom tip comes only after the widest row
            return not self._tip
        widest = 3 * (self._tip or len(self._rows[-1][1])) + 1
        return len(marks) > widest + 5 or len(self._rows) > 4 * MAX_TIP + 4


def _is_whole_array(marks: str, holes: str) -> bool:
    """Whether one line has all the rows of a star, padded to one length."""
    if len(marks) in TIP_FOR_HOLES or len(holes) not in TIP_FOR_HOLES:
        return False
    return len(marks) % len(star(TIP_FOR_HOLES[len(holes)]).rows) == 0


def _drawn_board(rows: list[Row]) -> Outcome:
    first, holes = rows[0][0], sum(len(marks) for _, marks in rows)
    tip = min(range(1, MAX_TIP + 1), key=lambda tip: abs(4 * tip + 1 - len(rows)))
    shape = star(tip).rows
    if len(rows) != len(shape):
        cause = (
            f"the star drawn from here has {plural(len(rows), 'row')} and {plural(holes, 'hole')};"
            " a star has 5, 9, 13, 17 (the standard board, with 121 holes) and so on"
        )
        return InputError(cause, first)
    for (line, marks), row in zip(rows, shape, strict=True):
        if len(marks) != len(row):
            cause = (
                f"this row has {plural(len(marks), 'hole')}, and needs {len(row)};"
                f" the star has {holes} in all, and needs {shape[-1].stop}"
            )
            return InputError(cause, line)
    return _board(rows)


def _board(rows: list[Row]) -> Outcome:
    try:
        return board_from(rows)
    except InputError as error:
        return error
