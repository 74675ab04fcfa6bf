"""Refuses the files of other kinds that happen to split into two or three cells on each line."""

import re
from itertools import filterfalse

from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.lines import SAMPLE, contents
from clew.graphs.reading.numbers import NUMBER, is_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.columns import IF_ADJACENCY, PLAIN_WIDTH, Table, likelier_ends
from clew.graphs.reading.table.delimiters import COORDINATES, SPACE
from clew.graphs.reading.table.matrix import could_be_matrix
from clew.graphs.reading.table.rows import Rows
from clew.graphs.reading.weighing import is_serial
from clew.text import quote

AS_THEY_ARE = Remedy("if each line is an edge as it stands", format="edgelist")
# Arrows, dashes and the lines of a drawn tree, which are no names even below a header.
CONNECTOR = r"[-=<>~:|+`\\/\u2010-\u2015\u2190-\u21ff\u2500-\u257f\u27f5-\u27ff]+"
SYNTAX = rf"""(?x)
      ^{CONNECTOR}$ | -> | <- | => | \s--\s | [→←↔]
    | ^[:,;=] | [:,;]$ | :\s | \t | \s\#\s  # punctuation that was meant to part cells
    | ^\*\w+$ | ^</?\w+>?$                # a section's name, or a tag
    | ^\w+= | \w\(\d+\)$                  # a name with a value
"""
WRITE_EDGES = 'write an edge on each line, as in "a b 2.5"'


def is_syntax(name: str) -> bool:
    """Whether this is plainly a piece of some notation, such as `->`, `a:` or `(1`."""
    is_open = any(name.count(left) != name.count(right) for left, right in ("()", "[]", "{}"))
    return is_open or name == "{}" or name.startswith(("{'", '{"')) or bool(re.search(SYNTAX, name))


def check_layout(rows: Rows) -> None:
    """Refuse an adjacency matrix or list, before its first row is taken for a header."""
    as_edges = [AS_THEY_ARE] * (len(rows.cells[-1]) <= PLAIN_WIDTH)
    if could_be_matrix(rows):
        as_matrix = Remedy("if it is one", format="matrix")
        raise OptionNeeded("this could be an adjacency matrix", None, as_matrix, *as_edges)
    starts = [" ".join(row[:2]) for row in rows.cells[:SAMPLE]]
    if len(starts) > 1 and all(
        ":" in start and re.match(r"\S+ ?:( |$)", start) for start in starts
    ):
        problem = "each line starts with a name and a colon, as in an adjacency list"
        raise OptionNeeded(problem, None, IF_ADJACENCY, *as_edges)


def check_names(edges: EdgeList, table: Table, lines: list[str]) -> None:
    """Refuse a name that is syntax, unless it is in quotes."""
    delimiter = table.rows.delimiter
    quoted: set[str] | None = None
    for name in filterfalse(str.isalnum, edges.names):
        if name.replace("_", "").replace(" ", "").isalnum():
            continue
        if table.titles:
            is_suspect = not name[:1].isalnum() and bool(re.fullmatch(CONNECTOR, name))
        else:
            is_suspect = is_syntax(name) or bool(_other_delimiter(name, delimiter))
        if is_suspect and quoted is None:
            quoted = set(re.findall(r'"((?:[^"]|"")*+)"', "\n".join(lines)))
        if is_suspect and name.replace('"', '""') not in (quoted or ()):
            vertex = edges.names.index(name)
            edge = min(ends.index(vertex) for ends in (edges.tails, edges.heads) if vertex in ends)
            raise _not_a_name(name, table, edge)


def _other_delimiter(name: str, delimiter: str) -> str:
    """A mark within the name that is likelier than `delimiter` to part columns."""
    if delimiter == SPACE and re.fullmatch(rf"{COORDINATES}|[(\[{{].*[)\]}}]", name):
        return ""
    marks = {SPACE: ",;|", ",": ";"}.get(delimiter, "")
    return next((mark for mark in marks if mark in name), "")


def _not_a_name(name: str, table: Table, edge: int) -> OptionNeeded:
    row, line = table.rows.cells[edge], table.rows.lines[edge]
    problem = f"{quote(name)} looks like syntax, and not like a vertex"
    remedies = []
    if re.fullmatch(CONNECTOR, name) and row[1:2] == [name] and table.widths == {3}:
        is_arrow = name.endswith((">", "→")) and not name.startswith("<")
        remedies.append(
            Remedy("to pass over it", ends=(1, 3), **{"directed": True} if is_arrow else {})
        )
    else:
        problem += f"; {WRITE_EDGES}"
    return OptionNeeded(problem, line, *remedies, Remedy("if it is a name", format="edgelist"))


def check_comments(lines: list[str], table: Table) -> None:
    """Refuse a file whose comments show it to be of another kind."""
    if "#" in lines[table.rows.lines[0] :]:
        _check_tgf(lines.index("#", table.rows.lines[0]) + 1, table)
    for number, line in contents(lines[: table.rows.lines[0] - 1], ()):
        if line.startswith("# GMT "):
            problem = "networkx starts an adjacency list with this comment"
            raise OptionNeeded(problem, number, IF_ADJACENCY, AS_THEY_ARE)
        if line.startswith("% bip ") and not set(table.cells(0)).isdisjoint(table.cells(1)):
            raise OptionNeeded(
                "in KONECT's bipartite graphs each column numbers its own vertices;"
                " put a letter before the numbers in one of them",
                number,
                Remedy("if the same number is the same vertex", format="edgelist"),
            )


