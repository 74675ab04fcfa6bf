"""Matrix Market. The entry in row i and column j is an edge from i to j.

SciPy's reader cannot serve: it rounds the values, and overlooks anything that follows their digits.
"""

from itertools import islice
from typing import Any

from clew.errors import InputError
from clew.graphs.direction import all_two_way, with_direction
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents, count_in, numerals, vertex_numbers
from clew.graphs.reading.numbers import is_zero, read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural, quote

# How many numbers an entry's value has.
FIELDS = {"pattern": 0, "real": 1, "double": 1, "integer": 1, "unsigned-integer": 1, "complex": 2}
# Each column of an array lists its rows from this far below the diagonal, or else all of them.
SYMMETRIES = {"general": None, "symmetric": 0, "hermitian": 0, "skew-symmetric": 1}


def read(lines: list[str], options: Options) -> EdgeList:
    layout, field, symmetry = _banner(lines)
    if field == "complex" and not options.unweighted:
        mend = Remedy("to count every edge as 1", unweighted=True)
        raise OptionNeeded("complex numbers cannot be weights", None, mend)
    index_count = 2 if layout == "coordinate" else 0
    width = index_count + FIELDS[field]
    refuse_other_weight(options, width, "a Matrix Market file")
    size, numbers, columns = _entries(lines, layout, symmetry, width)
    if layout == "coordinate":
        tails, heads = (vertex_numbers(column, size, numbers) for column in columns[:2])
    else:
        tails, heads = _array_places(size, SYMMETRIES[symmetry])
    edges = EdgeList(numerals(size), tails, heads, [1] * len(tails), True, lines=numbers)
    if FIELDS[field] == 1 and not (options.unweighted and layout == "coordinate"):
        weights = read_weights(columns[-1], numbers, options.decimal)
        edges = edges._replace(weights=weights, weight_name=width)
    if layout == "array":  # it cannot leave an entry out, so zero means no edge
        values = enumerate(zip(*columns, strict=True))
        edges = edges.only([at for at, value in values if not all(map(is_zero, value))])
    else:
        edges = _without_repeats(edges, symmetry)
    if symmetry == "skew-symmetric":
        edges = with_direction(all_two_way(edges), True)._replace(weights=_skew_weights(edges))
    elif symmetry != "general":
        edges = all_two_way(edges)
    edges = with_direction(edges, options.directed)
    return edges.unweighted() if options.unweighted else edges


def _banner(lines: list[str]) -> tuple[str, str, str]:
    banners = (row for row in contents(lines, ()) if "matrixmarket" in row[1].lower())
    number, line = next(banners, (1, ""))
    match line.lstrip("% ").lower().split():
        case ["matrixmarket", "matrix", "coordinate" | "array" as layout, field, symmetry]:
            is_known = field in FIELDS and symmetry in SYMMETRIES
            if is_known and (layout, field) != ("array", "pattern"):
                return layout, field, symmetry
    example = "%%MatrixMarket matrix coordinate real general"
    raise InputError(f'a matrix starts with a line like "{example}"', number)


def _entries(
    lines: list[str], layout: str, symmetry: str, width: int
) -> tuple[int, list[int], list[list[str]]]:
    """The number of vertices, and the entries' lines and their words by column."""
    rows = contents(lines)
    size_line, text = next(rows, (1, ""))
    if len(text.split()) != (3 if layout == "coordinate" else 2):
        mend = Remedy("if the file holds only edges", format="edgelist")
        raise OptionNeeded("this line should give the matrix's size", size_line, mend)
    size, breadth, *stated = (count_in(word, size_line) for word in text.split())
    if size != breadth:
        cause = f"a graph's matrix is square, and this is {size:,} by {breadth:,}"
        raise InputError(cause, size_line)
    numbers: list[int] = []
    words: list[str] = []
    for number, line in islice(rows, MOST_ARCS + 1):
        if len(entry := line.split()) != width:
            raise InputError(f"{quote(line)} is not an entry of {plural(width, 'number')}", number)
        numbers.append(number)
        words += entry
    if len(numbers) > MOST_ARCS:
        raise too_many_edges()
    below = SYMMETRIES[symmetry]
    count = size * size if below is None else (size - below) * (size - below + 1) // 2
    if (count := stated[0] if stated else count) != len(numbers):
        cause = f"this size calls for {plural(count, 'value')}, but the file has {len(numbers):,}"
        raise InputError(f"{cause}; if none is lost, mend the size", size_line)
    return size, numbers, [words[at::width] for at in range(width)]


def _array_places(size: int, below: int | None) -> tuple[list[int], list[int]]:
    """The row and the column of each value, which are listed a column at a time."""
    spans = [range(0 if below is None else column + below, size) for column in range(size)]
    rows = [row for span in spans for row in span]
    return rows, [column for column, span in enumerate(spans) for _ in span]


def _skew_weights(half: EdgeList) -> list[Any]:
    """The weights of the entries, and then of their mirror images. `-` would round a Decimal."""
    entries = zip(half.tails, half.heads, half.weights, strict=True)
    mirrored = [weight for tail, head, weight in entries if tail != head]
    if half.weight_name is not None:
        mirrored = [-value if isinstance(value, int) else value.copy_negate() for value in mirrored]
    return half.weights + mirrored


def _without_repeats(arcs: EdgeList, symmetry: str) -> EdgeList:
    """A place holds one edge. Given two values for it, some programs add them and some keep one."""
    lines, size = arcs.lines or (), len(arcs.names)
    is_half = symmetry != "general"
    places = [
        head * size + tail if is_half and tail < head else tail * size + head
        for tail, head in zip(arcs.tails, arcs.heads, strict=True)
    ]
    if len(set(places)) == len(places):
        return arcs
    firsts: dict[int, int] = {}
    for arc, place in enumerate(places):
        first = firsts.setdefault(place, arc)
        if arcs.weight_name is not None and first != arc:
            as_list = {"format": "edgelist", "header": True, "directed": symmetry != "symmetric"}
            raise OptionNeeded(
                f"this entry has the same place as that on line {lines[first]}; keep only one",
                lines[arc],
                Remedy("to take each line as an edge", **as_list),
            )
    return arcs.only(list(firsts.values()))
