"""Graphs from text: an edge list, or CSV or TSV as a spreadsheet saves it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from clew.errors import InputError
from clew.graphs.edge_list import EdgeList, from_edges
from clew.graphs.numbers import looks_like_a_number, weight_reader
from clew.graphs.table import MOST_TITLE_ROWS, SPACES, Row, read_rows
from clew.text import plural, quote

GRAPH_MEGABYTES = 64
ENDS = "(node|vertex|city|town|point|end)"
TAIL_TITLE = rf"from|source|src|start|origin|tail|parent|u|od|z|{ENDS}(1|a|u)|(from|source){ENDS}"
HEAD_TITLE = rf"to|target|dst|dest|destination|end|head|child|v|do|{ENDS}(2|b|v)|(to|target){ENDS}"
WEIGHT_TITLE = r"(weight|length|cost|distance|dist|value|waga|długość).*|w"


class _Columns(NamedTuple):
    tail: int = 0
    head: int = 1
    weight: int = 2
    width: int = 3


def parse(
    text: str,
    *,
    directed: bool = False,
    header: bool | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
) -> EdgeList:
    """Read lines of `u v [weight]`. The result can be given to `longest_path` as the graph.

    Args:
        header: whether the first row holds the columns' titles.
        delimiter: the character between columns; " " for any white space.
        decimal: "." or ",".

    These three are worked out from the text unless that is ambiguous.
    """
    rows, delimiter = read_rows(text, delimiter)
    columns = _Columns()
    if header is not False:
        rows, columns = _below_header(rows, bool(header), delimiter)
    if not rows:
        raise InputError('there are no edges here; write one on each line, as in "a b 2.5"')
    weights = [cells[columns.weight] for _, cells in rows if len(cells) > columns.weight]
    read_weight = weight_reader(weights, decimal, delimiter)

    def edges() -> Iterator[tuple[str, str, Any]]:
        tail, head, weight, count = columns
        for line, cells in rows:
            if not max(tail, head) < len(cells) <= count or not (cells[tail] and cells[head]):
                raise InputError(_shape_fault(cells, count, delimiter), line)
            has_weight = len(cells) > weight and cells[weight]
            yield cells[tail], cells[head], read_weight(cells[weight], line) if has_weight else 1

    return from_edges((), edges(), directed)


def _shape_fault(cells: list[str], count: int, delimiter: str) -> str:
    if len(cells) <= count:
        return f"an edge needs two vertices, and this line has only {quote(' '.join(cells))}"
    mark = "a space" if delimiter == SPACES else quote(delimiter)
    return (
        f"this line has {plural(len(cells), 'column')}, not {count}; quote any that contain {mark}"
    )


def _below_header(rows: list[Row], is_sure: bool, delimiter: str) -> tuple[list[Row], _Columns]:
    """Drop a title and a header from the top, but never a row that might be an edge."""
    for first, (line, cells) in enumerate(rows[:MOST_TITLE_ROWS]):
        rest = rows[first + 1 :]
        titled = _titled_columns(cells, line)
        if is_sure and (len(cells) > 1 or looks_like_a_number(cells[0])):
            return rest, titled or _Columns()
        is_set_apart = bool(rest) and (
            rest[0][0] > line + 1 or bool(_titled_columns(rest[0][1], None))
        )
        has_weight = len(cells) > 2 and looks_like_a_number(cells[2])
        if not titled and (has_weight or len(cells) == 2) and not _is_header(rest):
            if _counts_the_rest(cells, rest):
                raise _either(cells, "the numbers of vertices and edges", line)
            if has_weight or not _is_unlike_the_rest(cells, rest):
                return rows[first:], _Columns()
        if titled and has_weight and cells[:2] == ["u", "v"]:
            return rows[first:], _Columns()
        tail, head = (titled or _Columns())[:2]
        later = {cell for _, row in rest[_is_header(rest) :] for cell in row}
        names = set(cells[tail : tail + 1] + cells[head : head + 1])
        if names & later or has_weight or all(map(looks_like_a_number, names)):
            raise _either(cells, "a header", line)
        if titled or (len(cells) == 3 and not is_set_apart):
            return rest, titled or _Columns()
        if len(cells) > 1 and not is_set_apart:
            raise _either(cells, "a title", line)
    return rows[MOST_TITLE_ROWS:], _Columns()


def _is_header(rows: list[Row]) -> bool:
    """Whether the first of these rows is plainly a header, so that what is above it is a title."""
    if not rows:
        return False
    cells = rows[0][1]
    return (
        len(cells) > 2 and not looks_like_a_number(cells[2]) and bool(_titled_columns(cells, None))
    )


def _titled_columns(cells: list[str], line: int | None) -> _Columns | None:
    """The columns, if this row has usual titles for both ends."""
    titles = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]

    def find(pattern: str) -> int | None:
        return next((at for at, title in enumerate(titles) if re.fullmatch(pattern, title)), None)

    tail, head, weight = find(TAIL_TITLE), find(HEAD_TITLE), find(WEIGHT_TITLE)
    if tail is None or head is None or tail == head:
        return None
    if weight is None:
        others = [
            at
            for at, title in enumerate(titles)
            if at not in (tail, head) and title not in ("", "id")
        ]
        if len(others) > 1 and line is not None:
            raise InputError('there are several other columns; title one of them "weight"', line)
        weight = others[0] if others else len(cells)
    return _Columns(tail, head, weight, max(len(cells), weight + 1))


def _is_unlike_the_rest(cells: list[str], rest: list[Row]) -> bool:
    """Two words that are no vertices elsewhere, above edges that all have weights."""
    is_apart = all(len(row) > 2 and row[0] not in cells and row[1] not in cells for _, row in rest)
    return bool(rest) and is_apart and not all(map(looks_like_a_number, cells))


def _counts_the_rest(cells: list[str], rest: list[Row]) -> bool:
    """Contest files start with the numbers of vertices and edges, which look like an edge."""
    if len(cells) != 2 or cells[1] != str(len(rest)) or not re.fullmatch(r"\d{1,9}", cells[0]):
        return False
    names = {name for _, row in rest for name in row[:2]}
    count = min(int(cells[0]), len(names) + 1)
    numberings = [set(map(str, range(first, first + count))) for first in (0, 1)]
    return len(names) > 2 and (names in numberings or all(len(row) > 2 for _, row in rest))


def _either(cells: list[str], other: str, line: int) -> InputError:
    shown = quote(" ".join(cells))
    return InputError(f"{shown} could be an edge or {other}; use --header or --no-header", line)
