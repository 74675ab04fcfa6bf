from contextlib import nullcontext
from functools import partial
from itertools import islice, pairwise

import pytest

from clew import elevator, hops
from clew.contest.answers.boards import Boards
from clew.contest.answers.layouts import Layouts
from clew.contest.answers.trials import Judge, Reply, read_answers
from tests.contest.answers import wrong_solvers
from tests.contest.answers.wrong_solvers import fewest_steps, longest_hop


def judged(puzzle, solve):
    """The last trial of the default cases, shrunk if it failed."""
    judge = Judge(puzzle, lambda: nullcontext(lambda text, _: Reply(str(solve(text)))))
    *_, last = judge.trials(puzzle.default_count, 0)
    return [last, *judge.shrink(last)][-1]


def default_cases(puzzle, seed=0):
    return list(islice(puzzle.cases(seed), puzzle.default_count))


@pytest.mark.parametrize("mistake", wrong_solvers.HOP_MISTAKES)
def test_a_mistake_in_hops_is_caught_on_a_board_from_which_no_piece_can_go(mistake):
    solve = partial(longest_hop, mistake=mistake)
    failure = judged(Boards(), solve)
    cells = str(failure.case)
    assert failure.got == (solve(cells),) != failure.expected == (longest_hop(cells, "none"),)
    for hole in filter(failure.case.has_piece, range(121)):
        smaller = f"{cells[:hole]}0{cells[hole + 1 :]}"
        assert solve(smaller) == hops.solve(smaller).cost


@pytest.mark.parametrize("mistake", wrong_solvers.ELEVATOR_MISTAKES)
def test_a_mistake_in_the_elevator_is_caught_on_a_layout_from_which_no_pair_can_go(mistake):
    solve = partial(fewest_steps, mistake=mistake)
    failure = judged(Layouts(), solve)
    text = str(failure.case)
    assert solve(text) != elevator.fewest_steps(text) == failure.expected[0]
    for pair in range(len(failure.case.pairs)):
        if smaller := Layouts().without(failure.case, slice(pair, pair + 1)):
            assert solve(str(smaller)) == elevator.fewest_steps(smaller)


@pytest.mark.parametrize(("puzzle", "solve"), [(Boards(), longest_hop), (Layouts(), fewest_steps)])
def test_a_plain_solver_passes(puzzle, solve):
    assert judged(puzzle, partial(solve, mistake="none")).accepted


def test_every_small_layout_is_tried_and_the_smallest_first():
    cases = default_cases(Layouts())
    sizes = [len(layout.pairs) for layout in cases]
    assert sizes == sorted(sizes) and sizes[-1] == 5
    assert len({tuple(sorted(layout.pairs)) for layout in cases if len(layout.pairs) <= 4}) == 666


def test_both_parts_have_a_solution():
    puzzle = Layouts((1, 2))
    for layout in default_cases(puzzle):
        parts = (elevator.parse(str(layout), part=part) for part in (1, 2))
        assert puzzle.answers(layout) == tuple(map(elevator.fewest_steps, parts))


def test_every_hop_of_the_star_is_in_a_best_move_and_so_is_the_longest():
    moves = [hops.solve(board).path for board in default_cases(Boards(), seed=1)]
    assert len({hop for move in moves for hop in pairwise(move)}) == 534
    assert max(map(len, moves)) == 37


@pytest.mark.parametrize("tip", [1, 3])
@pytest.mark.parametrize("rules", hops.RULES)
def test_the_cases_tell_the_rules_apart(rules, tip):
    for other in set(hops.RULES) - {rules}:
        failure = judged(Boards(rules, tip), lambda text, by=other: hops.solve(text, rules=by).cost)
        is_same_game = tip == 1 and "revisit" not in (rules, other)  # no room for a long hop
        assert failure.accepted is is_same_game


@pytest.mark.parametrize(
    ("output", "count", "answers"),
    [
        ("33", 1, (33,)),
        ("depth 1\ndepth 2\nPart 1: 33 steps.\r\ndone\n", 1, (33,)),
        ("The answer is 33.", 1, (33,)),
        ("33 (took 0.25 s, 17ms)", 1, (33,)),
        ("\x1b[1;32m33\x1b[0m", 1, (33,)),
        ("33.0", 1, (33,)),
        ("-1", 1, (-1,)),
        ("part1: None", 1, None),
        ("9" * 5000, 1, None),
        ("", 1, None),
        ("day 11\nPart 1: 33\n\nPart 2: 57\n\n", 2, (33, 57)),
        ("33 57", 2, None),
        ("33\ntodo", 2, None),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_the_answer_is_the_last_whole_number(output, count, answers):
    assert read_answers(output, count) == answers
