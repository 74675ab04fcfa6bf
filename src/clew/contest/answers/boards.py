"""The boards on which a solver of hops is judged.

A random board's best move is short, and seldom depends on any one hop. So most boards here are
laid out along a walk: the first piece is the mover, and each further one is there to be jumped.
Pieces are dropped from the end until a plain search is quick, so that any right solver passes.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, cycle, islice
from typing import NamedTuple

from clew.hops import Board, Rules, solve
from clew.hops.model import EMPTY, PIECE
from clew.hops.star import DIRECTIONS, star
from clew.splitmix import Random

LOOPING_WALKS = 90
SCATTERINGS = 30
LONGEST_WALKS = 20
OTHER_CASES = 139  # the emptiest, the fullest, and random ones: 400 in all on the standard board
MOST_HOPS = 5000  # that a plain search may have to try on a board
MOST_HOPS_SHRUNK = 100_000  # taking a piece away may open routes
SECONDS = 10.0  # starting may take long, as when `java Main.java` compiles


class Hop(NamedTuple):
    over: int
    to: int
    clear: tuple[int, ...]  # the holes that must be empty: those passed, and the landing


class Boards(NamedTuple):
    rules: Rules = "standard"
    tip: int = 4

    @property
    def default_count(self) -> int:
        return LOOPING_WALKS + SCATTERINGS + len(self._hops) + LONGEST_WALKS + OTHER_CASES

    def cases(self, seed: int) -> Iterator[Board]:
        for pieces in _Setter(self._hops, self.tip, Random(seed)).piece_lists():
            while not self._is_quick(pieces, MOST_HOPS):
                del pieces[len(pieces) * 3 // 4 :]
            yield self._board(pieces)

    def answers(self, board: Board) -> tuple[int, ...]:
        return (solve(board, rules=self.rules).cost or 0,)

    def seconds(self, board: Board) -> float:
        return SECONDS

    def parts(self, board: Board) -> int:
        return board.cells.count(PIECE)

    def without(self, board: Board, parts: slice) -> Board | None:
        pieces = [hole for hole, cell in enumerate(board.cells) if cell == PIECE]
        del pieces[parts]
        return self._board(pieces) if self._is_quick(pieces, MOST_HOPS_SHRUNK) else None

    @property
    def _hops(self) -> list[list[Hop]]:
        return _possible_hops(self.tip, self.rules == "long")

    def _board(self, pieces: list[int]) -> Board:
        cells = [EMPTY] * len(self._hops)
        for hole in pieces:
            cells[hole] = PIECE
        return Board("".join(cells))

    def _is_quick(self, pieces: list[int], most_hops: int) -> bool:
        """Whether a search with no pruning tries at most so many hops.

        `used` has a bit for each landing so far. Under `revisit` it has one for each piece jumped,
        which names a hop, since a mover can jump a piece along one line only.
        """
        hops, taken, is_revisit = self._hops, set(pieces), self.rules == "revisit"
        for mover in pieces:
            taken.remove(mover)
            legal: dict[int, list[tuple[int, int]]] = {}
            stack = [(mover, 0 if is_revisit else 1 << mover)]
            while stack:
                here, used = stack.pop()
                if here not in legal:
                    legal[here] = [
                        (to, 1 << (over if is_revisit else to))
                        for over, to, clear in hops[here]
                        if over in taken and taken.isdisjoint(clear)
                    ]
                for to, bit in legal[here]:
                    if not (used & bit):
                        stack.append((to, used | bit))
                        most_hops -= 1
                if most_hops < 0:
                    return False
            taken.add(mover)
        return True


class _Setter:
    """Draws boards, each as a list of the holes that have pieces."""

    def __init__(self, hops: list[list[Hop]], tip: int, random: Random) -> None:
        self.hops, self.random, self.holes = hops, random, len(hops)
        self.neighbours = star(tip).neighbours()
        self.times_taken: Counter[Hop] = Counter()

    def piece_lists(self) -> Iterator[list[int]]:
        yield []
        yield [self._any_hole()]
        for number in range(LOOPING_WALKS):
            yield self._walk(self._any_hole(), number // 3 + 1, self._looping)
        for _ in range(SCATTERINGS):
            yield self._scattering()
        for start in self._shuffled_holes():
            yield self._walk(start, self.holes, self._least_taken)
        tips_first = sorted(self._shuffled_holes(), key=lambda hole: len(self.hops[hole]))
        for start in islice(cycle(tips_first), LONGEST_WALKS):
            yield self._walk(start, self.holes, self._most_hemmed_in)
        yield list(range(self.holes))  # any hop here lands off the board
        while True:
            yield self._shuffled_holes()[: self._any_hole()]
            walk = self._walk(self._any_hole(), self.holes, self._most_hemmed_in)
            strays = self._shuffled_holes()[: self.random.below(self.holes // 4)]
            yield list(dict.fromkeys(chain(walk, strays)))

    def _walk(
        self, start: int, length: int, choose: Callable[[list[Hop], set[int]], Hop | None]
    ) -> list[int]:
        """The mover, and the pieces that it jumps. `choose` picks each hop, or ends the walk."""
        jumped: list[int] = []
        here, kept_clear = start, {start}
        while len(jumped) < length:
            hops = [
                hop
                for hop in self.hops[here]
                if hop.over not in kept_clear and {hop.over, *hop.clear}.isdisjoint(jumped)
            ]
            hops.sort(key=lambda _: self.random.word())
            if (hop := choose(hops, kept_clear)) is None:
                break
            here = hop.to
            jumped.append(hop.over)
            kept_clear.update(hop.clear)
        return [start, *jumped]

    def _looping(self, hops: list[Hop], passed: set[int]) -> Hop | None:
        """It often comes back to a hole, so that routes fork, meet, and return to the start."""
        back = [hop for hop in hops if hop.to in passed] if self.random.below(2) else []
        return next(iter(back or hops), None)

    def _least_taken(self, hops: list[Hop], passed: set[int]) -> Hop | None:
        """With a walk from every hole, each hop of the star is soon part of a best move."""
        onward = [hop for hop in hops if hop.to not in passed]
        if chosen := min(onward, key=self.times_taken.__getitem__, default=None):
            self.times_taken[chosen] += 1
        return chosen

    def _most_hemmed_in(self, hops: list[Hop], passed: set[int]) -> Hop | None:
        """Warnsdorff's rule, which leads through nearly every hole that the mover can reach."""

        def exits(hop: Hop) -> int:
            return sum(after.to not in passed for after in self.hops[hop.to]) or self.holes

        return min((hop for hop in hops if hop.to not in passed), key=exits, default=None)

    def _scattering(self) -> list[int]:
        """No two pieces are adjacent, though they seem so to a solver whose rows wrap round."""
        pieces: set[int] = set()
        for hole in self._shuffled_holes():
            if pieces.isdisjoint(self.neighbours[6 * hole : 6 * hole + 6]):
                pieces.add(hole)
        return sorted(pieces, key=lambda _: self.random.word())

    def _any_hole(self) -> int:
        return self.random.below(self.holes)

    def _shuffled_holes(self) -> list[int]:
        return sorted(range(self.holes), key=lambda _: self.random.word())


@cache
def _possible_hops(tip: int, is_long: bool) -> list[list[Hop]]:
    """From each hole, whatever the pieces."""
    hole_at = star(tip).hole_at
    hops: list[list[Hop]] = [[] for _ in hole_at]
    for (q, r), hole in hole_at.items():
        for dq, dr in DIRECTIONS:
            ray: list[int] = []
            while (place := (q + dq * (len(ray) + 1), r + dr * (len(ray) + 1))) in hole_at:
                ray.append(hole_at[place])
            for distance in range(1, len(ray if is_long else ray[:2]) // 2 + 1):
                clear = (*ray[: distance - 1], *ray[distance : 2 * distance])
                hops[hole].append(Hop(ray[distance - 1], clear[-1], clear))
    return hops
