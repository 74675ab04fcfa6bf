"""DIMACS: a line `p kind vertices edges`, and then edges `e u v [w]` or arcs `a u v [w]`.

A `c` line is a comment, and an `n` line describes a vertex. The PACE challenges leave out the `e`.
"""

from clew.errors import InputError
from clew.graphs.direction import dropped
from clew.graphs.edge_list import MOST_ARCS, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents, count_in, numerals
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy, directed_as
from clew.graphs.reading.weighing import MOST_OFFERED, refuse_other_weight
from clew.text import plural, quote

FIRST_VALUE = 4  # the column after the letter and the two ends


def read(lines: list[str], options: Options) -> EdgeList:
    stated: tuple[int, int, int] | None = None  # the p line, and its counts
    rows: list[list[str]] = []
    numbers: list[int] = []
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
        if rows and len(words) != len(rows[0]):
            cause = f"this line has {len(words)} columns, and line {numbers[0]} has {len(rows[0])}"
            raise InputError(cause, number)
        rows.append(words)
        numbers.append(number)
        if len(rows) > MOST_ARCS:
            raise too_many_edges()
    if stated is None:
        raise InputError('a DIMACS graph needs a line like "p edge 4 3"')
    problem_line, size, count = stated
    if count != len(rows):
        raise InputError(
            f"this line counts {plural(count, 'edge')}, but the file has {len(rows):,};"
            " if none is lost, mend the count",
            problem_line,
        )
    tails, heads = (_vertices(rows, at, size, numbers) for at in (1, 2))
    edges = EdgeList(numerals(size), tails, heads, [1] * count, False, lines=numbers)
    if rows and (column := _weight_column(len(rows[0]), options)):
        weights = read_weights([row[column - 1] for row in rows], numbers, options.decimal)
        edges = edges._replace(weights=weights, weight_name=column)
    one_way = [row[0] == "a" for row in rows]
    if not any(one_way) and not options.directed:  # many files list each edge from both its ends
        return dropped(edges)
    return directed_as(edges, one_way, options.directed)


def _vertices(rows: list[list[str]], at: int, size: int, lines: list[int]) -> list[int]:
    vertices = []
    for row, line in zip(rows, lines, strict=True):
        word = row[at]
        if not (word.isdecimal() and len(word) < 20 and 0 < (vertex := int(word)) <= size):
            raise InputError(f"{quote(word)} is not a vertex from 1 to {size:,}", line)
        vertices.append(vertex - 1)
    return vertices


def _weight_column(width: int, options: Options) -> int | None:
    columns = range(FIRST_VALUE, width + 1)
    if isinstance(options.weight, int) and options.weight in columns:
        return options.weight
    if len(columns) > 1 and not options.unweighted:  # such as a flow's two bounds and its cost
        choices = [Remedy(weight=column) for column in columns[:MOST_OFFERED]]
        problem = f"each edge has {len(columns)} numbers that could be its weight"
        raise OptionNeeded(problem, None, *choices, Remedy(unweighted=True))
    refuse_other_weight(options, None, "this DIMACS file")
    return columns[0] if columns and not options.unweighted else None
