"""Exit codes, and what commands say on stdout and stderr."""

import io
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from itertools import islice
from math import inf
from typing import Any, TextIO

from clew.result import Result, Status
from clew.text import numeral, tidy


class Exit(IntEnum):
    OK = 0
    NO = 1  # no solution, an illegal or wasteful plan, or a rejected run
    BAD_INPUT = 2
    STOPPED = 3
    FAULT = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141  # as a shell reports any program whose reader has left


EXIT_FOR = {Status.OPTIMAL: Exit.OK, Status.IMPOSSIBLE: Exit.NO, Status.STOPPED: Exit.STOPPED}


def prepare_streams() -> None:
    """Let stdout print any character, and stand in for streams that were closed, as by `>&-`.

    A stand-in takes the stream's number, which would else go to the next file opened. That of
    stdin or stdout is opened the wrong way round, so that using it still fails.
    """
    for name, access in ("stdin", os.O_WRONLY), ("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY):
        if getattr(sys, name) is None:
            number, mode = os.open(os.devnull, access), "r" if name == "stdin" else "w"
            os.set_inheritable(number, True)
            setattr(sys, name, os.fdopen(number, mode, errors="backslashreplace", closefd=False))
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = None if sys.stdout.isatty() else "utf-8"  # which clew's readers demand
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


def flush_or_discard(stream: TextIO) -> None:
    """Python flushes again as it exits, and would complain of a failure a second time."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def notice(message: str) -> None:
    """Say something on stderr. If nobody can read it there, the command still goes on."""
    with suppress(OSError):
        print(message, file=sys.stderr)


def print_all(texts: Iterator[str]) -> None:
    """Print many short texts in a few large writes, even where stdout is unbuffered."""
    while block := "".join(islice(texts, 1000)):
        sys.stdout.write(block)


def json_line(fields: Mapping[str, object]) -> str:
    """Valid JSON, with numbers as the text prints them. JSON has no infinity, so that is null."""
    return f"{_json(dict(fields))}\n"


def _json(value: Any) -> str:
    import json

    try:
        return json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):  # somewhere within is a number that `json` cannot write
        if isinstance(value, dict):
            members = (f"{json.dumps(name)}: {_json(item)}" for name, item in value.items())
            return f"{{{', '.join(members)}}}"
        if isinstance(value, (list, tuple)):
            return f"[{', '.join(map(_json, value))}]"
        return numeral(value) if -inf < value < inf else "null"


def print_json(fields: Mapping[str, object]) -> None:
    sys.stdout.write(json_line(fields))


def result_fields(
    result: Result[Any, Any], cost: str, path: str, steps: object
) -> dict[str, object]:
    """A result as JSON, under a command's own words for `cost` and `path`.

    `steps` is `result.best_path` in a form that JSON can hold. Unless it is proved, it goes under
    `best_<path>`, so that it cannot be taken for the answer.
    """
    best, bound = (tidy(n) if isinstance(n, float) else n for n in (result.best_cost, result.bound))
    if result.status is Status.OPTIMAL:
        return {"status": "optimal", cost: best, "bound": bound, path: steps}
    fields: dict[str, object] = {
        "status": result.status.value,
        cost: None,
        "bound": bound,
        path: [],
    }
    if result.status is Status.STOPPED:
        fields |= {f"best_{cost}": best, f"best_{path}": steps}
    return fields | {"reason": result.reason}


def proved_json_template(cost: str, path: str) -> str:
    """The line of a proved result, with `%s` for its cost, its bound and its path, in that order.

    It is for batches, in which `json_line` would take longer than most answers do to find.
    """
    blank: Result[Any, Any] = Result(Status.OPTIMAL, [], "%s", "%s")
    return json_line(result_fields(blank, cost, path, "%s")).replace('"%s"', "%s")


def why_no_answer(result: Result[Any, Any]) -> str:
    """One line for stderr about a result that is not optimal."""
    if result.status is Status.IMPOSSIBLE:
        return f"no solution: {result.reason}"
    return f"stopped: {result.reason}; {standing(result.best_cost, result.bound)}"


def standing(best_cost: float | None, bound: float | None) -> str:
    best = "nothing found yet" if best_cost is None else f"best so far {numeral(best_cost)}"
    return best if bound is None else f"{best}, bound {numeral(bound)}"
