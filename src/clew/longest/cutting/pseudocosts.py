"""Pseudocosts: how far branching on each column has lowered the bound, as a guide to the next.

A branch is numbered 2 * column + the value at which it fixes that column.
"""

LEAST_DROP = 0.001  # so that a branch with no effect does not hide the other's


class Pseudocosts:
    def __init__(self, columns: int) -> None:
        self._drops = [0.0] * (2 * columns)
        self._tries = [0.0] * (2 * columns)

    def record(self, branch: int, drop: float, distance: float) -> None:
        """The branch moved its column by `distance`, and that lowered the value by `drop`."""
        self._drops[branch] += max(0.0, drop) / distance
        self._tries[branch] += 1.0

    def is_known(self, column: int) -> bool:
        return self._tries[2 * column] > 0.0 and self._tries[2 * column + 1] > 0.0

    def score(self, column: int, value: float) -> float:
        """The product of the drops that a column's two branches are expected to give."""
        if not self.is_known(column):
            return 0.0
        down = self._drops[2 * column] / self._tries[2 * column] * value
        up = self._drops[2 * column + 1] / self._tries[2 * column + 1] * (1.0 - value)
        return (down + LEAST_DROP) * (up + LEAST_DROP)
