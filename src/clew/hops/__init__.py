"""Chinese checkers: the longest chain of hops that one piece can make in one move.

>>> from clew import hops
>>> board = hops.generate(pieces=40, seed=1)
>>> result = hops.solve(board)
>>> hops.verify(board, result.path) is None
True
"""

from clew.hops.generate import generate
from clew.hops.model import RULES, Board
from clew.hops.parse import parse
from clew.hops.solve import solve
from clew.hops.verify import verify

__all__ = ["RULES", "Board", "generate", "parse", "solve", "verify"]
