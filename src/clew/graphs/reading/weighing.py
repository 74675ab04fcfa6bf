"""Chooses the column or attribute that holds the weights, and asks where that is not plain."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from clew.errors import InputError
from clew.graphs.attributes import DEFAULT_WEIGHT, suggestion
from clew.graphs.edge_list import EdgeList
from clew.graphs.reading.lines import SAMPLE
from clew.graphs.reading.numbers import is_number, read_weights
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.titles import Kind, kind_of
from clew.text import quote

MOST_OFFERED = 5
YEARS = range(1800, 2101)
UNIX_TIMES = range(800_000_000, 2_000_000_000)  # 1995 to 2033


class Column(NamedTuple):
    """A column of a table, or an attribute of the edges."""

    key: str | int  # how an option names it
    title: str
    sample: list[str]  # some of its cells, none of them blank

    @property
    def is_numeric(self) -> bool:
        return 2 * sum(map(is_number, self.sample)) > len(self.sample)


def choose_weight(columns: list[Column], presumed: Column | None = None) -> Column | None:
    """The weights, or None if nothing here could be weights.

    `presumed` stands where a weight usually does, so its title need not be a known word.
    """
    kinds = [(column, kind_of(column.title)) for column in columns]
    rivals = [(column, kind) for column, kind in kinds if _could_be_weights(column, kind)]
    if not rivals:
        return None
    named = [column for column, _ in rivals if column.title.casefold() == DEFAULT_WEIGHT]
    if len(named) == 1:
        return named[0]
    amounts = [(column, kind) for column, kind in rivals if kind is not Kind.LABEL]
    known = [(column, kind) for column, kind in amounts if kind is not Kind.UNKNOWN]
    if len(known) == 1 and known[0][1] is Kind.WEIGHT:
        return known[0][0]
    if len(amounts) == 1:
        column, kind = amounts[0]
        if (kind is Kind.MEASURE or column is presumed) and not _are_labels(column, kind):
            return column
    shown = [column for column, _ in rivals[:MOST_OFFERED]]
    listed = " or ".join(_called(column) for column in shown)
    raise OptionNeeded(f"it is not plain whether to add up {listed}", None, *offers(shown))


def offers(columns: Sequence[Column], **more: object) -> list[Remedy]:
    """A remedy for each column that could be added up, and one for none."""
    usable = [
        column.key
        for column in columns
        if column.is_numeric and kind_of(column.title) is not Kind.ID and len(str(column.key)) < 80
    ]
    choices = [{"weight": key} for key in usable[:MOST_OFFERED]] + [{"unweighted": True}]
    return [Remedy("", **more, **choice) for choice in choices]


def find_title(titles: Sequence[str], name: str) -> int | None:
    """Where the title is. Its case matters only if it must."""
    for spell in str, str.casefold:
        found = [at for at, title in enumerate(titles) if spell(title) == spell(name)]
        if len(found) > 1:
            raise InputError(f"several columns have the title {quote(name)}; give a number instead")
        if found:
            return found[0]
    return None


def weigh_by_attribute(
    edges: EdgeList, attributes: Sequence[Mapping[str, object]], options: Options
) -> EdgeList:
    """Give the edges their weights. Numbers are still text in `attributes`, and so exact."""
    if options.unweighted or not attributes:
        return edges
    samples: dict[str, list[str]] = {}
    for values in attributes:
        for name, value in values.items():
            if len(sample := samples.setdefault(name, [])) < SAMPLE and isinstance(value, str):
                sample.append(value)
    columns = [Column(name, name, list(filter(None, cells))) for name, cells in samples.items()]
    if options.weight is None:
        chosen = choose_weight(columns)
    elif (at := find_title(list(samples), str(options.weight))) is not None:
        chosen = columns[at]
    else:
        hint = suggestion(options.weight, samples) or "they have none"
        raise InputError(f"no edge has the attribute {quote(str(options.weight))}; {hint}")
    if chosen is None:
        return edges
    name, lines = chosen.title, edges.lines or ()
    lacking = next((at for at, values in enumerate(attributes) if name not in values), None)
    if lacking is not None and options.weight is None and name.casefold() != DEFAULT_WEIGHT:
        raise OptionNeeded(
            f"this edge has no {quote(name)}, as others have",
            lines[lacking],
            Remedy("to count it as 1", weight=name),
            Remedy("to count them all as 1", unweighted=True),
        )
    cells = [str(values.get(name, "1")).strip() for values in attributes]
    return edges._replace(weights=read_weights(cells, lines, options.decimal), weight_name=name)


def refuse_other_weight(options: Options, own: str | int | None, format: str) -> None:
    """For a format whose weights, if any, have only one place."""
    if options.weight not in (None, own):
        raise InputError(f"{format} has no {quote(str(options.weight))} to choose as the weight")


def is_serial(cells: Sequence[str]) -> bool:
    """Whether these count up by one, as the numbers of rows do."""
    numbers = _whole_numbers(cells)
    return bool(numbers) and all(one + 1 == other for one, other in pairwise(numbers))


def _could_be_weights(column: Column, kind: Kind) -> bool:
    if kind is Kind.LABEL:
        return column.is_numeric
    if kind is Kind.UNKNOWN:
        return any(map(str.isdecimal, "".join(column.sample)))
    return kind is not Kind.ID


def _are_labels(column: Column, kind: Kind) -> bool:
    """Whether the numbers look like moments, or under an unknown title like years or ids."""
    numbers = _whole_numbers(column.sample)
    if not numbers:
        return False
    for unit in 1, 1000:  # seconds and milliseconds
        times = [number // unit for number in numbers]
        is_near_a_power = max(times) < 1_010_000_000  # as large weights often are
        if all(time in UNIX_TIMES for time in times) and not is_near_a_power:
            return True
    if kind is not Kind.UNKNOWN or not column.title:
        return False
    is_count = is_serial(column.sample) and (len(numbers) > 9 or numbers[-1] > numbers[0] >= 100)
    are_years = all(number in YEARS or number // 10_000 in YEARS for number in numbers)  # or dates
    return is_count or are_years


def _whole_numbers(cells: Sequence[str]) -> list[int]:
    is_whole = all(cell.isdecimal() and len(cell) < 20 for cell in cells)
    return list(map(int, cells)) if is_whole else []


def _called(column: Column) -> str:
    return quote(column.title) if column.title else f"column {column.key}"
