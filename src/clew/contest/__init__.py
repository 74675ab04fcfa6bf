"""Judging maze solvers, and taking the problem to a contest system.

>>> from clew import contest, maze
>>> contest.judge(maze.Navigator, sizes=range(10, 201), count=20, seed=1).accepted
20
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Band",
    "Case",
    "Comparison",
    "Failure",
    "JudgedRun",
    "Record",
    "Summary",
    "compare",
    "judge",
    "run",
]

if TYPE_CHECKING:
    from clew.contest.judging.batch import judge
    from clew.contest.judging.cases import Case
    from clew.contest.judging.comparison import Comparison, compare
    from clew.contest.judging.records import JudgedRun, Record
    from clew.contest.judging.runner import run
    from clew.contest.judging.summary import Band, Failure, Summary
else:

    def __getattr__(name: str) -> object:
        """Import only as much of the judge as is used, so that each command starts quickly."""
        parts = ("records", "cases", "runner", "comparison", "summary", "batch")  # the lowest first
        for part in parts if name in __all__ else ():
            if hasattr(module := import_module(f"{__name__}.judging.{part}"), name):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
