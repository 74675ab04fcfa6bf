"""The random choices of simulated annealing, by the Metropolis rule."""

from math import log
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.splitmix import Random

QUANTILES: Final = 1024
BATCH: Final = 2048  # steps between changes of temperature


@final
class Metropolis:
    """Each draw gives an index, a coin and a threshold. The seed is fixed, and so are the paths."""

    def __init__(self) -> None:
        self._random = Random(0)
        self._logs = vec[float]([log((n + 0.5) / QUANTILES) for n in range(QUANTILES)])

    def draw(self, choices: i64, temperature: float) -> tuple[i64, i64, float]:
        """A move is taken if its gain is above the threshold, which is below 0."""
        word = i64(self._random.word() >> 1)
        index = ((word >> 32) * choices) >> 31
        return index, (word >> 16) & 1, temperature * self._logs[word & (QUANTILES - 1)]
