"""An adjacency matrix, with or without names along its top and side. Zero or a blank is no edge."""

from itertools import islice

from clew.errors import InputError
from clew.graphs.direction import directed_unless_symmetric
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.lines import numerals
from clew.graphs.reading.numbers import is_meant_as_number, read_weights
from clew.graphs.reading.options import Options
from clew.graphs.reading.table.rows import Rows, split_rows
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural


def read(lines: list[str], options: Options) -> EdgeList:
    refuse_other_weight(options, None, "a matrix")
    rows = split_rows(lines, options)
    names, first, skipped = _labels(rows.cells)
    size = len(rows.cells) - first
    tails, heads, cells, numbers = [], [], [], []
    for tail, (line, row) in enumerate(zip(rows.lines[first:], rows.cells[first:], strict=True)):
        values = row[skipped:]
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
    return directed_unless_symmetric(arcs, options.directed)


def _labels(cells: list[list[str]]) -> tuple[list[str] | None, int, int]:
    """Any names, and how many rows and columns stand before the numbers."""
    top, size = cells[0], len(cells) - 1
    names = top[-size:]
    if size > 1 and len({*names}) == size and len(top) <= size + 1:
        has_words = not any(map(is_meant_as_number, names))
        is_beside = names == [row[0] for row in cells[1:]] and len(cells[1]) == size + 1
        if is_beside and (has_words or not top[0] or len(top) == size):
            return names, 1, 1
        if has_words and len(top) == size:
            return names, 1, 0
    return None, int(len(top) == 1 <= size), 0  # its size may stand above


def could_be_matrix(rows: Rows) -> bool:
    """Whether the numbers make a square, and would be strange as a list of edges."""
    _, first, skipped = _labels(rows.cells)
    size = len(rows.cells) - first
    if size < 2 or any(len(row) != size + skipped for row in islice(rows.cells, first, None)):
        return False
    square = [row[skipped:] for row in rows.cells[first:]]
    values = {cell for row in square for cell in row}
    if not all(is_meant_as_number(cell) or cell in ("", "-") for cell in values):
        return False
    diagonal = {row[at] for at, row in enumerate(square)}
    has_no_loops = not "".join(diagonal).lower().strip("+-0.,einf∞")
    if size == 2 and not skipped:  # "0 1" and "1 0" are much the same either way
        return has_no_loops and values != {"0", "1"}
    is_symmetric = square == list(map(list, zip(*square, strict=True)))
    is_plain = has_no_loops or values <= {"0", "1"} or (is_symmetric and len(diagonal) == 1)
    return bool(skipped) or is_plain
