"""An adjacency matrix, with or without names along its top and side. Zero or a blank is no edge."""

from clew.errors import InputError
from clew.graphs.edge_list import MOST_ARCS, EdgeList, merge_opposites, too_many_edges
from clew.graphs.reading.lines import numerals
from clew.graphs.reading.numbers import is_meant_as_number, read_weights
from clew.graphs.reading.options import Options
from clew.graphs.reading.table.rows import Rows, split_rows
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural


def read(lines: list[str], options: Options) -> EdgeList:
    refuse_other_weight(options, None, "a matrix")
    rows = split_rows(lines, options)
    names = matrix_names(rows.cells)
    first = int(names is not None or len(rows.cells[0]) == 1 < len(rows.cells))  # or the size
    size = len(rows.cells) - first
    tails, heads, cells, numbers = [], [], [], []
    for tail, (line, row) in enumerate(zip(rows.lines[first:], rows.cells[first:], strict=True)):
        values = row[1:] if names else row
        if len(values) < size or any(values[size:]):
            cause = f"a matrix of {plural(size, 'row')} needs as many numbers in each"
            raise InputError(f"{cause}, and this has {len(values):,}", line)
        for head, cell in enumerate(values):
            if cell not in ("", "0", "-") and cell.lower() not in ("inf", "∞"):
                tails.append(tail)
                heads.append(head)
                cells.append(cell)
                numbers.append(line)
        if len(cells) > 2 * MOST_ARCS:  # some may yet prove to be zeros
            raise too_many_edges()
    weights = read_weights(cells, numbers, options.decimal, rows.delimiter == ";")
    arcs = EdgeList(names or numerals(size), tails, heads, weights, True, lines=numbers)
    arcs = arcs.only([arc for arc, weight in enumerate(weights) if weight])
    arcs = arcs.unweighted() if options.unweighted else arcs._replace(weight_name="entries")
    if options.directed:
        return arcs
    edges, alone = merge_opposites(arcs)
    return arcs if alone and options.directed is None else edges


def matrix_names(cells: list[list[str]]) -> list[str] | None:
    """The names, if the same ones stand along the top and down the side."""
    top, size = cells[0], len(cells) - 1
    has_corner = len(top) == size + 1 and not top[0][:1].isdecimal()
    if size < 2 or not (has_corner or len(top) == size) or len(cells[1]) != size + 1:
        return None
    names = top[-size:]
    return names if names == [row[0] for row in cells[1:]] and len({*names}) == size else None


def could_be_matrix(rows: Rows) -> bool:
    """Whether the rows are as many as their columns, and would be strange as a list of edges."""
    cells = rows.cells[1:] if len(rows.cells[0]) == 1 else rows.cells
    if matrix_names(rows.cells):
        return all(row[-1] == "" or is_meant_as_number(row[-1]) for row in cells[1:])
    if len(cells) < 2 or any(len(row) != len(cells) for row in cells):
        return False
    if not all(is_meant_as_number(cell) or cell in ("", "-") for row in cells for cell in row):
        return False
    values = {cell for row in cells for cell in row}
    has_no_loops = not any(row[at].lower().strip("+-0.,einf∞") for at, row in enumerate(cells))
    if len(cells) == 2:  # "0 1" and "1 0" are much the same either way
        return has_no_loops and values != {"0", "1"}
    return has_no_loops or values <= {"0", "1"}
