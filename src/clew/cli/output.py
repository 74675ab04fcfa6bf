"""Exit codes, and what commands say on stdout and stderr."""

import sys
from collections.abc import Iterator, Mapping
from enum import IntEnum
from itertools import islice
from math import inf
from typing import Any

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


def notice(message: str) -> None:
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
