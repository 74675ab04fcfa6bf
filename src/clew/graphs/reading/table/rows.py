"""Splits a table's lines into rows of cells."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, islice

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, too_many_edges
from clew.graphs.reading.lines import COMMENT_MARKS, SAMPLE, contents, no_edges, words_of
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.delimiters import SPACE, find_delimiter
from clew.graphs.reading.titles import end_pairs
from clew.text import printable, quote

PLAIN_WIDTH = 3  # u v weight
MOST_TOP_ROWS = 8  # above the edges
MOST_ROWS = MOST_EDGES + MOST_TOP_ROWS


class Rows:
    """The rows that are neither blank nor comments."""

    def __init__(self, delimiter: str) -> None:
        self.delimiter = delimiter
        self.cells: list[str] = []  # end to end: a list for each row would double time and memory
        self.widths: list[int] = []
        self.lines: list[int] = []  # where each row starts

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[list[str]]:
        cells = iter(self.cells)
        return (list(islice(cells, width)) for width in self.widths)

    def first(self, count: int = SAMPLE) -> list[list[str]]:
        return list(islice(self, count))

    def column(self, at: int) -> list[str]:
        """With blanks for the rows that are too short."""
        cells, widths = self.cells, self.widths
        if at < widths[0] and widths.count(widths[0]) == len(widths):
            return cells[at :: widths[0]]
        rows = zip(accumulate(widths, initial=0), widths, strict=False)
        return [cells[start + at] if at < width else "" for start, width in rows]

    def recur(self, names: Iterable[str]) -> bool:
        """Whether any of the names is a cell below the first row."""
        return not set(filter(None, names)).isdisjoint(islice(self.cells, self.widths[0], None))

    def pop(self) -> list[str]:
        """Take out the first row."""
        row = self.cells[: self.widths[0]]
        del self.cells[: len(row)], self.widths[0], self.lines[0]
        return row


def usual_width(rows: list[list[str]]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def split_rows(lines: list[str], options: Options) -> Rows:
    delimiter = options.delimiter or ("\t" if options.format == "tsv" else None)
    lines = lines.copy()
    if lines and lines[0][:-1] == "sep=" and lines[0][-1] != '"':  # as Excel writes it
        lines[0], delimiter = "", delimiter or lines[0][-1]
    lines[:MOST_TOP_ROWS] = ("" if _is_underline(line) else line for line in lines[:MOST_TOP_ROWS])
    marks = () if options.comments is False else COMMENT_MARKS
    if len(lines) > MOST_ROWS and any(islice(contents(lines, marks), MOST_ROWS, None)):
        raise too_many_edges()
    sample = [line[:10_000] for _, line in islice(contents(lines, marks), SAMPLE)]
    rows = Rows(delimiter or find_delimiter(sample))
    comments = (_split_at_spaces if rows.delimiter == SPACE else _split_as_csv)(lines, marks, rows)
    if options.comments is None:
        _check_comments(comments, rows)
    if not any(rows.cells):
        raise no_edges()
    if rows.delimiter == "\t" and "" in rows.cells and len(set(rows.widths)) > 1:
        filled = [len(row) - row.count("") for row in rows]
        if len(set(filled)) == 1:  # several tabs only line up the columns
            rows.cells, rows.widths = list(filter(None, rows.cells)), filled
    return rows


def _is_underline(line: str) -> bool:
    """Whether this is a line such as that under the titles of a Markdown table."""
    return ("---" in line or "===" in line) and not line.strip("-=+|: \t")


def _split_at_spaces(lines: list[str], marks: tuple[str, ...], rows: Rows) -> dict[int, str]:
    """Fill the rows, and return the comments by their lines."""
    comments = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(marks):
            comments[number] = line
        elif line.strip('" \t'):  # a row of empty cells may have them in quotes
            row = words_of(line, number, bool(marks))
            rows.cells += row
            rows.widths.append(len(row))
            rows.lines.append(number)
    return comments


def _split_as_csv(lines: list[str], marks: tuple[str, ...], rows: Rows) -> dict[int, str]:
    import csv

    comments = {}
    start = 0  # the line on which the row in hand began, or 0 between rows
    has_notes = bool(marks) and rows.delimiter == "\t"  # as after white space

    def texts() -> Iterator[str]:
        nonlocal start
        for number, line in enumerate(lines, 1):
            if not start and line.lstrip().startswith(marks):
                comments[number] = line.strip()
                continue
            if has_notes and "# " in line and '"' not in line:
                line = line.partition(" # ")[0].partition("\t# ")[0]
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
                rows.cells += cells
                rows.widths.append(len(cells))
                rows.lines.append(start)
            start = 0
    except csv.Error as error:
        cause = f"a quotation mark is out of place, or a cell too long: {error}"
        raise InputError(printable(cause), start) from None
    return comments


def _check_comments(comments: dict[int, str], rows: Rows) -> None:
    """Ask about a comment that may be a row whose first cell starts with the mark, as `#12`."""
    widths = {2, PLAIN_WIDTH, *rows.widths[:SAMPLE]}
    for number, line in comments.items():
        if not line.lstrip("#%/")[:1].strip():
            continue
        if rows.delimiter == SPACE:  # here an edge is often put out of use in this way
            cells = line.split()
            is_row = len(cells) > 1 and cells[1][0] == line[0] and cells[1][1:2].isalnum()
        else:
            cells = line.rstrip(rows.delimiter).split(rows.delimiter)
            is_row = len(cells) in widths - {1}
        is_above = not rows.lines or number < rows.lines[0]
        if is_row and not (is_above and end_pairs(cells, in_words=True)):
            raise OptionNeeded(
                f"{quote(line)} could be a comment or an edge",
                number,
                Remedy("if such lines are edges", comments=False),
                Remedy("if they are comments", comments=True),
            )
