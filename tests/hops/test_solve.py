import random
from hashlib import sha256
from itertools import product

import pytest

from clew import Budget, InputError, Status, hops
from clew.hops.star import DIRECTIONS, star
from tests.hops.boards import CASES, symmetries


def plain_search(board, rules, starts):
    """Try every move, asking `verify` about each hop."""
    shape = board.star
    reach = range(2, 4 * shape.tip + 1, 2) if rules == "long" else [2]

    def longest(path):
        q, r = shape.places[path[-1]]
        ahead = (
            shape.hole_at.get((q + n * a, r + n * b)) for n, (a, b) in product(reach, DIRECTIONS)
        )
        moves = ([*path, hole] for hole in ahead if hole is not None)
        legal = [move for move in moves if hops.verify(board, move, rules=rules) is None]
        return max(map(longest, legal), default=len(path) - 1)

    return max((longest([hole]) for hole in starts if board.has_piece(hole)), default=0)


def solved(board, **options):
    result = hops.solve(board, **options)
    assert hops.verify(board, result.path, rules=options.get("rules", "standard")) is None
    assert len(result.path) == (result.cost and result.cost + 1)
    return result.cost


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_boards(case):
    boards = symmetries(case["board"]) if len(case["board"]) <= 121 else [case["board"]]
    assert {solved(board, rules=case["rules"]) for board in boards} == {int(case["answer"])}


@pytest.mark.both_modes
def test_some_known_boards():
    for case in CASES[:200:7]:
        assert solved(case["board"], rules=case["rules"]) == int(case["answer"])


@pytest.mark.parametrize("rules", hops.RULES)
@pytest.mark.parametrize("tip", [1, 2, 3, 4, 5])
def test_agrees_with_a_plain_search(tip, rules):
    holes, rng = range(len(star(tip).places)), random.Random(tip)
    for number in range(40 // tip):
        board = hops.generate(
            tip, rng.choice(holes[len(holes) * 6 // 10 if tip > 3 else 1 :]), seed=number
        )
        if solved(board, rules=rules) > 11:  # too many moves to try them all
            continue
        assert solved(board, rules=rules) == plain_search(board, rules, holes)
        piece = board.cells.index("1")
        assert solved(board, rules=rules, piece=piece) == plain_search(board, rules, [piece])


@pytest.mark.both_modes
def test_the_packed_solver_agrees_with_the_general_one():
    for number in range(60):
        board = hops.generate(2 + number % 3, seed=1, number=number)
        pieces = [hole for hole in range(len(board.cells)) if board.has_piece(hole)]
        assert solved(board) == max((solved(board, piece=hole) for hole in pieces), default=0)


@pytest.mark.parametrize(
    "name", ["k8_lattice_p85", "k8_long_lattice_p70", "k8_revisit_lattice_p70"]
)
@pytest.mark.parametrize("states", [0, 50, 1000])
def test_a_stop_gives_a_legal_move_and_a_true_bound(name, states):
    (case,) = [case for case in CASES if case["name"] == name]
    result = hops.solve(case["board"], rules=case["rules"], budget=Budget(states=states))
    assert (result.status, result.cost) == (Status.STOPPED, None)
    assert hops.verify(case["board"], result.best_path, rules=case["rules"]) is None
    assert result.best_cost <= int(case["answer"]) <= result.bound


@pytest.mark.parametrize(
    ("move", "rules", "fault"),
    [
        ("A1 C1", "standard", ""),
        ("C1 C3", "standard", "there is no piece on C1"),
        ("A1 A1", "standard", "does not move"),
        ("A1 C2", "standard", "not in a straight line"),
        ("A1 B2", "long", "1 apart"),
        ("C3 C1", "standard", "hop 1, C3 to C1: there is no piece on C2 to hop over"),
        ("A1 C1 A1", "standard", "hop 2, C1 to A1: the piece has already been on A1"),
        ("A1 C1 A1", "revisit", "already hopped"),
        ("A1 C3", "standard", "C3 is not empty"),
    ],
)
def test_verify_names_the_fault(move, rules, fault):
    found = hops.verify("1 0110 001 0000 0", move.split(), rules=rules)
    assert fault in found if fault else found is None


def test_hole_names():
    assert [star(4).hole(name) for name in ("A1", "e13", "Q1")] == [0, 22, 120]
    assert [star(12).name(row.start) for row in star(12).rows[25:28]] == ["Z1", "AA1", "AB1"]
    for name in "E14", "R1", "13", 121, -1:
        with pytest.raises(InputError):
            star(4).hole(name)
    with pytest.raises(InputError, match="no piece on A1"):
        hops.solve("0" * 121, piece="A1")


@pytest.mark.both_modes
def test_seeds_never_change():
    boards = hops.generate(seed=1), hops.generate(12, 300, seed=2, number=5)
    assert boards[1].cells.count("1") == 300
    assert sha256("".join(map(str, boards)).encode()).hexdigest()[:16] == "0938c5e70386ae48"
