"""Reads a table's rows as edges."""

from clew.errors import InputError
from clew.graphs.edge_list import EdgeList, from_columns
from clew.graphs.reading.lines import no_edges
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy, directed_as
from clew.graphs.reading.table import lookalikes
from clew.graphs.reading.table.columns import (
    PLAIN_WIDTH,
    Table,
    choose_columns,
)
from clew.graphs.reading.table.delimiters import SPACE
from clew.graphs.reading.table.header import MOST_COLUMNS, find_header
from clew.graphs.reading.table.rows import Rows, split_rows
from clew.graphs.reading.titles import end_titles
from clew.text import quote


def read(lines: list[str], options: Options) -> EdgeList:
    rows = split_rows(lines, options)
    is_in_doubt = options.format is None and options.ends is None  # that this is a table of edges
    if is_in_doubt:
        lookalikes.check_layout(rows)
    titles, rows = find_header(rows, options)
    if not rows.cells:
        raise no_edges()
    table = Table(titles or _titles_in_comment(lines, rows, options), rows)
    if is_in_doubt:
        lookalikes.check_comments(lines, table)
        if not table.titles and table.width <= PLAIN_WIDTH and options.weight is None:
            lookalikes.check_shape(table, options)
        if table.width == 2:
            lookalikes.check_neighbours(table)
    tail, head, weight = choose_columns(table, options)
    edges = from_columns((), table.cells(tail), table.cells(head), False)
    edges = edges._replace(lines=rows.lines)
    _check_ends(edges, table)
    if options.format is None:
        lookalikes.check_names(edges, table, lines)
    if weight is not None:
        edges = _weighed(edges, table, weight, options)
    return directed_as(edges, _one_way(table), options.directed)


def _titles_in_comment(lines: list[str], rows: Rows, options: Options) -> list[str] | None:
    """The titles in a comment just above the rows, as NumPy and SNAP write them."""
    above = lines[rows.lines[0] - 2].strip() if rows.lines[0] > 1 else ""
    if options.header is False or not above.startswith(("#", "%")):
        return None
    words = above.lstrip("#% ").split(None if rows.delimiter == SPACE else rows.delimiter)
    titles = [word.strip() for word in words]
    if len(titles) > MOST_COLUMNS or {len(titles)} != set(map(len, rows.cells)):
        return None
    pairs = [pair[:2] for pair in end_titles(titles) if pair.is_usual or not pair.stem]
    if not pairs or not any(cell.isalpha() for cell in "".join(titles[2:]) or "x"):
        return None  # an edge that was put out of use
    if pairs[0] != (0, 1) and options.ends is None and len(titles) == PLAIN_WIDTH:
        raise OptionNeeded(
            "this comment could be the columns' titles",
            rows.lines[0] - 1,
            Remedy("if it is", ends=tuple(at + 1 for at in pairs[0])),
            Remedy("if it is not", header=False),
        )
    return titles


def _check_ends(edges: EdgeList, table: Table) -> None:
    """Refuse a blank end, and one that a stray pair of quotation marks has made of two rows."""
    delimiter = table.rows.delimiter
    faulty = {
        vertex
        for vertex, name in enumerate(edges.names)
        if not name or ("\n" in name and delimiter in name)
    }
    for edge, ends in enumerate(zip(edges.tails, edges.heads, strict=True) if faulty else ()):
        if faulty.isdisjoint(ends):
            continue
        row, line = table.rows.cells[edge], table.rows.lines[edge]
        if all(edges.names[end] for end in ends):
            raise InputError("a quotation mark is not closed on this line", line)
        shown = quote(" ".join(filter(None, row)))
        problem = f'an edge needs two vertices, as in "a b 2.5", and this line has only {shown}'
        raise OptionNeeded(problem, line, *table.if_adjacency())


def _weighed(edges: EdgeList, table: Table, at: int, options: Options) -> EdgeList:
    cells, title = table.cells(at), table.columns[at].title
    if not title and options.weight is None and "" in cells:  # `u v [weight]`
        cells = [cell or "1" for cell in cells]
    rows = table.rows
    try:  # semicolons come from places where a point may mark thousands
        weights = read_weights(cells, rows.lines, options.decimal, rows.delimiter == ";")
    except OptionNeeded as error:
        if table.titles or "unweighted" not in error.remedies[0].options:
            raise
        more = [] if table.columns[at].is_numeric else table.if_adjacency()
        if error.line == rows.lines[0] and options.header is None and len(cells) > 1:
            more.append(Remedy("if this line holds titles", header=True))
        raise OptionNeeded(error.problem, error.line, *error.remedies, *more) from None
    return edges._replace(weights=weights, weight_name=title or at + 1)


def _one_way(table: Table) -> list[bool]:
    """Each edge's direction, if a column states it as Gephi does."""
    for at, column in table.columns.items():
        if column.title.casefold() == "type":
            kinds = list(map(str.casefold, table.cells(at)))
            if {"directed", "undirected", "mutual", ""}.issuperset(kinds):
                return [kind == "directed" for kind in kinds]
    return []
