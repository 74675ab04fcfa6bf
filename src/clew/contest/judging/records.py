"""What is kept of each run, and the CSV table of it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clew.errors import InputError
from clew.maze import Run, Verdict
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE, STEP_CAP, step_budget
from clew.text import quote

RUNS_MEGABYTES = 100
NEEDED_COLUMNS = ("size", "seed", "file", "verdict", "steps")
VERDICTS = {verdict.lower(): verdict for verdict in Verdict}


class JudgedRun(Run):
    """A `Run` with what only a command has. Comparing two runs leaves these out.

    Attributes:
        cpu_seconds: the CPU time of all its processes; None for a class.
        megabytes: their peak resident memory; None for a class.
        offending_line: the line of its output that was rejected, if one was.
    """

    cpu_seconds: float | None = None
    megabytes: float | None = None
    offending_line: str | None = None


class Record(NamedTuple):
    """A run in figures. Its maze has either a `seed` or a `file`; a class is not measured.

    A run that went over budget and never got out has 100,000 `steps`, wherever it was cut off.
    """

    size: int
    seed: int | None
    file: str | None
    verdict: Verdict
    steps: int
    budget: int
    cpu_seconds: float | None = None
    megabytes: float | None = None

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def got_out(self) -> bool:
        """Whether the steps are those of a whole way out. Only then do they tell of a strategy."""
        return self.accepted or (self.verdict is Verdict.OVER_BUDGET and self.steps < STEP_CAP)


def write_records(records: Iterable[Record]) -> str:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(Record._fields)
    writer.writerows(records)
    return table.getvalue()


def plain_path(path: str) -> str:
    """The same path, in a form that no spreadsheet takes for a formula, a number or a date.

    No command takes it for an option, either.
    """
    is_plain = re.match(r"\.{0,2}/", path) or re.fullmatch(r"\w.*\.[A-Za-z]+", path)
    return path if is_plain else f"./{path}"


def read_records(text: str) -> list[Record]:
    """The runs in a table that `write_records` wrote, even if a spreadsheet has saved it since.

    Their time and memory are not read.
    """
    records = []
    for line, cells in _rows(text):
        try:
            records.append(_record(*cells))
        except InputError as error:
            error.line = line
            raise
    if not records:
        raise InputError("the table has titles but no runs")
    return records


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """The needed cells of each row below the titles, with its line."""
    lines = list(io.StringIO(text, newline=""))
    above, separator, titles = _find_titles(lines)
    columns = [titles.index(title) for title in NEEDED_COLUMNS]
    reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            is_short = len(row) <= max(columns)  # a whole row may start with "#REF!"
            if not "".join(row).strip() or (is_short and row[0].startswith("#")):
                continue
            if is_short:
                cause = f"this row has {len(row)} cells, and the titles have {len(titles)}"
                raise InputError(cause, above + reader.line_num)
            yield above + reader.line_num, [row[column].strip() for column in columns]
    except csv.Error as error:
        raise InputError(f"this is not CSV: {error}", above + reader.line_num) from None


def _find_titles(lines: list[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        for separator in ",;\t" if "verdict" in line.lower() else "":
            titles = [title.strip().strip('"').lower() for title in line.split(separator)]
            if set(titles) >= set(NEEDED_COLUMNS):
                return number, separator, titles
    raise InputError(f"this is no table of runs: no line has the titles {','.join(NEEDED_COLUMNS)}")


def _record(size: str, seed: str, file: str, verdict: str, steps: str) -> Record:
    if bool(seed) == bool(file):
        raise InputError("a run has either a seed or a file")
    if verdict.lower() not in VERDICTS:
        raise InputError(f"{quote(verdict)} is not a verdict")
    if re.fullmatch(r"[\d.,]+E\+?\d+", seed, re.IGNORECASE):
        raise InputError(
            f"the seed {seed} has lost its last digits, as in a spreadsheet; use the table as it"
            " was first written"
        )
    cells_a_side = _whole("size", size, MIN_SIZE, MAX_SIZE)
    return Record(
        cells_a_side,
        _whole("seed", seed, -(2**63), 2**64 - 1) if seed else None,
        file or None,
        VERDICTS[verdict.lower()],
        _whole("steps", steps, 0, STEP_CAP),
        step_budget(cells_a_side),
    )


def _whole(title: str, cell: str, low: int, high: int) -> int:
    # pandas gives a column with blanks in it a ".0"
    if (match := re.fullmatch(r"(-?\d{1,20})(\.0)?", cell)) and low <= int(match[1]) <= high:
        return int(match[1])
    raise InputError(f"{title} must be a whole number from {low:,} to {high:,}, not {quote(cell)}")
