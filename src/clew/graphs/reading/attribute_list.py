"""networkx's edge list: two ends and then their attributes, as in `a b {'weight': 2.5}`."""

import re
import warnings
from ast import literal_eval
from functools import lru_cache

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.reading.attributes import weigh
from clew.graphs.reading.comments import stated_direction
from clew.graphs.reading.lines import contents, no_edges, words_of
from clew.graphs.reading.numbers import NUMBER
from clew.graphs.reading.options import Options, directed_as
from clew.text import quote

STRING = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+" """.strip()
STRING_OR_NUMBER = re.compile(rf"({STRING})|(?<![\w.])({NUMBER}|-?inf\b|nan\b)")
TYPE_NAME = re.compile(r"\b(?:(?:np|numpy)\.\w+|Decimal)(?=\()")  # as in np.float64(1.5)


def read(lines: list[str], options: Options) -> EdgeList:
    rows = list(contents(lines))
    if not rows:
        raise no_edges()
    if len(rows) > MOST_EDGES:
        raise too_many_edges()
    tails, heads, attributes = [], [], []
    for number, line in rows:
        start, brace, rest = line.partition("{")
        mark = options.delimiter or start.rstrip(" ")[-1:]
        if brace and mark in (",", ";", "|", "\t", options.delimiter) and mark != " ":
            ends = [end.strip() for end in start.rstrip(" ").removesuffix(mark).split(mark)]
        else:
            ends = words_of(start, number)
        if len(ends) != 2 or not all(ends):
            raise InputError(
                f"{quote(start.strip())} should be two vertices; if their names have spaces,"
                ' write the file with delimiter="\\t"',
                number,
            )
        tails.append(ends[0])
        heads.append(ends[1])
        attributes.append(_attributes(brace + rest, number) if brace else {})
    edges = from_columns((), tails, heads, False)._replace(lines=[row[0] for row in rows])
    is_one_way = stated_direction(lines[: rows[0][0] - 1], options)
    return directed_as(weigh(edges, attributes, options), [is_one_way], options.directed)


def _attributes(text: str, line: int) -> dict[str, object]:
    """The dictionary, with its numbers as they were written: a float would round them."""
    parts = STRING_OR_NUMBER.split(text)
    numbers = parts[2::3]
    del parts[2::3]
    shape = _shape(tuple(parts))
    if shape is None:
        raise InputError(f"{quote(text)} is not a dictionary of plain numbers and text", line)
    return {name: numbers[value] if type(value) is int else value for name, value in shape}


@lru_cache(maxsize=256)
def _shape(parts: tuple[str | None, ...]) -> list[tuple[str, object]] | None:
    """The items of a dictionary in which each number is replaced by its index.

    `parts` has in turn some punctuation, and then a string, or None for a number. Most lines of a
    file have the same parts.
    """
    fragments = [
        f" {at // 2} " if part is None else part if at % 2 else TYPE_NAME.sub("", part)
        for at, part in enumerate(parts)
    ]
    try:
        with warnings.catch_warnings(action="ignore"):
            items = literal_eval("".join(fragments)).items()
    except (AttributeError, MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
        return None
    is_sound = all(type(value) is not int or 0 <= value < len(parts) // 2 for _, value in items)
    return [item for item in items if isinstance(item[0], str)] if is_sound else None
