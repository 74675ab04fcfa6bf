"""Exact answers to questions about moves: the fewest, the most, and which to try when blind.

The engines are the functions here. The puzzles are `clew.maze`, `clew.hops` and `clew.elevator`,
`clew.contest` judges maze solvers, and `clew.graphs` reads graph files.

| To find | Call |
|---|---|
| one best plan | `shortest_path`, `cheapest_path`, `shortest_path_between` |
| all best plans | `all_shortest_paths`, `all_cheapest_paths` |
| the distance to every state | `distances`, `costs` |
| the same among millions of integers, by NumPy | `bulk.shortest_path`, `bulk.layers` |
| the longest way through a graph | `longest_path`, `longest_trail`, `longest_cycle` |
"""

from importlib import import_module
from typing import TYPE_CHECKING

from clew.budget import Budget, Progress
from clew.errors import InputError, Stopped
from clew.result import Result, Status

__version__ = "0.3.0"

__all__ = [
    "AllPaths",
    "AnyOf",
    "Budget",
    "InputError",
    "LongestResult",
    "Overestimate",
    "Picture",
    "Progress",
    "Result",
    "Status",
    "Stopped",
    "all_cheapest_paths",
    "all_shortest_paths",
    "any_of",
    "bulk",
    "cheapest_path",
    "check_heuristic",
    "contest",
    "costs",
    "distances",
    "elevator",
    "graphs",
    "hops",
    "longest_cycle",
    "longest_path",
    "longest_trail",
    "maze",
    "shortest_path",
    "shortest_path_between",
]

if TYPE_CHECKING:
    from clew import bulk, contest, elevator, graphs, hops, maze
    from clew.drawing import Picture
    from clew.longest.result import LongestResult
    from clew.longest.solving import longest_cycle, longest_path, longest_trail
    from clew.shortest import (
        AllPaths,
        AnyOf,
        Overestimate,
        all_cheapest_paths,
        all_shortest_paths,
        any_of,
        cheapest_path,
        check_heuristic,
        costs,
        distances,
        shortest_path,
        shortest_path_between,
    )
else:

    def __getattr__(name: str) -> object:
        """Import a part when it is first used, so that each command starts quickly."""
        if name not in __all__:
            raise AttributeError(f"module 'clew' has no attribute {name!r}")
        if name in ("bulk", "contest", "elevator", "graphs", "hops", "maze"):
            return import_module(f"clew.{name}")
        if name == "Picture":
            home = "drawing"
        else:
            home = "longest.solving" if name.lower().startswith("longest") else "shortest"
        globals()[name] = member = getattr(import_module(f"clew.{home}"), name)
        return member

    def __dir__() -> list[str]:
        return __all__
