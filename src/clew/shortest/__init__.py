"""Fewest moves and cheapest plans, over states that are only ever given by functions."""

from clew.shortest.all_paths import AllPaths, all_shortest_paths
from clew.shortest.heuristics import Overestimate, check_heuristic
from clew.shortest.solving import cheapest_path, shortest_path, shortest_path_between

__all__ = [
    "AllPaths",
    "Overestimate",
    "all_shortest_paths",
    "cheapest_path",
    "check_heuristic",
    "shortest_path",
    "shortest_path_between",
]
