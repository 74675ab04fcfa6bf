"""What the judge says of a run. This module is portable."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple


class Verdict(str, Enum):  # noqa: UP042 (exports run on Pythons that have no StrEnum)
    """How a run ended. Each member equals its text, such as "over budget"."""

    ACCEPTED = "accepted"
    OVER_BUDGET = "over budget"
    BAD_COMMAND = "bad command"
    LEFT_EARLY = "left early"
    CRASHED = "crashed"
    OUTPUT_AFTER_END = "output after end"
    CPU_TIME_EXCEEDED = "CPU time exceeded"
    MEMORY_EXCEEDED = "memory exceeded"
    IDLE = "idle"

    def __str__(self) -> str:
        return self.value


class Run(NamedTuple):
    """One walk through one maze. `moves` has a letter per step; `detail` says what happened."""

    verdict: Verdict
    size: int
    steps: int
    moves: str
    detail: str

    @property
    def accepted(self) -> bool:
        """Whether the walker got out within the budget, and broke no rule."""
        return self.verdict is Verdict.ACCEPTED
