"""Finds an edge's weight among its attributes."""

from collections.abc import Iterable, Mapping
from typing import Any, Final, final

from clew.errors import InputError

DEFAULT_WEIGHT: Final = "weight"


@final
class Weigher:
    """Weighs the edges of one graph, and notices if none has the attribute that was asked for.

    An edge without it weighs `missing`. If the name is None, every edge weighs 1.
    """

    def __init__(self, name: Any = DEFAULT_WEIGHT, missing: int = 1) -> None:
        self.name = name
        self.is_found = name is None
        self.missing = missing
        self._is_needed = name != DEFAULT_WEIGHT  # a graph need have no weights
        self._has_edges = False
        self._others: dict[Any, None] = {}

    def of(self, value: Any) -> Any:
        """The weight of an edge that has a number, attributes or None."""
        if self.name is None:
            return 1
        if value is not None and not is_mapping(value):
            self.is_found = True
            return value
        if value is not None and self.name in value:
            self.is_found = True
            return value[self.name]
        if self._is_needed and not self.is_found:
            self._has_edges = True
            self._others.update(dict.fromkeys(value or ()))
        return self.missing

    def check(self) -> None:
        """Call after the last edge."""
        if self._has_edges and not self.is_found:
            hint = suggestion(self.name, self._others) or "pass weight=None to count each as 1"
            raise InputError(f"no edge has the attribute {self.name!r}; {hint}")


def is_mapping(value: Any) -> bool:
    """The usual types are told first, since asking the abstract class is slow."""
    if isinstance(value, int) or type(value) is float or value is None:
        return False
    return isinstance(value, dict) or (not isinstance(value, list) and isinstance(value, Mapping))


def suggestion(name: object, names: Iterable[Any]) -> str:
    """Words that point from a mistyped name to the right one. Empty if there are no names."""
    from difflib import get_close_matches

    known = {str(other).casefold(): other for other in names}
    if close := get_close_matches(str(name).casefold(), known, 1):
        return f"did you mean {known[close[0]]!r}?"
    listed = ", ".join(repr(other)[:40] for other in list(known.values())[:12])
    return listed and f"the choices are {listed}"
