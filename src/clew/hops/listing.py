"""Every move on a board."""

from clew.hops.kernels.position import plain_position, position_of
from clew.hops.marks import text_of
from clew.hops.model import Board, Rules, check_rules
from clew.hops.movers import with_movers
from clew.hops.reading import BoardLike, as_board

_BOARD_OR_TEXT = (Board, str)


def moves(
    board: BoardLike,
    *,
    rules: Rules = "standard",
    piece: int | str | None = None,
    colour: int | str | None = None,
) -> list[list[int]]:
    """For each piece and each other hole that it can reach by hops, a move with the fewest.

    The arguments are as for `solve`. A move is a list of holes, the start first. Moves come piece
    by piece in reading order, and the shortest first. Plain steps are not among them.

    >>> moves("1010002000000", colour=1)
    [[0, 5], [0, 5, 7], [2, 10]]
    """
    if not isinstance(board, _BOARD_OR_TEXT):
        board = text_of(board)
    position = plain_position(board, colour, rules) if piece is None else None
    if position is None:
        check_rules(rules)
        position = position_of(*with_movers(as_board(board), piece, colour), rules)
    return position.moves()
