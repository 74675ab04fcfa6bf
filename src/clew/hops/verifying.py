"""Checks a move against the rules. It knows nothing of the solver."""

from collections.abc import Sequence
from itertools import pairwise

from clew.hops.model import Board, Rules, check_rules
from clew.hops.reading import BoardLike, as_board
from clew.hops.star import DIRECTIONS


def verify(
    board: BoardLike, holes: Sequence[int | str], *, rules: Rules = "standard"
) -> str | None:
    """What is wrong with the first illegal hop of a move, or None if the move is legal.

    Args:
        holes: the start and each landing, by name or by number.
        board, rules: as for `solve`.
    """
    check_rules(rules)
    board = as_board(board)
    star = board.star
    path = [star.hole(hole) for hole in holes]
    if path and not board.has_piece(path[0]):
        return f"there is no piece on {star.name(path[0])}"
    visited, hopped = set(path[:1]), set()
    for number, (here, there) in enumerate(pairwise(path), 1):
        fault = _fault(board, path[0], here, there, rules)
        if fault is None and rules == "revisit" and frozenset((here, there)) in hopped:
            fault = "the piece has already hopped between these two holes"
        if fault is None and rules != "revisit" and there in visited:
            fault = f"the piece has already been on {star.name(there)}"
        if fault is not None:
            return f"hop {number}, {star.name(here)} to {star.name(there)}: {fault}"
        visited.add(there)
        hopped.add(frozenset((here, there)))
    return None


def _fault(board: Board, start: int, here: int, there: int, rules: Rules) -> str | None:
    star = board.star
    (q, r), (to_q, to_r) = star.places[here], star.places[there]
    distance = max(abs(to_q - q), abs(to_r - r))
    if distance == 0:
        return "the piece does not move"
    if (way := ((to_q - q) / distance, (to_r - r) / distance)) not in DIRECTIONS:
        return "the holes are not in a straight line"
    if distance % 2 or (distance != 2 and rules != "long"):
        needed = "an even number" if rules == "long" else "2"
        return f"the holes are {distance} apart, and a hop covers {needed}"
    for step in range(1, distance + 1):
        hole = star.hole_at.get((q + step * int(way[0]), r + step * int(way[1])))
        if hole is None:
            return "the hop leaves the board"
        is_taken = board.has_piece(hole) and hole != start
        if 2 * step == distance and not is_taken:
            return f"there is no piece on {star.name(hole)} to hop over"
        if 2 * step != distance and is_taken:
            return f"{star.name(hole)} is not empty"
    return None
