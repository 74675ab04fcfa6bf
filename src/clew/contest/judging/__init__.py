"""Runs solvers on mazes, and sums up how they did.

`cases` chooses the mazes, `batch` shares them out, `runner` judges each, and `summary`, `records`
and `comparison` say what came of it. `process/` is all that a solver's command needs besides.
"""

from clew.contest.judging.batch import judge
from clew.contest.judging.cases import Case
from clew.contest.judging.comparison import Comparison, compare
from clew.contest.judging.records import JudgedRun, Record
from clew.contest.judging.runner import run
from clew.contest.judging.summary import Band, Failure, Summary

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
