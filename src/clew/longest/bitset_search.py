"""Branch and bound for the most steps in an undirected graph that fits in one word.

A vertex is *free* if the path may still enter it, and the *steps* are the free vertices that it can
enter next. A path can gain only free vertices that are still reachable. Of those with a single
neighbour it can use at most one: as its last. That bounds every branch. Most searches are over
before such a bound would pay, so it is used only once one has lasted a while; and a search that
lasts too long gives up, to leave the graph to the sweep.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import WORD_BITS, count, lowest, without, without_lowest

PLAIN_STATES: Final = 150
MOST_STATES: Final = 1500


@final
class BitsetSearch:
    """Reusable: fill in `neighbours`, set `best`, and call `search`."""

    def __init__(self, plain_states: i64 = PLAIN_STATES, most_states: i64 = MOST_STATES) -> None:
        self.neighbours = vec[i64]([0] * WORD_BITS)
        self.best: i64 = 0  # only paths of more vertices are of interest
        self.path = vec[i64]([0] * WORD_BITS)  # begins with the vertices of the best path found
        self.states: i64 = 0  # of the last search
        self._plain_states = plain_states
        self._most_states = most_states
        self._bound: i64 = 0

    def has_given_up(self) -> bool:
        return self.states > self._most_states

    def search(self, firsts: i64, free: i64, bound: i64) -> bool:
        """Whether a path that beats `best` begins at one of `firsts` and stays among `free`.

        No path has more than `bound` vertices, so one of that many ends the search.
        """
        self.states, self._bound = 0, bound
        return self._extend(firsts, free, 0)

    def _extend(self, steps: i64, free: i64, length: i64) -> bool:
        self.states += 1
        is_bounded = self.states > self._plain_states
        if is_bounded:
            free = self._reachable(steps, free)
            if self.has_given_up() or length + self._most_usable(steps, free) <= self.best:
                return False
        improved = False
        while steps:
            head = self._fewest_exits(steps, free) if is_bounded else lowest(steps)
            steps = without(steps, head)
            rest = without(free, head)
            onward = self.neighbours[head] & rest
            if length == 0 and not without_lowest(onward):
                free = rest  # a later path could only end at this leaf, and its reverse is seen now
            if onward:
                if not self._extend(onward, rest, length + 1):
                    continue
            elif length < self.best:
                continue
            else:
                self.best = length + 1
            self.path[length] = head
            if self.best == self._bound:
                return True
            improved = True
        return improved

    def _reachable(self, steps: i64, free: i64) -> i64:
        reached = pending = steps
        while pending:
            found = self.neighbours[lowest(pending)] & free & ~reached
            reached |= found
            pending = without_lowest(pending) | found
        return reached

    def _most_usable(self, steps: i64, reachable: i64) -> i64:
        once, twice, pending = steps, i64(0), reachable  # vertices with so many neighbours
        while pending:
            neighbours = self.neighbours[lowest(pending)]
            twice |= once & neighbours
            once |= neighbours
            pending = without_lowest(pending)
        return count(reachable & twice) + i64((reachable & ~twice) != 0)

    def _fewest_exits(self, steps: i64, free: i64) -> i64:
        """Warnsdorff's rule: the vertex with the fewest ways on is the hardest to come back for."""
        best: i64 = 0
        fewest: i64 = WORD_BITS + 1
        while steps:
            exits = count(self.neighbours[lowest(steps)] & free) or i64(WORD_BITS)
            if exits < fewest:
                best, fewest = lowest(steps), exits
            steps = without_lowest(steps)
        return best
