"""The one random generator: SplitMix64, with Lemire's method for a number below a limit.

Python does not promise that `random.shuffle` stays the same between versions. This does, on every
platform, so what a seed generates is a stored format: never change it.
"""

from typing import Final, final

from mypy_extensions import i64, u64

MASK_64: Final = 0xFFFFFFFFFFFFFFFF
MASK_32: Final = 0xFFFFFFFF
GOLDEN_GAMMA: Final = 0x9E3779B97F4A7C15


def _scramble(z: u64) -> u64:
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & MASK_64
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & MASK_64
    return z ^ (z >> 31)


@final
class Random:
    """Seeds count modulo 2**64. Each stream of a seed is unrelated to the others."""

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state: u64 = u64(seed & MASK_64) ^ _scramble(u64(stream & MASK_64))

    def word(self) -> u64:
        self._state = (self._state + GOLDEN_GAMMA) & MASK_64
        return _scramble(self._state)

    def below(self, limit: i64) -> i64:
        """A uniform number from 0 to `limit` - 1, where 0 < `limit` < 2**32."""
        span = u64(limit)
        while True:
            product = (self.word() >> 32) * span
            low = product & MASK_32
            if low >= span or low >= (MASK_32 + 1 - span) % span:
                return i64(product >> 32)
