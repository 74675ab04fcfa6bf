"""DIMACS: a line `p kind vertices edges`, and then edges `e u v [w]` or arcs `a u v [w]`.

A `c` line is a comment, and an `n` line describes a vertex. The PACE challenges leave out the `e`.
"""

from clew.errors import InputError
from clew.graphs.direction import dropped
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents, count_in, numerals, vertex_numbers
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy, directed_as
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import plural, quote

FIRST_VALUE = 4  # the column after the letter and the two ends


def read(lines: list[str], options: Options) -> EdgeList:
    stated: tuple[int, int, int] | None = None  # the p line, and its counts
    cells: list[str] = []  # of all edges, end to end
    numbers: list[int] = []
    width = FIRST_VALUE - 1
    for number, line in contents(lines):
        words = line.split()
        if words[0] in ("c", "n"):
            continue
        if stated is None:
            if words[0] != "p" or len(words) != 4 or "cnf" in words[1]:
                raise InputError('a DIMACS graph starts with a line like "p edge 4 3"', number)
            stated = number, count_in(words[2], number), count_in(words[3], number)
            continue
        if len(words) == 2 and words[0].isdecimal():
            words.insert(0, "e")
        if words[0] not in ("e", "a") or len(words) < 3:
            raise InputError(f'{quote(line)} is not an edge "e u v" or an arc "a u v w"', number)
        if numbers and len(words) != width:
            cause = f"this line has {len(words)} columns, and line {numbers[0]} has {width}"
            raise InputError(cause, number)
        width = len(words)
        cells += words
        numbers.append(number)
        if len(numbers) > MOST_ARCS:
            raise too_many_edges()
    if stated is None:
        raise InputError('a DIMACS graph needs a line like "p edge 4 3"')
    problem_line, size, count = stated
    tails, heads = (vertex_numbers(cells[at::width], size, numbers) for at in (1, 2))
    edges = EdgeList(numerals(size), tails, heads, [1] * len(tails), False, lines=numbers)
    if numbers and (column := _weight_column(width, options)):
        weights = read_weights(cells[column - 1 :: width], numbers, options.decimal)
        edges = edges._replace(weights=weights, weight_name=column)
    one_way = [letter == "a" for letter in cells[::width]]
    # Files of `e` lines may list each edge from both its ends, and may count it so either way.
    two_way = None if any(one_way) else dropped(edges)
    counts = [len(two_way.tails), 2 * len(two_way.tails)] if two_way else []
    if count not in (len(numbers), *counts):
        raise InputError(
            f"this line counts {plural(count, 'edge')}, but the file has {len(numbers):,};"
            " if none is lost, mend the count",
            problem_line,
        )
    if two_way and not options.directed:
        return two_way
    return directed_as(edges, one_way, options.directed)


def _weight_column(width: int, options: Options) -> int | None:
    columns = range(FIRST_VALUE, width + 1)
    if isinstance(options.weight, int) and options.weight in columns:
        return options.weight
    if len(columns) > 1 and not options.unweighted:  # such as a flow's two bounds and its cost
        problem = f"each edge has several numbers, in columns {FIRST_VALUE} to {width}"
        raise OptionNeeded(problem, None, Remedy(weight=...), Remedy(unweighted=True))
    refuse_other_weight(options, None, "this DIMACS file")
    return columns[0] if columns and not options.unweighted else None
