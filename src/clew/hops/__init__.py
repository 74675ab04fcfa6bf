"""Chinese checkers: the longest chain of hops that one piece can make in one move.

>>> from clew import hops
>>> board = hops.generate(pieces=40, seed=1)
>>> result = hops.solve(board)
>>> hops.verify(board, result.path) is None
True
"""

from typing import TYPE_CHECKING

from clew.hops.generating import generate
from clew.hops.listing import moves
from clew.hops.model import RULES, Answer, Board, Rules
from clew.hops.reading import parse
from clew.hops.solving import solve
from clew.hops.star import Star
from clew.hops.verifying import verify
from clew.puzzle import offer_pictures

__all__ = [
    "RULES",
    "Answer",
    "Board",
    "Rules",
    "Star",
    "draw",
    "generate",
    "moves",
    "parse",
    "replay",
    "solve",
    "verify",
]

if TYPE_CHECKING:
    from clew.hops import picture as picture
    from clew.hops.picture import draw, replay
else:
    __getattr__ = offer_pictures(__name__, Board)
