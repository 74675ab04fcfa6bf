"""Chooses a table's columns: the two ends, and the weight. None is taken on a guess."""

from collections import Counter
from itertools import combinations
from operator import eq, itemgetter

from clew.errors import InputError
from clew.graphs.attributes import suggestion
from clew.graphs.reading.lines import SAMPLE
from clew.graphs.reading.numbers import is_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.delimiters import NAMES, SPACE
from clew.graphs.reading.table.header import MOST_COLUMNS
from clew.graphs.reading.table.rows import Rows
from clew.graphs.reading.titles import AMOUNTS, Kind, end_titles, kind_of
from clew.graphs.reading.weighing import (
    Column,
    choose_weight,
    find_title,
    is_serial,
    offers,
)
from clew.text import plural, quote

PLAIN_WIDTH = 3  # u v weight
IF_ADJACENCY = Remedy("if each line has a vertex and all its neighbours", format="adjacency")


class Table:
    """Rows of edges, and their columns by index from 0, leaving out those that are empty."""

    def __init__(self, titles: list[str] | None, rows: Rows) -> None:
        self.rows = rows
        self.widths = set(map(len, rows.cells))
        self.width = max(self.widths)
        if max(self.width, len(titles or ())) > MOST_COLUMNS:
            problem = f"a table of edges has at most {MOST_COLUMNS:,} columns"
            raise OptionNeeded(problem, None, Remedy("for a matrix", format="matrix"), IF_ADJACENCY)
        self.titles = titles = self._fitted(titles or [])
        self.columns: dict[int, Column] = {}
        for at in range(max(self.width, len(titles))):
            title = titles[at] if at < len(titles) else ""
            sample = [row[at] for row in rows.cells[:SAMPLE] if at < len(row) and row[at]]
            if title or sample or any(self.cells(at)):
                is_handy = title[:1].isalpha() and "," not in title and titles.count(title) == 1
                is_handy = is_handy and len(title) < 40 and title.isprintable()
                self.columns[at] = Column(title if is_handy else at + 1, title, sample)

    def cells(self, at: int) -> list[str]:
        """A column, with blanks for the rows that are too short."""
        if at < min(self.widths):
            return list(map(itemgetter(at), self.rows.cells))
        return [row[at] if at < len(row) else "" for row in self.rows.cells]

    def find(self, name: str | int) -> int:
        """The column that an option names."""
        if isinstance(name, int):
            if name - 1 not in self.columns:
                count = plural(self.width, "column")
                raise InputError(f"column {name} is empty or missing; there are {count}, from 1")
            return name - 1
        if not self.titles:
            cause = f"no column has the title {quote(name)}, since there is no header"
            raise InputError(f"{cause}; give the column's number, from 1")
        at = find_title(self.titles, name) if name else None
        if at is None:
            hint = suggestion(name, filter(None, self.titles))
            raise InputError(f"no column has the title {quote(name)}; {hint}")
        return at

    def _fitted(self, titles: list[str]) -> list[str]:
        """Spaces split a title such as `Length (km)`, so the last column takes what is over."""
        is_split = self.rows.delimiter == SPACE and len(titles) > self.width == PLAIN_WIDTH
        if is_split and Kind.ID not in map(kind_of, titles):
            return [*titles[:2], " ".join(titles[2:])]
        return titles

    def if_adjacency(self) -> list[Remedy]:
        """The remedy for an adjacency list, if this could be one."""
        rows = self.rows.cells
        tails = {row[0] for row in rows}
        if self.titles or len(tails) < len(rows) or self.width < 2:
            return []
        ends_in_names = any(row[-1] in tails or not is_number(row[-1]) for row in rows[:SAMPLE])
        return [IF_ADJACENCY] if ends_in_names or len(self.widths) > 1 else []


