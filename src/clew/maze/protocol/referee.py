"""The judge's side of the protocol, without any I/O. This module is portable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from clew.maze.protocol.route import is_walled, offset
from clew.maze.protocol.rules import LETTERS, NORTH, STEP_CAP, step_budget
from clew.maze.protocol.verdict import Run, Verdict
from clew.text import quote

if TYPE_CHECKING:
    from mypy_extensions import i64

LONGEST_LINE: Final = 1024
FOREST: Final = -1


@final
class Referee:
    """Follows one walker. The first rejection stands, whatever goes wrong after it."""

    def __init__(self, size: int, walls: bytes) -> None:
        self.size: i64 = size
        self.walls = walls
        self.cell: i64 = FOREST
        self.arrived = False
        self.stopped = False  # nothing that the solver does can matter any more
        self.unfinished_line = b""
        self.offending_line: str | None = None  # the one that was rejected
        self._moves: list[str] = []
        self._budget: i64 = step_budget(size)
        self._verdict = Verdict.ACCEPTED
        self._detail = ""

    def step(self, command: str) -> str:
        """The reply to a command, or "" if it is rejected."""
        if self.arrived:
            if command:
                self.offending_line = command
                self.reject(Verdict.OUTPUT_AFTER_END, f'printed {quote(command)} after "end"')
            return ""
        direction: i64 = LETTERS.find(command) if len(command) == 1 else -1
        if direction < 0:
            step = len(self._moves) + 1
            self.offending_line = command
            self.reject(Verdict.BAD_COMMAND, f"step {step} is {quote(command)}, not N, E, S or W")
            return ""
        self._moves.append(command)
        reply = self._move(direction)
        if len(self._moves) > self._budget:
            self._verdict = Verdict.OVER_BUDGET  # the run goes on, to show by how much
            self.stopped = len(self._moves) >= STEP_CAP and not self.arrived
        return reply

    def _move(self, direction: i64) -> str:
        size = self.size
        if self.cell == FOREST:
            if direction != NORTH:
                return "no"
            self.cell = 0
        elif self.cell == size * size - 1 and direction == NORTH:
            self.arrived = True
            return "end"
        elif is_walled(self.walls[self.cell], direction):
            return "no"
        else:
            self.cell += offset(direction, size)
        return "ok"

    def feed(self, output: bytes) -> bytes:
        """The replies to more of a solver's output. No bytes at all mean that it has ended."""
        lines = (self.unfinished_line + output).split(b"\n")
        self.unfinished_line = lines.pop()
        if len(self.unfinished_line) > LONGEST_LINE or (not output and self.unfinished_line):
            lines.append(self.unfinished_line)
            self.unfinished_line = b""
        replies = ""
        for line in lines:
            reply = "" if self.stopped else self.step(line.strip().decode("utf-8", "replace"))
            if reply:
                replies += reply + "\n"
        return replies.encode()

    def reject(self, verdict: Verdict, detail: str) -> None:
        if not self.stopped:
            self.stopped = True
            self._detail = detail
            if self._verdict is Verdict.ACCEPTED:
                self._verdict = verdict

    def conclude(self) -> Run:
        """The verdict, once the solver has nothing more to say."""
        steps, detail = len(self._moves), self._detail
        if not self.arrived and not self.stopped:
            detail = f'its output ended after step {steps}, before "end"'
            self.reject(Verdict.LEFT_EARLY, detail)
        if self._verdict is Verdict.ACCEPTED or self._verdict is Verdict.OVER_BUDGET:
            taken = f"{steps:,} steps" if self.arrived else f"still inside after {steps:,} steps"
            then = f"; then: {detail}" if detail else ""
            detail = f"{taken}, with {self._budget:,} allowed{then}"
        return Run(self._verdict, self.size, steps, "".join(self._moves), detail)
