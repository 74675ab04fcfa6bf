"""Refuses what splits into two or three cells on each line, and yet is no list of edges."""

import re
from collections.abc import Iterable
from itertools import filterfalse

from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.numbers import is_number
from clew.graphs.reading.options import OptionNeeded, Remedy
from clew.graphs.reading.table.columns import AS_ADJACENCY, Table
from clew.graphs.reading.table.delimiters import COORDINATES, SPACE
from clew.text import quote

AS_EDGES = Remedy("if each line is an edge as it stands", format="edgelist")
# Arrows, dashes and the lines of a drawn tree, which are no names even below titles.
CONNECTOR = r"[-=<>~:|+`\\/\u2010-\u2015\u2190-\u21ff\u2500-\u257f\u27f5-\u27ff]+"
SYNTAX = rf"""(?x)
      ^{CONNECTOR}$ | -> | <[-<] | => | \s--\s | [→←↔]
    | ^[:,;=] | [:,;]$ | :\s | \t | \s\#\s  # punctuation that was meant to part cells
    | ^\*\w+$ | ^</?\w+>?$ | ^\{{['"}}]     # a section's name, a tag or a dictionary
    | ^\w+= | \w\(\d+\)$                    # a name with a value
"""


def is_syntax(name: str) -> bool:
    """Whether this is plainly a piece of some notation, such as `->`, `a:` or `(1`."""
    is_open = any(name.count(left) != name.count(right) for left, right in ("()", "[]", "{}"))
    return is_open or bool(re.search(SYNTAX, name))


def check_names(names: Iterable[str], table: Table, lines: list[str]) -> None:
    """Refuse a name that is syntax, unless it is in quotes."""
    quoted: set[str] | None = None
    are_trusted = bool(table.titles) and not any(map(is_syntax, table.titles[:2]))
    for name in filterfalse(str.isalnum, names):
        if not _is_suspect(name, table.rows.delimiter, are_trusted):
            continue
        if quoted is None:
            quoted = set(re.findall(r'"((?:[^"]|"")*+)"', "\n".join(lines)))
        if name.replace('"', '""') not in quoted:
            numbered = zip(table.rows.lines, table.rows, strict=True)
            line = next(line for line, row in numbered if name in row)
            remedies = table.if_adjacency()
            if re.fullmatch(CONNECTOR, name):
                remedies = [Remedy(ends=...), Remedy("for arrows", ends=..., directed=True)]
            raise _not_edges(f"{quote(name)} is syntax, and no vertex", line, *remedies)


def _is_suspect(name: str, delimiter: str, is_trusted: bool) -> bool:
    """Below titles, a name is trusted to have punctuation."""
    if is_trusted or name.replace("_", "").replace(" ", "").isalnum():
        return not name[:1].isalnum() and bool(re.fullmatch(CONNECTOR, name))
    if delimiter == SPACE and re.fullmatch(rf"{COORDINATES}|[(\[{{].*[)\]}}]", name):
        return is_syntax(name)
    likelier_delimiters = {SPACE: ",;|", ",": ";"}.get(delimiter, "")
    return is_syntax(name) or any(mark in name for mark in likelier_delimiters)


def check_comments(above: list[str], edges: EdgeList) -> None:
    """Refuse a file whose comments show that its rows are not simply edges."""
    for number, line in enumerate(above, 1):
        if line.startswith("# GMT "):
            problem = "networkx starts an adjacency list with this comment"
            raise OptionNeeded(problem, number, AS_ADJACENCY, AS_EDGES)
        if line.startswith("% bip") and not set(edges.tails).isdisjoint(edges.heads):
            problem = "here each column numbers its own vertices; put a letter before those of one"
            raise OptionNeeded(problem, number, AS_EDGES)


def check_rows(table: Table) -> None:
    """Refuse cells that are run together, and a row whose weight stands where an end should."""
    rows = table.rows
    sample = rows.first()
    pairs = [table.titles, *sample] if table.titles else sample
    if set(map(len, pairs)) == {2} and {row[0] for row in pairs}.isdisjoint(
        row[1] for row in pairs
    ):
        parts = [re.split(r" ?[-–,;:/|] ?", ",".join(row)) for row in pairs]
        tails, heads = {part[0] for part in parts}, {part[1] for part in parts}
        joined = [row for row, part in zip(pairs, parts, strict=True) if len(part) > 2]
        if 2 * len(joined) >= len(pairs) and 2 * len(tails & heads) >= len(tails):
            problem = f"{quote(' '.join(joined[-1]))} may have cells that are run together"
            raise _not_edges(problem, None, *table.if_adjacency())
    weighted = [row for row in sample if len(row) == 3]
    if weighted and 2 in rows.widths and not any(is_number(n) for row in weighted for n in row[:2]):
        for line, row in zip(rows.lines, rows, strict=True):
            if len(row) == 2 and is_number(row[1]):
                problem = (
                    f"{quote(row[1])} could be a vertex, or the weight of an edge that lacks one"
                )
                raise _not_edges(problem, line)


def _not_edges(problem: str, line: int | None, *remedies: Remedy) -> OptionNeeded:
    advice = 'write an edge on each line, as in "a b 2.5"'
    return OptionNeeded(f"{problem}; {advice}", line, *remedies, AS_EDGES)
