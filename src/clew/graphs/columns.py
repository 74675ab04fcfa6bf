"""Turns rows of edges into columns, and numbers the vertices as they appear."""

from collections.abc import Iterable
from itertools import islice
from math import inf
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.attributes import Weigher
from clew.graphs.weights import plain_weight

BATCH: Final = 256  # rows
ROWS_PER_CHARGE: Final = 256 * BATCH
UNSEEN: Final = -1


@final
class Columns:
    """`rows` is how many are expected, or 0 if that is not known."""

    def __init__(self, vertices: Iterable[Any], rows: i64) -> None:
        self.names: list[Any] = []
        self.weights: list[Any] = []
        self.tails = vec[i64](capacity=rows)
        self.heads = vec[i64](capacity=rows)
        # Names are often small numbers, which an array finds several times as fast as a dict.
        self._by_value = vec[i32]([UNSEEN] * (2 * rows))
        self._by_hash: dict[Any, Any] = {}  # empty until there is another kind of name
        for name in vertices:
            self._number(name, self._value(name))

    def read(self, rows: Iterable[Any], most: i64, weigher: Weigher, meter: Meter) -> bool:
        """Add rows `(u, v)` or `(u, v, weight or attributes)`. False if there are over `most`."""
        rest = iter(rows)
        while True:
            batch = list(islice(rest, BATCH))
            if len(self.tails) + len(batch) > most:
                return False
            self._add_edges(self._as_tuples(batch), weigher)
            if len(batch) < BATCH:
                return True
            if len(self.tails) % ROWS_PER_CHARGE == 0:
                meter.charge()

    def sort_by_value(self) -> None:
        """Number the vertices in the order of their names, if those are all small numbers.

        Near names are often neighbours, which then lie together in memory.
        """
        if self._by_hash:
            return
        numbers = vec[i32]([0] * len(self.names))
        names: list[Any] = []
        for value in range(len(self._by_value)):
            if self._by_value[value] != UNSEEN:
                numbers[i64(self._by_value[value])] = i32(len(names))
                names.append(value)
        for edge in range(len(self.tails)):
            self.tails[edge] = i64(numbers[self.tails[edge]])
            self.heads[edge] = i64(numbers[self.heads[edge]])
        self.names = names

    def _as_tuples(self, rows: list[Any]) -> list[tuple[Any, ...]]:
        tuples: list[tuple[Any, ...]] = []
        for row in rows:
            cells = row if isinstance(row, tuple) else tuple(row) if isinstance(row, list) else ()
            if not 2 <= len(cells) <= 3:
                index, shown = len(self.tails) + len(tuples), repr(row)[:80]
                raise InputError(f"edge {index} must be (u, v) or (u, v, weight), not {shown}")
            tuples.append(cells)
        return tuples

    def _add_edges(self, rows: list[tuple[Any, ...]], weigher: Weigher) -> None:
        """Rows and names lie all over memory, and a short loop fetches many at once."""
        values = vec[i64]([UNSEEN] * (2 * len(rows)))
        place: i64 = 0
        for row in rows:
            values[place], values[place + 1] = self._value(row[0]), self._value(row[1])
            place += 2
        place = 0
        for row in rows:
            tail, head, weight = row[0], row[1], weigher.of(row[2] if len(row) == 3 else None)
            self.weights.append(weight if _is_plain(weight) else _checked(tail, head, weight))
            self.tails = append(self.tails, self._number(tail, values[place]))
            self.heads = append(self.heads, self._number(head, values[place + 1]))
            place += 2

    def _value(self, name: Any) -> i64:
        """The name, if it is a number that the array has room for. Else UNSEEN."""
        if type(name) is not int:
            return UNSEEN
        value: int = name
        size: int = len(self._by_value)  # as an i64, it could not be compared with a huge name
        return i64(value) if 0 <= value < size else i64(UNSEEN)

    def _number(self, name: Any, value: i64) -> i64:
        if value == UNSEEN:
            return self._look_up(name)
        if self._by_value[value] == UNSEEN:
            self._by_value[value] = i32(self._look_up(name) if self._by_hash else self._add(name))
        return i64(self._by_value[value])

    def _look_up(self, name: Any) -> i64:
        if not self._by_hash:
            self._by_hash = {known: number for number, known in enumerate(self.names)}
        try:
            number = self._by_hash.get(name)
        except TypeError as error:
            cause = "a vertex must be hashable, as a tuple is and a list is not"
            raise InputError(f"{cause}: {error}") from None
        if number is None:
            self._by_hash[name] = number = self._add(name)
        return i64(number)

    def _add(self, name: Any) -> i64:
        self.names.append(name)
        return len(self.names) - 1


def _is_plain(weight: Any) -> bool:
    if type(weight) is float:
        value: float = weight
        return -inf < value < inf
    return type(weight) is int


def _checked(tail: Any, head: Any, given: Any) -> Any:
    weight = plain_weight(given)
    if weight is None:
        raise InputError(
            f"the edge from {tail!r} to {head!r} has the weight {given!r};"
            " a weight must be a finite number"
        )
    return weight
