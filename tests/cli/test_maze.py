import csv
import json
import os
import pty
import shlex
import subprocess
from pathlib import Path

import pytest

from clew import maze
from clew.maze.strategies.depth_first import DepthFirst
from clew.maze.strategies.right_hand import RightHand
from clew.maze.verifying import trace
from tests import support
from tests.contest.in_process import clew
from tests.contest.solvers import GRID, MOVES, WALK, solver
from tests.maze import shapes
from tests.support import CLEW

TEXT = str(GRID)
TELLTALE = solver("open('ran', 'w')")


@pytest.fixture(autouse=True)
def mazes(tmp_path, monkeypatch):
    """A working folder with `a.txt`, and `mazes/` with two more."""
    monkeypatch.chdir(tmp_path)
    Path("mazes/deep").mkdir(parents=True)
    Path("a.txt").write_text(TEXT)
    Path("mazes/b.in").write_text(str(maze.generate(12, 2)))
    Path("mazes/deep/c.TXT").write_text(TEXT)
    Path("mazes/b.ans").write_text("")


def table(path="runs.csv"):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def marked(mark, x, y):
    lines = TEXT.split("\n")
    row = lines[19 - 2 * y]
    lines[19 - 2 * y] = row[: 4 * x + 2] + mark + row[4 * x + 3 :]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("mark", "x", "y", "is_noted"),
    [
        ("S", 0, 0, False),
        ("S", 1, 0, True),
        ("s", 0, 9, True),
        ("G", 9, 9, False),
        ("G", 8, 9, True),
    ],
)
def test_a_mark_elsewhere_is_said_to_be_ignored(mark, x, y, is_noted):
    done = support.clew("maze", "run", "-", stdin=marked(mark, x, y))
    assert (done.returncode, done.stdout) == (0, f"{len(MOVES)}\n")
    assert done.stderr.startswith(f"stdin: {mark.upper()} is ignored") is is_noted


@pytest.mark.parametrize("words", ["run bad.txt", "judge bad.txt", "judge a.txt bad.txt"])
def test_an_unreachable_exit_is_bad_input(words):
    Path("bad.txt").write_text(str(shapes.sealed(10)))
    done = clew("maze", *words.split(), "--", *TELLTALE)
    assert (done.returncode, done.stdout, Path("ran").exists()) == (2, "", False)
    assert done.stderr.startswith("bad.txt: the exit cannot be reached")


def test_a_bad_file_in_a_folder_is_named_and_left_out():
    Path("mazes/bad.txt").write_text(str(shapes.sealed(10)))
    done = clew("maze", "judge", "mazes", "--json")
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["accepted"], summary["left_out"]) == (2, 2, ["mazes/bad.txt"])
    assert done.stderr.startswith("mazes/bad.txt: the exit cannot be reached")


def test_files_and_folders_get_a_row_each():
    Path("=1+1.txt").write_text(TEXT)
    done = clew("maze", "judge", "=1+1.txt", "mazes", "--runs", "runs.csv", "--", *solver(WALK))
    assert (
        Path("runs.csv")
        .read_text()
        .startswith(
            "size,seed,file,verdict,steps,budget,cpu_seconds,megabytes\n"
            f"10,,./=1+1.txt,accepted,{len(MOVES)},350,0."
        )
    )
    assert [row["file"] for row in table()] == ["./=1+1.txt", "mazes/b.in", "mazes/deep/c.TXT"]
    assert f"worst memory: {max(float(row['megabytes']) for row in table())} MB" in done.stdout
    assert "\n  clew maze run mazes/b.in -- " in done.stdout


def test_sizes_are_a_list():
    done = clew("maze", "judge", "--sizes", "10,12:13,20", "--count", 40, "--runs", "-")
    assert {row["size"] for row in csv.DictReader(done.stdout.splitlines())} == {
        "10",
        "12",
        "13",
        "20",
    }
    assert done.stderr.startswith("40 of 40 runs accepted")


