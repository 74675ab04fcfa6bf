"""Fewest moves and cheapest plans, over states that are only ever given by functions."""

from clew.shortest.all_paths import AllPaths, all_cheapest_paths, all_shortest_paths
from clew.shortest.arguments import AnyOf, any_of
from clew.shortest.heuristics import Overestimate, check_heuristic
from clew.shortest.solving import cheapest_path, shortest_path, shortest_path_between
from clew.shortest.traversing import costs, distances

__all__ = [
    "AllPaths",
    "AnyOf",
    "Overestimate",
    "all_cheapest_paths",
    "all_shortest_paths",
    "any_of",
    "cheapest_path",
    "check_heuristic",
    "costs",
    "distances",
    "shortest_path",
    "shortest_path_between",
]
