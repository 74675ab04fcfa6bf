import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from clew import Budget, InputError, Status, hops
from clew.hops.star import star
from tests.hops.boards import CASES, plain_search, solved, symmetries
from tests.support import garbage_of

HARD_NAMES = ["k8_lattice_p85", "k8_long_lattice_p70", "k8_revisit_lattice_p70"]
HARD = [case for case in CASES if case["name"] in HARD_NAMES]


def coloured(cells, marks, rng):
    return hops.parse("".join("." if cell == "0" else rng.choice(marks) for cell in cells))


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


@pytest.mark.parametrize("rules", hops.RULES)
@pytest.mark.parametrize("tip", [1, 2, 3, 4, 6])
def test_a_colour_agrees_with_a_plain_search(tip, rules):
    holes, rng, compared = len(star(tip).places), random.Random(tip), 0
    for number in range(30 // tip):
        cells = hops.generate(tip, rng.randrange(holes // 2, holes), seed=number).cells
        board = coloured(cells, rng.choice(["12", "RGb", "123456"]), rng)
        colour = rng.choice(board.marks.replace(".", ""))
        starts = [hole for hole, mark in enumerate(board.marks) if mark == colour]
        result = hops.solve(board, rules=rules, colour=colour)
        assert set(result.path[:1]) <= set(starts)
        if solved(board, rules=rules, colour=colour) <= 11:
            assert result.cost == plain_search(board, rules, starts)
            compared += 1
    assert compared


@pytest.mark.parametrize("rules", hops.RULES)
def test_a_colour_on_a_hard_board_is_its_best_piece(rules):
    (case,) = [case for case in CASES if case["name"] == "lattice_p80_2"]
    board = coloured(case["board"], "123456789", random.Random(0))
    for colour in "135":
        pieces = [hole for hole, mark in enumerate(board.marks) if mark == colour]
        best = max(solved(board, rules=rules, piece=piece) for piece in pieces)
        assert solved(board, rules=rules, colour=colour) == best


@pytest.mark.parametrize("states", [0, 50, 1000])
def test_a_stop_keeps_to_the_colour(states):
    (case,) = [case for case in CASES if case["name"] == "k8_lattice_p85"]
    board = coloured(case["board"], "ab", random.Random(0))
    best = {colour: hops.solve(board, colour=colour).cost for colour in "ab"}
    colour = max(best, key=best.get)
    assert best[colour] == int(case["answer"])
    result = hops.solve(board, colour=colour, budget=Budget(states=states))
    assert result.status is Status.STOPPED
    assert hops.verify(board, result.best_path) is None
    assert {board.marks[hole] for hole in result.best_path[:1]} <= {colour}
    assert result.best_cost <= best[colour] <= result.bound


@pytest.mark.parametrize(
    ("board", "options", "message"),
    [
        ("1020000000000", {"colour": 3}, 'no piece is "3"; this board\'s colours are "1", "2"'),
        ("R.g..........", {"colour": "r"}, 'colours are "R", "g"'),
        ("1020000000000", {"colour": "."}, 'no piece is "."'),
        ("1020000000000", {"colour": 0}, 'no piece is "0"'),
        ("1010000000000", {"colour": 2}, "this board has no colours"),
        ("1020000000000", {"colour": 2, "piece": "A1"}, 'the piece on A1 is "1", not "2"'),
        ("1010000000000", {"rules": "lnog"}, "standard, long or revisit"),
        (b"1010000000000", {}, "not a bytes"),
        ([10, *[0] * 12], {}, "10 is neither a hole"),
        ([None] * 13, {}, "None is neither a hole"),
    ],
    ids=str,
)
@pytest.mark.parametrize("function", [hops.solve, hops.moves], ids=["solve", "moves"])
def test_a_wrong_argument_is_named(function, board, options, message):
    with pytest.raises(InputError, match=message):
        function(board, **options)


@pytest.mark.parametrize("rules", hops.RULES)
def test_an_answer_keeps_its_rules_through_pickle(rules):
    answer = pickle.loads(pickle.dumps(hops.solve("1010000000000", rules=rules, colour=1)))
    assert (type(answer), answer.rules, answer.path) == (hops.Answer, rules, [0, 5])


@pytest.mark.both_modes
def test_threads_do_not_disturb_each_other():
    boards = [hops.generate(seed=5, number=number) for number in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solved, boards)) == list(map(solved, boards))


@pytest.mark.parametrize("case", HARD, ids=lambda case: case["name"])
@pytest.mark.parametrize("states", [0, 50, 1000])
def test_a_stop_gives_a_legal_move_and_a_true_bound(case, states):
    result = hops.solve(case["board"], rules=case["rules"], budget=Budget(states=states))
    assert (result.status, result.cost) == (Status.STOPPED, None)
    assert hops.verify(case["board"], result.best_path, rules=case["rules"]) is None
    assert result.best_cost <= int(case["answer"]) <= result.bound


@pytest.mark.parametrize("gap", [0.02, 0.3])
@pytest.mark.parametrize("case", HARD, ids=lambda case: case["name"])
def test_a_gap_holds_for_the_whole_board(case, gap):
    result = hops.solve(case["board"], rules=case["rules"], budget=Budget(gap=gap))
    assert hops.verify(case["board"], result.best_path, rules=case["rules"]) is None
    assert (1 - gap) * result.bound <= result.best_cost <= int(case["answer"]) <= result.bound
    assert bool(result) is (result.best_cost == result.bound)


@pytest.mark.parametrize("states", [None, 1000], ids=["finished", "stopped"])
@pytest.mark.parametrize("case", HARD, ids=lambda case: case["name"])
def test_a_search_leaves_nothing_for_the_collector(case, states):
    board, budget = case["board"], Budget(states=states)
    assert garbage_of(lambda: hops.solve(board, rules=case["rules"], budget=budget)) == 0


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
    assert [star(4).hole(name) for name in ("A1", "e13", "Q1", "13")] == [0, 22, 120, 13]
    assert [star(12).name(row.start) for row in star(12).rows[25:28]] == ["Z1", "AA1", "AB1"]
    for name in "E14", "R1", "121", 121, -1:
        with pytest.raises(InputError):
            star(4).hole(name)
    with pytest.raises(InputError, match="no piece on A1"):
        hops.solve("0" * 121, piece="A1")


@pytest.mark.both_modes
def test_seeds_never_change():
    boards = hops.generate(seed=1), hops.generate(12, 300, seed=2, number=5)
    assert boards[1].cells.count("1") == 300
    assert sha256("".join(map(str, boards)).encode()).hexdigest()[:16] == "0938c5e70386ae48"
