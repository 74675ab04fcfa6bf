"""The search for the longest move, by whole moves or a hop at a time."""

from itertools import takewhile

from clew import hops
from clew.cli.boards import holes_in, names_of
from clew.cli.colours import board_drawing
from clew.errors import InputError
from clew.hops.star import star
from clew.text import plural, quote


def random_board(tip: int, seed: int) -> hops.Board:
    """The best of a few boards that are two fifths full, since one may have hardly a hop."""
    pieces = 2 * len(star(tip).places) // 5
    boards = [hops.generate(tip, pieces, seed=seed, number=number) for number in range(5)]
    return max(boards, key=lambda board: len(hops.solve(board).path))


class HopGame:
    """It is finished once a move is as long as the best. `colour` is that of the movers, if any."""

    def __init__(self, board: hops.Board, rules: hops.Rules, colour: str | None) -> None:
        self._board, self._rules, self._colour = board, rules, colour
        self._best = hops.solve(board, rules=rules, colour=colour).path
        self._starts = {move[0] for move in hops.moves(board, rules=rules, colour=colour)}
        mover = "one piece" if colour is None else f"a piece {quote(colour)}"
        over = "the first piece in line, and as far again," if rules == "long" else "a neighbour"
        once = "make no hop twice" if rules == "revisit" else "visit no hole twice"
        self.instructions = (
            f"Find the most hops in a row. Move {mover}: it hops over {over} into an empty hole,"
            f" and may {once}. A hole is named by its row and its place from the left. Type the"
            ' start and the landings, as in "A1 C3", and then more landings, or a new start.'
        )
        self.restart()

    def restart(self) -> None:
        self._path: list[int] = []
        self._longest = 0

    def move(self, line: str) -> None:
        board, path = self._board, holes_in(line, self._board)
        if path and self._path and not self._starts_anew(path):
            path = self._path + (path[1:] if path[0] == self._path[-1] else path)
        if fault := hops.verify(board, path, rules=self._rules):
            raise InputError(fault)
        if not path or path[0] not in self._starts:
            whose = "" if self._colour is None else " of yours"
            raise InputError(f"start with a piece{whose} that can hop")
        self._path, self._longest = path, max(self._longest, len(path) - 1)

    def _starts_anew(self, holes: list[int]) -> bool:
        """A lone piece that cannot hop was more likely meant as a landing."""
        return self._board.has_piece(holes[0]) if holes[1:] else holes[0] in self._starts

    def position(self) -> str:
        drawing = board_drawing(self._board, self._path)
        if not self._path:
            return drawing
        count = plural(len(self._path) - 1, "hop")
        verdict = "" if self.is_finished() else " There is a longer move."
        return f"{drawing}\n{names_of(self._path, self._board)}: {count}.{verdict}"

    def hint(self) -> str:
        """As much of a longest move as the player has, and one hole more."""
        pairs = zip(self._path, self._best, strict=False)
        known = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        return f"a longest move begins {names_of(self._best[: known + 1], self._board)}"

    def is_finished(self) -> bool:
        return self._longest >= len(self._best) - 1

    def comparison(self) -> str:
        if not self._best:
            return "No piece can hop, so the most is 0."
        most = plural(len(self._best) - 1, "hop")
        if self.is_finished():
            return f"Solved: no move has more than {most}."
        best = names_of(self._best, self._board)
        return f"Your longest move had {self._longest}; the best has {most}: {best}"