def choose_columns(table: Table, options: Options) -> tuple[int, int, int | None]:
    """The columns of the tails, the heads and any weights."""
    _check_widths(table)
    weight = None if options.weight is None else table.find(options.weight)
    if options.ends is not None:
        tail, head = map(table.find, options.ends)
    else:
        tail, head = (_titled_ends if table.titles else _untitled_ends)(table, weight, options)
    if len({tail, head, weight}) < 3:
        raise InputError("the two ends and the weight must be three different columns")
    if weight is None and not options.unweighted:
        weight = _weight(table, tail, head)
    return tail, head, weight


def _check_widths(table: Table) -> None:
    """Refuse a row with a cell too many or too few, since its others may have moved along."""
    rows, titled = table.rows, len(table.titles)
    if not titled and len(table.columns) <= PLAIN_WIDTH:
        return
    usual = Counter(map(_filled_width, rows.cells[:SAMPLE])).most_common(1)[0][0]
    most = titled or (usual if rows.delimiter == SPACE else len(rows.cells[0]))
    if min(table.widths) > most or most == 2:  # columns that have no titles are dealt with later
        most = max(most, usual, PLAIN_WIDTH)
    least = 0  # only words, such as notes, may be left off the end of a row
    for at, column in table.columns.items():
        if column.is_numeric and at < (titled or most * (most > PLAIN_WIDTH)):
            least = at + 1
    if least <= min(table.widths) and max(table.columns) < most:
        return
    for line, row in zip(rows.lines, rows.cells, strict=True):
        if len(row) < least or any(row[most:]):
            problem = f"this line has {plural(len(row), 'column')}, not {most}"
            if len(row) > most:
                problem += f"; quote any cell that has {NAMES.get(rows.delimiter, 'delimiters')}"
            raise OptionNeeded(problem, line, *table.if_adjacency())


def _filled_width(row: list[str]) -> int:
    return max((at for at, cell in enumerate(row, 1) if cell), default=0)


def _untitled_ends(table: Table, weight: int | None, options: Options) -> tuple[int, int]:
    others = [at for at in table.columns if at != weight]
    first, second, *_ = *others, table.width, table.width + 1  # if these, each row is refused
    if len(table.columns) <= PLAIN_WIDTH or weight == second + 1:
        return first, second
    is_told = weight is not None or options.unweighted
    if is_told and not is_serial(table.columns[first].sample):  # which may be the rows' numbers
        return first, second
    problem = f"there are {len(table.columns)} columns, and no titles to say what they hold"
    if table.rows.delimiter == SPACE and not all(c.is_numeric for c in table.columns.values()):
        problem += "; quote any name that has spaces"
    raise _which_ends(problem, table, _likely_ends(table, others), options)


def _titled_ends(table: Table, weight: int | None, options: Options) -> tuple[int, int]:
    columns = table.columns
    pairs = end_titles(table.titles)
    ends = [(pair.tail, pair.head) for pair in pairs]
    first = min(columns)
    if max(columns) >= len(table.titles) and (
        len(table.titles) > 2 or is_serial(columns[first].sample)
    ):
        tail, head = ends[0] if ends else (0, 1)
        table.columns = {at: Column(at + 1, "", column.sample) for at, column in columns.items()}
        problem = "the rows have more columns than the header has titles"
        raise _which_ends(problem, table, [(tail + 1, head + 1), (tail, head)], options)  # R's way
    names = [at for at in columns if at != weight and kind_of(columns[at].title) not in AMOUNTS]
    if len(pairs) == 1:
        # `person,friend,from,to` has its ends first, and then two years.
        before = [at for at in names if at < min(ends[0]) and not _is_tag(columns[at])]
        if len(before) < 2 or (pairs[0].is_usual and not _sharing(table, before)):
            return ends[0]
        ends += _likely_ends(table, before)
    if ends:
        raise _which_ends("several pairs of columns could be the ends", table, ends, options)
    if len(names) > 2 and not columns[first].title:  # the index that pandas writes
        del names[0]
    is_place = [title.casefold() for title in table.titles[-2:]] in (["x", "y"], ["lat", "lon"])
    is_plain = weight is None and names == [*columns][-PLAIN_WIDTH:] == [*columns][:PLAIN_WIDTH]
    if len(names) == 2 or (is_plain and len(names) == PLAIN_WIDTH and not is_place):
        tail, head = names[:2]
        is_odd = len(names) == PLAIN_WIDTH and likelier_ends(table)
        if _is_tag(columns[tail]) == _is_tag(columns[head]) and not is_odd:
            return tail, head
    if len(columns) - (weight is not None) < 2:
        raise InputError("an edge needs two vertices, and this table has too few columns")
    likely = _likely_ends(table, names if len(names) > 1 else [*columns.keys() - {weight}])
    raise _which_ends("the titles don't say which columns are the ends", table, likely, options)


