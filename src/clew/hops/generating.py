"""Random boards."""

from clew.checks import whole, within
from clew.hops.kernels.placing import random_cells
from clew.hops.model import Board
from clew.hops.star import MAX_TIP, star


def generate(tip: int = 4, pieces: int | None = None, *, seed: int, number: int = 0) -> Board:
    """A board with pieces placed at random, the same on every platform and in every release.

    Args:
        tip: the side of the star's tips, from 1 to 12. The standard board has 4.
        pieces: how many. By default that is random too: any number, from none to full.
        seed: any whole number.
        number: which of the seed's boards, counting from 0 as `clew hops generate` prints them.
    """
    holes = len(star(within("the side of a star's tips", tip, 1, MAX_TIP)).places)
    pieces = -1 if pieces is None else within("the number of pieces", pieces, 0, holes)
    return Board(random_cells(holes, pieces, whole("the seed", seed), whole("the number", number)))
