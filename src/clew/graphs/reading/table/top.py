"""Takes off what stands above a table's edges: a caption, counts, and the columns' titles."""

import re
from itertools import chain, filterfalse, zip_longest

from clew.graphs.reading.numbers import are_numbers, is_number, is_value
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.counts import take_counts
from clew.graphs.reading.table.delimiters import SPACE
from clew.graphs.reading.table.rows import MOST_TOP_ROWS, PLAIN_WIDTH, Rows, usual_width
from clew.graphs.reading.titles import Kind, end_pairs, kind_of
from clew.text import quote


def take_titles(rows: Rows, lines: list[str], options: Options) -> list[str]:
    """Leave only edges in `rows`, and return the titles, if there are any."""
    if options.header is False:
        return []
    size = len(rows)
    while size - len(rows) < MOST_TOP_ROWS and len(rows) > 1 and _is_caption(rows):
        rows.pop()
    take_counts(rows, options.header, bool(options.header) and len(rows) == size)
    is_owed = options.header and len(rows) == size  # the caller says that some row is no edge
    verdict = _are_titles(rows)
    if verdict or is_owed or (verdict is None and options.header):
        return rows.pop()
    if verdict is None:
        remedies = [Remedy("if it is no edge", header=True)]
        if len(rows) == size:  # or else the caption would be an edge too
            remedies.append(Remedy("if it is one", header=False))
        shown = quote(" ".join(rows.first(1)[0]))
        raise OptionNeeded(f"{shown} could be an edge or titles", rows.lines[0], *remedies)
    return _titles_in_comment(rows, lines)


def _are_titles(rows: Rows) -> bool | None:
    """Whether the first row holds the titles. None if the signs disagree."""
    row, *below = rows.first()
    if row[1:] and row == ["", *map(str, range(len(row) - 1))]:  # pandas numbers its columns
        return True
    has_value, words = any(map(is_value, row)), _words_above_numbers(row, below)
    if len(row) - row.count("") < 2 or not below:
        return not has_value and bool(end_pairs(row, in_words=True))
    if has_value:
        is_odd = words or _is_apart(rows) or end_pairs(row, in_words=True)
        return None if is_odd and not rows.recur(words or row[:2]) else False
    if Kind.AMOUNT in map(kind_of, words):
        return True
    if row[0] == row[1] != "" or rows.recur(row):
        is_odd = (words and not rows.recur(words)) or end_pairs(row, in_words=True)
        return None if is_odd else False
    # An edge that touches no other matters only beside weights, which may all be less than its 1.
    has_untitled_numbers = any(are_numbers(column) for column in _columns(below)[len(row) :])
    return None if has_untitled_numbers and not end_pairs(row) else True


def _is_caption(rows: Rows) -> bool:
    """Whether the first row is a title of the whole table."""
    if all(map(is_number, filled := list(filter(None, rows.first(1)[0])))):
        return False
    row, *below = rows.first()
    if _names_the_ends(row, below, rows.delimiter):
        return False
    for at, titles in enumerate(below[:MOST_TOP_ROWS], 1):
        if _names_the_ends(titles, below[at:], rows.delimiter):
            return not rows.recur(filterfalse(is_number, filled[:2]))
    words, width = re.findall(r"[^\s,;|]+", " ".join(filled)), usual_width(below)
    if rows.recur(words[:2]):
        return False
    is_misfit = len(filled) == 1 or len(filled) > max(width, PLAIN_WIDTH)
    if _is_apart(rows):
        is_above_titles = not any(map(is_value, below[0])) and _words_above_numbers(
            below[0], below[1:]
        )
        return bool(
            is_misfit or is_above_titles or (len(filled) != width and not is_value(row[-1]))
        )
    if len(filled) == 1:  # unless it is an edge with another delimiter
        return width > 1 and not (len(words) == PLAIN_WIDTH and is_number(words[-1]))
    return is_misfit and rows.delimiter == SPACE and not any(map(is_number, filled))


def _names_the_ends(row: list[str], below: list[list[str]], delimiter: str) -> bool:
    """Whether the row is like `from,to`, and is neither an edge nor prose."""
    if any(map(is_value, row)) or not below or not (pairs := end_pairs(row, in_words=True)):
        return False
    is_prose = delimiter == SPACE and pairs != [(0, 1)] and len(row) > usual_width(below)
    return not is_prose and {row[end] for end in pairs[0]}.isdisjoint(chain(*below))


def _is_apart(rows: Rows) -> bool:
    """Whether there is a gap below the first row, and none below the second."""
    first, second, *third = rows.lines[:3]
    return second > first + 1 and third in ([], [second + 1])


def _columns(rows: list[list[str]]) -> list[list[str]]:
    return [list(filter(None, column)) for column in zip_longest(*rows)]


def _words_above_numbers(row: list[str], below: list[list[str]]) -> list[str]:
    if all(map(is_number, row)):  # which spares a plain list of edges the work
        return []
    columns = zip(row, _columns(below), strict=False)
    return [cell for cell, cells in columns if cell and not is_value(cell) and are_numbers(cells)]


def _titles_in_comment(rows: Rows, lines: list[str]) -> list[str]:
    """Titles in a comment just above the edges, as NumPy and SNAP write them."""
    above = lines[rows.lines[0] - 2].strip() if rows.lines[0] > 1 else ""
    if not above.startswith(("#", "%")):
        return []
    cells = above.lstrip("#% ").split(None if rows.delimiter == SPACE else rows.delimiter)
    titles = list(map(str.strip, cells))
    if len(titles) != rows.widths[0] or any(map(is_value, titles)):
        return []
    return titles if any(head == tail + 1 for tail, head in end_pairs(titles)) else []
