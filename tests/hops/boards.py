"""The listed boards, the symmetries of a star, and a plain search to check against."""

from io import BytesIO
from itertools import product

from clew import InputError, hops
from clew.hops.kernels.batch import answer_lines
from clew.hops.star import DIRECTIONS
from clew.hops.stream import read_boards
from tests.support import rows

CASES = rows("boards.tsv")


def symmetries(cells):
    shape = hops.Board(cells).star
    for _ in range(6):
        cells = "".join(cells[shape.hole_at[-r, q + r]] for q, r in shape.places)
        yield cells
        yield "".join(cells[shape.hole_at[r, q]] for q, r in shape.places)


def next_holes(board, path, rules):
    """Where one more hop may land, by asking `verify`."""
    shape = board.star
    reach = range(2, 4 * shape.tip + 1, 2) if rules == "long" else [2]
    q, r = shape.places[path[-1]]
    ahead = (shape.hole_at.get((q + n * a, r + n * b)) for n, (a, b) in product(reach, DIRECTIONS))
    free = (
        hole
        for hole in ahead
        if hole is not None and (hole == path[0] or not board.has_piece(hole))
    )
    return [hole for hole in free if hops.verify(board, [*path, hole], rules=rules) is None]


def plain_search(board, rules, starts):
    """Try every move."""

    def longest(path):
        moves = ([*path, hole] for hole in next_holes(board, path, rules))
        return max(map(longest, moves), default=len(path) - 1)

    return max((longest([hole]) for hole in starts if board.has_piece(hole)), default=0)


def solved(board, **options):
    """The hops of the longest move, which is checked to be legal."""
    result = hops.solve(board, **options)
    assert hops.verify(board, result.path, rules=options.get("rules", "standard")) is None
    assert len(result.path) == (result.cost and result.cost + 1)
    return result.cost


class _Collector(list):
    def take_lines(self, text, begin):
        answers, lines, begin = answer_lines(text, begin, 0, [])
        self.extend(map(int, answers.split()))
        return lines, begin

    def take(self, found, line):
        self.append(found)

    def caught_up(self, line):
        pass


def boards_in(data):
    """What a file gives: the hops of each board that is solved in bulk, else it or its error."""
    read_boards(BytesIO(data), found := _Collector())
    return found


def answers_in(text):
    """For each board of a file, its hops or "error"."""

    def answer(found):
        if isinstance(found, InputError):
            return "error"
        return hops.solve(found).cost if isinstance(found, hops.Board) else found

    return list(map(answer, boards_in(text.encode())))
