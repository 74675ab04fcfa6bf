"""The strategy, as an object that does no I/O."""

from clew.maze.kernels.frontier import Explorer
from clew.maze.kernels.weights import WEIGHTS


class Navigator:
    """Escapes one maze of 10 to 200 cells a side, knowing neither its size nor its walls.

    Call `choose`, make that move, tell `observe` how it went, and repeat until the judge says
    `end`. The first move enters the maze.

    >>> navigator = Navigator()
    >>> navigator.choose()
    'N'
    >>> navigator.observe(True)
    """

    def __init__(self) -> None:
        self._explorer = Explorer(WEIGHTS)

    def choose(self) -> str:
        """The next move: "N", "E", "S" or "W". Raises `NoExit` when nothing is left to try."""
        return self._explorer.choose()

    def observe(self, moved: bool) -> None:
        """Learn the reply to the chosen move: True after `ok`, False after `no`."""
        self._explorer.observe(bool(moved))
