"""The errors that clew raises on purpose. This module is portable."""

from __future__ import annotations


class InputError(ValueError):
    """Input that clew cannot accept. It prints as `source:line: cause`, as far as known."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        if self.source is None:
            return self.cause if self.line is None else f"line {self.line}: {self.cause}"
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: {self.cause}"


class Stopped(RuntimeError):
    """A limit of the `Budget` was reached before the answer was proved."""
