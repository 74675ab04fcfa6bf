"""Judging maze solvers, and taking the problem to a contest system.

>>> from clew import contest, maze
>>> contest.judge(maze.Navigator, sizes=range(10, 201), count=20, seed=1).accepted
20
"""

from clew.contest.judging.batch import judge, run
from clew.contest.judging.summary import Failure, Summary

__all__ = ["Failure", "Summary", "judge", "run"]
