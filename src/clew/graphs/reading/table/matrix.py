"""An adjacency matrix, with or without names along its top and side. Zero or a blank is no edge."""

from itertools import islice

from clew.errors import InputError
from clew.graphs.direction import directed_unless_symmetric
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.comments import one_way_or_not
from clew.graphs.reading.lines import numerals
from clew.graphs.reading.numbers import is_meant_as_number, is_zero, read_weights
from clew.graphs.reading.options import Options
from clew.graphs.reading.table.rows import Rows, split_rows
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural

BLANKS = ("", "-")


def read(lines: list[str], options: Options) -> EdgeList:
    refuse_other_weight(options, None, "a matrix")
    rows = split_rows(lines, options)
    names, first, skipped = _labels(rows)
    size = len(rows) - first
    tails, heads, cells, numbers = [], [], [], []
    has_upper = has_lower = False  # whether that half has anything but blanks
    for tail, (line, row) in enumerate(islice(zip(rows.lines, rows, strict=True), first, None)):
        values = row[skipped:]
        if len(values) < size or any(values[size:]):
            cause = f"a matrix of {plural(size, 'row')} needs as many numbers in each"
            raise InputError(f"{cause}, and this has {len(values):,}", line)
        has_lower = has_lower or not set(values[:tail]).issubset(BLANKS)
        has_upper = has_upper or not set(values[tail + 1 :]).issubset(BLANKS)
        for head, cell in enumerate(values):
            if cell != "0" and cell.lower() not in (*BLANKS, "inf", "∞") and not is_zero(cell):
                tails.append(tail)
                heads.append(head)
                cells.append(cell)
                numbers.append(line)
        if len(cells) > MOST_ARCS:
            raise too_many_edges()
    if has_upper != has_lower and options.directed is None:
        raise one_way_or_not("one half of this matrix is blank", None)
    weights = read_weights(cells, numbers, options.decimal, rows.delimiter == ";")
    arcs = EdgeList(names or numerals(size), tails, heads, weights, True, lines=numbers)
    arcs = arcs.unweighted() if options.unweighted else arcs._replace(weight_name="entries")
    return directed_unless_symmetric(arcs, options.directed)


def _labels(rows: Rows) -> tuple[list[str] | None, int, int]:
    """Any names, and how many rows and columns stand before the numbers."""
    top, size = rows.first(1)[0], len(rows) - 1
    names = top[-size:]
    if size > 1 and len({*names}) == size and len(top) <= size + 1:
        has_words = not any(map(is_meant_as_number, names))
        is_beside = names == rows.column(0)[1:] and rows.widths[1] == size + 1
        if is_beside and (has_words or not top[0] or len(top) == size):
            return names, 1, 1
        if has_words and len(top) == size:
            return names, 1, 0
    return None, int(len(top) == 1 <= size), 0  # its size may stand above


def could_be_matrix(rows: Rows) -> bool:
    """Whether numbers make a square that has names, no loops, or nothing but 0 and 1."""
    _, first, skipped = _labels(rows)
    size = len(rows) - first
    if size < 2 or any(width != size + skipped for width in islice(rows.widths, first, None)):
        return False
    square = [row[skipped:] for row in islice(rows, first, None)]
    values = {cell for row in square for cell in row}
    if not all(is_meant_as_number(cell) or cell in BLANKS for cell in values):
        return False
    diagonal = (row[at] for at, row in enumerate(square))
    has_no_loops = all(is_zero(cell) or cell.lower() in (*BLANKS, "inf") for cell in diagonal)
    if size == 2 and not skipped:  # "0 1" and "1 0" are much the same either way
        return has_no_loops and values != {"0", "1"}
    return bool(skipped) or has_no_loops or values <= {"0", "1"}
