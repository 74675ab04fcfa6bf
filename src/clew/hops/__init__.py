"""Chinese checkers: the longest chain of hops that one piece can make in one move.

>>> from clew import hops
>>> board = hops.generate(pieces=40, seed=1)
>>> result = hops.solve(board)
>>> hops.verify(board, result.path) is None
True
"""

from clew.hops.generating import generate
from clew.hops.model import RULES, Board
from clew.hops.reading import parse
from clew.hops.solving import solve
from clew.hops.verifying import verify

__all__ = ["RULES", "Board", "generate", "parse", "solve", "verify"]
