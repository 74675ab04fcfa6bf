"""The longest move on a board."""

from functools import cache

from librt.vecs import vec
from mypy_extensions import i64

from clew.budget import Budget, Meter
from clew.errors import InputError, Stopped
from clew.hops.kernels.batch import solve_digits
from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.marks import mark_for
from clew.hops.model import EMPTY, HOLE, PIECE, PLAIN_PIECE, Answer, Board, Rules, check_rules
from clew.hops.reading import as_board
from clew.hops.star import star
from clew.pacer import Pacer
from clew.result import Status
from clew.text import quote

MOVER = 2  # the digit of the pieces that may move, where not all may
_OPTIMAL = Status.OPTIMAL  # looking it up would add a twentieth to the time of a board


def solve(
    board: Board | str,
    *,
    rules: Rules = "standard",
    piece: int | str | None = None,
    colour: int | str | None = None,
    budget: Budget | None = None,
) -> Answer:
    """The most hops that one piece can make in one move.

    Args:
        board: a `Board`, or its text.
        rules: "standard", "long" (hops over a distant piece) or "revisit" (holes may repeat).
        piece: the hole of the piece that must move, by name or number. By default, any may.
        colour: the letter or digit of the pieces that may move. They hop over pieces of any colour.
        budget: limits on the search. A board that takes only microseconds is solved under any.

    Returns:
        A `Result` whose cost is the hops, and whose path is the holes from the start. If no piece
        can hop, they are 0 and `[]`.

    Raises:
        InputError: if the text is not a board, or the board has no such piece or colour.

    >>> result = solve("1010000000000")
    >>> result.cost, result.path
    (1, [0, 5])
    >>> solve("1020000000000", colour=2).cost
    0
    """
    first_try = None
    if rules == "standard" and piece is None and colour is None:
        first_try = solve_digits(board, ANY_COLOUR)
        if first_try is not None and first_try.status is _OPTIMAL:
            return first_try
    check_rules(rules)
    board = as_board(board)
    digits, mover = _with_movers(board, piece, colour)
    if rules == "standard" and first_try is None:
        first_try = solve_digits(digits, mover)
        if first_try is not None and first_try.status is _OPTIMAL:
            return first_try
    return _search(board.star.tip, digits, mover, rules, first_try, Meter(budget))


def _with_movers(
    board: Board, piece: int | str | None, colour: int | str | None
) -> tuple[str, int]:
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
    colours = ", ".join(map(quote, sorted(present)))
    raise InputError(f"no piece is {quote(str(colour))}; this board's colours are {colours}")


def _search(
    tip: int, digits: str, mover: int, rules: Rules, first_try: Answer | None, meter: Meter
) -> Answer:
    from clew.hops.kernels.hop_graph import GraphSolver  # most boards need no more of the engine

    solver, pacer = GraphSolver(_neighbours(tip), digits.encode(), mover, rules), Pacer(meter)
    if first_try is not None:
        solver.best, meter.expanded = first_try.best_path, first_try.expanded
    try:
        with meter.reporting(lambda: (solver.hops(), solver.bound)):
            solver.solve(pacer)
        pacer.settle()
        status, bound, reason = Status.OPTIMAL, solver.hops(), ""
    except Stopped as stop:
        status, bound, reason = Status.STOPPED, max(solver.bound, solver.hops()), str(stop)
    answer = Answer(
        status, solver.best, solver.hops(), bound, meter.expanded, meter.seconds, reason
    )
    answer.rules = rules
    return answer


@cache
def _neighbours(tip: int) -> vec[i64]:
    return vec[i64](star(tip).neighbours())
