"""The longest move on a board."""

from clew.budget import Budget, Meter
from clew.errors import Stopped
from clew.hops.kernels.batch import solve_digits
from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.kernels.position import Position, position_of
from clew.hops.model import Answer, Rules, check_rules
from clew.hops.movers import with_movers
from clew.hops.reading import BoardLike, as_board
from clew.pacer import Pacer
from clew.result import Status

_OPTIMAL = Status.OPTIMAL  # looking it up would add a twentieth to the time of a board


def solve(
    board: BoardLike,
    *,
    rules: Rules = "standard",
    piece: int | str | None = None,
    colour: int | str | None = None,
    budget: Budget | None = None,
) -> Answer:
    """The most hops that one piece can make in one move.

    Args:
        board: a `Board`, its text, or a list or an array of its marks, flat or in rows.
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
    digits, mover = with_movers(as_board(board), piece, colour)
    if rules == "standard" and first_try is None:
        first_try = solve_digits(digits, mover)
        if first_try is not None and first_try.status is _OPTIMAL:
            return first_try
    return _search(position_of(digits, mover, rules), rules, first_try, Meter(budget))


def _search(position: Position, rules: Rules, first_try: Answer | None, meter: Meter) -> Answer:
    from clew.hops.kernels.hop_graph import GraphSolver  # most boards need no more of the engine

    solver, pacer = GraphSolver(position, rules == "revisit"), Pacer(meter)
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
