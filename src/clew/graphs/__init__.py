"""A user's graph: its edges and weights, a reader for each format, and its picture."""

from typing import TYPE_CHECKING

from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.formats import parse
from clew.graphs.types import GraphLike as Graph
from clew.graphs.types import VertexWeight, Weight, WeightedGraph
from clew.puzzle import offer_pictures

__all__ = [
    "EdgeList",
    "Graph",
    "VertexWeight",
    "Weight",
    "WeightedGraph",
    "draw",
    "parse",
    "replay",
]

if TYPE_CHECKING:
    from clew.graphs.picture import draw, replay
else:
    __getattr__ = offer_pictures(__name__, EdgeList)
