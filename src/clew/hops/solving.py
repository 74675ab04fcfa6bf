"""The longest move on a board."""

from functools import cache
from threading import local

from librt.vecs import vec
from mypy_extensions import i64

from clew.budget import Budget, Meter
from clew.errors import InputError, Stopped
from clew.hops.kernels.packed import GAVE_UP, LARGEST_TIP, PackedSolver
from clew.hops.model import Board, check_rules
from clew.hops.reading import as_board
from clew.hops.star import star
from clew.pacer import Pacer
from clew.result import Result


def solve(
    board: Board | str,
    *,
    rules: str = "standard",
    piece: int | str | None = None,
    budget: Budget | None = None,
) -> Result[int]:
    """The most hops that one piece can make in one move.

    Args:
        board: a `Board`, or its text.
        rules: "standard", "long" (hops over a distant piece) or "revisit" (holes may repeat).
        piece: the hole of the piece that must move, by name or number. By default, any may.

    Returns:
        A `Result` whose cost is the hops, and whose path is the holes from the start. If no piece
        can hop, they are 0 and `[]`.

    >>> result = solve("1010000000000")
    >>> result.cost, result.path
    (1, [0, 5])
    """
    check_rules(rules)
    board, meter = as_board(board), Meter(budget)
    cells, tip = board.cells.encode(), board.star.tip
    known: list[int] = []
    if rules == "standard" and piece is None and tip <= LARGEST_TIP:
        packed = packed_solver(tip)
        packed.load(cells, 0)
        hops, known = packed.solve(), packed.move()
        meter.expanded = packed.search.states
        if hops != GAVE_UP:
            return meter.optimal(known, hops)

    from clew.hops.kernels.hop_graph import (  # most boards need no more of the engine
        ANY_PIECE,
        Solver,
    )

    mover = ANY_PIECE if piece is None else board.star.hole(piece)
    if piece is not None and not board.has_piece(mover):
        raise InputError(f"there is no piece on {board.star.name(mover)}")
    solver, pacer = Solver(_neighbours(tip)), Pacer(meter)
    meter.standing = lambda: (solver.hops(), solver.bound)
    try:
        solver.solve(cells, rules, mover, known, pacer)
    except Stopped as stop:
        return meter.stopped(stop, solver.best, solver.hops(), max(solver.bound, solver.hops()))
    pacer.settle()
    return meter.optimal(solver.best, solver.hops())


class _Scratch(local):
    """Packed solvers are kept for their tables, and one thread must not disturb another's."""

    def __init__(self) -> None:
        self.solvers: dict[int, PackedSolver] = {}


_scratch = _Scratch()


def packed_solver(tip: int) -> PackedSolver:
    if tip not in _scratch.solvers:
        _scratch.solvers[tip] = PackedSolver(star(tip).places)
    return _scratch.solvers[tip]


@cache
def _neighbours(tip: int) -> vec[i64]:
    return vec[i64](star(tip).neighbours())
