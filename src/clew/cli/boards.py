"""Boards for `clew hops`: from an argument or a file, and what is printed for each."""

import os
import re
import sys
from abc import ABC, abstractmethod
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BufferedIOBase, BytesIO

from clew import hops
from clew.cli.colours import board_drawing
from clew.cli.files import opened, save_picture, source_name
from clew.cli.interrupts import Interruptible, leave_if_interrupted
from clew.cli.output import (
    Exit,
    json_line,
    notice,
    proved_json_template,
    result_fields,
    why_no_answer,
)
from clew.cli.progress import ProgressBar, search_budget
from clew.errors import InputError
from clew.hops.kernels.batch import answer_lines
from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.reading import Outcome
from clew.hops.stream import read_boards
from clew.result import Status
from clew.text import plural, read_text

BOARD_MEGABYTES = 1
PATIENCE = 3  # errors are told until they outnumber the good boards by this many


def _is_board(argument: str) -> bool:
    """Whether the argument is a board itself, and not the name of a file."""
    looks_like_one = re.fullmatch(
        r"[01]+|[^/\\]*(\n.*|[0-9.][0-9., ]{12}[^/\\]*|[01.][01., ]{9}[^/\\]*)", argument, re.DOTALL
    )
    return looks_like_one is not None and not os.path.exists(argument)


@contextmanager
def _opened_boards(argument: str | None) -> Iterator[tuple[BufferedIOBase, str]]:
    """The text of the boards, and what to call it in messages."""
    if argument is not None and _is_board(argument):
        yield BytesIO(os.fsencode(argument)), "the board"
    else:
        with opened(argument) as stream:
            yield stream, source_name(argument)


def single_board(argument: str | None) -> hops.Board:
    with _opened_boards(argument) as (stream, _):
        return hops.parse(read_text(stream, BOARD_MEGABYTES))


def holes_in(move: str, board: hops.Board) -> list[int]:
    """A move as people type it, or as the list in `--json`."""
    listed = re.search(r"\[(.*?)\]", move, re.DOTALL)
    names = re.findall(r"[^\s,;>→'\"-]+", listed[1] if listed else move)
    if not names and not listed:
        raise InputError("name the holes of the move, as in B2 D4")
    return list(map(board.star.hole, names))


def names_of(holes: list[int], board: hops.Board) -> str:
    return " ".join(map(board.star.name, holes))


def describe(board: hops.Board, result: hops.Answer) -> str:
    """The answer, the move in hole names, and the star with its start and landings marked."""
    if not result.path:
        return "0"
    return f"{result.cost}\n{names_of(result.path, board)}\n{board_drawing(board, result.path)}"


