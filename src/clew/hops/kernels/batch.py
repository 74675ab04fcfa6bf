"""Easy boards under standard rules, from their digits to their answers with no objects between.

A board is *easy* if `Bitboard.load` takes it and `RegionSolver` proves its move. Nearly all are.
"""

from typing import Final

from librt.strings import BytesWriter
from librt.time import time
from mypy_extensions import i64, u8

from clew.hops.kernels.regions import RegionSolver
from clew.hops.model import Answer
from clew.hops.star import TIP_FOR_HOLES, star_with
from clew.result import Status

_OPTIMAL: Final = Status.OPTIMAL
# Solvers are kept for their tables, by number of holes. One in use is taken out of its list, so
# that no other thread disturbs it.
_idle: Final[dict[int, list[RegionSolver]]] = {holes: [] for holes in TIP_FOR_HOLES}


def solve_digits(board: object, colour: i64) -> Answer | None:
    """None if this is not plainly a board. A hard one is STOPPED, with the best move found."""
    digits = board if isinstance(board, str) else getattr(board, "cells", None)
    if not isinstance(digits, str) or not digits.isascii():
        return None
    began, text = time(), digits.encode()
    idle = _idle.get(len(text))
    if idle is None:
        return None
    solver = _take(idle, len(text))
    answer: Answer | None = None
    if solver.board.load(text, 0, colour):
        is_proved = solver.solve(True)
        move: list[int] = [solver.move[at] for at in range(_length(solver))]
        answer = Answer(
            _OPTIMAL, move, solver.hops, solver.hops, solver.states, abs(time() - began)
        )
        if not is_proved:
            answer.status, answer.bound = Status.STOPPED, None
        answer.rules = "standard"
    idle.append(solver)
    return answer


def answer_lines(text: bytes, begin: i64, colour: i64, form: list[bytes]) -> tuple[bytes, i64, i64]:
    """Answer the lines from `begin` while they are easy boards of one size.

    An answer is a number; or, if `form` has four parts, those with the hops, the bound and the
    move between them. Returns the answers, their number, and where the next line begins.
    """
    holes: i64 = text.find(b"\n", begin) - begin
    holes -= 1 if holes > 0 and text[begin + holes - 1] == ord("\r") else 0
    idle = _idle.get(holes)
    if idle is None:
        return b"", 0, begin
    solver, answers = _take(idle, holes), BytesWriter()
    lines: i64 = 0
    while begin + holes < len(text):
        end = begin + holes
        end += i64(text[end] == ord("\r"))  # the text ends with a line feed
        if text[end] != ord("\n") or not solver.board.load(text, begin, colour):
            break
        if not solver.solve(bool(form)):
            break
        _write_answer(answers, solver, form)
        begin, lines = end + 1, lines + 1
    idle.append(solver)
    return answers.getvalue(), lines, begin


def _take(idle: list[RegionSolver], holes: int) -> RegionSolver:
    try:
        return idle.pop()
    except IndexError:
        return RegionSolver(star_with(holes))


def _length(solver: RegionSolver) -> i64:
    return solver.hops + i64(solver.hops > 0)


def _write_answer(answers: BytesWriter, solver: RegionSolver, form: list[bytes]) -> None:
    if not form:
        _write_number(answers, solver.hops)
        answers.append(ord("\n"))
        return
    for part in range(i64(2)):
        answers.write(form[part])
        _write_number(answers, solver.hops)
    answers.write(form[2])
    answers.append(ord("["))
    for at in range(_length(solver)):
        if at:
            answers.append(ord(","))
            answers.append(ord(" "))
        _write_number(answers, solver.move[at])
    answers.append(ord("]"))
    answers.write(form[3])


def _write_number(answers: BytesWriter, number: i64) -> None:
    if number >= 10:
        _write_number(answers, number // 10)
    answers.append(u8(ord("0") + number % 10))
