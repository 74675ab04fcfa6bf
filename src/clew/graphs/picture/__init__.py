"""A graph and a path, trail or cycle over it, as a picture or a replay.

    route → excerpt → layout (stress) → curves → labels → figure → sheet

From the excerpt on, every stage does a bounded amount of work, and the picture says what it leaves
out.
"""

from collections.abc import Hashable, Sequence
from typing import Any, TypedDict, Unpack

from clew.budget import Meter
from clew.drawing.picture import Picture
from clew.errors import InputError
from clew.graphs.edge_list import EdgeList
from clew.graphs.origin import Origin
from clew.graphs.picture.route import edges_along, kind_of, weight_of
from clew.graphs.picture.sheet import picture_of
from clew.graphs.sources import edge_list
from clew.graphs.types import GraphLike, VertexWeight, Weight
from clew.result import Result, Status
from clew.text import numeral

Answer = Result[Any, Any] | Sequence[Hashable]


class ReadingOptions(TypedDict, total=False):
    weight: Weight
    vertex_weight: VertexWeight
    directed: bool | None


def draw(
    graph: GraphLike, result: Answer | None = None, **options: Unpack[ReadingOptions]
) -> Picture:
    """A graph, with a path, trail or cycle over it.

    Args:
        graph: any graph that `longest_path` takes.
        result: what `longest_path`, `longest_trail` or `longest_cycle` returned for it, or a route
            as its vertices.
        options: `weight`, `vertex_weight` and `directed`, as for `longest_path`. A result remembers
            those that it was found with.

    Raises:
        InputError: if the result or route is not this graph's.
    """
    return picture_of(*_read(graph, result, options), is_replay=False)


def replay(graph: GraphLike, result: Answer, **options: Unpack[ReadingOptions]) -> Picture:
    """The path, an edge at a time. The arguments are `draw`'s."""
    return picture_of(*_read(graph, result, options), is_replay=True)


def _read(
    graph: GraphLike, answer: Answer | None, options: ReadingOptions
) -> tuple[EdgeList, Result[Any, Any], list[int]]:
    """The graph, the answer as a result, and the edges of its best path."""
    path = answer.best_path if isinstance(answer, Result) else [] if answer is None else [*answer]
    origin = getattr(answer, "origin", None) or Origin(kind_of(path), "weight", None, None, [])
    walk, weight, vertex_weight, directed, searched = origin._replace(**options)
    edges = edge_list(graph, weight, directed, walk, Meter(), vertex_weight)
    used = edges_along(edges, path, searched)
    cost = weight_of(edges, path, used)
    if not isinstance(answer, Result):
        return edges, Result(Status.OPTIMAL, path, cost, None), used
    if path and cost != answer.best_cost:
        raise InputError(
            f"the result weighs {numeral(answer.best_cost)}, but in this graph its path weighs"
            f" {numeral(cost)}; pass the graph and the weights that it was found with"
        )
    return edges, answer, used
