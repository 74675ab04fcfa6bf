"""The strategy, as an object that does no I/O."""

from typing import Self

from clew.maze.kernels.explorer import Explorer
from clew.maze.kernels.tuned import WEIGHTS


class Navigator:
    """Escapes one maze of 10 to 200 cells a side, knowing neither its size nor its walls.

    Call `choose`, make that move, tell `observe` how it went, and repeat until the judge says
    `end`. The first move enters the maze. A navigator can be copied and pickled at any step, and
    the copy goes on by itself.

    >>> navigator = Navigator()
    >>> navigator.choose()
    'N'
    >>> navigator.observe(True)
    """

    def __init__(self) -> None:
        self._explorer = Explorer(WEIGHTS)

    def __copy__(self) -> Self:
        from copy import deepcopy

        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _explorer=deepcopy(self._explorer))
        return twin

    def choose(self) -> str:
        """The next move: "N", "E", "S" or "W". Raises `NoExit` when nothing is left to try."""
        return self._explorer.choose()

    def observe(self, moved: bool) -> None:
        """Learn the reply to the chosen move: True after `ok`, False after `no`."""
        self._explorer.observe(bool(moved))
