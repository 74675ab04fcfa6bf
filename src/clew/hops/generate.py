"""Random boards."""

from clew.errors import InputError
from clew.hops._generate import random_cells
from clew.hops.model import Board
from clew.hops.star import MAX_TIP, star


def generate(tip: int = 4, pieces: int | None = None, *, seed: int, number: int = 0) -> Board:
    """Board `number` of a seed, the same on every platform and in every release.

    The pieces are placed at random. Without `pieces`, so is their count: any, from none to full.
    """
    if tip not in range(1, MAX_TIP + 1):
        raise InputError(f"a star's tips have a side of 1 to {MAX_TIP}, not {tip!r}")
    holes = len(star(tip).places)
    if pieces is not None and pieces not in range(holes + 1):
        raise InputError(f"this star holds 0 to {holes} pieces, not {pieces!r}")
    return Board(random_cells(holes, -1 if pieces is None else pieces, seed, number))
