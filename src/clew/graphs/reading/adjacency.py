"""An adjacency list: on each line a vertex and then its neighbours, as in `a: b c` or `a, b, c`."""

import re

from clew.errors import InputError
from clew.graphs.direction import with_direction
from clew.graphs.edge_list import (
    MOST_ARCS,
    EdgeList,
    from_columns,
    too_many_edges,
)
from clew.graphs.reading.lines import contents, no_edges, words_of
from clew.graphs.reading.options import Options
from clew.graphs.reading.table.lookalikes import is_syntax
from clew.graphs.reading.weighing import refuse_other_weight
from clew.text import quote


def read(lines: list[str], options: Options) -> EdgeList:
    refuse_other_weight(options, None, "an adjacency list")
    vertices: list[str] = []
    tails: list[str] = []
    heads: list[str] = []
    numbers: list[int] = []
    for number, line in contents(lines):
        tail, *neighbours = _names(line, number)
        vertices.append(tail)
        tails += [tail] * len(neighbours)
        heads += neighbours
        numbers += [number] * len(neighbours)
        if len(heads) > MOST_ARCS:
            raise too_many_edges()
    if not vertices:
        raise no_edges()
    arcs = from_columns(vertices, tails, heads, True)._replace(lines=numbers)
    return with_direction(arcs, bool(options.directed))


def _names(line: str, number: int) -> list[str]:
    *tail, rest = re.split(r":|<?->|\t(?=.*[,;])", line, maxsplit=1)
    rest = rest.strip().removeprefix("[").removesuffix("]") if tail else rest
    is_listed = re.search(r"[,;]", re.sub(r"\([^()]*+\)", "", rest))  # not just within a tuple
    listed = re.split(r"[,;]", rest) if is_listed else words_of(rest, number)
    names = [name.strip(' \t"') for name in (*tail, *filter(str.strip, listed))]
    if not names or not all(map(_is_name, names)):
        cause = f'{quote(line)} is not a vertex and its neighbours, as in "a: b c"'
        raise InputError(f'{cause}; with weights, write an edge on each line, as "a b 2.5"', number)
    return names


def _is_name(name: str) -> bool:
    has_weight = ":" in name or re.fullmatch(r"\(\W*[^\W\d].*,.*\)", name)  # b:3 or (b, 3)
    return bool(name) and not has_weight and not is_syntax(name)
