"""Finds where a table's edges begin. A row that might be an edge is never dropped unasked."""

import re
from collections import Counter
from enum import Enum
from itertools import pairwise

from clew.errors import InputError
from clew.graphs.reading.lines import SAMPLE
from clew.graphs.reading.numbers import is_meant_as_number, is_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.graphs.reading.table.counts import could_be_counts, refuse_more_than_edges
from clew.graphs.reading.table.delimiters import SPACE
from clew.graphs.reading.table.rows import MOST_TOP_ROWS, Rows
from clew.graphs.reading.titles import (
    AMOUNTS,
    EndTitles,
    Kind,
    end_titles,
    is_vertex_title,
    kind_of,
)
from clew.text import quote

MOST_COLUMNS = 1000
# What people and programs write for a value that they don't have. It is no column's title.
NO_VALUES = "na nd null nil none unknown missing closed tba tbc tbd true false brak"
# Below `u v` or `i j`, these would show that the row is an edge between lettered vertices.
NEARBY_LETTERS = {"u": "rstwxyz", "U": "RSTWXYZ", "i": "fghklm", "I": "FGHKLM"}
COUNT_WORDS = ("n", "m", "p", "nodes", "vertices", "edges", "size", "graph", "case", "test")


class Role(Enum):
    """What a row at the top is. The last three could also be an edge."""

    EDGE = "an edge"
    TITLE = "a title above the table"
    HEADER = "the columns' titles"
    PERHAPS_TITLE = "a title"
    PERHAPS_HEADER = "a header"
    PERHAPS_COUNTS = "the numbers of vertices and edges"


def find_header(rows: Rows, options: Options) -> tuple[list[str] | None, Rows]:
    """The columns' titles if there are any, and the rows of edges."""
    if options.header is False:
        return None, rows
    is_owed = bool(options.header)  # a row is yet to be dropped on the caller's word
    for at in range(min(len(rows.cells), MOST_TOP_ROWS)):
        row = _TopRow(rows, at, options)
        role = row.role()
        if role is Role.HEADER:
            return row.cells, row.below
        if role is Role.TITLE:
            is_owed = is_owed and (len(row.filled) == 1 or row.is_above_header())
        elif is_owed or (row.is_no_edge and role is Role.PERHAPS_COUNTS):
            if row.could_hold_titles() and not row.is_above_header():
                return row.cells, row.below
            is_owed = False
        elif role is Role.EDGE or options.header:
            return None, rows.below(at)
        elif len(row.filled) == 1:
            problem = f"{quote(row.filled[0])} is no edge"
            raise OptionNeeded(problem, row.line, Remedy("if it is a count", header=True))
        else:
            problem = f"{quote(' '.join(row.filled))} could be an edge or {role.value}"
            remedies = [Remedy("if it is no edge", header=True)]
            if at == 0:  # else a title above it would count as an edge too
                remedies.append(Remedy("if it is one", header=False))
            raise OptionNeeded(problem, row.line, *remedies)
    return None, rows.below(MOST_TOP_ROWS)


