"""The listed boards, and the symmetries of a star."""

from clew import hops
from tests.support import rows

CASES = rows("boards.tsv")


def symmetries(cells):
    shape = hops.Board(cells).star
    for _ in range(6):
        cells = "".join(cells[shape.hole_at[-r, q + r]] for q, r in shape.places)
        yield cells
        yield "".join(cells[shape.hole_at[r, q]] for q, r in shape.places)
