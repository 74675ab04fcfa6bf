"""`try`: a puzzle played by hand, a line at a time. Each puzzle's module here has its `Game`."""

import sys
from textwrap import fill
from typing import Protocol

from clew.cli.output import Exit
from clew.errors import InputError

LONGEST_LINE = 2**17  # bytes


class Game(Protocol):
    instructions: str

    def restart(self) -> None: ...

    def move(self, line: str) -> None:
        """Make the move, or change nothing and raise an `InputError` that says why."""

    def position(self) -> str: ...

    def hint(self) -> str: ...

    def is_finished(self) -> bool: ...

    def comparison(self) -> str:
        """How the player's result stands to the best, whether the game is finished or given up."""


def play(game: Game) -> Exit:
    moves: list[str] = []
    print(f"{_help(game)}\n\n{game.position()}")
    while not game.is_finished() and (line := _next_line()).lower() != "quit":
        try:
            print(_reply(game, line, moves))
        except InputError as error:
            print(f"illegal: {error.cause}")
    print(game.comparison())
    return Exit.OK if game.is_finished() else Exit.NO


def check_source(argument: str | None) -> None:
    if argument == "-":
        raise InputError("the moves come from stdin, so the puzzle cannot; name a file")


def _help(game: Game) -> str:
    return fill(f"{game.instructions} Or type hint, undo or quit.", 79)


def _reply(game: Game, line: str, moves: list[str]) -> str:
    match line.lower():
        case "help" | "?":
            return _help(game)
        case "hint":
            return f"hint: {game.hint()}"
        case "undo" if not moves:
            return "There is nothing to undo."
        case "undo":
            moves.pop()
            game.restart()
            for move in moves:
                game.move(move)
        case _:
            game.move(line)
            moves.append(line)
    return f"\n{game.position()}"


def _next_line() -> str:
    """The next that is neither blank nor a comment. The end of the input is "quit"."""
    prompt = "> " if sys.stdin.isatty() else ""
    while True:
        print(prompt, end="", flush=True)
        data = sys.stdin.buffer.readline(LONGEST_LINE + 1)
        if len(data) > LONGEST_LINE:
            raise InputError(f"a line is longer than the limit of {LONGEST_LINE:,} bytes")
        if not data:
            print(end="\n" if prompt else "")
            return "quit"
        line = data.decode("utf-8-sig", "replace").strip()
        if line and not line.startswith("#"):
            return line
