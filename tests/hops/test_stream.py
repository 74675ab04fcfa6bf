"""Files of boards, through the command."""

import json

import pytest

from clew import InputError, hops
from tests.hops.boards import answers_in, boards_in
from tests.support import DATA, clew, rows

LINE = (DATA / "typed" / "hops_line.txt").read_text().strip()
STAR = (DATA / "typed" / "hops_star.txt").read_text()
PLAYERS = (DATA / "typed" / "hops_players.txt").read_text()


@pytest.mark.parametrize("damaged", range(17))
def test_a_drawing_that_lacks_a_row_spoils_no_other_board(damaged):
    lines = STAR.splitlines(keepends=True)
    broken = "".join(lines[:damaged] + lines[damaged + 1 :])
    assert answers_in(f"{LINE}\n{broken}{STAR}{'0' * 121}\n") == [3, "error", 3, 0]


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"], ids=["LF", "CRLF", "CR"])
def test_no_answer_lands_on_another_boards_line(newline):
    good = LINE.encode()
    lines = [
        b"x" + good[1:],
        good,
        b"",
        good,
        good[:60] + b":" + good[61:],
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


def test_the_numbers_of_json_verify():
    line = clew("hops", "solve", LINE, "--json").stdout
    path = json.loads(line)["path"]
    for move in [line], path:
        assert clew("hops", "verify", LINE, *move).stdout == "legal: 3 hops\n"
    assert clew("hops", "verify", LINE, []).stdout == "legal: 0 hops\n"


def test_a_file_that_is_no_boards_gets_a_few_errors():
    prose = "Nothing here is a board.\n" * 300
    done = clew("hops", "solve", stdin=prose)
    assert (done.stdout, done.stderr.count("\n"), done.returncode) == ("error\n" * 3, 4, 2)
    assert "and 297 more errors" in done.stderr
    assert clew("hops", "solve", stdin=prose + LINE).stdout == "error\n" * 300 + "3\n"


def test_a_game_as_an_engine_logs_it():
    log = f"Turn 1\n{PLAYERS}Player: 0\n\n{PLAYERS}Player: 1 (hopping from 9)\n"
    done = clew("hops", "solve", stdin=log)
    assert (done.stdout, done.returncode) == ("3\n3\n", 0)


@pytest.mark.parametrize("line", ["not a board", "Board: 0101 0101 0101", f"move {LINE}"])
def test_a_line_that_may_be_a_board_is_no_caption(line):
    assert answers_in(f"{LINE}\n{line}\n") == [3, "error"]


@pytest.mark.both_modes
def test_a_colour_in_bulk_agrees_with_boards_solved_one_by_one():
    boards = [
        "".join(cell if cell == "0" else "1292"[hole % 4] for hole, cell in enumerate(cells))
        for tip in (4, 2, 7)
        for cells in (hops.generate(tip, 5 * tip**2, seed=seed).cells for seed in range(30))
    ]
    done = clew("hops", "solve", "--colour", 2, stdin="\n".join([*boards, LINE]))
    expected = [str(hops.solve(board, colour=2).cost) for board in boards]
    assert done.stdout.split() == [*expected, "error"]
    assert done.stderr == 'stdin:91: no piece is "2"; this board has no colours\n'


@pytest.mark.both_modes
@pytest.mark.parametrize("hole", [0, 7, 60, 120])
def test_bulk_takes_only_what_the_reader_takes(hole):
    for byte in set(range(256)) - set(b"\n\0"):
        line = bytearray(LINE.encode())
        line[hole] = byte
        found = boards_in(LINE.encode() + b"\n" + line + b"\n")
        if chr(byte) in "0123456789":
            assert found == [3, hops.solve(hops.parse(line.decode())).cost]
        else:
            assert not any(isinstance(other, int) for other in found[1:]), byte
    assert isinstance(boards_in(b"1212121212121\n")[0], InputError)
