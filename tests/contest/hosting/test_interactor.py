import subprocess
import sys
from subprocess import PIPE
from xml.etree import ElementTree

import pytest

from clew.contest.hosting import export
from tests.contest.solvers import GRID, MOVES
from tests.maze import shapes
from tests.support import CLEW, clew

GOOD = "".join(f"{move}\n" for move in MOVES)
ARGUMENTS = {
    "testlib": ["in", "out", "ans", "judgemessage.txt"],
    "kattis": ["in", "ans", "./"],
    "plain": ["in"],
}
CASES = {
    "accepted": (GRID, GOOD),
    "over budget": (GRID, "S\n" * 400 + GOOD),
    "left early": (GRID, "N\n"),
    "bad command": (GRID, "<ü&\x01\n"),
    "output after end": (GRID, GOOD + "N\n"),
    "fault in the judge: in: the exit cannot be reached": (shapes.sealed(10), GOOD),
}
CODES = {
    "testlib": [0, 1, 1, 2, 2, 3],
    "kattis": [42, 43, 43, 43, 43, 2],
    "plain": [0, 1, 1, 1, 1, 2],
}
# What a host may lack: DMOJ's sandbox kills a process for the first two, and Windows has no poll.
LACKS = {
    "nothing": "pass",
    "select and threads": "del select.select; sys.modules['threading'] = None",
    "poll": "del select.poll",
}


@pytest.mark.parametrize("form", ["command", "export"])
@pytest.mark.parametrize("host", CODES)
def test_each_hosts_conventions(host, form, tmp_path, request):
    judge = [*CLEW, "maze", "interactor", "--host", host]
    if form == "export":
        (tmp_path / "judge.py").write_text(export.interactor(host))
        judge = [*request.getfixturevalue("oldest_python"), "judge.py"]
    options = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "timeout": 120}
    for (verdict, (grid, output)), code in zip(CASES.items(), CODES[host], strict=True):
        (tmp_path / "in").write_text(str(grid))
        done = subprocess.run([*judge, *ARGUMENTS[host]], input=output, **options)
        message = done.stderr if host == "plain" else (tmp_path / "judgemessage.txt").read_text()
        assert (done.returncode, message[: len(verdict)]) == (code, verdict)
    assert (tmp_path / "out").exists() is (host == "testlib")
    for arguments in [], ["missing", *ARGUMENTS[host][1:]]:
        done = subprocess.run([*judge, *arguments], input="", **options)
        assert done.returncode == CODES[host][-1]


@pytest.mark.parametrize("flag", ["-appes", "-APPES"])
def test_testlibs_xml_report(flag, tmp_path):
    reports = []
    for grid, output in CASES.values():
        (tmp_path / "in").write_text(str(grid))
        words = ["maze", "interactor", "--host", "testlib", *ARGUMENTS["testlib"], flag]
        clew(*words, stdin=output, cwd=tmp_path)
        reports.append(ElementTree.parse(tmp_path / "judgemessage.txt").getroot())
    outcomes = ["accepted", *["wrong-answer"] * 2, *["presentation-error"] * 2, "fail"]
    assert [report.get("outcome") for report in reports] == outcomes
    assert reports[3].text == 'bad command: step 1 is "<ü&\\x01", not N, E, S or W'


@pytest.mark.parametrize(
    ("host", "lack"), [("testlib", "nothing"), *(("plain", lack) for lack in LACKS)]
)
def test_a_pipe_that_stays_open_does_not_hang_the_interactor(host, lack, tmp_path):
    (tmp_path / "in").write_text(str(GRID))
    (tmp_path / "judge.py").write_text(export.interactor(host))
    code = f"import runpy, select, sys; {LACKS[lack]}\n"
    code += "runpy.run_path('judge.py', run_name='__main__')"
    words = [sys.executable, "-I", "-S", "-c", code, *ARGUMENTS[host]]
    with subprocess.Popen(words, stdin=PIPE, stdout=PIPE, cwd=tmp_path) as judge:
        judge.stdin.write(GOOD.encode())
        judge.stdin.flush()
        assert judge.wait(120) == 0
        assert judge.stdout.read().endswith(b"ok\nend\n")


def test_output_that_comes_well_after_the_end_is_heard(tmp_path):
    (tmp_path / "in").write_text(str(GRID))
    words = [*CLEW, "maze", "interactor", "--host", "kattis", *ARGUMENTS["kattis"]]
    with subprocess.Popen(words, stdin=PIPE, stdout=PIPE, cwd=tmp_path) as judge:
        judge.stdin.write(GOOD.encode())
        judge.stdin.flush()
        assert judge.stdout.read().endswith(b"end\n")
        judge.communicate(b"bye\n", timeout=120)
    assert judge.returncode == 43
