import ast
import os
import shutil
import subprocess
import sys
from subprocess import PIPE

import pytest

from clew import contest, maze
from clew.contest.hosting import export
from tests.maze import shapes
from tests.support import CLEW, clew

GRID = maze.generate(10, 1)
GOOD = "".join(f"{move}\n" for move in maze.solve(GRID).moves)
ARGUMENTS = {
    "testlib": ["in", "out", "ans", "judgemessage.txt"],
    "kattis": ["in", "ans", "./"],
    "plain": ["in"],
}


@pytest.fixture(scope="module")
def bare_python():
    """The oldest Python that exports promise, if it is installed, and with no packages."""
    ask = [shutil.which("python3.8") or "false", "-c", "import sys; print(sys.executable)"]
    found = subprocess.run(ask, capture_output=True, env=os.environ | {"PYENV_VERSION": "3.8"})
    return [found.stdout.decode().strip() or sys.executable, "-I", "-S"]


@pytest.mark.parametrize(
    "source",
    [export.solution(), export.interactor("plain"), export.input_validator()],
    ids=range(3),
)
def test_an_export_is_standard_python_with_no_name_defined_twice(source):
    tree = ast.parse(source, feature_version=(3, 8))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert modules <= sys.stdlib_module_names
    defined = [
        getattr(node, "name", None) or ast.unparse(getattr(node, "target", None) or node.targets)
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign)
    ]
    assert len(defined) == len(set(defined))


def test_the_exported_solution_makes_the_navigators_moves(tmp_path, bare_python):
    (tmp_path / "solution.py").write_text(clew("maze", "export", "solution").stdout)
    for grid in maze.generate(200, 1), maze.generate(37, 2), shapes.perfect(40):
        assert contest.run([*bare_python, tmp_path / "solution.py"], grid) == maze.solve(grid)


@pytest.mark.parametrize("is_exported", [False, True])
@pytest.mark.parametrize(
    ("host", "codes"),
    [
        ("testlib", [0, 1, 1, 2, 2, 3]),
        ("kattis", [42, 43, 43, 43, 43, 2]),
        ("plain", [0, 1, 1, 1, 1, 2]),
    ],
)
def test_each_hosts_conventions(host, codes, is_exported, tmp_path, bare_python):
    (tmp_path / "judge.py").write_text(export.interactor(host))
    judge = (
        [*bare_python, "judge.py"] if is_exported else [*CLEW, "maze", "interactor", "--host", host]
    )
    cases = [
        (GRID, GOOD, "accepted"),
        (GRID, "S\n" * 400 + GOOD, "over budget"),
        (GRID, "N\n", "left early"),
        (GRID, "n\n", "bad command"),
        (GRID, GOOD + "N\n", "output after end"),
        (shapes.sealed(10), GOOD, "fault in the judge: in: the exit cannot be reached"),
    ]
    for (grid, output, verdict), code in zip(cases, codes, strict=True):
        (tmp_path / "in").write_text(str(grid))
        options = {"cwd": tmp_path, "capture_output": True, "text": True}
        done = subprocess.run([*judge, *ARGUMENTS[host]], input=output, **options)
        message = done.stderr if host == "plain" else (tmp_path / "judgemessage.txt").read_text()
        assert (done.returncode, message[: len(verdict)]) == (code, verdict)
    assert (tmp_path / "out").exists() is (host == "testlib")
    for arguments in [], ["missing", *ARGUMENTS[host][1:]]:
        assert subprocess.run([*judge, *arguments], input="", **options).returncode == codes[-1]


@pytest.mark.parametrize("host", ["plain", "testlib"])
def test_a_pipe_that_stays_open_does_not_hang_the_interactor(host, tmp_path):
    (tmp_path / "in").write_text(str(GRID))
    words = [*CLEW, "maze", "interactor", "--host", host, *ARGUMENTS[host]]
    with subprocess.Popen(words, stdin=PIPE, stdout=PIPE, cwd=tmp_path) as judge:
        judge.stdin.write(GOOD.encode())
        judge.stdin.flush()
        assert judge.wait(60) == 0
        assert judge.stdout.read().endswith(b"ok\nend\n")


def test_the_package(tmp_path, bare_python):
    folder = tmp_path / "blindmaze"
    assert clew("maze", "export", "package", folder).returncode == 0
    validate = [*bare_python, folder / "input_validators" / "validate.py"]
    tests = sorted(folder.glob("data/*/*.in"))
    assert len(tests) == 20
    assert subprocess.run(validate, input=tests[0].read_bytes()).returncode == 42
    assert subprocess.run(validate, input=tests[0].read_bytes() + b"\n").returncode == 1
    grids = [maze.parse(test.read_text()) for test in tests[::4]]
    for submission in folder.glob("submissions/*/*.py"):
        passes = all(contest.run([*bare_python, submission], grid).accepted for grid in grids)
        assert passes is (submission.parent.name == "accepted")

    again = clew("maze", "export", "package", folder)
    assert (again.returncode, "already has files" in again.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [folder]
