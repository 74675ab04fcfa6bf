"""`clew hops`."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BufferedIOBase, BytesIO

from clew import hops
from clew.cli.arguments import Parser, whole
from clew.cli.files import opened, save_picture, source_name
from clew.cli.output import Exit, json_line, notice, print_json, result_fields, why_no_answer
from clew.cli.progress import ProgressBar, search_budget
from clew.errors import InputError
from clew.hops.star import MAX_TIP, TIP_FOR_HOLES
from clew.hops.stream import read_boards
from clew.result import Result, Status
from clew.text import plural, read_text

BOARD_MEGABYTES = 1
MOST_BOARDS = 10**9
BOARD_HELP = "a board of 0s and 1s, or a file of boards, one on each line or drawn as stars"


def configure(parser: Parser) -> None:
    parser.example("clew hops generate --pieces 40 --seed 1 | clew hops solve --path")
    solve = parser.command(
        "solve",
        "print the most hops in one move, for each board",
        _solve,
        "clew hops solve board.txt --path",
        "clew hops solve --rules long --piece E5 --picture move.svg board.txt",
    )
    solve.add_argument("board", nargs="?", metavar="BOARD|FILE", help=BOARD_HELP)
    _add_rules(solve)
    solve.add_argument("--piece", metavar="HOLE", help="the piece that must move, such as E13")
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
    generate.add_seed(required=True)
    generate.add_json()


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
        r"[01]+|[^/\\]*(\n.*|[01.][01., ]{9}[^/\\]*)", argument, re.DOTALL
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
            answers.give(hops.parse(read_text(stream, BOARD_MEGABYTES)), None)
            return answers.exit
        quick = args.rules == "standard" and not (args.piece or (args.path and not args.json))
        for line, found in read_boards(stream, quick, _json_answer if args.json else None):
            if not isinstance(found, str):
                answers.give(found, line)
            elif found:
                answers.write(found)
            else:
                sys.stdout.flush()
            if bar.enabled and not sys.stdout.isatty():
                bar.show(f"line {line:,}")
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

    def write(self, text: str) -> None:
        if self.bar.enabled and sys.stdout.isatty():
            self.bar.clear()
        sys.stdout.write(self._held + text)
        self._held = ""

    def give(self, found: hops.Board | InputError, line: int | None) -> None:
        self.count += 1
        try:
            if isinstance(found, InputError):
                raise found
            self._answer(found, line)
        except InputError as error:
            if line is None:
                raise
            error.source, error.line = self.source, error.line or line
            fields = {"status": "error", "line": error.line, "reason": error.cause}
            self._give_up(Exit.BAD_INPUT, fields, str(error))

    def _answer(self, board: hops.Board, line: int | None) -> None:
        args = self.args
        result = hops.solve(board, rules=args.rules, piece=args.piece, budget=self.budget)
        if result.status is Status.STOPPED:
            place = self.source if line is None else f"{self.source}:{line}"
            fields = result_fields(result, "hops", "path", result.best_path)
            self._give_up(Exit.STOPPED, fields, f"{place}: {why_no_answer(result)}")
            return
        if args.json:
            self.write(_json_answer(result.path))
        else:
            self.write(f"{describe(board, result) if args.path else result.cost}\n")
        if args.picture:
            from clew.hops.picture import draw, replay

            save_picture(
                args.picture,
                lambda: draw(board, result, rules=args.rules),
                lambda: replay(board, result, rules=args.rules),
            )

    def _give_up(self, code: Exit, fields: Mapping[str, object], message: str) -> None:
        if self.args.json:
            self.write(json_line(fields))
        elif self.count == 1:
            self._held = f"{fields['status']}\n"
        else:
            self.write(f"{fields['status']}\n")
        self.bar.clear()
        notice(message)
        if self.exit != Exit.BAD_INPUT:
            self.exit = code


def _json_answer(move: list[int]) -> str:
    """Written out, since `json.dumps` takes longer than most boards do to solve."""
    count = len(move) - 1 if move else 0
    return f'{{"status": "optimal", "hops": {count}, "bound": {count}, "path": {move}}}\n'


def describe(board: hops.Board, result: Result[int]) -> str:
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
    for first in range(0, args.count, 1000):
        numbers = range(first, min(first + 1000, args.count))
        boards = [hops.generate(args.tip, args.pieces, seed=args.seed, number=n) for n in numbers]
        if args.json:
            for board in boards:
                print_json({"board": board.cells})
        else:
            print("\n".join(board.cells for board in boards))
    return Exit.OK
