"""Splits a table's lines into rows of cells."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, too_many_edges
from clew.graphs.reading.lines import COMMENT_MARKS, SAMPLE, contents, no_edges, words_of
from clew.graphs.reading.numbers import is_meant_as_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.delimiters import SPACE, find_delimiter
from clew.graphs.reading.titles import end_titles
from clew.text import printable, quote

MOST_TOP_ROWS = 8  # of titles, counts and header
MOST_ROWS = MOST_EDGES + MOST_TOP_ROWS


class Rows(NamedTuple):
    """The rows that are neither blank nor comments."""

    cells: list[list[str]]
    lines: list[int]  # the number of each row's first line
    delimiter: str

    def below(self, count: int) -> "Rows":
        """All but the first `count` rows."""
        return Rows(self.cells[count:], self.lines[count:], self.delimiter) if count else self


def split_rows(lines: list[str], options: Options) -> Rows:
    delimiter = options.delimiter or ("\t" if options.format == "tsv" else None)
    top = lines[:MOST_TOP_ROWS]
    if top and top[0][:-1] == "sep=" and top[0][-1] != '"':  # as Excel writes it
        top[0], delimiter = "", delimiter or top[0][-1]
    lines = ["" if _is_rule(line) else line for line in top] + lines[MOST_TOP_ROWS:]
    marks = () if options.comments is False else COMMENT_MARKS
    if len(lines) > MOST_ROWS and any(islice(contents(lines, marks), MOST_ROWS, None)):
        raise too_many_edges()
    if delimiter is None:
        sample = islice(contents(lines, marks), SAMPLE)
        delimiter = find_delimiter([line[:10_000] for _, line in sample])
    split = _split_at_spaces if delimiter == SPACE else _split_as_csv
    rows = Rows([], [], delimiter)
    comments = split(lines, marks, rows)
    if options.comments is None:
        _check_comments(comments, rows)
    if not any(map(any, rows.cells)):
        raise no_edges()
    return _without_padding(rows) if delimiter == "\t" else rows


def _is_rule(line: str) -> bool:
    """Whether this is a line such as that under the header of a Markdown table."""
    return ("---" in line or "===" in line) and not line.strip("-=+|: \t")


def _split_at_spaces(lines: list[str], marks: tuple[str, ...], rows: Rows) -> dict[int, str]:
    """Fill the rows, and return the comments by their lines."""
    comments = {}
    cells, numbers = rows.cells, rows.lines
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(marks):
            comments[number] = line
        elif line.strip('" \t'):  # a row of empty cells may have them in quotes
            cells.append(words_of(line, number, bool(marks)))
            numbers.append(number)
    return comments


def _split_as_csv(lines: list[str], marks: tuple[str, ...], rows: Rows) -> dict[int, str]:
    import csv

    comments = {}
    start = 0  # the line on which the row in hand began, or 0 between rows

    def texts() -> Iterator[str]:
        nonlocal start
        for number, line in enumerate(lines, 1):
            if not start and line.lstrip().startswith(marks):
                comments[number] = line.strip()
            else:
                start = start or number
                yield f"{line}\n"
        if start:
            raise InputError("a quotation mark is not closed", start)

    reader = partial(csv.reader, delimiter=rows.delimiter, skipinitialspace=True)
    try:
        for row in reader(texts()):
            if '"' in lines[start - 1] and (breaks := "".join(row).count("\n")):
                # A cell may span lines, but a stray quotation mark must not swallow rows.
                next(reader(lines[start - 1 : start + breaks], strict=True))
            if any(cells := list(map(str.strip, row))):
                rows.cells.append(cells)
                rows.lines.append(start)
            start = 0
    except csv.Error as error:
        raise InputError(
            printable(f"a quotation mark is out of place, or a cell too long: {error}"), start
        ) from None
    return comments


def _check_comments(comments: dict[int, str], rows: Rows) -> None:
    """Refuse a comment that may be a row whose first cell starts with the mark, such as `#12`."""
    widths = {len(row) for row in rows.cells[:SAMPLE]}
    for number, line in comments.items():
        if not line.lstrip("#%/")[:1].strip():
            continue
        if rows.delimiter == SPACE:  # here an edge is often put out of use in this way
            cells = line.split()
            is_row = len(cells) > 1 and cells[1][0] == line[0] and cells[1][1:2].isalnum()
        else:
            cells = [cell.strip() for cell in line.rstrip(rows.delimiter).split(rows.delimiter)]
            has_weight = len(cells) == 3 and is_meant_as_number(cells[2])
            is_row = len(cells) > 1 and (len(cells) in widths | {2} or has_weight)
        is_header = not rows.lines or number < rows.lines[0]
        if is_row and not (is_header and any(pair.is_usual for pair in end_titles(cells[:100]))):
            raise OptionNeeded(
                f"{quote(line)} could be a comment or an edge",
                number,
                Remedy("if such lines are edges", comments=False),
                Remedy("if they are comments", comments=True),
            )


def _without_padding(rows: Rows) -> Rows:
    """Several tabs are one where they only line up the columns, which they show by varying."""
    if len(set(map(len, rows.cells))) == 1 or all(map(all, rows.cells)):
        return rows
    filled = [list(filter(None, row)) for row in rows.cells]
    return rows._replace(cells=filled) if len(set(map(len, filled))) == 1 else rows