class _Printer(ABC):
    """Prints something for each board, so that no answer lands on another board's line."""

    separator = ""  # between boards

    def __init__(self, args: Namespace, bar: ProgressBar) -> None:
        self.args, self.bar = args, bar
        self.source = ""
        self.exit = Exit.OK
        self.count = 0
        self._errors = self._untold = 0
        # A lone board with no answer prints nothing, and nor does an untold error. Their lines
        # wait for a later one, which they keep in its place.
        self._held_line, self._held_errors = "", 0

    @abstractmethod
    def answer(self, board: hops.Board, place: str) -> None: ...

    def answer_file(self, is_single: bool = False) -> Exit:
        with _opened_boards(self.args.board) as (stream, self.source):
            if is_single:
                self.count = 1
                self.answer(hops.parse(read_text(stream, BOARD_MEGABYTES)), self.source)
            else:
                read_boards(stream, self)
            if not self.count:
                raise InputError("there is no board here")
        if self._untold:
            more = plural(self._untold, "more error")
            self._notice(f"{self.source}: and {more}; is this a file of boards?")
        return self.exit

    def take_lines(self, text: bytes, begin: int) -> tuple[int, int]:
        return 0, begin

    def take(self, found: Outcome, line: int) -> None:
        self.count += 1
        if isinstance(found, InputError):
            self._refuse(found, line)
        else:
            try:
                self.answer(found, f"{self.source}:{line}")
            except InputError as error:  # it lacks the piece or the colour
                self._refuse(error, line)
        self._show_progress(line)

    def caught_up(self, line: int) -> None:
        sys.stdout.flush()
        self._show_progress(line)

    def _show_progress(self, line: int) -> None:
        if self.bar.enabled and not sys.stdout.isatty():
            self.bar.show(f"line {line:,}")

    def _refuse(self, error: InputError, line: int) -> None:
        error.source, error.line = self.source, error.line or line
        self._errors += 1
        self.exit = Exit.BAD_INPUT
        is_told = self._errors <= self.count - self._errors + PATIENCE
        self._untold += not is_told
        fields = {"status": "error", "line": error.line, "reason": error.cause}
        self._give_up(fields, str(error) if is_told else "")

    def _give_up(self, fields: Mapping[str, object], message: str) -> None:
        if self.args.json:
            self._write(json_line(fields))
        elif not message:
            self._held_errors += 1
        elif self.count <= 1:
            self._held_line = self._separated(f"{fields['status']}\n")
        else:
            self._write(self._separated(f"{fields['status']}\n"))
        if message:
            self._notice(message)

    def _notice(self, message: str) -> None:
        self.bar.clear()
        notice(message)

    def _write(self, text: str) -> None:
        if self.bar.enabled and sys.stdout.isatty():
            self.bar.clear()
        errors = self._separated("error\n") * self._held_errors
        sys.stdout.write(self._held_line + errors + text)
        self._held_line, self._held_errors = "", 0

    def _separated(self, text: str) -> str:
        return self.separator + text if self.count > 1 else text


class LongestMoves(_Printer):
    def __init__(self, args: Namespace, bar: ProgressBar) -> None:
        super().__init__(args, bar)
        self._budget = search_budget(args, bar)
        self._template = proved_json_template("hops", "path") if args.json else ""
        self._form = self._template.encode().split(b"%s") if args.json else []
        is_drawn = args.path and not args.json
        is_digit = args.colour is None or args.colour in list("123456789")
        self._in_bulk = args.rules == "standard" and is_digit and not (is_drawn or args.piece)

    def take_lines(self, text: bytes, begin: int) -> tuple[int, int]:
        if not self._in_bulk:
            return 0, begin
        colour = int(self.args.colour or ANY_COLOUR)
        answers, lines, begin = answer_lines(text, begin, colour, self._form)
        if lines:
            self.count += lines
            self._write(answers.decode())
        return lines, begin

    def answer(self, board: hops.Board, place: str) -> None:
        args = self.args
        with Interruptible(self._budget):
            result = hops.solve(
                board, rules=args.rules, piece=args.piece, colour=args.colour, budget=self._budget
            )
        if result.status is Status.STOPPED:
            self.exit = self.exit or Exit.STOPPED
            fields = result_fields(result, "hops", "path", result.best_path)
            self._give_up(fields, f"{place}: {why_no_answer(result)}")
        elif args.json:
            self._write(self._template % (result.cost, result.bound, result.path))
        else:
            self._write(f"{describe(board, result) if args.path else result.cost}\n")
        if args.picture:
            save_picture(
                args.picture, lambda: hops.draw(board, result), lambda: hops.replay(board, result)
            )
        leave_if_interrupted()


class AllMoves(_Printer):
    """A line for each move, and a blank one between boards."""

    separator = "\n"

    def answer(self, board: hops.Board, place: str) -> None:
        args = self.args
        moves = hops.moves(board, rules=args.rules, piece=args.piece, colour=args.colour)
        if args.json:
            self._write(json_line({"moves": moves}))
        else:
            lines = "".join(f"{names_of(move, board)}\n" for move in moves)
            self._write(self._separated(lines))
