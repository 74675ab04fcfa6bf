"""`clew hops`."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BufferedIOBase, BytesIO

from clew import hops
from clew.cli.arguments import Parser, chosen_seed, whole
from clew.cli.files import opened, save_picture, source_name
from clew.cli.interrupts import Interruptible, leave_if_interrupted
from clew.cli.output import (
    Exit,
    json_line,
    notice,
    print_json,
    proved_json_template,
    result_fields,
    why_no_answer,
)
from clew.cli.progress import ProgressBar, search_budget
from clew.errors import InputError
from clew.hops.kernels.batch import answer_lines
from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.reading import Outcome
from clew.hops.star import MAX_TIP, TIP_FOR_HOLES
from clew.hops.stream import read_boards
from clew.result import Status
from clew.text import plural, read_text

BOARD_MEGABYTES = 1
MOST_BOARDS = 10**9
BOARD_HELP = "a board as digits, or a file of boards, one on each line or drawn as stars"


def configure(parser: Parser) -> None:
    parser.example("clew hops generate --pieces 40 --seed 1 | clew hops solve --path")
    solve = parser.command(
        "solve",
        "print the most hops in one move, for each board",
        _solve,
        "clew hops solve board.txt --path",
        "clew hops solve game.txt --colour 2",
        "clew hops solve --rules long --piece E5 --picture move.svg board.txt",
    )
    solve.add_argument("board", nargs="?", metavar="BOARD|FILE", help=BOARD_HELP)
    _add_rules(solve)
    solve.add_argument("--piece", metavar="HOLE", help="the piece that must move, such as E13")
    solve.add_argument("--colour", metavar="MARK", help="move only pieces of this letter or digit")
    solve.add_argument("--path", action="store_true", help="also print and draw the move")
    solve.add_json()
    solve.add_picture()
    solve.add_limits()

    verify = parser.command(
        "verify", "check a move, and print its hops", _verify, "clew hops verify board.txt B2 D4"
    )
    verify.add_argument("board", metavar="BOARD|FILE", help="a board, or a file with one")
    verify.add_argument("holes", nargs="+", metavar="HOLE", help="the start, then each landing")
    _add_rules(verify)
    verify.add_json()

    generate = parser.command(
        "generate", "print random boards", _generate, "clew hops generate --count 1000 --seed 1"
    )
    tip, pieces, count = whole(1, MAX_TIP), whole(0, max(TIP_FOR_HOLES)), whole(1, MOST_BOARDS)
    generate.add_argument("--tip", type=tip, default=4, metavar="K", help="its side (default: 4)")
    generate.add_argument("--pieces", type=pieces, metavar="P", help="(default: any number)")
    generate.add_argument("--count", type=count, default=1, metavar="C", help="(default: 1)")
    generate.add_seed()
    generate.add_json()

    if not parser.has_first_word:
        from clew.cli.judging.hops import add_judge

        _add_rules(add_judge(parser, describe))


def _add_rules(parser: Parser) -> None:
    parser.add_argument(
        "--rules",
        choices=hops.RULES,
        default="standard",
        help="long: hop over a distant piece; revisit: land in a hole again (default: standard)",
    )


def _is_board(argument: str) -> bool:
    """Whether the argument is a board itself, and not the name of a file."""
    looks_like_one = re.fullmatch(
        r"[01]+|[^/\\]*(\n.*|[0-9.][0-9., ]{12}[^/\\]*|[01.][01., ]{9}[^/\\]*)", argument, re.DOTALL
    )
    return looks_like_one is not None and not os.path.exists(argument)


@contextmanager
def _boards(argument: str | None) -> Iterator[tuple[BufferedIOBase, str]]:
    """The text of the boards, and what to call it in messages."""
    if argument is not None and _is_board(argument):
        yield BytesIO(os.fsencode(argument)), "the board"
    else:
        with opened(argument) as stream:
            yield stream, source_name(argument)


def _solve(args: Namespace) -> int:
    with _boards(args.board) as (stream, source), ProgressBar() as bar:
        answers = _Answers(args, source, bar)
        if args.picture:  # it shows one board, so more are refused before any is solved
            answers.answer(hops.parse(read_text(stream, BOARD_MEGABYTES)), source)
        else:
            read_boards(stream, answers)
        if not answers.count:
            raise InputError("there is no board here")
    return answers.exit


class _Answers:
    """Prints something for each board, so that no answer lands on another board's line."""

    def __init__(self, args: Namespace, source: str, bar: ProgressBar) -> None:
        self.args, self.source, self.bar = args, source, bar
        self.budget = search_budget(args, bar)
        self.exit = Exit.OK
        self.count = 0
        self._held = ""  # a lone board with no answer prints nothing, so its place waits for more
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

    def take(self, found: Outcome, line: int) -> None:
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

    def answer(self, board: hops.Board, place: str) -> None:
        args = self.args
        with Interruptible(self.budget):
            result = hops.solve(
                board, rules=args.rules, piece=args.piece, colour=args.colour, budget=self.budget
            )
        self.count += 1
        if result.status is Status.STOPPED:
            fields = result_fields(result, "hops", "path", result.best_path)
            self._give_up(Exit.STOPPED, fields, f"{place}: {why_no_answer(result)}")
        elif args.json:
            self._write(self._template % (result.cost, result.bound, result.path))
        else:
            self._write(f"{describe(board, result) if args.path else result.cost}\n")
        if args.picture:
            save_picture(
                args.picture, lambda: hops.draw(board, result), lambda: hops.replay(board, result)
            )
        leave_if_interrupted()

    def _refuse(self, error: InputError, line: int) -> None:
        self.count += 1
        error.source, error.line = self.source, error.line or line
        fields = {"status": "error", "line": error.line, "reason": error.cause}
        self._give_up(Exit.BAD_INPUT, fields, str(error))

    def _give_up(self, code: Exit, fields: Mapping[str, object], message: str) -> None:
        if self.args.json:
            self._write(json_line(fields))
        elif self.count == 1:
            self._held = f"{fields['status']}\n"
        else:
            self._write(f"{fields['status']}\n")
        self.bar.clear()
        notice(message)
        if self.exit != Exit.BAD_INPUT:
            self.exit = code

    def _write(self, text: str) -> None:
        if self.bar.enabled and sys.stdout.isatty():
            self.bar.clear()
        sys.stdout.write(self._held + text)
        self._held = ""


