"""Random boards."""

from clew.checks import whole, within
from clew.hops.kernels.placing import random_cells
from clew.hops.model import Board
from clew.hops.star import MAX_TIP, star


def generate(tip: int = 4, pieces: int | None = None, *, seed: int, number: int = 0) -> Board:
    """Board `number` of a seed, the same on every platform and in every release.

    The pieces are placed at random. Without `pieces`, so is their count: any, from none to full.
    """
    holes = len(star(within("the side of a star's tips", tip, 1, MAX_TIP)).places)
    pieces = -1 if pieces is None else within("the number of pieces", pieces, 0, holes)
    return Board(random_cells(holes, pieces, whole("the seed", seed), whole("the number", number)))
