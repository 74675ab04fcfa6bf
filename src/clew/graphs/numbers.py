"""Reads a column of weights exactly, whichever decimal mark it has."""

import re
from collections.abc import Callable
from decimal import Decimal

from clew.errors import InputError
from clew.graphs.weights import plain_weight
from clew.text import quote

LONGEST_NUMBER = 400
PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,4})?", re.IGNORECASE)
GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,' \u202f’])\d{3}(\1\d{3})*(?P<rest>(?!\1)[.,]\d+)?")


def looks_like_a_number(cell: str) -> bool:
    """Whether a cell was meant as one, valid or not, and so is no column's title."""
    return bool(re.match(r"(?i)\s*[-+−]?([.,]?\d|(nan|inf|infinity|∞)\s*$)", cell))


def weight_reader(
    cells: list[str], decimal: str | None, delimiter: str
) -> Callable[[str, int], int | Decimal]:
    """A reader for these cells. In `1,234` the mark means what it does in the column's others."""
    marks = {decimal} if decimal else {_sure_mark(cell) for cell in cells if not cell.isdigit()}
    marks &= {".", ","}

    def is_decimal(mark: str, cell: str, line: int) -> bool:
        if len(marks) == 1:
            return mark in marks
        if (mark == "." and not marks) or (mark == "," and delimiter == ";" and not marks):
            return True
        cause = f'in {quote(cell)}, "{mark}" could mark thousands or decimals; use --decimal'
        raise InputError(cause, line)

    def read(cell: str, line: int) -> int | Decimal:
        if cell.isdecimal() and len(cell) < LONGEST_NUMBER:
            return int(cell)
        text = cell.replace("−", "-")
        if grouped := GROUPED.fullmatch(text):
            mark = grouped[1]
            if _sure_mark(text) or mark not in ".," or not is_decimal(mark, cell, line):
                text = text.replace(mark, "")
        text = text.replace(",", ".")
        if (
            len(text) < LONGEST_NUMBER
            and PLAIN.fullmatch(text)
            and plain_weight(weight := Decimal(text)) is not None
        ):
            return weight
        raise InputError(f"the weight {quote(cell)} is not a finite number of a usable size", line)

    return read


def _sure_mark(cell: str) -> str:
    """The decimal mark that this number must have, or ""."""
    grouped = GROUPED.fullmatch(cell.replace("−", "-"))
    if grouped is None:
        return "," if "," in cell else "." if "." in cell else ""
    if grouped["rest"]:
        return grouped["rest"][0]
    return {".": ",", ",": "."}.get(grouped[1], "") if grouped[2] else ""
