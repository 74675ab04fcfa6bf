"""Branch and bound for the most steps in an undirected graph that fits in one word.

A path can gain only vertices that are still reachable. Of those with a single free neighbour it can
use at most one: as its last. That bounds every branch. Most searches are over before such a bound
would pay, so it is used only once one has lasted a while; and a search that lasts too long gives
up, to leave the graph to the sweep.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import WORD_BITS, count, lowest

PLAIN_STATES: Final = 150
MOST_STATES: Final = 1500


@final
class WordSearch:
    """Reusable: set `neighbours` and `best`, call `begin`, then `search` from each start."""

    def __init__(self) -> None:
        self.neighbours = vec[i64]([0] * WORD_BITS)
        self.best: i64 = 0  # only longer paths are of interest
        self.path = vec[i64]([0] * WORD_BITS)  # the `best` vertices after the start
        self.states: i64 = 0
        self.most_states: i64 = MOST_STATES

    def begin(self) -> None:
        self.states = 0

    def has_given_up(self) -> bool:
        return self.states > self.most_states

    def search(self, firsts: i64, free: i64) -> bool:
        """Whether a longer path than `best` begins at one of `firsts` and stays among `free`."""
        return self._extend(firsts, free, 0)

    def _extend(self, steps: i64, free: i64, length: i64) -> bool:
        self.states += 1
        if self.states > PLAIN_STATES:
            free = self._flood(steps, free)
            if self.has_given_up() or length + self._most_usable(steps, free) <= self.best:
                return False
        improved = False
        while steps:
            head = self._most_cornered(steps, free) if self.states > PLAIN_STATES else lowest(steps)
            steps ^= 1 << head
            rest = free ^ 1 << head
            onward = self.neighbours[head] & rest
            if onward:
                if not self._extend(onward, rest, length + 1):
                    continue
            elif length < self.best:
                continue
            else:
                self.best = length + 1
            self.path[length] = head
            improved = True
        return improved

    def _flood(self, steps: i64, free: i64) -> i64:
        reached = pending = steps
        while pending:
            found = self.neighbours[lowest(pending)] & free & ~reached
            reached |= found
            pending = pending & pending - 1 | found
        return reached

    def _most_usable(self, steps: i64, reachable: i64) -> i64:
        once, twice, pending = steps, i64(0), reachable  # vertices with so many neighbours
        while pending:
            neighbours = self.neighbours[lowest(pending)]
            twice |= once & neighbours
            once |= neighbours
            pending &= pending - 1
        return count(reachable & twice) + (1 if reachable & ~twice else 0)

    def _most_cornered(self, steps: i64, free: i64) -> i64:
        """Warnsdorff's rule: the vertex with the fewest ways on is the hardest to come back for."""
        best: i64 = 0
        fewest: i64 = WORD_BITS + 1
        while steps:
            ways = count(self.neighbours[lowest(steps)] & free) or WORD_BITS
            if ways < fewest:
                best, fewest = lowest(steps), ways
            steps &= steps - 1
        return best
