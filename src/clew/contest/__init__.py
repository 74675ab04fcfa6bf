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
    from clew.contest.judging import (
        Band,
        Case,
        Comparison,
        Failure,
        JudgedRun,
        Record,
        Summary,
        compare,
        judge,
        run,
    )
else:

    def __getattr__(name: str) -> object:
        """Import the judge when it is first used, so that hosting starts quickly without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("clew.contest.judging"), name)

    def __dir__() -> list[str]:
        return __all__
