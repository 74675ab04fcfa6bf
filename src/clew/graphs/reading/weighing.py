"""Chooses the column or attribute that holds the weights, and asks where that is not plain."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT
from clew.graphs.reading.numbers import is_meant_as_number, is_value
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.titles import Kind, kind_of
from clew.text import quote

MOST_LISTED = 12
YEARS = range(1800, 2101)
UNIX_TIMES = range(1_010_000_000, 2_000_000_000)  # 2002 to 2033; large weights are often near 10⁹


class Column(NamedTuple):
    """A column of a table, or an attribute."""

    number: int  # from 1, or 0 for an attribute
    title: str
    sample: list[str]  # some of its cells, none of them blank


def choose_weight(columns: list[Column], after: int | None = None) -> Column | None:
    """The weights, or None if nothing here could be weights.

    In a table, the ends stop at the column `after`.
    """
    named = [column for column in columns if column.title.casefold() == DEFAULT_WEIGHT]
    if len(named) == 1:
        return named[0]
    amounts = [column for column in columns if kind_of(column.title) is Kind.AMOUNT]
    numeric = [column for column in columns if _could_be_weights(column)]
    if not amounts and not numeric:
        return None
    first, *others = amounts or numeric
    if not others and not _are_moments(first) and (amounts or _is_presumed(first, after)):
        return first
    rivals = listed((column for column in columns if column in amounts + numeric), " or ")
    problem = f"it is not plain whether to add up {rivals}"
    raise OptionNeeded(problem, None, Remedy(weight=...), Remedy(unweighted=True))


def listed(columns: Iterable[Column], separator: str = ", ") -> str:
    """The columns by their titles, or else by their numbers and first cells."""
    names = [
        quote(title) if title else f"column {number} ({quote(''.join(sample[:1]))})"
        for number, title, sample in columns
    ]
    return separator.join(names[:MOST_LISTED] + ["..."] * (len(names) > MOST_LISTED))


def _could_be_weights(column: Column) -> bool:
    """Whether it is no id, and has numbers: with their stand-ins, in half of a titled column."""
    cells = column.sample
    if kind_of(column.title) is Kind.ID or not any(map(is_meant_as_number, cells)):
        return False
    return not column.title or 2 * sum(map(is_value, cells)) >= len(cells)


def _is_presumed(column: Column, after: int | None) -> bool:
    """Whether a table's only other numbers are neither titled nor shaped as ids or years."""
    if after is None or kind_of(column.title) is Kind.LABEL:
        return False
    numbers = _whole_numbers(column.sample)
    if not numbers or column.number < after:
        return not numbers
    are_ids = is_serial(column.sample) and (len(numbers) > 9 or numbers[-1] > numbers[0] >= 100)
    are_years = all(number in YEARS or number // 10_000 in YEARS for number in numbers)  # or dates
    return not (column.title and (are_ids or are_years))


def _are_moments(column: Column) -> bool:
    """Whether these are Unix times, in seconds or milliseconds."""
    numbers = _whole_numbers(column.sample)
    return bool(numbers) and all(
        time in UNIX_TIMES or time // 1000 in UNIX_TIMES for time in numbers
    )


def is_serial(cells: Sequence[str]) -> bool:
    """Whether these count up by one, as the numbers of rows do."""
    numbers = _whole_numbers(cells)
    return bool(numbers) and all(one + 1 == other for one, other in pairwise(numbers))


def _whole_numbers(cells: Sequence[str]) -> list[int]:
    is_whole = all(cell.isdecimal() and len(cell) < 20 for cell in cells)
    return list(map(int, cells)) if is_whole else []


def find_title(titles: Sequence[str], name: str) -> int | None:
    """Where the title is. Its case matters only if it must."""
    for spell in str, str.casefold:
        found = [at for at, title in enumerate(titles) if spell(title) == spell(name)]
        if len(found) > 1:
            raise InputError(f"several columns have the title {quote(name)}; give a number instead")
        if found:
            return found[0]
    return None


def refuse_other_weight(options: Options, own: str | int | None, format: str) -> None:
    """For a format whose weights, if any, have only one place."""
    if options.weight not in (None, own):
        raise InputError(f"{format} has no {quote(str(options.weight))} to choose as the weight")
