"""What `clew hops judge` and `clew elevator judge` have in common: judge, shrink and report."""

import shlex
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from clew.cli.arguments import Parser, whole
from clew.cli.judging.options import add_jobs, add_solver_limits, rejection, workers
from clew.cli.output import Exit, print_json
from clew.cli.progress import ProgressBar
from clew.contest.answers.trials import AS_FILE, AS_TEXT, Judge, Puzzle, Trial, reads_stdin
from clew.contest.process import require_posix
from clew.errors import InputError
from clew.maze.protocol.rules import MOST_RUNS
from clew.text import plural, printable

STDIN_HINT = (
    "Does it read stdin? If it takes the input, or a file's name, as an argument,"
    f" put {AS_TEXT} or {AS_FILE} in its command."
)


class Solution(NamedTuple):
    """clew's own, for a case that was failed."""

    text: str
    fields: dict[str, object]
    hint: str = ""  # if the failure looks like a mistake in how the judge was called


def add_judge_options(parser: Parser, seconds: str) -> None:
    parser.add_argument(
        "--count",
        type=whole(1, MOST_RUNS),
        metavar="K",
        help="how many cases, the small ones first (default: a few hundred)",
    )
    parser.add_seed(default=0)
    add_jobs(parser)
    add_solver_limits(parser, None, seconds)
    parser.add_json()
    parser.description = (
        f"{parser.description}\nIt gets each case on stdin, or where a word is {AS_TEXT} or"
        f" {AS_FILE}.\nIts answer is the last whole number that it prints."
    )


def judge(
    args: Namespace, puzzle: Puzzle[Any], part: str, solve: Callable[[Trial], Solution]
) -> int:
    """`part` is the noun for what a case is made of."""
    if not args.solver:
        raise InputError("give your program's command after --, as in: -- python3 solver.py")
    require_posix()
    from clew.contest.answers.asking import asking

    with TemporaryDirectory(prefix="clew-") as scratch:
        solver = partial(asking, args.solver, args.solver_memory, scratch)
        session = _Session(Judge(puzzle, solver, args.solver_time), args, part)
        with suppress(KeyboardInterrupt):
            session.run()
    if session.cases:
        session.report(session.failure and solve(session.failure))
    if not session.is_finished:
        raise KeyboardInterrupt
    return Exit.NO if session.failure else Exit.OK


class _Session:
    """How far the judging has come, which can be reported at any moment."""

    def __init__(self, judge: Judge, args: Namespace, part: str) -> None:
        self.judge, self.args, self.part = judge, args, part
        self.count: int = args.count or judge.puzzle.default_count
        self.cases = 0
        self.failure: Trial | None = None
        self.is_finished = False

    def run(self) -> None:
        judge, count = self.judge, self.count
        with (
            ProgressBar(count) as bar,
            workers(self.args.jobs, count) as executor,
            closing(judge.trials(count, self.args.seed, executor)) as trials,
        ):
            for trial in trials:
                self.cases, self.failure = self.cases + 1, (None if trial.accepted else trial)
                bar.show(f"{self.cases:,} of {plural(count, 'case')}", self.cases)
        if self.failure:
            with ProgressBar() as bar, closing(judge.shrink(self.failure)) as failures:
                for self.failure in failures:
                    bar.show(f"case {self.cases:,} failed; shrunk to {self._size(self.failure)}")
        self.is_finished = True

    def report(self, solution: Solution | None) -> None:
        if self.args.json:
            print_json(self._fields() | (solution.fields if solution else {}))
        elif self.failure and solution:
            print("\n".join(self._failure_lines(self.failure, solution)))
        elif self.is_finished:
            print(f"accepted: right on {plural(self.cases, 'case')}")
        else:
            print(f"right so far, on {self.cases:,} of {plural(self.count, 'case')}")

    def _fields(self) -> dict[str, object]:
        verdict = "accepted" if self.is_finished else "unfinished"
        fields = {"verdict": verdict, "cases": self.cases, "interrupted": not self.is_finished}
        if (failure := self.failure) is None:
            return fields
        return fields | {
            "verdict": failure.verdict,
            "input": str(failure.case),
            "expected": _plain(failure.expected),
            "got": _plain(failure.got),
            "detail": failure.detail,
            "replay": _replay_command(self.args.solver, str(failure.case)),
        }

    def _failure_lines(self, failure: Trial, solution: Solution) -> Iterator[str]:
        yield rejection(failure.verdict, failure.detail)
        if self.cases == 1 and (solution.hint or reads_stdin(self.args.solver)):
            yield f"  {solution.hint or STDIN_HINT}"
        right = plural(self.cases - 1, "right answer")
        yield f"\nthe input, with {self._size(failure)}, found after {right}:\n{failure.case}"
        yield f"\n{solution.text}"
        command = _replay_command(self.args.solver, str(failure.case))
        yield f"\nto run it again:\n  {printable(command)}"

    def _size(self, failure: Trial) -> str:
        return plural(self.judge.puzzle.parts(failure.case), self.part)


def _plain(answers: tuple[int, ...] | None) -> object:
    return answers[0] if answers and len(answers) == 1 else answers


def _replay_command(words: list[str], text: str) -> str:
    """One line for a POSIX shell, which gives the solver this case as the judge did."""
    write = shlex.join(["printf", "%s\\n", *text.split("\n")])
    stand_ins = {AS_TEXT: f'"$({write})"' if "\n" in text else text, AS_FILE: '"$input"'}
    command = " ".join(stand_ins.get(word) or shlex.quote(word) for word in words)
    if AS_FILE in words:
        return f'input=$(mktemp) && {write} > "$input" && {command}'
    return f"{write} | {command}" if reads_stdin(words) else command
