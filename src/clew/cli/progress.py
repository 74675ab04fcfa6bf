"""Progress on a terminal, for work that lasts over a second. A pipe never gets any."""

from __future__ import annotations

import sys
from argparse import Namespace
from time import monotonic
from typing import TYPE_CHECKING

from clew.budget import Budget, Progress
from clew.cli.output import standing

if TYPE_CHECKING:
    import rich.progress

QUIET_SECONDS = 1.0
REFRESH_SECONDS = 0.05


class ProgressBar:
    """A line on stderr that is gone again when its `with` block ends."""

    def __init__(self, total: int | None = None) -> None:
        self.enabled = sys.stderr.isatty()
        self._total = total
        self._due = monotonic() + QUIET_SECONDS
        self._display: rich.progress.Progress | None = None

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, text: str, done: int = 0) -> None:
        if not self.enabled or monotonic() < self._due:
            return
        self._due = monotonic() + REFRESH_SECONDS
        display = self._display or self._open()
        display.update(display.task_ids[0], description=text, completed=done, refresh=True)

    def clear(self) -> None:
        """Take the line away, before printing something else. `show` brings it back."""
        if self._display is not None:
            self._display.stop()
            self._display = None

    def _open(self) -> rich.progress.Progress:
        from rich import console, progress

        self._display = progress.Progress(
            progress.BarColumn(bar_width=20),
            progress.TextColumn("{task.description}", markup=False),
            progress.TimeRemainingColumn(),
            console=console.Console(stderr=True),  # it honours NO_COLOR
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._display.add_task("", total=self._total)
        self._display.start()
        return self._display


def search_budget(args: Namespace, bar: ProgressBar) -> Budget:
    """The budget that the command's limits ask for, with its progress on `bar`."""

    def report(progress: Progress) -> None:
        known = standing(progress.best_cost, progress.bound)
        bar.show(f"{known} ({progress.expanded:,} states, {progress.seconds:.0f} s)")

    on_progress = report if bar.enabled else None
    return Budget(args.time_limit, None, args.memory_limit, on_progress, getattr(args, "gap", None))
