"""Exit codes, and what commands say on stdout and stderr."""

import sys
from collections.abc import Iterator, Mapping
from enum import IntEnum
from itertools import islice
from typing import Any

from clew.result import Result, Status
from clew.text import tidy


class Exit(IntEnum):
    OK = 0
    NO = 1  # no solution, an illegal or wasteful plan, or a rejected run
    BAD_INPUT = 2
    STOPPED = 3
    FAULT = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141  # as a shell reports any program whose reader has left


EXIT_FOR = {Status.OPTIMAL: Exit.OK, Status.IMPOSSIBLE: Exit.NO, Status.STOPPED: Exit.STOPPED}


def notice(message: str) -> None:
    print(message, file=sys.stderr)


def print_all(texts: Iterator[str]) -> None:
    """Print many short texts in a few large writes, even where stdout is unbuffered."""
    while block := "".join(islice(texts, 1000)):
        sys.stdout.write(block)


def json_line(fields: Mapping[str, object]) -> str:
    import json

    return f"{json.dumps(fields)}\n"


def print_json(fields: Mapping[str, object]) -> None:
    sys.stdout.write(json_line(fields))


def result_fields(result: Result[Any], cost: str, path: str, steps: object) -> dict[str, object]:
    """A result as JSON, under a command's own words for `cost` and `path`.

    `steps` is `result.best_path` in a form that JSON can hold. Unless it is proved, it goes under
    `best_<path>`, so that it cannot be taken for the answer.
    """
    best = None if result.best_cost is None else tidy(result.best_cost)
    bound = None if result.bound is None else tidy(result.bound)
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


def why_no_answer(result: Result[Any]) -> str:
    """One line for stderr about a result that is not optimal."""
    if result.status is Status.IMPOSSIBLE:
        return f"no solution: {result.reason}"
    return f"stopped: {result.reason}; {standing(result.best_cost, result.bound)}"


def standing(best_cost: float | None, bound: float | None) -> str:
    best = "nothing found yet" if best_cost is None else f"best so far {tidy(best_cost)}"
    return best if bound is None else f"{best}, bound {tidy(bound)}"
