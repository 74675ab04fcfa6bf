"""The quick lane for files of plain boards: text in, answers out, and no objects in between."""

from collections.abc import Callable

from librt.strings import BytesWriter
from mypy_extensions import i64

from clew.hops.kernels.packed import GAVE_UP, PackedSolver

Spell = Callable[[list[int]], str]  # the line that answers a board, from its best move


def answer_lines(
    solver: PackedSolver, text: bytes, begin: i64, spell: Spell | None
) -> tuple[bytes, i64, i64]:
    """Answer lines from `begin` until one needs more care. Without `spell`, an answer is a number.

    Returns the answers, their number, and where that line begins.
    """
    answers = BytesWriter()
    lines: i64 = 0
    while begin + solver.holes + 1 < len(text):
        end = begin + solver.holes
        end += 1 if text[end] == ord("\r") else 0
        if text[end] != ord("\n") or not solver.load(text, begin):
            break
        hops = solver.solve()
        if hops == GAVE_UP:
            break
        if spell is None:
            if hops >= 10:
                answers.append(ord("0") + hops // 10)
            answers.append(ord("0") + hops % 10)
            answers.append(ord("\n"))
        else:
            answers.write(spell(solver.move()).encode())
        begin, lines = end + 1, lines + 1
    return answers.getvalue(), lines, begin