def _check_tgf(line: int, table: Table) -> None:
    """The Trivial Graph Format has numbered vertices, then a line with only `#`, then edges."""
    above = sum(number < line for number in table.rows.lines)
    listed = table.cells(0)[:above]
    named = {name for row in table.rows.cells[above:] for name in row[:2]}
    if named and is_serial(listed) and named.issubset(listed):
        problem = "the lines above could be edges, or vertices as in TGF; leave only the edges"
        raise OptionNeeded(problem, line, AS_THEY_ARE)


def check_shape(table: Table, options: Options) -> None:
    """Refuse a table of up to three untitled columns if it would be strange as a list of edges."""
    sample = [row for row in table.rows.cells[:SAMPLE] if len(row) > 1]
    tails, heads = [row[0] for row in sample], [row[1] for row in sample]
    thirds = [row[2] for row in sample if len(row) > 2]
    first_line = table.rows.lines[0]
    fractional = [at for at, cells in enumerate((tails, heads), 1) if "." in "".join(cells)]
    if len(fractional) == 1 and all(map(is_number, tails + heads)):
        (at,) = fractional
        problem = f"column {at} has fractions, as weights do, and the other end has none"
        as_weights = [Remedy("if they are weights", ends=(3 - at, 3), weight=at)] * bool(thirds)
        raise OptionNeeded(problem, None, *as_weights, AS_THEY_ARE)
    if len(thirds) == len(sample) > 1 and all(map(str.isdecimal, thirds)):
        _check_third_end(table, tails, heads)
    if sample and not thirds and not options.delimiter and (joined := _joined_cell(tails, heads)):
        problem = f"{quote(joined)} could be one name, or two cells run together; {WRITE_EDGES}"
        raise OptionNeeded(problem, first_line, AS_THEY_ARE)
    if table.widths >= {2, 3}:
        _check_short_rows(table)


def _check_third_end(table: Table, tails: list[str], heads: list[str]) -> None:
    """In "e 1 2" and "1 knows 2", the last number is no weight."""
    ends = likelier_ends(table)
    is_star = len({*heads}) == len(heads)
    if ({*tails} == {"e"} or ({*tails} == {"a"} and not is_star)) and all(
        map(str.isdecimal, heads)
    ):  # as in DIMACS
        ends = 1, 2
    if ends and not re.fullmatch(CONNECTOR, heads[0]):  # `check_names` has advice for arrows
        as_end = Remedy("for vertices", ends=(ends[0] + 1, ends[1] + 1), unweighted=True)
        problem = "the third column could hold weights or vertices"
        raise OptionNeeded(problem, None, as_end, AS_THEY_ARE)


def check_neighbours(table: Table) -> None:
    """Refuse two columns if many cells list vertices, as in `a,"b, c"` or `a:b,c`."""
    rows = [row for row in table.rows.cells[:SAMPLE] if len(row) == 2]
    tails, heads = {row[0] for row in rows}, {row[1] for row in rows}
    names = tails | heads
    lists = [
        name
        for name in (name for row in rows for name in row if not name.isalnum())
        if name not in tails & heads
        and len(parts := re.findall(r"[^\s,;:|()\[\]']+", name)) > 1
        and any(part in names for part in parts)
    ]
    if lists and 2 * len(lists) >= len(rows) and (len(lists) > 1 or " " not in lists[0]):
        problem = f"{quote(lists[0])} could be one name, or several cells run together"
        raise OptionNeeded(f"{problem}; {WRITE_EDGES}", None, *table.if_adjacency(), AS_THEY_ARE)


def _joined_cell(tails: list[str], heads: list[str]) -> str:
    """A cell such as `a-b` in "a-b 5", or `b:5` in "a b:5", if all the rows are like that."""
    if all(map(is_number, heads)) and not any(map(is_number, tails)):
        parts = [re.split(r"[-–,;:/ ]+", tail) for tail in tails]
        if all(len(part) > 1 for part in parts):
            firsts, seconds = {part[0] for part in parts}, {part[1] for part in parts}
            if len(tails) == 1 or not firsts.isdisjoint(seconds) or len(tails[0]) < 6:
                return tails[0]
    if all(map(str.isalnum, heads)):
        return ""
    weighted = [re.fullmatch(rf"(.+?)[\s:=,;(]{NUMBER}\)?", head) for head in heads]
    if all(weighted) and not {*tails} & {*heads}:
        if len(heads) == 1 and tails[0][-1:].isdecimal():  # "Room 1,Room 2"
            return ""
        if len(heads) == 1 or any(match and match[1] in tails for match in weighted):
            return heads[0]
    return ""


def _check_short_rows(table: Table) -> None:
    """An edge may leave out its weight, but other things make rows of two and three cells too."""
    rows = table.rows.cells
    tails = {row[0] for row in rows}
    if len(tails) == len(rows) and all(map(tails.issuperset, rows)):
        problem = "the third column could hold weights or further neighbours"
        raise OptionNeeded(problem, None, IF_ADJACENCY, AS_THEY_ARE)
    if any(is_number(name) for row in rows if len(row) > 2 for name in row[:2]):
        return
    for line, row in zip(table.rows.lines, rows, strict=True):
        if len(row) == 2 and is_number(row[1]):
            problem = f"{quote(row[1])} could be a vertex, or the weight of an edge that lacks one"
            raise OptionNeeded(f"{problem}; mend the line", line, AS_THEY_ARE)
