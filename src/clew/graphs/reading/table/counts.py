"""Tells a first row of counts, as contests and many programs write it, from an edge."""

from clew.errors import InputError
from clew.graphs.reading.lines import SAMPLE
from clew.graphs.reading.options import OptionNeeded, Remedy
from clew.graphs.reading.table.rows import Rows
from clew.text import plural


def could_be_counts(numbers: list[int], below: Rows) -> bool:
    """Whether these could count the vertices and edges below, or number the columns."""
    if len(numbers) == 1:
        return True
    rows = below.cells
    vertices, edges, *more = numbers
    claims = [] if more else [(vertices, edges)]  # what it may mean, as (vertices, rows below)
    if more and vertices == edges:  # a matrix's rows, columns and entries
        claims.append((vertices, more[0]))
    if len(numbers) not in (len(rows[0]), len(rows[len(rows) // 2 - 1])):
        claims.append((vertices, len(rows)))  # it is unlike the edges, whatever else it counts
        claims += [(max(vertices, edges), entries) for entries in more[:1]]  # an oblong matrix
    # Rarer layouts are suspected only with edges enough to join all the vertices.
    if len(rows) > 2 and more and edges >= vertices - 1:  # with a source, say
        claims.append((vertices, edges))
    if len(rows) > 3 and not more:
        if vertices - 1 <= edges < len(rows):  # with queries after the edges
            claims.append((vertices, len(rows) if edges > vertices else edges + 1))
        if vertices >= edges:  # the other way round
            claims.append((edges, vertices))
    if not more and _counts_loosely(vertices, edges, rows):
        return True
    has_words = not any(name.isdecimal() for row in rows[:SAMPLE] for name in row[:2])
    return has_words or any(count == len(rows) and _fit(size, rows) for size, count in claims)


def _counts_loosely(vertices: int, edges: int, rows: list[list[str]]) -> bool:
    """Whether both counts are exact, but for the way in which the edges are written."""
    if len(rows) == edges + 1 and {*rows[-1]} in ({"0"}, {"-1"}):  # a row that marks the end
        return _fit(vertices, rows[:-1])
    if len(rows) not in (edges, 2 * edges) or edges < max(2, vertices - 1):
        return False
    names = {name for row in rows for name in row[:2]}
    if len(rows) == edges:  # the vertices may have any numbers
        return len(names) == vertices and names.isdisjoint(map(str, (vertices, edges)))
    arcs = {tuple(row[:2]) for row in rows}  # each edge may be listed from both its ends
    return len(names) == vertices and all(arc[::-1] in arcs for arc in arcs)


def refuse_more_than_edges(numbers: list[int], line: int, below: Rows, is_sure: bool) -> None:
    """Refuse what would be misread if the counts were simply dropped.

    `is_sure` says that the caller knows them to be no edge.
    """
    if len(numbers) < 2:
        return
    rows = below.cells
    vertices, edges = numbers[:2]
    if len(rows) <= vertices and _is_metis(numbers, line, below):
        cause = "this looks like METIS, which clew does not read"
        as_edges = [Remedy("if each is one", header=False)] * (max(map(len, rows)) <= 3)
        raise OptionNeeded(f"{cause}; write an edge on each line", line, *as_edges)
    width = len(rows[0])
    if not (0 < edges < len(rows) and (is_sure or len(numbers) != width)):
        return
    if all(len(row) == width for row in rows[:edges]) and _fit(vertices, rows[:edges]):
        has_other_rows = any(len(row) != width for row in rows[edges:])
        is_miscounted = is_sure and len(rows) != vertices  # else the edges' count came first
        if (has_other_rows or is_miscounted) and edges >= min(vertices, len(rows)) - 1:
            cause = f"this comes after the {plural(edges, 'edge')} that line {line} counts"
            raise InputError(f"{cause}; leave only the edges in the file", below.lines[edges])


def _fit(size: int, rows: list[list[str]]) -> bool:
    """Whether a graph of this many vertices could have these edges."""
    if len(rows) > SAMPLE and not _fit(size, rows[-SAMPLE:]):
        return False  # which spares nearly every long list a pass over all its names
    names = {name for row in rows for name in row[:2]}
    numbers = [int(name) for name in names if name.isdecimal() and len(name) < 20]
    return len(names) <= size and max(numbers, default=0) <= size - ("0" in names)


def _is_metis(numbers: list[int], line: int, below: Rows) -> bool:
    """In METIS, line i after the counts lists the neighbours of vertex i, perhaps with weights."""
    vertices, edges, code, *_ = *numbers, 0
    step, skipped = 1 + code % 10, code // 10 % 10  # for the weights of edges, and of vertices
    if below.lines[-1] - line > vertices + 100 or step > 2:
        return False
    if sum(map(len, below.cells)) != 2 * edges * step + vertices * skipped:
        return False
    first = below.lines[0] - 1 if len(below.lines) == vertices else line
    arcs = {
        (str(number - first), head)
        for number, row in zip(below.lines, below.cells, strict=True)
        for head in row[skipped::step]
    }
    return all(tail != head and (head, tail) in arcs for tail, head in arcs)
