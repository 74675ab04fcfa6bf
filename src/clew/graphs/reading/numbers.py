"""Reads a column of weights exactly, whichever decimal mark it has."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import repeat
from typing import TYPE_CHECKING

from clew.graphs.reading.options import OptionNeeded, Remedy
from clew.graphs.weights import plain_weight
from clew.text import quote

if TYPE_CHECKING:
    from decimal import Decimal

LONGEST_NUMBER = 400
NUMBER = r"[-+]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][-+]?\d++)?"

_PLAIN = re.compile(NUMBER)
# Digits in threes, with a mark between the groups; the other mark may then start the decimals.
_GROUPED = r"[-+]?[1-9]\d{0,2}([.,' \u202f’])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?"
_MODEST = r"-?\d{1,40}\.\d{1,40}(?:[eE][-+]?\d\d?)?"  # as NumPy writes, and far within the limits
_NOT_FINITE = {"nan", "inf", "infinity", "∞"}
_STAND_INS = {"", "na", "null", "none", "unknown", "missing"}  # by their letters, as in `?`, `N/A`


def is_number(cell: str) -> bool:
    """Whether this is a number under either decimal mark."""
    text = cell.replace("−", "-")
    if _PLAIN.fullmatch(text.replace(",", ".")):
        return True
    return len(text) > 4 and text[-1].isdecimal() and bool(re.fullmatch(_GROUPED, text))


def are_numbers(cells: Sequence[str]) -> bool:
    """Whether most of a column's cells are."""
    return 2 * sum(map(is_number, cells)) > len(cells)


def is_zero(cell: str) -> bool:
    """Whether this is zero, however it is written: `0`, `-0.0`, `0.0e+00`."""
    digits = cell.lower().partition("e")[0]
    return not digits.strip("+-0.,") and is_number(cell)


def is_meant_as_number(cell: str) -> bool:
    """Whether this is a number or an attempt at one, such as `12 km`, `$5` or `inf`."""
    text = cell.lstrip("+-−~≈<>=$€£¥( ")
    return bool(_PLAIN.match(text.replace(",", "."))) or text.lower() in _NOT_FINITE


def is_value(cell: str) -> bool:
    """Whether this is meant as a number, or stands in for one."""
    letters = "".join(filter(str.isalnum, cell.casefold()))
    is_error = cell.startswith("#") and cell.isupper()  # a spreadsheet's, such as #REF!
    return is_meant_as_number(cell) or is_error or (letters in _STAND_INS and cell not in ("", "#"))


def read_weights(
    cells: Sequence[str], lines: Sequence[int], decimal: str | None, doubts_points: bool = False
) -> list[int | Decimal]:
    """Each cell's number. In `1,234` the mark means what it does in the other cells.

    With nothing to compare, `1.234` has decimals, unless the caller `doubts_points`.
    """
    distinct = dict.fromkeys(cells)
    marks = {decimal or "."}
    points = max(map(str.count, distinct, repeat(".")), default=0)
    if not decimal and (doubts_points or points > 1 or "," in "".join(distinct)):
        marks = set(map(_sure_mark, distinct)) - {""}
    point = "." if marks == {"."} else ""
    weights: dict[str, int | Decimal] = {}
    if points:
        from decimal import Decimal  # whole numbers spare every start this import
    for cell in distinct:
        if cell.replace(point, "", 1).isdecimal() and len(cell) < LONGEST_NUMBER:
            weights[cell] = Decimal(cell) if "." in cell else int(cell)
            continue
        if point and point in cell and re.fullmatch(_MODEST, cell):
            weights[cell] = Decimal(cell)
            continue
        try:
            weights[cell] = _read(cell, marks, decimal)
        except OptionNeeded as error:
            error.line = lines[cells.index(cell)]
            raise
    return list(map(weights.__getitem__, cells))


def _read(cell: str, marks: set[str], decimal: str | None) -> int | Decimal:
    import decimal as exact

    text = _with_a_point(cell.replace("−", "-"), marks, decimal)
    try:
        is_plain = len(text) < LONGEST_NUMBER and _PLAIN.fullmatch(text)
        weight: Decimal | None = plain_weight(exact.Decimal(text)) if is_plain else None
    except ArithmeticError:  # an exponent of many digits
        weight = None
    if weight is None:
        fault = f"{quote(cell)} is not a finite number of a usable size" if cell else "is missing"
        mend = Remedy("to count every edge as 1", unweighted=True)
        raise OptionNeeded(f"the weight {fault}; mend it", None, mend)
    return int(text) if "." not in text and text[1:].isdecimal() else weight


def _with_a_point(text: str, marks: set[str], decimal: str | None) -> str:
    """The number without thousands marks, and with a point as its decimal mark."""
    if marks == {"."} and _PLAIN.fullmatch(text):
        return text
    sure = _sure_mark(text)
    if decimal and sure not in ("", decimal) and is_number(text):
        problem = f'the decimal mark of {quote(text)} is not "{decimal}"'
        raise OptionNeeded(problem, None, Remedy("if it is so throughout", decimal=sure))
    if grouped := re.fullmatch(_GROUPED, text):
        mark = grouped[1]
        if not sure and mark in ".," and len(marks) != 1:
            raise OptionNeeded(
                f'in {quote(text)}, "{mark}" could mark decimals or thousands',
                None,
                Remedy("for decimals", decimal=mark),
                Remedy("for thousands", decimal=",."[mark == ","]),
            )
        if sure or mark not in marks:
            text = text.replace(mark, "")
    return text.replace(",", ".")


def _sure_mark(cell: str) -> str:
    """The decimal mark that this number must have, or ""."""
    last = max(cell.rfind("."), cell.rfind(","))
    mark = cell[last] if last >= 0 else ""
    grouped = mark and last == len(cell) - 4 and re.fullmatch(_GROUPED, cell.replace("−", "-"))
    if not grouped:
        return mark
    if grouped["decimals"]:
        return grouped["decimals"][0]
    return {".": ",", ",": "."}.get(grouped[1], "") if grouped[2] else ""
