import json
import subprocess

import pytest

from clew import elevator, hops
from tests import support
from tests.contest.in_process import clew
from tests.contest.solvers import solver
from tests.support import ROOT, program

READERS = {  # the words after a script, and how it then prints the case
    "stdin": ([], "cat"),
    "text": (["{input}"], 'echo "$0"'),
    "file": (["{file}"], 'cat "$0"'),
}


def judged(puzzle, *words):
    done = clew(puzzle, "judge", "--json", *words)
    return done.returncode, json.loads(done.stdout)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_right_program_passes(jobs, tmp_path):
    source = ROOT / "benchmarks" / "baselines" / "hops_dfs.c"
    subprocess.run([program("cc"), "-o", tmp_path / "dfs", source], check=True)
    done = support.clew("hops", "judge", "--count", 50, "--jobs", jobs, "--", tmp_path / "dfs")
    assert (done.returncode, done.stdout, done.stderr) == (0, "accepted: right on 50 cases\n", "")


@pytest.mark.parametrize(("words", "reader"), READERS.values(), ids=READERS)
@pytest.mark.parametrize("puzzle", ["hops", "elevator"])
def test_the_replay_gives_the_case_as_the_judge_did(puzzle, words, reader, tmp_path):
    script = f"{reader} > {tmp_path}/got; echo 77"
    code, report = judged(puzzle, "--", "sh", "-c", script, *words)
    assert (code, report["verdict"], report["cases"], report["got"]) == (1, "wrong answer", 1, 77)
    assert (tmp_path / "got").read_text() == f"{report['input']}\n"
    (tmp_path / "got").unlink()
    subprocess.run(f"export TMPDIR={tmp_path}; {report['replay']}", shell=True, check=True)
    assert (tmp_path / "got").read_text() == f"{report['input']}\n"


def test_a_failure_is_shrunk_and_shown_with_the_move():
    done = clew("hops", "judge", "--tip", 2, "--rules", "long", "--", "echo", "hops: 0")
    lines = done.stdout.splitlines()
    assert lines[:3] == ["wrong answer: expected 1, got 0", "  its output:", "    hops: 0"]
    assert (done.returncode, len(lines[5]), lines[5].count("1")) == (1, 37, 2)
    assert lines[7] == "clew's answer: 1"
    assert hops.verify(lines[5], lines[8].split(), rules="long") is None


@pytest.mark.parametrize(
    ("part", "output", "expected", "got"), [(2, "3", 27, 3), ("both", "3\n7", [3, 27], [3, 7])]
)
def test_the_plan_is_for_the_part_that_is_wrong(part, output, expected, got):
    _, report = judged("elevator", "--part", part, "--", "echo", output)
    assert (report["expected"], report["got"], len(report["plan"])) == (expected, got, 27)
    plan = [elevator.Step(**step) for step in report["plan"]]
    assert elevator.verify(elevator.parse(report["input"], part=2), plan) is None


@pytest.mark.parametrize(("output", "hint"), [("3\n27", "--part both"), ("33", "{file}")])
def test_a_first_case_that_fails_gets_a_hint(output, hint):
    assert hint in clew("elevator", "judge", "--", "echo", output).stdout


@pytest.mark.parametrize(
    ("code", "option", "verdict"),
    [
        ("1 / 0", "--count=1", "crashed: it exited with status 1"),
        ("print('none')", "--count=1", "no answer: it printed no whole number"),
        ("while True: print(3)", "--solver-time=0.2", "CPU time exceeded: it used more than 0.2 s"),
        ("time.sleep(600)", "--solver-time=0.2", "idle: it slept for 0.3 s"),
        ("time.sleep(600)", "--solver-memory=2", "memory exceeded: it used more than 2 MB"),
    ],
)
def test_a_verdict_comes_with_stderr(code, option, verdict, monkeypatch):
    monkeypatch.setattr("clew.contest.process.supervisor.IDLE_ALLOWANCE", 0.1)
    done = clew("elevator", "judge", option, "--", *solver(f"os.write(2, b'hm\\n')\n{code}"))
    assert (done.returncode, done.stdout[: len(verdict)]) == (1, verdict)
    assert "its stderr:\n    hm\n" in done.stdout or "memory" in verdict


def test_workers_that_are_cut_short_leave_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    script = 'grep -q 1 "$0" && sleep 600; echo 7'
    done = support.clew("hops", "judge", "--jobs", 2, "--", "sh", "-c", script, "{file}")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])


def test_ctrl_c_gives_the_summary_so_far(tmp_path):
    script = "[ -e ran ] && { kill -INT $PPID; sleep 600; }; touch ran; echo 0"
    done = support.clew("hops", "judge", "--", "sh", "-c", script, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (130, "right so far, on 1 of 400 cases\n")


@pytest.mark.parametrize(
    ("words", "message"), [([], "after --"), (["--", "no-such-program"], "no such program")]
)
def test_a_missing_command_is_bad_usage(words, message):
    done = clew("elevator", "judge", *words)
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)