def describe(board: hops.Board, result: hops.Answer) -> str:
    """The answer, the move in hole names, and the star with its start and landings marked."""
    if not result.path:
        return "0"
    labels = {hole: str(count) for count, hole in enumerate(result.path)} | {result.path[0]: "S"}
    return f"{result.cost}\n{' '.join(map(board.star.name, result.path))}\n{board.drawing(labels)}"


def _verify(args: Namespace) -> int:
    with _boards(args.board) as (stream, _):
        board = hops.parse(read_text(stream, BOARD_MEGABYTES))
    holes = re.findall(r"[^\s,;>→-]+", " ".join(args.holes))
    if not holes:
        raise InputError("name the holes of the move, as in B2 D4")
    fault = hops.verify(board, holes, rules=args.rules)
    if args.json:
        print_json({"legal": not fault, "hops": None if fault else len(holes) - 1, "reason": fault})
    else:
        print(f"illegal: {fault}" if fault else f"legal: {plural(len(holes) - 1, 'hop')}")
    return Exit.NO if fault else Exit.OK


def _generate(args: Namespace) -> int:
    seed = chosen_seed(args)
    for first in range(0, args.count, 1000):
        numbers = range(first, min(first + 1000, args.count))
        boards = [hops.generate(args.tip, args.pieces, seed=seed, number=n) for n in numbers]
        if args.json:
            for board in boards:
                print_json({"board": board.cells})
        else:
            print("\n".join(board.cells for board in boards))
    return Exit.OK
