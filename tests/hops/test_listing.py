import json
import random

import pytest

from clew import hops
from tests.hops.boards import next_holes
from tests.support import clew


def plain_fewest_hops(board, rules, starts):
    """A breadth-first search that asks `verify` about each hop."""
    fewest = {}
    for start in starts:
        queue = [[start]]
        for move in queue:
            for hole in next_holes(board, move, rules):
                if hole != start and (start, hole) not in fewest:
                    fewest[start, hole] = len(move)
                    queue.append([*move, hole])
    return fewest


@pytest.mark.both_modes
@pytest.mark.parametrize("rules", hops.RULES)
@pytest.mark.parametrize("tip", [1, 2, 4])
def test_agrees_with_a_plain_search(tip, rules):
    holes, rng = 6 * tip * (tip + 1) + 1, random.Random(tip)
    for number in range(12 // tip):
        cells = hops.generate(tip, rng.randrange(2, holes * 2 // 3), seed=number).cells
        digits = "".join(cell if cell == "0" else rng.choice("123") for cell in cells)
        board, piece = hops.parse(digits), cells.index("1")
        colour = digits[piece]
        every = hops.moves(board, rules=rules)
        own = [move for move in every if digits[move[0]] == colour]
        fewest = plain_fewest_hops(board, rules, [at for at in range(holes) if cells[at] == "1"])
        assert {(move[0], move[-1]): len(move) - 1 for move in every} == fewest
        assert len(every) == len(fewest)
        assert every == sorted(every, key=lambda move: (move[0], len(move)))
        assert all(hops.verify(board, move, rules=rules) is None for move in every)
        for form in board, digits, board.drawing(), list(map(int, digits)):
            assert hops.moves(form, rules=rules, colour=colour) == own
        alone = hops.moves(board, rules=rules, piece=piece)
        assert alone == [move for move in every if move[0] == piece]


def test_the_command():
    boards = "1010002000000\n0000000000002\nnot a board\n1010002000000\n"
    done = clew("hops", "moves", stdin=boards)
    moves = "A1 C1\nA1 C1 C3\nB2 D3\n"
    assert (done.stdout, done.returncode) == (f"{moves}\n\nerror\n\n{moves}", 2)
    line = clew("hops", "moves", "1010002000000", "--colour", 1, "--json").stdout
    assert json.loads(line) == {"moves": hops.moves("1010002000000", colour=1)}
