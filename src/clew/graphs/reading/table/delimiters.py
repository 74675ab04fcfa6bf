"""Finds the one delimiter that fits a table's rows."""

import re
from collections import Counter

from clew.graphs.reading.numbers import is_number
from clew.graphs.reading.options import OptionNeeded, Remedy

SPACE = " "  # stands for any white space
MARKS = "\t;|,"
NAMES = {SPACE: "spaces", "\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
COORDINATES = r"-?\d++(?:,-?\d++)++"  # as a name: 3,4


def find_delimiter(sample: list[str]) -> str:
    """The mark that splits most lines alike, or else white space. Titles need not fit."""
    if set(MARKS).isdisjoint("".join(sample)):
        return SPACE
    lines = _outlines(sample)
    fits = {mark: _fit(lines, mark) for mark in MARKS}
    best = max(fits.values())
    marks = [mark for mark in MARKS if fits[mark] == best]
    lines_with_mark = [line for line in lines if marks[0] in line]
    if not best or 2 * len(lines_with_mark) < len(lines):
        return SPACE
    if "," in marks[1:] and not re.search(r",(?![ \d])", "\n".join(lines_with_mark)):
        marks.remove(",")  # they are within cells, as in "Doe, J;Roe, R;2,5"
    spaced = _fit(lines, SPACE)
    if "\t" in marks and spaced > best:  # they only line up the columns
        return SPACE
    if spaced >= best:
        if marks == [","] and all(map(_has_commas_only_in_numbers, lines_with_mark)):
            return SPACE
        if all(_is_weighted_by_spaces(line, marks[0]) for line in lines_with_mark):
            marks.append(SPACE)
    if len(marks) > 1:
        problem = f"the columns could be split at {' or at '.join(map(NAMES.__getitem__, marks))}"
        raise OptionNeeded(problem, None, *(Remedy(delimiter=mark) for mark in marks))
    return marks[0]


def _outlines(sample: list[str]) -> list[str]:
    """The lines without what parts no cells: quoted text, tuples, comments and padding."""
    text = re.sub(r'"(?:[^"]|"")*+"', "x", "\n".join(sample))
    text = re.sub(r"(?<!\S)\([^()\n]*+\)(?!\S)", "x", text)
    text = re.sub(r"[ \t]# .*|(?<=[;|,])\t+", "", text)
    return list(filter(None, (line.rstrip(MARKS + SPACE) for line in text.split("\n"))))


def _split(line: str, mark: str) -> list[str]:
    return line.split(None if mark == SPACE else mark)


def _fit(lines: list[str], mark: str) -> int:
    """The most lines that the mark splits into the same number of cells."""
    widths = Counter(len(_split(line, mark)) for line in lines)
    return max((count for width, count in widths.items() if width > 1), default=0)


def _has_commas_only_in_numbers(line: str) -> bool:
    """As in `a b 2,5` and `0,0 0,1`, but not `Gate 1,2`."""
    words = line.split()
    numeric = [word for word in words if "," in word]
    are_numbers = all(is_number(word) or re.fullmatch(COORDINATES, word) for word in numeric)
    return are_numbers and (len(words) > 2 or len(numeric) == 2)


def _is_weighted_by_spaces(line: str, mark: str) -> bool:
    """Whether white space sets a weight apart where the mark does not: `a,b 5`, `a b<tab>5`."""
    words, cells = line.split(), line.split(mark)
    return len(cells) == 2 and is_number(words[-1]) and len(words) == (3 if mark == "\t" else 2)
