import re
import subprocess
import sys
from uuid import UUID

import pytest

from clew import contest, maze
from clew.contest.hosting import export, package
from clew.maze.strategies.depth_first import DepthFirst
from clew.splitmix import Random
from tests.contest.in_process import clew
from tests.contest.solvers import GRID
from tests.maze import shapes


def exported(folder, *options):
    """The package's files by name, and the seed that was printed."""
    done = clew("maze", "export", "package", folder, *options)
    assert done.returncode == 0
    paths = (path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_text() for path in paths}
    return files, re.search(r"seed (\d+)", done.stderr)[1]


def secret_mazes(files):
    return [maze.parse(files[name]) for name in sorted(files) if re.match(".*secret.*in$", name)]


def test_the_package(tmp_path):
    folder = tmp_path / "blindmaze"
    files, _ = exported(folder, "--seed", 1)
    sizes = [grid.size for grid in secret_mazes(files)]
    assert (len(sizes), sizes[0], sizes[-1]) == (60, 10, 200)
    assert sum(size >= 150 for size in sizes) == 50
    assert all(maze.solve(grid).accepted for grid in secret_mazes(files))
    statement = files["problem_statement/problem.en.tex"]
    assert all(limit in statement for limit in ("100,000 steps", "2 seconds", "1024~MB"))
    assert (files[".timelimit"], "memory: 1024" in files["problem.yaml"]) == ("2\n", True)

    again = clew("maze", "export", "package", folder)
    assert (again.returncode, "already has files" in again.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [folder]


def test_only_the_secret_mazes_depend_on_the_seed(tmp_path):
    (one, seed), (other, _) = (exported(tmp_path / name, "--tests", 3) for name in "ab")
    again, _ = exported(tmp_path / "c", "--tests", 3, "--seed", seed)
    uuids = set()
    for files in one, other, again:
        before, uuid, after = re.split(r"uuid: (.*)", files["problem.yaml"])
        uuids.add(UUID(uuid))
        files["problem.yaml"] = before + after
    assert (len(uuids), one.keys()) == (3, other.keys())
    assert sorted(name for name in one if one[name] != other[name]) == [
        f"data/secret/{number}.in" for number in (1, 2, 3)
    ]
    assert again == one


@pytest.mark.parametrize(("name", "is_noted"), [("maze2", False), ("Blind-Maze", True)])
def test_a_name_that_problemtools_rejects_is_noted(name, is_noted, tmp_path, monkeypatch):
    (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / name)
    done = clew("maze", "export", "package", ".", "--tests", 1)
    assert (done.returncode, f'rejects the name "{name}"' in done.stderr) == (0, is_noted)


def test_each_submission_gets_its_verdict(tmp_path, oldest_python):
    files, _ = exported(tmp_path, "--tests", 2, "--seed", 1)
    verdicts = {}
    for submission in tmp_path.glob("submissions/*/*.py"):
        command = [*oldest_python, submission]
        summary = contest.judge(command, mazes=secret_mazes(files), solver_time=60, fail_fast=True)
        verdicts[submission.parent.name, submission.stem] = list(summary.rejections)
    assert verdicts == {
        ("accepted", "navigator"): [],
        ("wrong_answer", "depth_first"): ["over budget"],
        ("wrong_answer", "right_hand"): ["over budget"],
        ("wrong_answer", "full_words"): ["bad command"],
    }
    validate = [*oldest_python, tmp_path / "input_validators" / "validate.py"]
    for test in tmp_path.glob("data/*/*.in"):
        assert subprocess.run(validate, input=test.read_bytes()).returncode == 42


@pytest.mark.parametrize("seed", range(6))
def test_even_one_test_rejects_the_depth_first_search(seed):
    (only,) = package._secret_mazes(1, Random(seed))
    assert maze.solve(only, DepthFirst).verdict == "over budget"


def comb(walls):
    """A 10 × 10 maze in one piece, with this many inner walls."""
    places = [((x, y), (x + 1, y)) for x in range(9) for y in range(1, 10)][:walls]
    return shapes.with_passages(10, lambda *cells: cells not in places)


WALLED_IN = shapes.with_passages(10, lambda *cells: (3, 4) not in cells)
TESTS = {
    "generated": (f"{GRID}\n", 42, ""),
    "the most walls": (f"{comb(60)}\n", 42, ""),
    "a wall too many": (f"{comb(61)}\n", 43, "61 inner walls, and its size allows 60"),
    "a cell cut off": (f"{WALLED_IN}\n", 43, "cell (3, 4) is cut off"),
    "no way out": (f"{shapes.sealed(10)}\n", 43, "cell (0, 0) is cut off"),
    "a blank line more": (f"{GRID}\n\n", 43, "not written exactly"),
    "a byte-order mark": (f"\ufeff{GRID}\n", 43, "not written exactly"),
    "empty": ("", 43, "no maze"),
    "binary": ("\0", 43, "UTF-8"),
}


@pytest.mark.parametrize(("text", "code", "message"), TESTS.values(), ids=TESTS)
def test_the_input_validator(text, code, message, tmp_path):
    (tmp_path / "validate.py").write_text(export.input_validator())
    words = [sys.executable, "-I", "-S", tmp_path / "validate.py"]
    done = subprocess.run(words, input=text.encode(), capture_output=True)
    assert (done.returncode, message in done.stderr.decode()) == (code, True)
