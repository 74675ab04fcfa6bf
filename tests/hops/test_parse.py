import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clew import InputError, hops
from tests.support import DATA, clew, rows

LINE = (DATA / "typed" / "hops_line.txt").read_text().strip()
STAR = (DATA / "typed" / "hops_star.txt").read_text()
COLOURS = (DATA / "typed" / "hops_colours.txt").read_text()


@given(st.integers(1, 12), st.integers(0, 2**32))
def test_what_is_written_is_read_back(tip, seed):
    board = hops.generate(tip, seed=seed)
    assert hops.parse(board.drawing()) == hops.parse(" ".join(str(board))) == board


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff\r\n{LINE} \r\n\r\n",
        "\t".join(LINE),
        f'"{LINE}"',
        STAR.replace(" ", ""),
        STAR.replace("\n", "\r\n\r\n"),
        f"# Monday\n{COLOURS}",
        LINE.replace("0", ".").replace("1", "R"),
    ],
    ids=range(7),
)
def test_forms(text):
    assert hops.parse(text).cells == LINE
    assert clew("hops", "solve", stdin=text).stdout == "3\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE[:-1] + "l", '"l" does not belong'),
        (LINE[1:], "found 120 holes; a star has 13, 37"),
        (COLOURS.replace("r", "o"), 'line 11: "o" could be a hole or a piece'),
        (STAR.replace("0 0 1 1", "0 1 1", 1), "line 4: this row has 3 holes, and needs 4"),
        (STAR[:-40], "the star drawn from here has 14 rows"),
        (f"{LINE}\n{LINE}", "found 2"),
        ("", "found 0"),
    ],
    ids=range(7),
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        hops.parse(text)


@pytest.mark.parametrize("damaged", range(17))
def test_a_drawing_that_lacks_a_row_spoils_no_other_board(damaged):
    lines = STAR.splitlines(keepends=True)
    broken = "".join(lines[:damaged] + lines[damaged + 1 :])
    done = clew("hops", "solve", stdin=f"{LINE}\n{broken}{STAR}{'0' * 121}\n")
    assert (done.stdout.split(), done.returncode) == (["3", "error", "3", "0"], 2)


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_no_answer_lands_on_another_boards_line(newline):
    good = LINE.encode()
    lines = [
        b"x" + good[1:],
        good,
        b"",
        good,
        good[:60] + b"2" + good[61:],
        good,
        b"\xff" * 121,
        good,
    ]
    done = clew("hops", "solve", stdin=newline.join(lines))
    assert done.stdout.split() == ["error", "3", "3", "error", "3", "error", "3"]
    assert [line.split(":")[1] for line in done.stderr.splitlines()] == ["1", "5", "7"]
    assert done.returncode == 2


@pytest.mark.both_modes
def test_a_batch_agrees_with_boards_solved_one_by_one():
    boards = [hops.generate(seed=3, number=number).cells for number in range(1500)]
    boards += [case["board"] for case in rows("boards.tsv")[70:110]]
    expected = [hops.solve(board).cost for board in boards]
    assert list(map(int, clew("hops", "solve", stdin="\n".join(boards)).stdout.split())) == expected


def test_a_batch_in_json_has_the_moves_of_boards_solved_one_by_one():
    boards = [hops.generate(seed=4, number=number).cells for number in range(300)]
    lines = clew("hops", "solve", "--json", stdin="\n".join(boards)).stdout.splitlines()
    assert list(map(json.loads, lines)) == [
        {"status": "optimal", "hops": best.cost, "bound": best.cost, "path": best.path}
        for best in map(hops.solve, boards)
    ]


def test_a_stopped_board_keeps_its_line():
    (hard,) = [
        case["board"] for case in rows("boards.tsv") if case["name"] == "k8_lattice_bipartite"
    ]
    text, limit = f"{hard}\n{LINE}\n", ["--time-limit", "0.001"]
    done = clew("hops", "solve", *limit, stdin=text)
    assert (done.stdout, done.returncode) == ("stopped\n3\n", 3)
    first = json.loads(clew("hops", "solve", "--json", *limit, stdin=text).stdout.splitlines()[0])
    assert (first["status"], first["hops"], first["path"]) == ("stopped", None, [])
    assert first["best_hops"] <= 111 <= first["bound"]


def test_a_printed_move_verifies():
    move = clew("hops", "solve", LINE, "--path").stdout.splitlines()[1].split()
    assert clew("hops", "verify", LINE, *move).stdout == "legal: 3 hops\n"
    done = clew("hops", "verify", LINE, *move, move[-2])
    assert (done.returncode, done.stdout[:14]) == (1, "illegal: hop 4")
