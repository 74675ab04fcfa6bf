"""Weighs the edges and vertices of a format in which they have named attributes."""

from collections.abc import Mapping, Sequence

from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT, suggestion
from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.lines import SAMPLE
from clew.graphs.reading.numbers import read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.weighing import Column, choose_weight, find_title
from clew.text import quote

Attributes = Sequence[Mapping[str, object]]  # of each edge or vertex. Numbers are text, so exact


def weigh(
    edges: EdgeList,
    of_edges: Attributes,
    options: Options,
    of_vertices: Attributes = (),
    vertex_lines: Sequence[int] = (),
) -> EdgeList:
    """The graph with its weights. The first vertices are those that have attributes."""
    columns, vertex_columns = columns_of(of_edges), columns_of(of_vertices)
    if options.vertex_weight is not None:
        name = _named(vertex_columns, options.vertex_weight, "vertex")
        try:
            weights = _weights(of_vertices, name, "0", vertex_lines, options)
        except OptionNeeded as error:  # to count the edges as 1 would not mend a vertex
            remedies = (way for way in error.remedies if "unweighted" not in way.options)
            raise OptionNeeded(error.problem, error.line, *remedies) from None
        edges = edges._replace(vertex_weights=weights + [0] * (len(edges.names) - len(weights)))
    if options.unweighted:
        return edges
    wanted = DEFAULT_WEIGHT if options.weight is None else str(options.weight)
    if (
        options.vertex_weight is None
        and not _find(columns, wanted)
        and _find(vertex_columns, wanted)
    ):
        raise OptionNeeded(
            f"the vertices have the attribute {quote(wanted)}, and no edge has",
            None,
            Remedy("to add up theirs", vertex_weight=wanted),
            *[Remedy("for one of the edges'", weight=...)] * bool(columns),
            Remedy("to count every edge as 1", unweighted=True),
        )
    missing = 1 if options.vertex_weight is None else 0  # the weight of an edge that has none
    if options.weight is not None and of_edges:
        name = _named(columns, wanted, "edge")
    elif chosen := choose_weight(columns):
        name = chosen.title
        lacking = next((at for at, values in enumerate(of_edges) if name not in values), None)
        if lacking is not None and name.casefold() != DEFAULT_WEIGHT:
            raise OptionNeeded(
                f"this edge has no {quote(name)}, as others have",
                (edges.lines or ())[lacking],
                Remedy(f"to count it as {missing}", weight=name),
                Remedy("to count them all as 1", unweighted=True),
            )
    else:
        return edges._replace(weights=[missing] * len(of_edges))
    weights = _weights(of_edges, name, str(missing), edges.lines or (), options)
    return edges._replace(weights=weights, weight_name=name)


def columns_of(attributes: Attributes) -> list[Column]:
    samples: dict[str, list[str]] = {}
    for values in attributes:
        for name, value in values.items():
            if len(sample := samples.setdefault(name, [])) < SAMPLE and isinstance(value, str):
                sample.append(value)
    return [Column(0, name, list(filter(None, cells))) for name, cells in samples.items()]


def _find(columns: list[Column], name: str) -> str | None:
    at = find_title([column.title for column in columns], name)
    return None if at is None else columns[at].title


def _named(columns: list[Column], name: str, owner: str) -> str:
    if found := _find(columns, name):
        return found
    hint = suggestion(name, (column.title for column in columns)) or "they have none"
    raise InputError(f"no {owner} has the attribute {quote(name)}; {hint}")


def _weights(
    attributes: Attributes, name: str, missing: str, lines: Sequence[int], options: Options
) -> list[object]:
    cells = [str(values.get(name, missing)).strip() for values in attributes]
    return list(read_weights(cells, lines, options.decimal))


def distinct_names(attributes: Attributes, *keys: str) -> list[str] | None:
    """The vertices' values of the first key in which no two agree and none is lacking."""
    for key in keys:
        names = [name for values in attributes if isinstance(name := values.get(key), str) and name]
        if len(set(names)) == len(attributes):
            return names
    return None
