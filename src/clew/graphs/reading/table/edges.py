"""Reads a table's rows as edges."""

from clew.graphs.edge_list import EdgeList, from_columns
from clew.graphs.reading.comments import stated_direction
from clew.graphs.reading.lines import no_edges
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, directed_as
from clew.graphs.reading.table.columns import AS_MATRIX, Table, choose_columns
from clew.graphs.reading.table.lookalikes import AS_EDGES, check_comments, check_names, check_rows
from clew.graphs.reading.table.matrix import could_be_matrix
from clew.graphs.reading.table.rows import split_rows
from clew.graphs.reading.table.top import take_titles
from clew.text import quote


def read(lines: list[str], options: Options) -> EdgeList:
    rows = split_rows(lines, options)
    is_in_doubt = options.format is None and options.ends is None  # that this is a table of edges
    if is_in_doubt and could_be_matrix(rows):
        raise OptionNeeded("this could be an adjacency matrix", None, AS_MATRIX, AS_EDGES)
    titles = take_titles(rows, lines, options)
    if not rows:
        raise no_edges()
    table, above = Table(titles, rows), lines[: rows.lines[0] - 1]
    if is_in_doubt and len(titles) <= 2:  # before other notations are asked for columns
        check_names((name for row in rows.first() for name in row[:2]), table, lines)
    tail, head, weight = choose_columns(table, options)
    edges = from_columns((), rows.column(tail), rows.column(head), False)._replace(lines=rows.lines)
    if "" in edges.names:
        raise _lost_end(table, tail, head)
    if options.format is None:
        check_names(edges.names, table, lines)
    if is_in_doubt:
        check_rows(table)
        check_comments(above, edges)
    if weight is not None:
        cells, title = rows.column(weight), table.columns[weight].title
        if not title and options.weight is None and "" in cells:  # `u v [weight]`
            cells = [cell or "1" for cell in cells]
        # Semicolons come from places where a point may mark thousands.
        weights = read_weights(cells, rows.lines, options.decimal, rows.delimiter == ";")
        edges = edges._replace(weights=weights, weight_name=title or weight + 1)
    one_way = _one_way(table) or [stated_direction(above, options)]
    return directed_as(edges, one_way, options.directed)


def _lost_end(table: Table, tail: int, head: int) -> OptionNeeded:
    rows = table.rows
    ends = zip(rows.column(tail), rows.column(head), strict=True)
    line, row = next(
        (line, row) for line, row, pair in zip(rows.lines, rows, ends, strict=True) if "" in pair
    )
    shown = quote(" ".join(filter(None, row)))
    problem = f'an edge needs two vertices, as in "a b 2.5", and this line has only {shown}'
    if line == rows.lines[0]:
        problem += '; if it is a title, put "# " before it'
    return OptionNeeded(problem, line, *table.if_adjacency())


def _one_way(table: Table) -> list[bool]:
    """Each edge's direction, if a column states it as Gephi does."""
    for at, column in table.columns.items():
        if column.title.casefold() == "type":
            kinds = list(map(str.casefold, table.rows.column(at)))
            if {"directed", "undirected", "mutual", ""}.issuperset(kinds):
                return [kind == "directed" for kind in kinds]
    return []
