"""The start and the end of what a solver wrote. Java names an exception first, and Python last."""

from clew.text import printable

KEPT_BYTES = 1000  # of each
KEPT_LINES = 6


class Excerpt:
    def __init__(self, title: str) -> None:
        self._title = title
        self._start = self._end = b""
        self._length = 0

    def add(self, data: bytes) -> None:
        room = KEPT_BYTES - len(self._start)
        self._start += data[:room]
        self._end = (self._end + data[room:])[-KEPT_BYTES:]
        self._length += len(data)

    def __str__(self) -> str:
        """Lines to put after a verdict's reason, or nothing."""
        gap = b"\n...\n" if self._length > 2 * KEPT_BYTES else b""
        lines = (self._start + gap + self._end).decode(errors="replace").strip("\n").splitlines()
        if len(lines) > 2 * KEPT_LINES + 1:
            lines[KEPT_LINES:-KEPT_LINES] = ["..."]
        shown = "".join(f"\n  {printable(line.expandtabs(4))}" for line in lines)
        return f"\n{self._title}:{shown}" if shown.strip() else ""
