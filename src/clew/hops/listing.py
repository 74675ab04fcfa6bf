"""Every move on a board."""

from clew.hops.kernels.position import plain_position, position_of
from clew.hops.marks import text_of
from clew.hops.model import Board, Rules, check_rules
from clew.hops.movers import with_movers
from clew.hops.reading import BoardLike, as_board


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
    check_rules(rules)
    if not isinstance(board, (Board, str)):
        board = text_of(board)
    is_long = rules == "long"  # a shortest move repeats nothing, so "revisit" adds none
    position = plain_position(board, colour, is_long) if piece is None else None
    if position is None:
        position = position_of(*with_movers(as_board(board), piece, colour), is_long)
    return position.moves()
