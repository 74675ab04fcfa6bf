"""The argument parser, and the options that commands share."""

from __future__ import annotations

import argparse
import os
import re
from collections.abc import Callable
from typing import Any, NoReturn

from clew.cli.output import Exit, notice
from clew.text import quote

Run = Callable[[argparse.Namespace], int]

DRAWN_SEEDS = 10**9  # short enough to type again


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=96)  # asking the terminal would import shutil at every start


class Parser(argparse.ArgumentParser):
    """A parser whose help ends with examples, and whose errors are one line."""

    def __init__(self, prog: str, description: str = "", **options: Any) -> None:
        sentence = f"{description[:1].upper()}{description[1:]}."
        super().__init__(
            prog, description=sentence, formatter_class=_Formatter, allow_abbrev=False, **options
        )
        self.first_word = ""  # of those to be parsed: only that subcommand need be built
        self._commands: argparse._SubParsersAction[Parser] | None = None

    def error(self, message: str) -> NoReturn:
        self.exit(Exit.BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """argparse calls this for a subcommand's words too, so each mistake names its own help."""
        if self._commands is None:
            self._check_options(args)
        elif not args:
            self.print_help()
            self.exit()
        elif args[0] not in (known := [*self._commands.choices, *self._option_string_actions]):
            from clew.cli.mistakes import unknown

            self.error(unknown("option" if args[0][:1] == "-" else "command", args[0], known))
        parsed, extra = super().parse_known_args(args, namespace)
        if extra:
            hint = "; a solver's command goes after --" if self.get_default("takes_solver") else ""
            self.error(f"did not expect {quote(' '.join(extra))}{hint}")
        return parsed, extra

    def _check_options(self, words: list[str]) -> None:
        """Find an unknown option, or a solver without `--`, before either can be misread."""
        options, is_value = self._option_string_actions, False
        for place, word in enumerate(words):
            name, equals, _ = word.partition("=")
            if word == "--":
                break
            if name in options:
                is_value = options[name].nargs != 0 and not equals
            elif word.startswith("-") and re.fullmatch(r"--?[A-Za-z][\w-]*", name):
                from clew.cli.mistakes import unknown

                self.error(unknown("option", name, options))
            elif is_value:
                is_value = False
            elif any(action.nargs == argparse.REMAINDER for action in self._actions):
                break  # the rest is a contest system's, as testlib's -appes is
            elif self.get_default("takes_solver"):
                from clew.cli.mistakes import is_program, misplaced_solver

                if is_program(word):
                    self.error(misplaced_solver(words[place:]))

    def example(self, *lines: str) -> None:
        self.epilog = "example:\n" + "\n".join(f"  {line}" for line in lines)

    def command(self, name: str, summary: str, run: Run | None, *examples: str) -> Parser:
        """Add a subcommand. `run` is None for one that only groups further subcommands."""
        if self._commands is None:
            self._commands = self.add_subparsers(
                title="commands", metavar="COMMAND", required=True, prog=self.prog
            )
        parser = self._commands.add_parser(name, help=summary, description=summary)
        parser.example(*examples)
        parser.set_defaults(run=run)
        return parser

    @property
    def has_first_word(self) -> bool:
        """Whether the subcommand to be parsed has been added, so that no other need be."""
        return self._commands is not None and self.first_word in self._commands.choices

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print one JSON object per answer")

    def add_seed(self, default: int | None = None) -> None:
        self.add_argument(
            "--seed",
            type=whole(-(2**63), 2**64 - 1),
            default=default,
            metavar="S",
            help="a whole number; the same seed always gives the same result",
        )

    def add_output(self, option: str, **options: Any) -> None:
        """Add an option that names a file to write. `check_outputs` then guards the inputs."""
        action = self.add_argument(option, **{"metavar": "OUT", **options})
        self.set_defaults(outputs={**(self.get_default("outputs") or {}), action.dest: option})

    def add_picture(self) -> None:
        self.add_output(
            "--picture",
            type=_picture_path,
            help="draw the answer in OUT.svg, or write a replay to OUT.html",
        )

    def add_limits(self) -> None:
        self.add_argument(
            "--time-limit", type=positive, metavar="SECONDS", help="stop a search after this long"
        )
        self.add_argument(
            "--memory-limit",
            type=positive,
            metavar="MB",
            help="stop a search that needs more memory (default: half of what is free)",
        )

    def add_gap(self) -> None:
        self.add_argument(
            "--gap",
            type=_percentage,
            metavar="P%",
            help="stop once the best answer is proved to be this near the optimum",
        )


def chosen_seed(args: argparse.Namespace) -> int:
    """The value of `--seed`. Without one, a seed is drawn and said."""
    if args.seed is None:
        args.seed = int.from_bytes(os.urandom(8)) % DRAWN_SEEDS
        notice(f"using --seed {args.seed}")
    return int(args.seed)


def whole(low: int, high: int) -> Callable[[str], int]:
    """The type of an option that takes a whole number from `low` to `high`."""

    def convert(text: str) -> int:
        try:
            if low <= (number := int(text)) <= high:
                return number
        except ValueError:
            pass
        raise _expected(f"a whole number from {low:,} to {high:,}", text)

    return convert


def positive(text: str) -> float:
    """The type of an option that takes a number above zero."""
    try:
        if (number := float(text)) > 0:
            return number
    except ValueError:
        pass
    raise _expected("a number above 0", text)


def _percentage(text: str) -> float:
    """The sign is needed, since a bare 1 could mean 1% or 100%."""
    try:
        if text.endswith("%") and (number := float(text[:-1])) >= 0:
            return number / 100
    except ValueError:
        pass
    raise _expected("a percentage, such as 1%", text)


def _picture_path(text: str) -> str:
    if not text.lower().endswith((".svg", ".html")):
        raise _expected("a name that ends in .svg or .html", text)
    return text


def _expected(what: str, text: str) -> argparse.ArgumentTypeError:
    return argparse.ArgumentTypeError(f"expected {what}, not {quote(text)}")
