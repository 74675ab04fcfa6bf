"""Boards from text: one on each line, or drawn as stars."""

from clew.errors import InputError
from clew.hops.model import EMPTY, PIECE, Board
from clew.hops.star import MAX_TIP, TIP_FOR_HOLES, star, star_with
from clew.text import lines_of, plural, quote

HOLE_MARKS = ".·"
SEPARATORS = dict.fromkeys(map(ord, " \t,;[](){}'\"|/_-\ufeff"))

Outcome = Board | InputError


def parse(text: str) -> Board:
    """Read one board: a line of `0` and `1`, or a drawn star."""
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


def as_board(board: Board | str) -> Board:
    if not isinstance(board, Board | str):
        raise InputError(f"a board is a Board or its text, not a {type(board).__name__}")
    return parse(str(board))


class Reader:
    """Reads any number of boards, a line at a time. Each gives one outcome, good or bad."""

    def __init__(self) -> None:
        self.line = 0
        self._rows: list[tuple[int, str]] = []  # of the star being drawn, with their lines
        self._size = 0  # of its tip, once its widest row has shown that

    @property
    def is_between_boards(self) -> bool:
        return not self._rows

    def read(self, line: str) -> list[Outcome]:
        """The boards that this line ends."""
        self.line += 1
        if not self._rows and _is_plain(cells := line.strip()):
            return [Board(cells)]
        marks = "".join(line.split()).translate(SEPARATORS)
        if not marks or marks.startswith("#"):
            return []
        if not self._rows:
            return self._begin(marks)
        last = self._rows[-1]
        if self._has_bottom_tip():
            if len(marks) != 2:
                return self.finish() + self._begin(marks)
            self._rows.pop()  # no: that was the top of the next star, and this one lacks its own
            unfinished, self._rows = self.finish(), [last, (self.line, marks)]
            return unfinished
        if self._breaks_off(marks):
            return self.finish() + self._begin(marks)
        if not self._size and len(marks) >= len(last[1]) + 3:
            self._size = round((len(marks) - 1) / 3)
        self._rows.append((self.line, marks))
        return []

    def skip(self, error: InputError) -> list[Outcome]:
        """Count a line that could not be read. In a drawing, it spoils the drawing."""
        if self._rows and not self._has_bottom_tip():
            return self.read("?" * max(2, len(self._rows[-1][1]) - 1))
        self.line += 1
        error.line = self.line
        return [*self.finish(), error]

    def finish(self) -> list[Outcome]:
        """The board that the end of the text ends, if any."""
        rows, self._rows, self._size = self._rows, [], 0
        return [_drawn_board(rows)] if rows else []

    def _has_bottom_tip(self) -> bool:
        return self._size > 0 and len(self._rows[-1][1]) == 1

    def _begin(self, marks: str) -> list[Outcome]:
        if len(marks) <= 2:  # a star's first row, or its second if the first is lost
            self._rows.append((self.line, marks))
            return []
        return [_board([(self.line, marks)])]

    def _breaks_off(self, marks: str) -> bool:
        """Whether this line cannot be a row of the star being drawn, and so is the next board."""
        if len(marks) == 1:  # a bottom tip comes only after the widest row
            return not self._size
        widest = 3 * (self._size or len(self._rows[-1][1])) + 1
        return len(marks) > widest + 5 or len(self._rows) > 4 * MAX_TIP + 4


def _drawn_board(rows: list[tuple[int, str]]) -> Outcome:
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


def _board(rows: list[tuple[int, str]]) -> Outcome:
    marks = "".join(row for _, row in rows)
    is_binary = PIECE in marks or EMPTY in marks
    for line, row in rows:
        for mark in dict.fromkeys(row):
            if cause := _objection(mark, is_binary):
                return InputError(cause, line)
    try:
        star_with(len(marks))
    except InputError as error:
        return InputError(error.cause, rows[0][0])
    if is_binary:
        return Board(marks)
    if len(rows) == 1 and not any(hole in marks for hole in HOLE_MARKS):
        return InputError(f"{quote(marks)} is not a board; write one with 0 and 1", rows[0][0])
    return Board("".join(EMPTY if mark in HOLE_MARKS else PIECE for mark in marks))


def _objection(mark: str, is_binary: bool) -> str:
    if mark in (PIECE, EMPTY):
        return ""
    if is_binary:
        return f"{quote(mark)} does not belong among 0s and 1s"
    if mark in "oO":
        return f'{quote(mark)} could be a hole or a piece; use "." for holes, and another letter'
    if mark in HOLE_MARKS or mark.isalpha():
        return ""
    return f'{quote(mark)} is neither a hole (".") nor a piece (a letter)'
