"""Places pieces by selection sampling. Which seed gives which board is a stored format."""

from librt.strings import StringWriter
from mypy_extensions import i64

from clew.splitmix import Random


def random_cells(holes: i64, pieces: i64, seed: int, number: int) -> str:
    random, cells = Random(seed, number), StringWriter()
    if pieces < 0:
        pieces = random.below(holes + 1)
    for left in range(holes, 0, -1):
        has_piece: i64 = 1 if random.below(left) < pieces else 0
        cells.append(ord("0") + has_piece)
        pieces -= has_piece
    return cells.getvalue()
