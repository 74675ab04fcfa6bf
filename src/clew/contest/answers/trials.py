"""Compares a solver's answers with the right ones, and shrinks a case on which they differ."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, TypeVar

from clew.contest.process.dealing import in_order
from clew.maze import Verdict
from clew.text import without_colour

if TYPE_CHECKING:
    from concurrent.futures import Executor

Case = TypeVar("Case")

AS_TEXT, AS_FILE = "{input}", "{file}"  # words of a command that stand for the case
WRONG_ANSWER, NO_ANSWER = "wrong answer", "no answer"
# To shrink a case that passes a limit would take that limit at every try, and end by chance.
SHRINKABLE = (WRONG_ANSWER, NO_ANSWER, Verdict.CRASHED)
# It stands by itself, so "part2", "0.25" and "17ms" hold none.
WHOLE_NUMBER = re.compile(r"(?<!\w)(?<!\d\.)(-?[0-9]{1,100})(?:\.0+)?(?!\w|\.\d)")


class Puzzle(Protocol[Case]):
    """A case's `str` is what the solver gets. Its *parts* are its pieces or its pairs."""

    @property
    def default_count(self) -> int:
        """How many cases are judged by default."""

    def cases(self, seed: int) -> Iterator[Case]:
        """Cases without end, the small ones first."""

    def answers(self, case: Case, /) -> tuple[int, ...]:
        """The numbers that a right solver prints."""

    def seconds(self, case: Case, /) -> float:
        """The CPU time that a solver may use by default."""

    def parts(self, case: Case, /) -> int:
        """How many it has."""

    def without(self, case: Case, parts: slice, /) -> Case | None:
        """The case less these parts, if that is still a fair one."""


class Reply(NamedTuple):
    """What came of a run. `verdict` is on its process alone, and `excerpts` are for a report."""

    output: str
    verdict: Verdict = Verdict.ACCEPTED
    detail: str = ""
    excerpts: str = ""


class Trial(NamedTuple):
    case: Any
    verdict: str
    detail: str
    expected: tuple[int, ...]
    got: tuple[int, ...] | None

    @property
    def accepted(self) -> bool:
        return self.verdict == Verdict.ACCEPTED


Ask: TypeAlias = Callable[[str, float], Reply]


class Judge(NamedTuple):
    """`solver()` opens a way to ask, in whichever process. `seconds` overrules the puzzle's."""

    puzzle: Puzzle[Any]
    solver: Callable[[], AbstractContextManager[Ask]]
    seconds: float | None = None

    def trials(self, count: int, seed: int, executor: Executor | None = None) -> Generator[Trial]:
        """Each case's trial in order, down to the first failure."""
        cases = islice(self.puzzle.cases(seed), count)
        for trial in in_order(self._try_each, cases, executor):
            yield trial
            if not trial.accepted:
                return

    def shrink(self, failure: Trial) -> Generator[Trial]:
        """Ever smaller failures, until no part can go.

        It is delta debugging: runs of parts are left out, first long ones and then single parts.
        """
        if failure.verdict not in SHRINKABLE:
            return
        puzzle = self.puzzle
        with self.solver() as ask:
            length, has_shrunk = puzzle.parts(failure.case), True
            while length > 1 or has_shrunk:
                length, has_shrunk, first = max(1, length // 2), False, 0
                while first < puzzle.parts(failure.case):
                    case = puzzle.without(failure.case, slice(first, first + length))
                    trial = None if case is None else self._try(ask, case)
                    if trial is not None and trial.verdict in SHRINKABLE:
                        failure, has_shrunk = trial, True
                        yield failure
                    else:
                        first += length

    def _try_each(self, cases: Iterable[object]) -> Iterator[Trial]:
        with self.solver() as ask:
            for trial in map(partial(self._try, ask), cases):
                yield trial
                if not trial.accepted:
                    return

    def _try(self, ask: Ask, case: object) -> Trial:
        expected = self.puzzle.answers(case)
        reply = ask(str(case), self.seconds or self.puzzle.seconds(case))
        if reply.verdict is not Verdict.ACCEPTED:
            return Trial(case, reply.verdict, reply.detail + reply.excerpts, expected, None)
        got = read_answers(reply.output, len(expected))
        if got == expected:
            return Trial(case, Verdict.ACCEPTED, "", expected, got)
        if got is None:
            where = "" if len(expected) == 1 else " on one of its last two lines"
            verdict, detail = NO_ANSWER, f"it printed no whole number{where}"
        else:
            said, right = (" and ".join(map(str, numbers)) for numbers in (got, expected))
            verdict, detail = WRONG_ANSWER, f"expected {right}, got {said}"
        return Trial(case, verdict, detail + reply.excerpts, expected, got)


def reads_stdin(words: list[str]) -> bool:
    return AS_TEXT not in words and AS_FILE not in words


def read_answers(output: str, count: int) -> tuple[int, ...] | None:
    """The last whole number in the output; or if several are due, in each of its last lines."""
    output = without_colour(output)
    places = [output] if count == 1 else list(filter(str.strip, output.splitlines()))[-count:]
    answers = [int(found[-1]) for found in map(WHOLE_NUMBER.findall, places) if found]
    return tuple(answers) if len(answers) == count else None
