"""Turns rows of edges into columns, and numbers the vertices as they appear."""

from array import array
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.attributes import Weigher
from clew.graphs.weights import plain_weight

ROWS_PER_CHARGE: Final = 65_536
UNSEEN: Final = -1


@final
class Columns:
    """`rows` is how many are expected, or 0 if that is not known."""

    def __init__(self, vertices: Iterable[Any], rows: i64) -> None:
        self.names: list[Any] = []
        self.weights: list[Any] = []
        self._tails = vec[i64](capacity=rows)
        self._heads = vec[i64](capacity=rows)
        # Names are often small numbers, which an array finds several times as fast as a dict.
        self._by_value = vec[i32]([UNSEEN] * (2 * rows))
        self._by_hash: dict[Any, Any] = {}  # empty until there is another kind of name
        for name in vertices:
            self._number(name)

    def read(self, rows: Iterable[Any], most: i64, weigher: Weigher, meter: Meter) -> bool:
        """Add rows `(u, v)` or `(u, v, weight or attributes)`. False if there are over `most`."""
        for row in rows:
            count = len(self._tails)
            if count == most:
                return False
            cells: tuple[Any, ...] = tuple(row) if isinstance(row, list) else _cells(row)
            if not 2 <= len(cells) <= 3:
                shown = repr(row)[:80]
                raise InputError(f"edge {count} must be (u, v) or (u, v, weight), not {shown}")
            tail, head = cells[0], cells[1]
            weight = weigher.of(cells[2] if len(cells) == 3 else None)
            self.weights.append(weight if _is_plain(weight) else _checked(tail, head, weight))
            self._tails = append(self._tails, self._number(tail))
            self._heads = append(self._heads, self._number(head))
            if (count + 1) % ROWS_PER_CHARGE == 0:
                meter.charge()
        return True

    def tails(self) -> Sequence[int]:
        return _as_array(self._tails)

    def heads(self) -> Sequence[int]:
        return _as_array(self._heads)

    def _number(self, name: Any) -> i64:
        if type(name) is not int:
            return self._look_up(name)
        value: int = name
        if not 0 <= value < len(self._by_value):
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


def _as_array(numbers: Any) -> Sequence[int]:
    return array("q", bytes(numbers))


def _cells(row: Any) -> tuple[Any, ...]:
    return row if isinstance(row, tuple) else ()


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
