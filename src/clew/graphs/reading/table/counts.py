"""Tells a first row of counts, as contests and many programs write it, from an edge."""

from collections.abc import Iterable
from itertools import islice

from clew.errors import InputError
from clew.graphs.reading.options import OptionNeeded, Remedy
from clew.graphs.reading.table.rows import MOST_TOP_ROWS, Rows
from clew.text import plural, quote


def take_counts(rows: Rows, header: bool | None, is_owed: bool) -> None:
    """Ask about counts at the top, or take them off if the caller says that there is a `header`.

    `is_owed` says that no row has yet been taken for that header.
    """
    for taken in range(MOST_TOP_ROWS):
        line, numbers = rows.lines[0], _whole_numbers(rows.first(1)[0])
        if not numbers or len(rows) == 1:
            return
        if len(numbers) > 1:
            _refuse_several_graphs(rows)
            if (taken or not is_owed) and not _could_count(numbers, rows):
                return
        if not header:
            remedies = [Remedy("if it is no edge", header=True)]
            remedies += [Remedy("if it is one", header=False)] * (len(numbers) > 1)
            shown = quote(" ".join(map(str, numbers)))
            raise OptionNeeded(f"{shown} could count the vertices or the edges", line, *remedies)
        rows.pop()
        if len(numbers) > 1:
            return _refuse_further_rows(numbers, line, rows)


def _refuse_further_rows(counts: list[int], line: int, rows: Rows) -> None:
    """Refuse rows beyond the count of edges, such as a contest's queries."""
    vertices, edges = counts[:2]
    is_counted = len(rows) in (*counts, 2 * edges)  # each edge may be listed from both its ends
    if not is_counted and 0 < min(vertices, len(rows)) - 1 <= edges < len(rows):
        cause = f"this comes after the {plural(edges, 'edge')} that line {line} counts"
        raise InputError(f"{cause}; leave only the edges in the file", rows.lines[edges])


def _could_count(numbers: list[int], rows: Rows) -> bool:
    """Whether the first row's numbers could count the vertices and the rows below it."""
    first, second, *more = numbers
    count, sample = len(rows) - 1, rows.first()[1:]
    if not any(name.isdecimal() for row in sample for name in row[:2]):
        return True
    if all(len(_filled(row)) != len(numbers) for row in sample):  # it is unlike the edges
        return count in numbers[1:] or _fit(first, islice(rows, 1, None))
    # Further rows may be queries, a mark of the end, or the edges from their other ends.
    has_more_rows = not more and (first < second < count or count in (second + 1, 2 * second))
    is_joined = count > 2 and second >= first - 1  # rarer layouts need edges enough for that
    is_exact = numbers in ([first, count], [first, first, count]) or (is_joined and second == count)
    is_reversed = count > 3 and numbers == [count, second] and count >= second - 1
    return (
        (is_exact and _fit(first, islice(rows, 1, None)))
        or (is_reversed and _fit(second, islice(rows, 1, None)))
        or (is_joined and has_more_rows and _fit(first, islice(rows, 1, count)))
    )


def _refuse_several_graphs(rows: Rows) -> None:
    """Refuse rows that are, to the last, lines of counts with as many edges below each."""
    starts = []
    remaining, at = iter(rows), 0
    for row in remaining:
        numbers = _whole_numbers(row)
        if at == len(rows) - 1 and set(numbers) == {0}:  # a usual mark of the end
            break
        if len(numbers) != 2 or at + numbers[1] >= len(rows):
            return
        if not _fit(numbers[0], islice(remaining, numbers[1])):
            return
        starts += [rows.lines[at]] * (numbers[1] > 0)
        at += 1 + numbers[1]
    if len(starts) > 1:
        problem = "a second graph seems to start here, with its counts; save each in its own file"
        raise OptionNeeded(problem, starts[1], Remedy("if every line is an edge", header=False))


def _fit(size: int, edges: Iterable[list[str]]) -> bool:
    """Whether a graph of this many vertices could have these edges."""
    names: set[str] = set()
    highest = 0
    for edge in edges:
        names.update(edge[:2])
        highest = max(highest, 0, *_whole_numbers(edge[:2]))
        if len(names) > size:
            return False
    return (len(names) == size and str(size) not in names) or highest + ("0" in names) <= size


def _filled(row: list[str]) -> list[str]:
    return list(filter(None, row))


def _whole_numbers(row: list[str]) -> list[int]:
    """The row's numbers, if it starts with one and has nothing else."""
    cells = _filled(row)
    are_whole = row[0] and all(cell.isdecimal() and len(cell) < 20 for cell in cells)
    return list(map(int, cells)) if are_whole else []
