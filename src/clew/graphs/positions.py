"""Where a graph's vertices lie, if its attributes say so."""

from collections.abc import Iterable, Mapping
from math import isfinite
from typing import Any

from clew.graphs.edge_list import Point

AXES = [
    ("x", "y"),
    ("X", "Y"),
    ("lon", "lat"),
    ("longitude", "latitude"),
    ("Longitude", "Latitude"),
]


def positions_of(vertices: Iterable[Mapping[Any, Any]]) -> list[Point] | None:
    """A point for each vertex's attributes. None if one has none, or if they all coincide."""
    try:
        points = [_point(attributes) for attributes in vertices]
    except (LookupError, TypeError, ValueError, OverflowError):
        return None
    is_finite = all(isfinite(x) and isfinite(y) for x, y in points)
    return points if is_finite and len(set(points)) > 1 else None


def _point(attributes: Mapping[Any, Any]) -> Point:
    for x, y in AXES:
        if x in attributes and y in attributes:
            return float(attributes[x]), float(attributes[y])
    if "graphics" in attributes:  # GML's, where y runs down the screen
        return float(attributes["graphics"]["x"]), -float(attributes["graphics"]["y"])
    pair = attributes["pos"]
    if isinstance(pair, str):  # as Graphviz has it, or a tuple that was saved as text
        pair = pair.strip("()[]! ").replace(",", " ").split()
    return float(pair[0]), float(pair[1])
