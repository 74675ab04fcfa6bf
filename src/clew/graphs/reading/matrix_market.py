"""Matrix Market, read by SciPy. The entry in row i and column j is an edge from i to j.

SciPy would round the values to floats, and overlook anything that follows their digits. So it is
given each entry's index in place of its value, and says only where the entries belong.
"""

from io import BytesIO
from typing import Any

import numpy
from scipy.io import mmread  # type: ignore[import-untyped]

from clew.errors import InputError
from clew.graphs.direction import all_two_way, with_direction
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents, count_in, numerals
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural, printable, quote

FIELDS = ("real", "double", "integer", "unsigned-integer", "pattern")
SYMMETRIES = ("general", "symmetric", "skew-symmetric")


def read(lines: list[str], options: Options) -> EdgeList:
    layout, field, symmetry = _banner(lines)
    rows = list(contents(lines))
    if len(rows) > MOST_ARCS + 1:
        raise too_many_edges()
    size = _size(rows, layout, symmetry)
    index_count = 2 if layout == "coordinate" else 0
    width = index_count + (field != "pattern")
    numbers = [number for number, _ in rows[1:]]
    columns = _columns(rows[1:], index_count, width, f"{field} {layout}")
    refuse_other_weight(options, width, "a Matrix Market file")
    has_values = field != "pattern" and not (options.unweighted and layout == "coordinate")
    cells = columns[-1] if has_values else ["1"] * len(numbers)
    values = read_weights(cells, numbers, options.decimal)

    # Such a list has each edge once already, so SciPy need not mirror it.
    is_two_way = (layout, symmetry) == ("coordinate", "symmetric") and not options.directed
    kind = f"{layout} integer {'general' if is_two_way else symmetry}"
    tails, heads, entries = _places(rows[0], numbers, columns[:index_count], kind)
    edges = EdgeList(
        numerals(size),
        tails,
        heads,
        [values[at - 1] if at > 0 else _negated(values[-at - 1]) for at in entries],
        directed=not is_two_way,
        lines=[numbers[abs(at) - 1] for at in entries],
        weight_name=width if has_values else None,
    )
    if layout == "array":  # it cannot leave an entry out, so zero means no edge
        edges = edges.only([edge for edge, weight in enumerate(edges.weights) if weight])
    edges = _without_repeats(edges, has_values, symmetry)
    is_directed = symmetry != "symmetric" if options.directed is None else options.directed
    edges = all_two_way(edges) if is_two_way else with_direction(edges, is_directed)
    return edges.unweighted() if options.unweighted else edges


def _banner(lines: list[str]) -> tuple[str, str, str]:
    banners = (row for row in contents(lines, ()) if "matrixmarket" in row[1].lower())
    number, line = next(banners, (1, ""))
    match line.lstrip("% ").lower().split():
        case ["matrixmarket", "matrix", "coordinate" | "array" as layout, field, symmetry]:
            if (
                field in FIELDS
                and symmetry in SYMMETRIES
                and (layout, field) != ("array", "pattern")
            ):
                return layout, field, symmetry
    example = "%%MatrixMarket matrix coordinate real general"
    raise InputError(f'clew reads matrices of real numbers, which start like "{example}"', number)


def _size(rows: list[tuple[int, str]], layout: str, symmetry: str) -> int:
    """The number of vertices, from a size line that agrees with the entries below it."""
    number, line = rows[0] if rows else (1, "")
    counts = line.split()
    if len(counts) != (3 if layout == "coordinate" else 2):
        mend = Remedy("if the file holds only edges", format="edgelist")
        raise OptionNeeded("this line should give the matrix's size", number, mend)
    size, width, *stated = (count_in(word, number) for word in counts)
    if size != width:
        raise InputError(f"a graph's matrix is square, and this is {size:,} by {width:,}", number)
    full = size * size, size * (size + 1) // 2, size * (size - 1) // 2
    count = stated[0] if stated else full[SYMMETRIES.index(symmetry)]
    if count != len(rows) - 1:
        cause = f"this size calls for {plural(count, 'value')}, but the file has {len(rows) - 1:,}"
        raise InputError(f"{cause}; if none is lost, mend the size", number)
    return size


def _columns(
    rows: list[tuple[int, str]], index_count: int, width: int, kind: str
) -> list[list[str]]:
    """The entries' words by column: any indexes, and then any value."""
    words: list[str] = []
    for number, line in rows:
        entry = line.split()
        if len(entry) != width or (index_count and not (entry[0] + entry[1]).isdecimal()):
            raise InputError(f"{quote(' '.join(entry))} is not an entry of a {kind} matrix", number)
        words += entry
    return [words[at::width] for at in range(width)]


def _places(
    size_line: tuple[int, str], numbers: list[int], indexes: list[list[str]], kind: str
) -> list[list[int]]:
    """The arcs' rows, columns and entries. Entries count from 1, and are negative if negated."""
    if not numbers:
        return [[], [], []]
    text = [""] * (numbers[-1] + 1)  # each on its own line, so that SciPy's errors name that
    text[0] = f"%%MatrixMarket matrix {kind}"
    text[size_line[0] - 1] = size_line[1]
    entries = map(" ".join, zip(*indexes, numerals(len(numbers)), strict=True))
    for number, entry in zip(numbers, entries, strict=True):
        text[number - 1] = entry
    try:
        matrix = mmread(BytesIO("\n".join(text).encode()), spmatrix=False)
    except (ValueError, OverflowError) as error:
        cause = f"SciPy cannot read this matrix, whose rows count from 1: {error}"
        raise InputError(printable(cause)) from None
    if indexes:
        return [column.tolist() for column in (matrix.row, matrix.col, matrix.data)]
    return [column.tolist() for column in (*numpy.nonzero(matrix), matrix[matrix != 0])]


def _negated(value: Any) -> Any:
    return -value if isinstance(value, int) else value.copy_negate()  # `-` would round a Decimal


def _without_repeats(arcs: EdgeList, has_values: bool, symmetry: str) -> EdgeList:
    """A place holds one edge. Given two values for it, some programs add them and some keep one."""
    lines = arcs.lines or ()
    as_list = {"format": "edgelist", "header": True, "directed": symmetry != "symmetric"}
    ends = numpy.array([arcs.tails, arcs.heads], dtype=numpy.int64)
    rows, columns = ends if arcs.directed else numpy.sort(ends, axis=0)
    places = (rows * len(arcs.names) + columns).tolist()
    if len(set(places)) == len(places):
        return arcs
    firsts: dict[int, int] = {}
    for arc, place in enumerate(places):
        first = firsts.setdefault(place, arc)
        if has_values and first != arc:
            raise OptionNeeded(
                f"this entry has the same place as that on line {lines[first]}; keep only one",
                lines[arc],
                Remedy("to take each line as an edge", **as_list),
            )
    return arcs.only(list(firsts.values()))
