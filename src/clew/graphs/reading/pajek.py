"""Pajek: `*Vertices n` with a line for each that has a label, and then sections of edges.

networkx's reader cannot serve: it reads only the first kind of section that it meets, takes the
neighbours in an `*Arcslist` for weights, and merges vertices that have the same label.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.reading.attributes import weigh
from clew.graphs.reading.lines import contents, count_in, numerals
from clew.graphs.reading.numbers import is_meant_as_number, is_zero
from clew.graphs.reading.options import Options, directed_as
from clew.text import quote

WORD = re.compile(r'"([^"]*+)"|(\S+)')
EDGE_SECTIONS = ("edges", "arcs", "edgeslist", "arcslist", "matrix")
VERTEX_DATA = ("partition", "vector", "permutation", "cluster", "hierarchy")  # in a project file

Row = tuple[int, list[str]]  # a line's number and words
Link = tuple[int, str, str, dict[str, str]]  # a line's number, two ends and their attributes


class Section(NamedTuple):
    kind: str
    line: int
    arguments: list[str]
    rows: list[Row]


def read(lines: list[str], options: Options) -> EdgeList:
    vertices, *sections = _network(_sections(lines))
    described = _vertices(vertices)
    links: list[Link] = []
    one_way: list[bool] = []
    for section in sections:
        # A matrix between two kinds of vertex has no place for an arc back.
        is_two_mode = section.kind == "matrix" and len(vertices.arguments) > 1
        is_one_way = not (section.kind.startswith("edges") or is_two_mode)
        for link in _links(section, vertices, options):
            for end in link[1:3]:
                if end not in described:
                    raise InputError(f"{quote(end)} is not the number of a vertex", link[0])
            links.append(link)
            one_way.append(is_one_way)
            if len(links) > MOST_EDGES:
                raise too_many_edges()
    labels = [words[0] if words else number for number, words in described.items()]
    edges = from_columns(described, [link[1] for link in links], [link[2] for link in links], False)
    edges = edges._replace(
        names=labels if len(set(labels)) == len(labels) else edges.names,
        lines=[link[0] for link in links],
        positions=positions_of({"pos": words[1:3]} for words in described.values()),
    )
    if edges.positions:  # Pajek's y runs down the screen
        edges = edges._replace(positions=[(x, -y) for x, y in edges.positions])
    edges = weigh(edges, [link[3] for link in links], options)
    return directed_as(edges, one_way, options.directed)


def _sections(lines: list[str]) -> list[Section]:
    sections: list[Section] = []
    for number, line in contents(lines):
        words = [quoted or bare for quoted, bare in WORD.findall(line)]
        if line.startswith("*"):
            sections.append(Section(words[0][1:].lower(), number, words[1:], []))
        elif sections:
            sections[-1].rows.append((number, words))
        elif line[0].isdecimal():  # anything else up here is a title
            raise InputError("this line stands above *Vertices, in no section", number)
    return sections


def _network(sections: list[Section]) -> list[Section]:
    """The section of vertices, and then those of edges."""
    network: list[Section] = []
    previous = ""
    for section in sections:
        if section.kind == "vertices" and previous not in VERTEX_DATA:
            if network:
                cause = "a second network starts here; save each in a file of its own"
                raise InputError(cause, section.line)
            network.append(section)
        elif section.kind in EDGE_SECTIONS and network:
            network.append(section)
        elif section.kind not in ("vertices", *VERTEX_DATA) and (
            section.kind != "network" or section.rows
        ):
            cause = f"clew cannot read the section {quote('*' + section.kind)} here"
            raise InputError(f"{cause}; it needs *Vertices, and then *Edges or *Arcs", section.line)
        previous = section.kind
    if not network:
        raise InputError('a Pajek file needs a line like "*Vertices 4"')
    return network


def _vertices(section: Section) -> dict[str, list[str]]:
    """What follows each vertex's number: its label, and perhaps its place."""
    size = count_in("".join(section.arguments[:1]), section.line)
    described: dict[str, list[str]] = {}
    for line, (number, *words) in section.rows:
        if not number.isdecimal() or number in described or len(described) == size:
            raise InputError(f"{quote(number)} is not a new one of the {size:,} vertices", line)
        described[number] = words
    if len(described) == size:
        return described
    return {number: [] for number in numerals(size)} | described


def _links(section: Section, vertices: Section, options: Options) -> Iterator[Link]:
    if section.kind == "matrix":
        yield from _matrix_links(section, vertices)
        return
    for line, row in section.rows:
        has_relation = len(row) > 1 and row[0].endswith(":")  # as in "3: 1 2"
        tail, *words = row[has_relation:]
        if section.kind.endswith("list"):
            yield from ((line, tail, head, {}) for head in words)
            continue
        if not words:
            raise InputError("an edge needs two vertices", line)
        head, *rest = words
        # The weight is optional. Times in brackets may follow, and pairs such as `c Blue`.
        is_pair = len(rest) > 1 and rest[0].isalpha() and not is_meant_as_number(rest[0])
        has_weight = bool(rest) and not is_pair and not rest[0].startswith("[")
        attributes = {DEFAULT_WEIGHT: rest.pop(0)} if has_weight else {}
        if options.weight is not None:
            attributes = dict(zip(rest[::2], rest[1::2], strict=False)) | attributes
        yield line, tail, head, attributes


def _matrix_links(section: Section, vertices: Section) -> Iterator[Link]:
    """In a network of two kinds of vertex, the rows are the first kind and the columns the rest."""
    size, *first_kind = (count_in(word, vertices.line) for word in vertices.arguments[:2])
    height, skipped = (first_kind[0], first_kind[0]) if first_kind else (size, 0)
    width = size - skipped
    cells = [(line, word) for line, words in section.rows for word in words]
    if len(cells) != height * width:
        cause = f"this matrix should have {height:,} by {width:,} numbers, and has {len(cells):,}"
        raise InputError(cause, section.line)
    for at, (line, cell) in enumerate(cells):
        if not is_zero(cell):
            row, column = divmod(at, width)
            yield line, str(row + 1), str(skipped + column + 1), {DEFAULT_WEIGHT: cell}
