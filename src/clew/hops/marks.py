"""What the characters of a board mean: which are holes, and which are whose pieces.

A *mark* is the one character that stands for a hole or a piece. Holes are dots or, on a board that
has none, zeros. Every other mark is a player. One that people also use for a hole is a player only
if another has as many pieces.
"""

import re
from collections import Counter
from typing import Any, Protocol

from clew.errors import InputError
from clew.hops.model import EMPTY, HOLE, PIECE, PLAIN_PIECE, Board
from clew.hops.star import TIP_FOR_HOLES, Star, star_with
from clew.text import quote, without_colour

MINUS_ONE = "−"  # the mark for the number -1, which is a player or pads the rows of an array
LIKE_HOLES = f"0Oo{MINUS_ONE}"
_MINUS_ONE = r"(?<![^\s,;\[({])-1(?![0-9])"
_DASH = r"(?<=[^\s,;\[({])-|-(?![0-9])"  # it separates, where a minus sign would be refused
_DECIMAL_POINT = r"(?<=[0-9])\.0?(?=[\s,\]])"  # as in a printed array of floats
_PUNCTUATION = dict.fromkeys(map(ord, ",;[](){}'\"|/_\ufeff")) | {ord("·"): HOLE}
_DIGIT_FOR_BYTE = b"0123456789".ljust(256, b"?")
_MARK_FOR_NUMBER = {-1: MINUS_ONE} | {number: str(number) for number in range(10)}

Row = tuple[int, str]  # a line's number, and its marks


class Array(Protocol):
    """Such as NumPy's."""

    def tolist(self) -> Any: ...


def text_of(board: Any) -> str:
    """A list or an array of marks as a line; one of rows as a drawing."""
    items = board.tolist() if hasattr(board, "tolist") else board
    if not isinstance(items, (list, tuple)):
        given = type(board).__name__
        raise InputError(f"a board is a Board, its text, a list or an array, not a {given}")
    try:  # a game's usual list, ten times as quickly
        if (digits := bytearray(items).translate(_DIGIT_FOR_BYTE)).isdigit():
            return digits.decode()
    except (TypeError, ValueError):
        pass
    parts = list(map(_text_of_item, items))
    return ("\n" if any(len(part) > 1 for part in parts) else "").join(parts)


def _text_of_item(item: Any) -> str:
    if isinstance(item, str):
        return mark_for(item)
    if hasattr(item, "__len__"):
        return text_of(item)
    if item not in _MARK_FOR_NUMBER:
        raise InputError(f"{item!r} is neither a hole (0) nor a piece (1 to 9)")
    return _MARK_FOR_NUMBER[item]


def marks_in(line: str) -> str:
    """A line's marks, without what separates them."""
    line = without_colour(line)
    if "[" in line:
        line = re.sub(_DECIMAL_POINT, "", line)
    if "-" in line:
        line = re.sub(_DASH, "", re.sub(_MINUS_ONE, MINUS_ONE, line))
    return "".join(line.split()).translate(_PUNCTUATION)


def mark_for(colour: str) -> str:
    return MINUS_ONE if colour == "-1" else colour


def colour_of(mark: str) -> str:
    return "-1" if mark == MINUS_ONE else mark


def board_from(rows: list[Row]) -> Board:
    """The board that has these marks, in one row or drawn in several."""
    marks, first_line = "".join(row for _, row in rows), rows[0][0]
    counts, is_drawn = Counter(marks), len(rows) > 1
    if len(marks) not in TIP_FOR_HOLES and 2 * sum(map(str.isalpha, marks)) > len(marks):
        raise InputError("this line is no board; if it is a caption, put # before it", first_line)
    # A few dots among the zeros are slips of the hand, and not holes.
    empty = HOLE if counts[HOLE] > counts[EMPTY] else EMPTY
    for mark in counts:
        if mark != empty and (cause := _objection(mark, counts, empty, is_drawn)):
            raise InputError(cause, next(line for line, row in rows if mark in row))
    try:
        star = star_with(len(marks))
    except InputError as error:
        raise InputError(error.cause, first_line) from None
    players = counts.keys() - {empty}
    if empty not in counts and players != {PIECE} and not (is_drawn and marks.isalpha()):
        raise InputError(f'{quote(marks)} has no empty hole; write those as "0" or "."', first_line)
    if _may_show_homes(marks, empty, star):
        cause = 'small letters in the tips could be pieces or empty homes; use "." for every hole'
        raise InputError(f"{cause}, and capitals for every piece", first_line)
    cells = marks.translate(str.maketrans(dict.fromkeys(players, PIECE) | {empty: EMPTY}))
    is_plain = players <= {PIECE} or players == {PLAIN_PIECE}
    return Board(cells, "" if is_plain else marks.replace(empty, HOLE))


def _objection(mark: str, counts: Counter[str], empty: str, is_drawn: bool) -> str:
    """Why this mark is no player's, if it is not."""
    shown, rivals = quote(colour_of(mark)), counts.keys() - {mark, empty}
    if empty == EMPTY and not _is_number(mark):
        has_digits = any(map(_is_number, rivals))
        if has_digits or (EMPTY in counts and not (is_drawn and mark.isalpha())):
            return f"{shown} does not belong among 0s and other digits"
    if mark in LIKE_HOLES:
        # Players have equally many pieces. But "o" is too often a hole for even that to settle it.
        has_equal = any(counts[rival] == counts[mark] for rival in rivals)
        if mark == "o" or not has_equal:
            return f'{shown} could be a hole or a piece; use "." for holes, and 1 to 9 for pieces'
    if _is_number(mark) or mark.isalpha():
        return ""
    return f'{shown} is neither a hole (".") nor a piece (a letter or a digit)'


def _is_number(mark: str) -> bool:
    return "0" <= mark <= "9" or mark == MINUS_ONE


def _may_show_homes(marks: str, empty: str, star: Star) -> bool:
    """Some engines print an empty hole of a tip as a small letter, and pieces as capitals."""
    if marks in (marks.lower(), marks.upper()):
        return False
    for mark, (q, r) in zip(marks, star.places, strict=True):
        is_in_a_tip = max(abs(q), abs(r), abs(q + r)) > star.tip
        if (is_in_a_tip and mark == empty) or (not is_in_a_tip and mark.islower()):
            return False
    return True
