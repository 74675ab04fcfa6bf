"""Chooses a table's columns: the two ends, and the weight."""

from itertools import combinations

from clew.errors import InputError
from clew.graphs.attributes import suggestion
from clew.graphs.reading.numbers import are_numbers, is_meant_as_number, is_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.delimiters import NAMES, SPACE
from clew.graphs.reading.table.rows import PLAIN_WIDTH, Rows, usual_width
from clew.graphs.reading.titles import Kind, Pair, end_pairs, kind_of
from clew.graphs.reading.weighing import Column, choose_weight, find_title, is_serial, listed
from clew.text import plural, quote

MOST_COLUMNS = 1000
AS_MATRIX = Remedy("for a matrix", format="matrix")
AS_ADJACENCY = Remedy("if each line has a vertex and all its neighbours", format="adjacency")


class Table:
    """Rows of edges, and their columns by index from 0, leaving out those that are empty."""

    def __init__(self, titles: list[str], rows: Rows) -> None:
        self.rows, self.titles = rows, titles
        sample = rows.first()
        width = usual_width(sample)
        if max(width, len(titles)) > MOST_COLUMNS:
            problem = f"a table of edges has at most {MOST_COLUMNS:,} columns"
            raise OptionNeeded(problem, None, AS_MATRIX)
        if rows.delimiter == SPACE and len(titles) > width == PLAIN_WIDTH:  # as in `Length (km)`
            self.titles = [*titles[:2], " ".join(titles[2:])]
        elif len(titles) > 2 and all(any(row[len(titles) :]) for row in sample):
            self.titles = []  # one is missing, as above R's row names, and it may be any
        self.width = max(PLAIN_WIDTH, len(self.titles) or width)
        self.columns: dict[int, Column] = {}
        for at in range(min(self.width, max(len(self.titles), max(rows.widths)))):
            title = self.titles[at] if at < len(self.titles) else ""
            cells = [row[at] for row in sample if at < len(row) and row[at]]
            if title or cells or any(rows.column(at)):
                self.columns[at] = Column(at + 1, title, cells)

    def find(self, name: str | int) -> int:
        """The column that an option names."""
        if isinstance(name, int):
            if name - 1 not in self.columns:
                raise InputError(f"column {name} is not one of {listed(self.columns.values())}")
            return name - 1
        if not self.titles:
            problem = f"there are no titles, so give the number of the column {quote(name)}"
            raise OptionNeeded(problem, None, Remedy("if the first row has titles", header=True))
        at = find_title(self.titles, name) if name else None
        if at is None:
            hint = suggestion(name, filter(None, self.titles))
            raise InputError(f"no column has the title {quote(name)}; {hint}")
        return at

    def if_adjacency(self) -> list[Remedy]:
        """The remedy for an adjacency list, if this could be one."""
        if len(self.titles) > 2 or end_pairs(self.titles, in_words=True):
            return []
        tails = self.rows.column(0)
        return [AS_ADJACENCY] if len(set(tails)) == len(tails) else []


def choose_columns(table: Table, options: Options) -> tuple[int, int, int | None]:
    """The columns of the tails, the heads and any weights."""
    _check_widths(table)
    weight = None if options.weight is None else table.find(options.weight)
    ends = _ends(table, weight, options) if options.ends is None else map(table.find, options.ends)
    if ends is None:
        remedies = [Remedy(ends=...)]
        if weight is None and not options.unweighted:
            remedies.append(Remedy("for weights", ends=..., weight=...))
        if len(table.rows) == table.width:
            remedies.append(AS_MATRIX)
        problem = f"it is not plain which columns are the ends: {listed(table.columns.values())}"
        raise OptionNeeded(problem, None, *remedies, *table.if_adjacency())
    tail, head = ends
    if len({tail, head, weight}) < 3:
        raise InputError("the two ends and the weight must be three different columns")
    if weight is None and not options.unweighted:
        weight = _weight(table, tail, head)
    return tail, head, weight


def _check_widths(table: Table) -> None:
    """Refuse a row with a cell too many or too few, since its others may have moved along."""
    rows, most = table.rows, table.width
    least = 0  # only words, and the weight of `u v [weight]`, may be left off a row's end
    for at, column in table.columns.items():
        if (column.title or len(table.columns) > PLAIN_WIDTH) and are_numbers(column.sample):
            least = at + 1
    if least <= min(rows.widths) and max(rows.widths) <= most:
        return
    for line, row in zip(rows.lines, rows, strict=True):
        if len(row) < least or any(row[most:]):
            problem = f"this line has {plural(len(row), 'column')}, not {len(table.titles) or most}"
            if len(row) > most:
                problem += f"; quote any cell that has {NAMES.get(rows.delimiter, 'delimiters')}"
            raise OptionNeeded(problem, line, *table.if_adjacency())


def _ends(table: Table, weight: int | None, options: Options) -> Pair | None:
    """The columns of the ends, or None if that is not plain."""
    columns = {at: column for at, column in table.columns.items() if not _is_index(table, at)}
    if len(table.titles) == 2 < len(columns) and is_serial(columns[0].sample):
        return None  # R leaves its row names without a title
    kinds = {at: kind_of(column.title) for at, column in columns.items()}
    if pairs := end_pairs(table.titles):
        # `boss,worker,from,to` has its ends first, and then two years.
        before = [columns[at] for at in columns if at < min(pairs[0]) and kinds[at] is Kind.UNKNOWN]
        has_rival = any(_common(*pair) for pair in combinations(before, 2))
        return pairs[0] if len(pairs) == 1 and not has_rival else None
    others = [at for at in columns if at != weight and kinds[at] is not Kind.AMOUNT]
    if len(others) < 2:
        return None if table.titles or len(columns) > 1 else (0, 1)  # each row is then refused
    tail, head, *rest = others
    if not table.titles and _has_fractions(columns[tail]) != _has_fractions(columns[head]):
        return None
    if not rest or weight == head + 1:
        return tail, head
    if len(columns) > PLAIN_WIDTH or kinds[tail] != kinds[head]:
        return None
    first, second, third = columns.values()
    is_plain = any(map(is_meant_as_number, third.sample)) or third.title or options.unweighted
    return (tail, head) if is_plain and not _is_an_end(third, first, second) else None


def _is_an_end(third: Column, first: Column, second: Column) -> bool:
    """Whether the third column has names in common with one of two that have none: `1 knows 2`."""
    are_whole = all(map(str.isdecimal, first.sample + second.sample))
    if _common(first, second) or (are_whole and not third.title):
        return False
    names = len(set(third.sample))
    return any(
        2 * _common(end, third) >= max(names, len(set(end.sample))) > 1 for end in (first, second)
    )


def _has_fractions(column: Column) -> bool:
    return "." in "".join(column.sample) and all(map(is_number, column.sample))


def _common(one: Column, other: Column) -> int:
    return len(set(one.sample).intersection(other.sample))


def _is_index(table: Table, at: int) -> bool:
    """Whether this is a first column without a title, as pandas writes its index."""
    return at == 0 and table.titles[:1] == [""] and are_numbers(table.columns[0].sample)


def _weight(table: Table, tail: int, head: int) -> int | None:
    others = [at for at in table.columns if at not in (tail, head) and not _is_index(table, at)]
    chosen = choose_weight([table.columns[at] for at in others], after=max(tail, head) + 1)
    return None if chosen is None else chosen.number - 1
