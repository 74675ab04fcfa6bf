"""Splits an edge list or a spreadsheet's file into rows of cells."""

import csv
import re
import shlex
import unicodedata
from collections.abc import Iterator
from itertools import islice

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, too_many_edges
from clew.graphs.numbers import looks_like_a_number
from clew.text import lines_of

SPACES = " "
COMMENT_MARKS = ("#", "%", "//")
SAMPLE_LINES = 200
MOST_TITLE_ROWS = 8
ATTRIBUTES = re.compile(r"""\{(?:\s*['"]weight['"]\s*:\s*([^,{}]*?))?\s*\}\s*$""")
NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,' \u202f]*([eE][-+]?\d+)?")
COORDINATES = re.compile(r"(\(?-?\d+,-?\d+\)?(\s+|$)){2}")  # as names, in "0,0 0,1 5"

Row = tuple[int, list[str]]  # with the number of its line


def read_rows(text: str, delimiter: str | None) -> tuple[list[Row], str]:
    """The rows that are neither blank nor comments, and their delimiter."""
    lines = lines_of(unicodedata.normalize("NFC", text))
    if lines and (declared := re.fullmatch(r"sep=(.)", lines[0])):  # as Excel writes it
        lines[0], delimiter = "", delimiter or declared[1]
    if len(lines) > MOST_EDGES + MOST_TITLE_ROWS < sum(1 for _ in _contents(lines)):
        raise too_many_edges()
    delimiter = delimiter or _delimiter(list(islice(_contents(lines), SAMPLE_LINES)))
    if delimiter == SPACES:
        return list(_split_on_spaces(lines)), delimiter
    return _without_empty_columns(list(_split_cells(lines, delimiter))), delimiter


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    if not any("" in cells for _, cells in rows):
        return rows
    used = {at for _, cells in rows if len(cells) > 1 for at, cell in enumerate(cells) if cell}
    return [(line, [c for at, c in enumerate(cells) if c or at in used]) for line, cells in rows]


def _contents(lines: list[str]) -> Iterator[str]:
    return (line for line in map(str.strip, lines) if line and not line.startswith(COMMENT_MARKS))


def _delimiter(sample: list[str]) -> str:
    """The one that makes the lines look most like edges. Spaces lose a tie."""
    sample = [re.sub(r'"[^"]*"', "0", line) for line in sample]
    scores = {mark: sum(_likeness(line, mark) for line in sample) for mark in "\t;,| "}
    best = max(scores, key=scores.__getitem__)
    if best == SPACES and scores[best] > scores["\t"] == len(sample):
        raise InputError("the columns could be split at tabs or at spaces; use --delimiter")
    return best if scores[best] else SPACES


def _likeness(line: str, delimiter: str) -> int:
    """2 if the line splits into names and a number, 1 if into two names, else 0."""
    if COORDINATES.match(line):
        return 2 * (delimiter == SPACES)
    if delimiter == SPACES:
        cells = ATTRIBUTES.sub(r"\1", re.sub(r"\s#.*", "", line)).split()
        if re.search("[,;]", "".join(cells[:2])):
            return 0
    else:
        cells = [cell.strip() for cell in line.rstrip(delimiter).split(delimiter)]
    if len(cells) < 3:
        return len(cells) - 1
    has_number = any(NUMBER.fullmatch(cell) for cell in cells)
    is_table = delimiter != SPACES and (delimiter != "\t" or all(cells[:2]))
    return (
        2
        if (has_number and is_table) or (len(cells) == 3 and NUMBER.fullmatch(cells[2]))
        else int(is_table)
    )


def _split_on_spaces(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith(COMMENT_MARKS):
            continue
        if "#" in line and '"' not in line:
            line = re.sub(r"\s#.*", "", line)
        if "{" in line:  # as networkx writes an edge list
            line = ATTRIBUTES.sub(r"\1", line)
        if cells := _split_quoted(line, number) if '"' in line else line.split():
            yield number, cells


def _split_quoted(line: str, number: int) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.quotes, words.escape = True, '"', ""
    try:
        return list(words)
    except ValueError:
        raise InputError("a quotation mark is not closed", number) from None


def _split_cells(lines: list[str], delimiter: str) -> Iterator[Row]:
    texts = (f"{line.strip(' ')}\n" for line in _without_comments(lines, delimiter))
    reader, line = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for row in reader:
            if reader.line_num > line and any(delimiter in cell for cell in row if "\n" in cell):
                raise InputError("a quotation mark is not closed", line)
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"this is not valid CSV: {error}", line) from None


def _without_comments(lines: list[str], delimiter: str) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if not line.lstrip().startswith(COMMENT_MARKS):
            yield line
            continue
        cells = line.strip().rstrip(delimiter).split(delimiter)
        fits_an_edge = len(cells) == 2 or (len(cells) == 3 and looks_like_a_number(cells[2]))
        if fits_an_edge and not re.match(r"\s*[#%/]+\s", line):
            cause = (
                "this could be a comment or an edge; put a space after the mark, or quote the name"
            )
            raise InputError(cause, number)
        yield ""
