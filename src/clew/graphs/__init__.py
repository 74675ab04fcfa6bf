"""A user's graph: its edges and weights, a reader for each format, and its picture."""

from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.formats import parse
from clew.graphs.types import GraphLike as Graph
from clew.graphs.types import VertexWeight, Weight, WeightedGraph

__all__ = ["EdgeList", "Graph", "VertexWeight", "Weight", "WeightedGraph", "parse"]