@pytest.mark.parametrize("again", [[], ["./a.txt", "./mazes"]], ids=["alone", "with the paths"])
def test_against_names_what_was_gained_and_lost(again):
    clew("maze", "judge", "a.txt", "mazes", "--runs", "runs.csv", "--", *solver(WALK))
    done = clew("maze", "judge", *again, "--against", "runs.csv", "--runs", "new.csv")
    assert "mean difference in steps: +0.0 (95% confidence: +0.0 to +0.0), on 2" in done.stdout
    assert "gained 1 maze, lost 0" in done.stdout
    assert "mazes/b.in: left early, now accepted" in done.stdout
    done = clew("maze", "judge", "--against", "new.csv", "--json", "--", *solver(WALK))
    (lost,) = json.loads(done.stdout)["against"]["lost"]
    assert (lost["size"], lost["verdict_before"], lost["verdict"]) == (12, "accepted", "left early")


def test_against_judges_the_same_random_mazes():
    options = ["--sizes", "10:20", "--count", 7, "--seed", 5]
    clew("maze", "judge", *options, "--runs", "runs.csv")
    for again in [], options:
        assert clew("maze", "judge", *again, "--against", "runs.csv", "--runs", "new.csv").stdout
        assert table("new.csv") == table()
    done = clew("maze", "judge", "--seed", 6, "--against", "runs.csv")
    assert (done.returncode, "leave out --seed" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "words",
    [
        "run a.txt --transcript ./a.txt",
        "judge a.txt --runs a.txt",
        "judge mazes --runs mazes/b.in",
        "judge --against runs.csv --runs runs.csv",
        "judge --against runs.csv --transcript a.txt",
        "judge --runs mine.py -- python3 mine.py",
        "judge --runs mine.py -- python3 -m mine",
        "run a.txt --transcript mine.py -- sh -c 'python3 mine.py'",
        "run a.txt --picture link.svg",
    ],
)
def test_an_output_never_replaces_an_input(words):
    Path("runs.csv").write_text("size,seed,file,verdict,steps\n10,,a.txt,accepted,40\n")
    Path("mine.py").write_text("open('ran', 'w')")
    Path("link.svg").symlink_to("a.txt")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    done = clew("maze", *shlex.split(words))
    assert (done.returncode, done.stdout, "would overwrite" in done.stderr) == (2, "", True)
    assert {path: path.read_bytes() for path in before} == before
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("judge a.txt --count 5", "--count is for random mazes"),
        ("judge --sizes 50-60", "with a colon"),
        ("judge --sizes 10,", "from 10 to 200"),
        ("judge --runs - --json", "both need stdout"),
        ("judge --against a.txt", "a.txt: this is no table of runs"),
        ("judge solution.py", "put that after --"),
        ("judge --solver-memory 0", "above 0"),
    ],
)
def test_bad_usage_gets_one_line(words, message):
    done = clew("maze", *words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_run_passes_stderr_through_and_shows_the_offending_line():
    code = "print('N', flush=True); os.write(2, b'at ' + input().encode()); print('up')"
    done = support.clew("maze", "run", "a.txt", "--transcript", "-", "--", *solver(code))
    assert done.stdout == ">N\n<ok\n>up\n1\n"
    assert done.stderr == 'at ok\nbad command: step 2 is "up", not N, E, S or W\n'


def test_a_limit_names_its_option():
    done = clew("maze", "run", "a.txt", "--solver-memory", 1, "--", *solver(WALK))
    assert (
        done.stderr == "memory exceeded: it used more than 1 MB of memory (see --solver-memory)\n"
    )


def test_each_failure_comes_with_the_command_that_replays_it():
    bad = solver("print('N\\nE\\nup')")
    done = clew("maze", "judge", "--count", 3, "--json", "--transcript", "log", "--", *bad)
    failure = json.loads(done.stdout)["failures"][2]
    again = clew(*shlex.split(failure["replay"])[1:])
    assert (done.returncode, again.returncode, again.stdout) == (1, 1, "2\n")
    assert again.stderr == f"bad command: {failure['detail']}\n"
    log = Path("log").read_text()
    assert log.count(">N\n<ok\n>E\n") == log.count("\n>up\n") == 3


def test_failures_are_counted_with_a_few_examples():
    done = clew("maze", "judge", "--", "false")
    assert "gave up" in done.stdout
    assert "rejected: 5 crashed" in done.stdout
    done = clew("maze", "judge", "--count", 30, "--keep-going", "--", "false")
    assert "rejected: 30 crashed" in done.stdout
    assert (done.stdout.count("status 1"), done.stdout.count("clew maze run")) == (1, 3)


def test_the_smallest_failures_come_first():
    done = clew("maze", "judge", "--count", 30, "--keep-going", "--runs", "runs.csv", "--", "false")
    shown = [line.split()[4] for line in done.stdout.splitlines() if "clew maze run" in line]
    assert shown == sorted((row["size"] for row in table()), key=int)[:3]


def test_each_conclusion_is_that_of_its_own_line():
    """Most runs are a little shorter than before, and one is much longer."""
    clew("maze", "judge", "--sizes", 200, "--count", 12, "--runs", "runs.csv")
    changes = [-300] + [1] * 11
    Path("old.csv").write_text(
        "size,seed,file,verdict,steps\n"
        + "".join(
            f"200,{row['seed']},,accepted,{int(row['steps']) + change}\n"
            for row, change in zip(table(), changes, strict=True)
        )
    )
    done = clew("maze", "judge", "--against", "old.csv")
    assert "12 mazes: that may be chance\n  fewer steps on 11, more on 1: better\n" in done.stdout


def test_a_files_name_stays_text():
    for name in "\x1b[2J.txt", "\udcff.txt":
        Path("mazes", name).write_text(TEXT)
    assert "mazes/\\x1b[2J.txt" in clew("maze", "judge", "mazes", "--runs", "-").stdout
    assert clew("maze", "judge", "mazes", "--runs", "runs.csv").returncode == 0


@pytest.mark.parametrize(("name", "strategy"), [("depth-first", DepthFirst), ("wall", RightHand)])
def test_play_has_other_strategies(name, strategy):
    grid = maze.generate(30, 1)
    moves = maze.solve(grid, strategy).moves
    replies = "".join(f"{step.reply}\n" for step in trace(grid, moves))
    done = support.clew("maze", "play", "--strategy", name, stdin=replies)
    assert "".join(done.stdout.split()) == moves != maze.solve(grid).moves


def test_a_search_that_is_walled_in_finds_no_exit():
    done = support.clew("maze", "play", "--strategy", "depth-first", stdin="ok\n" + "no\n" * 9)
    assert (done.returncode, done.stderr[:8]) == (1, "no exit:")


def test_on_a_terminal_run_gives_the_verdict_and_the_budget():
    screen, terminal = pty.openpty()
    subprocess.run([*CLEW, "maze", "run", "a.txt"], stdout=terminal, stderr=terminal, check=True)
    os.close(terminal)
    with open(screen) as shown:
        assert shown.readline() == f"{len(MOVES)}\n"
        assert shown.readline() == f"accepted: {len(MOVES)} steps, with 350 allowed\n"


def test_ctrl_c_gives_the_summary_and_the_rows_so_far():
    script = "echo >> count; [ $(wc -l < count) -lt 14 ] || { kill -INT $PPID; sleep 600; }"
    done = support.clew(
        "maze", "judge", "--keep-going", "--runs", "runs.csv", "--", "sh", "-c", script
    )
    assert (done.returncode, done.stderr, len(table())) == (130, "interrupted\n", 13)
    assert done.stdout.startswith("0 of 13 runs accepted")