class _TopRow:
    """One of a table's first rows, beside those below it."""

    def __init__(self, rows: Rows, at: int, options: Options) -> None:
        self.rows, self.at, self.options = rows, at, options
        self.cells, self.line = rows.cells[at], rows.lines[at]
        self.filled = [cell for cell in self.cells if cell]
        self.below = rows.below(at + 1)
        self.sample = [list(filter(None, row)) for row in self.below.cells[:SAMPLE]]
        widths = Counter(map(len, reversed(self.sample)))
        self.usual_width = widths.most_common(1)[0][0] if widths else len(self.filled)
        # The caller's word holds for the first row, and for counts that follow a lone number.
        self.is_no_edge = bool(options.header) and all(len(row) == 1 for row in rows.cells[:at])
        self.has_values = any(map(_is_value, self.filled))

    def role(self) -> Role:
        """A header needs evidence, and a title must be no edge; what lacks it is in doubt."""
        if self._has_the_named_titles():
            return Role.HEADER
        if not self.filled:
            return Role.EDGE
        if not self.sample:
            return Role.HEADER if self._is_plainly_header() else Role.EDGE
        if all(cell.isdecimal() and len(cell) < 20 for cell in self.filled):
            return self._role_of_numbers()
        if len(self.filled) == 1:
            return self._role_of_one_cell()
        if self._is_plainly_header():
            return Role.HEADER
        if self.is_above_header() and not self._recurs():
            is_like_an_edge = len(self.filled) == self.usual_width and not self._is_set_apart()
            has_weight = self.usual_width == 2 or is_number(self.filled[-1])
            return Role.PERHAPS_TITLE if is_like_an_edge and has_weight else Role.TITLE
        return self._role_with_values() if self.has_values else self._role_of_words()

    def could_hold_titles(self) -> bool:
        is_as_wide = len(self.cells) >= self.usual_width and len(self.filled) > 1
        is_prose = self.rows.delimiter == SPACE and len(self.cells) > self.usual_width
        are_numbers = all(map(is_number, self.filled)) and all(self.cells)
        return bool(self._pair()) or (is_as_wide and not is_prose and not are_numbers)

    def is_above_header(self) -> bool:
        top = self.rows.cells[self.at + 1 : MOST_TOP_ROWS]
        return any(
            _TopRow(self.rows, at, self.options)._is_plainly_header()
            for at, cells in enumerate(top, self.at + 1)
            if not any(map(_is_value, cells)) and _pair(cells)
        )

    def _role_of_numbers(self) -> Role:
        numbers = list(map(int, self.filled))
        if self._is_over_an_index() and numbers == list(range(len(numbers))):
            return Role.HEADER
        refuse_more_than_edges(numbers, self.line, self.below, self.is_no_edge)
        return Role.PERHAPS_COUNTS if could_be_counts(numbers, self.below) else Role.EDGE

    def _role_of_one_cell(self) -> Role:
        if self.usual_width == 1 and not self.is_above_header():
            return Role.EDGE  # and is refused as one
        if self.filled[0].casefold() == "directed" and self.options.directed is None:
            problem = "this line could be a title, or state the direction"
            raise OptionNeeded(problem, self.line, Remedy(directed=True), Remedy(directed=False))
        words = re.findall(r"[^\s,;|>-]+", self.filled[0])
        if len(words) > 3 or self.is_above_header():
            return Role.TITLE
        if len(words) == 1:
            return Role.EDGE if self._recurs(words) else Role.TITLE
        has_weight = len(words) == 3 and is_number(words[2]) and not self._is_set_apart()
        if has_weight or self._recurs(words[:2]):
            cause = f"{quote(self.filled[0])} could be a title or a mistyped edge"
            raise InputError(f'{cause}; write it like the others, or put "# " before it', self.line)
        return Role.TITLE

    def _role_with_values(self) -> Role:
        """A row with a number, or a stand-in for one, is an edge unless something marks it out."""
        if self._is_count_in_words():
            problem = f"{quote(' '.join(self.filled))} could be an edge or a count"
            as_edge = [Remedy("if it is an edge", header=False)] * (not self.at)
            raise OptionNeeded(f'{problem}; put "# " before it', self.line, *as_edge)
        pair = self._pair()
        is_too_wide = len(self.filled) > max(3, self.usual_width)
        if is_too_wide and self._is_set_apart() and not is_number(self.filled[0]):
            return Role.PERHAPS_TITLE if self._recurs(self.filled[:-1]) else Role.TITLE
        if pair and pair.is_usual:
            doubt = Role.PERHAPS_HEADER
        elif self._stands_alone():
            doubt = Role.PERHAPS_TITLE
        else:
            return Role.EDGE
        return Role.EDGE if self._recurs() else doubt

    def _role_of_words(self) -> Role:
        """Three or more words above numbers are a header. Two are an edge, unless marked out."""
        pair, width = self._pair(), len(self.filled)
        if self._is_over_an_index():
            return Role.HEADER
        if self._recurs():
            is_odd = (pair and pair.is_usual) or (width > 2 and self._has_numbers_below())
            return Role.PERHAPS_HEADER if is_odd else Role.EDGE
        if width == 2 and all(self.cells):
            if all(len(row) > 2 for row in self.sample):
                return Role.TITLE if self._is_set_apart() else Role.PERHAPS_TITLE
            if self._has_numbers_below() and kind_of(self.filled[1]) in AMOUNTS:
                return Role.HEADER  # of a table that lacks an end, and is refused for that
            are_titles = all(map(is_vertex_title, self.filled))
            is_numbered = self._has_numbered_vertices()
            if is_numbered and (are_titles or pair):
                return Role.HEADER
            is_odd = is_numbered or are_titles
            return Role.PERHAPS_HEADER if is_odd or self._stands_alone() else Role.EDGE
        is_spaced = self.rows.delimiter == SPACE
        if self._is_set_apart() and not pair and (is_spaced or not self.could_hold_titles()):
            return Role.TITLE
        if self.could_hold_titles() and width > 2 and self._has_numbers_below():
            return Role.PERHAPS_HEADER if self._is_like_a_spoilt_edge() else Role.HEADER
        return Role.EDGE if width == 2 == self.usual_width else Role.PERHAPS_HEADER

    def _has_the_named_titles(self) -> bool:
        named = (*(self.options.ends or ()), self.options.weight)
        titles = {name.casefold() for name in named if isinstance(name, str)}
        others = [cell for cell in self.filled if cell.casefold() not in titles]
        has_weight = not self.options.header and any(map(is_number, others))
        return bool(titles) and titles <= {*map(str.casefold, self.cells)} and not has_weight

    def _is_plainly_header(self) -> bool:
        """Whether it has titles for both ends that could hardly be names."""
        pair = self._pair()
        if pair is None or self.has_values:
            return False
        if (
            self.rows.delimiter == SPACE
            and pair[:2] != (0, 1)
            and len(self.cells) > self.usual_width
        ):
            return False  # prose, such as "Roads from north to south"
        if any(kind_of(cell) in AMOUNTS for cell in self.filled) and self._has_numbers_below():
            return True
        if self._recurs():
            return False
        if pair.is_usual:
            return True
        names = {name for row in self.sample for name in row[:2]}
        if pair.stem:  # node1 and node2 are vertices if node3 is one
            is_one_of_many = any(name.casefold().startswith(pair.stem) for name in names)
            return bool(names) and is_vertex_title(pair.stem) and not is_one_of_many
        nearby = NEARBY_LETTERS.get(self.cells[pair.tail])
        return bool(names) and nearby is not None and names.isdisjoint(nearby)

    def _is_over_an_index(self) -> bool:
        """Whether the first column has numbers and no title, as pandas writes its index."""
        return not self.cells[0] and self.below.cells[0][0].isdecimal()

    def _is_count_in_words(self) -> bool:
        """Whether this is like `nodes 5`, above vertices that are numbers."""
        words = [cell for cell in self.filled if cell.casefold().rstrip(":") in COUNT_WORDS]
        is_numbered = all(map(str.isdecimal, self.sample[-1][:2] + self.sample[-2:][0][1:2]))
        return bool(words) and is_numbered and not self._recurs(words[:1])

    def _is_like_a_spoilt_edge(self) -> bool:
        """Whether two names like those below are followed by a word unlike them."""
        if len(self.filled) != 3 or self._pair() or kind_of(self.filled[2]) is not Kind.UNKNOWN:
            return False
        tail, head, word = self.filled
        names = [tail, head, *(name for row in self.sample for name in row[:2])]
        if all(len(name) == 1 and name.isalpha() for name in names):
            return f"{tail}{head}{word}".lower() not in "abcdefghijklmnopqrstuvwxyz"
        return all(name[0].isupper() for name in names) and word.islower()

    def _pair(self) -> EndTitles | None:
        return _pair(self.cells)

    def _recurs(self, names: list[str] | None = None) -> bool:
        """Whether one of the row's would-be vertices is one further down."""
        if names is None and (pair := self._pair()):
            tail, head = pair[:2]
            ends = {self.cells[tail], self.cells[head]}
            cut = (row[tail : tail + 1] + row[head : head + 1] for row in self.below.cells)
            return not all(map(ends.isdisjoint, cut))
        return not all(map(set(names or self.filled[:2]).isdisjoint, self.below.cells))

    def _is_set_apart(self) -> bool:
        """Whether a blank line or a comment follows it."""
        return self.below.lines[0] > self.line + 1

    def _stands_alone(self) -> bool:
        """Whether there is a gap below it, and none between the next rows."""
        steps = [below - above for above, below in pairwise(self.below.lines[:SAMPLE])]
        return self._is_set_apart() and set(steps) == {1}

    def _has_numbers_below(self) -> bool:
        return 2 * sum(any(map(is_number, row)) for row in self.sample) >= len(self.sample) > 0

    def _has_numbered_vertices(self) -> bool:
        return all(name.isdecimal() for row in self.sample for name in row[:2])


def _pair(cells: list[str]) -> EndTitles | None:
    pairs = end_titles(cells) if len(cells) <= MOST_COLUMNS else []
    return pairs[0] if pairs else None


def _is_value(cell: str) -> bool:
    letters = "".join(filter(str.isalnum, cell.casefold()))
    is_missing = not letters or letters in NO_VALUES.split() or cell.startswith("#")  # as in #REF!
    return is_meant_as_number(cell) or (is_missing and cell not in ("", "#"))
