"""Finds an edge's weight among its attributes."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from clew.errors import InputError

DEFAULT_WEIGHT = "weight"


class Weigher:
    """Weighs the edges of one graph, and notices if none has the attribute that was asked for."""

    def __init__(self, name: Hashable) -> None:
        self._name = name
        self._is_found = name is None or name == DEFAULT_WEIGHT  # a graph need have no weights
        self._has_edges = False
        self._others: dict[Any, None] = {}

    def of_attributes(self, attributes: Mapping[Any, Any]) -> Any:
        if self._name in attributes and self._name is not None:
            self._is_found = True
            return attributes[self._name]
        if not self._is_found:
            self._has_edges = True
            self._others.update(dict.fromkeys(attributes))
        return 1

    def of(self, value: Any) -> Any:
        """The weight of an edge that has a number, attributes or None."""
        if type(value) is not int and (value is None or isinstance(value, Mapping)):
            return self.of_attributes(value or {})
        self._is_found = True
        return 1 if self._name is None else value

    def check(self) -> None:
        """Call after the last edge."""
        if self._has_edges and not self._is_found:
            hint = suggestion(self._name, self._others) or "pass weight=None to count each as 1"
            raise InputError(f"no edge has the attribute {self._name!r}; {hint}")


def suggestion(name: object, names: Iterable[Any]) -> str:
    """Words that point from a mistyped name to the right one. Empty if there are no names."""
    from difflib import get_close_matches

    known = {str(other).casefold(): other for other in names}
    if close := get_close_matches(str(name).casefold(), known, 1):
        return f"did you mean {known[close[0]]!r}?"
    listed = ", ".join(repr(other)[:40] for other in list(known.values())[:12])
    return listed and f"the choices are {listed}"