def likelier_ends(table: Table) -> tuple[int, int] | None:
    """Of three columns, the two that have their names in common, if the first two have none."""
    if len(table.columns) != PLAIN_WIDTH:
        return None
    first, second, third = table.columns
    names = {at: set(column.sample) for at, column in table.columns.items()}
    if not names[first].isdisjoint(names[second]):
        return None
    for end, other in (second, first), (first, second):
        is_id = other == first and is_serial(table.columns[other].sample)
        is_apart = is_id or not table.columns[other].is_numeric
        most = max(len(names[end]), len(names[third]))
        loops = sum(map(eq, table.columns[end].sample, table.columns[third].sample))
        if is_apart and 2 * (len(names[end] & names[third]) - loops) >= most > 1:
            return end, third
    return None


def _is_tag(column: Column) -> bool:
    """Whether this is an id or a year, or the like."""
    kind = kind_of(column.title)
    return not column.title or kind is Kind.ID or (kind is Kind.LABEL and column.is_numeric)


def _sharing(table: Table, columns: list[int]) -> dict[tuple[int, int], int]:
    """The pairs of columns that have names in common, with how many."""
    names = {at: set(table.columns[at].sample) for at in columns[:20]}
    counts = {(one, other): len(names[one] & names[other]) for one, other in combinations(names, 2)}
    return {pair: count for pair, count in counts.items() if count}


def _likely_ends(table: Table, columns: list[int]) -> list[tuple[int, int]]:
    """Pairs to suggest: the first that has names in common, and that which has most."""
    shared = _sharing(table, columns) or {(columns[0], columns[1]): 0}
    return list(dict.fromkeys([next(iter(shared)), max(shared, key=shared.__getitem__)]))


def _which_ends(
    problem: str, table: Table, pairs: list[tuple[int, int]], options: Options
) -> OptionNeeded:
    remedies = []
    for pair in pairs[:2]:
        ends = tuple(table.columns[at].key if at in table.columns else at + 1 for at in pair)
        others = [column for at, column in table.columns.items() if at not in pair]
        if options.weight is None and not options.unweighted:
            remedies += offers(others, ends=ends)
        else:
            remedies.append(Remedy(ends=ends))
    if not table.titles and table.widths == {len(table.rows.cells)}:
        remedies.append(Remedy("for a matrix", format="matrix"))
    return OptionNeeded(problem, None, *remedies, *table.if_adjacency())


def _weight(table: Table, tail: int, head: int) -> int | None:
    others = {at: column for at, column in table.columns.items() if at not in (tail, head)}
    if table.titles:  # pandas gives its index no title
        others = {at: c for at, c in others.items() if c.title or at > min(tail, head)}
    unnamed = [at for at, column in others.items() if kind_of(column.title) is not Kind.ID]
    presumed = others[unnamed[0]] if len(unnamed) == 1 else None
    if presumed and unnamed[0] < max(tail, head):
        is_id_like = all(map(str.isdecimal, presumed.sample))
        presumed = presumed if table.titles and not is_id_like else None
    if presumed and not table.titles and not presumed.is_numeric:
        return unnamed[0]  # and is refused: these words may be neighbours, or half of a name
    chosen = choose_weight(list(others.values()), presumed)
    return next((at for at, column in others.items() if column is chosen), None)
