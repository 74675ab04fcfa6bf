"""Which pieces may move."""

from clew.errors import InputError
from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.marks import colour_of, mark_for
from clew.hops.model import EMPTY, HOLE, PIECE, PLAIN_PIECE, Board
from clew.text import quote

MOVER = 2  # the digit of the pieces that may move, where not all may


def with_movers(board: Board, piece: int | str | None, colour: int | str | None) -> tuple[str, int]:
    """The board as digits, and the digit of the pieces that may move."""
    digits, mover = board.cells, ANY_COLOUR
    if colour is not None:
        marks = board.marks
        table = dict.fromkeys(marks, PIECE) | {HOLE: EMPTY, _mark(board, colour): str(MOVER)}
        digits, mover = marks.translate(str.maketrans(table)), MOVER
    if piece is not None:
        hole = board.star.hole(piece)
        if not board.has_piece(hole):
            raise InputError(f"there is no piece on {board.star.name(hole)}")
        if colour is not None and digits[hole] != str(MOVER):
            name, mark = board.star.name(hole), quote(board.marks[hole])
            raise InputError(f"the piece on {name} is {mark}, not {quote(str(colour))}")
        digits, mover = f"{board.cells[:hole]}{MOVER}{board.cells[hole + 1 :]}", MOVER
    return digits, mover


def _mark(board: Board, colour: int | str) -> str:
    mark = mark_for(str(colour))
    if not board.colours and mark == PIECE:
        mark = PLAIN_PIECE
    present = set(board.marks) - {HOLE}
    if mark in present:
        return mark
    if not board.colours:
        raise InputError(f"no piece is {quote(str(colour))}; this board has no colours")
    colours = ", ".join(quote(colour_of(other)) for other in sorted(present))
    raise InputError(f"no piece is {quote(str(colour))}; this board's colours are {colours}")
