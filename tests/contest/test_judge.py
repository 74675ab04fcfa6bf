import json
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest

from clew import InputError, contest, maze
from clew.maze import Verdict
from tests.support import CLEW, clew

GRID = maze.generate(10, 1)
MOVES = maze.solve(GRID).moves
WALK = f"for move in {MOVES!r}: print(move, flush=True); input()\n"
CHILD = (
    "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', sys.argv[1]], {})\n"
)


def solver(code, *words):
    return [
        sys.executable,
        "-I",
        "-c",
        f"import os, subprocess, sys, time\n{code}",
        *map(str, words),
    ]


def running(mark):
    return [p for p in psutil.process_iter(["cmdline"]) if str(mark) in (p.info["cmdline"] or [])]


@pytest.mark.parametrize(
    ("code", "verdict", "detail"),
    [
        (WALK, Verdict.ACCEPTED, "with 350 allowed"),
        (WALK.replace("print(move", "print(move + '\\r'") + "print()", Verdict.ACCEPTED, ""),
        (WALK + "sys.stdin.read()", Verdict.ACCEPTED, ""),
        ("sys.stderr.write('x' * 10**7)\n" + WALK, Verdict.ACCEPTED, ""),
        (f"print(*{MOVES!r}, sep='\\n', end='')", Verdict.ACCEPTED, ""),
        ("for _ in range(400): print('S', flush=True); input()\n" + WALK, Verdict.OVER_BUDGET, ""),
        ("print('S\\n' * 400); sys.exit(3)", Verdict.OVER_BUDGET, "still inside after 400"),
        ("while True: print('S')", Verdict.OVER_BUDGET, "100,000 steps"),
        ("print('north', flush=True); 1 / 0", Verdict.BAD_COMMAND, 'step 1 is "north"'),
        ("while True: os.write(1, b'N' * 999)", Verdict.BAD_COMMAND, "NNN..."),
        ("os.write(1, b'\\xff\\x1b\\n')", Verdict.BAD_COMMAND, "\\x1b"),
        ("print('N')", Verdict.LEFT_EARLY, "after step 1"),
        ("os.close(1); time.sleep(600)", Verdict.LEFT_EARLY, "closed its output"),
        ("1 / 0", Verdict.CRASHED, "ZeroDivisionError"),
        ("os.kill(os.getpid(), 9)", Verdict.CRASHED, "signal 9"),
        (WALK + "sys.exit(4)", Verdict.CRASHED, "status 4"),
        (WALK + "print('bye')", Verdict.OUTPUT_AFTER_END, '"bye"'),
        ("while True: pass", Verdict.CPU_TIME_EXCEEDED, "0.5 s"),
        ("while True: os.write(2, b'x' * 9999)", Verdict.CPU_TIME_EXCEEDED, "xxx"),
        ("subprocess.run([sys.executable, '-c', 'while 1: 0'])", Verdict.CPU_TIME_EXCEEDED, ""),
        ("print('N'); sys.stdin.readline()", Verdict.IDLE, "did you flush?"),
        ("os.write(1, b'N'); input()", Verdict.IDLE, '"N" with no newline'),
        ("while True: time.sleep(0.2); print('S', flush=True)", Verdict.IDLE, "waiting"),
        (WALK + "time.sleep(600)", Verdict.IDLE, "did not exit"),
    ],
    ids=range(24),
)
def test_verdicts(code, verdict, detail):
    run = contest.run(solver(code), GRID, solver_time=0.5)
    assert run.verdict is verdict, run.detail
    assert detail in run.detail
    assert len(run.detail) < 2500


@pytest.mark.parametrize("options", ["", "start_new_session=True"])
@pytest.mark.parametrize(
    ("rest", "verdict"), [(WALK, "accepted"), ("", "left early")], ids=range(2)
)
def test_no_process_is_left_behind(options, rest, verdict, tmp_path):
    assert contest.run(solver(CHILD.format(options) + rest, tmp_path), GRID).verdict == verdict
    assert running(tmp_path) == []


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupted_batch_leaves_no_process(jobs, number, code, tmp_path):
    stuck = solver("open(sys.argv[1], 'w'); time.sleep(600)", tmp_path / "began")
    options = ["--jobs", str(jobs), "--solver-time", "100"]
    with subprocess.Popen(
        [*CLEW, "maze", "judge", *options, "--", *stuck], stderr=subprocess.PIPE
    ) as judge:
        while not (tmp_path / "began").exists():
            time.sleep(0.01)
        judge.send_signal(number)
        assert b"Traceback" not in judge.communicate(timeout=60)[1]
    assert (judge.returncode, running(tmp_path / "began")) == (code, [])


def test_ctrl_c_while_the_workers_are_forked_is_not_lost():
    code = (
        "import multiprocessing, os, signal, sys; from clew.cli.main import main\n"
        "multiprocessing.set_start_method('fork')\n"
        "os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))\n"
        "sys.exit(main(['maze', 'judge', '--jobs', '2']))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (130, b"interrupted\n")


class RightHand:
    facing = 0

    def choose(self):
        return "NESW"[self.facing]

    def observe(self, moved):
        self.facing = (self.facing + (1 if moved else -1)) % 4


@pytest.mark.parametrize("fail_fast", [False, True])
def test_results_do_not_depend_on_the_split(fail_fast):
    options = {"sizes": range(10, 41), "count": 150, "seed": 6, "fail_fast": fail_fast}
    alone = contest.judge(RightHand, **options)
    assert (alone.runs == 150) is not fail_fast
    assert (len(alone.failures) == 1) is fail_fast
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2):
        with pool:
            assert contest.judge(RightHand, executor=pool, **options) == alone


def test_a_command_plays_as_the_navigator_does():
    assert contest.judge([*CLEW, "maze", "play"], count=4) == contest.judge(count=4)


def test_a_class_that_raises_has_crashed():
    class Broken(RightHand):
        def observe(self, moved):
            raise KeyError("oops")

    (failure,) = contest.judge(Broken, count=1).failures
    assert (failure.verdict, failure.detail) == ("crashed", "it raised KeyError('oops')")


def test_the_summarys_figures():
    summary = contest.Summary()
    for steps in range(1, 201):
        verdict = Verdict.ACCEPTED if steps <= 190 else Verdict.OVER_BUDGET
        summary.add(maze.Run(verdict, 10, steps, "", ""), seed=steps)
    assert summary.bands == [(10, 10, 200, 100.5, 198, 200, 150)]
    assert summary.pass_interval == pytest.approx((0.9104, 0.9726), abs=1e-4)


def test_each_failure_comes_with_the_command_that_replays_it(tmp_path):
    bad = solver("print('N\\nE\\nup')")
    log = tmp_path / "log"
    done = clew("maze", "judge", "--count", 3, "--json", "--transcript", log, "--", *bad)
    failure = json.loads(done.stdout)["failures"][2]
    again = clew(*shlex.split(failure["replay"])[1:])
    assert (done.returncode, again.returncode, again.stdout) == (1, 1, "2\n")
    assert again.stderr == f"bad command: {failure['detail']}\n"
    assert log.read_text().count(">N\n<ok\n>E\n") == 3


def test_bad_requests_are_refused():
    for options in {"sizes": []}, {"sizes": 9}, {"count": 0}, {"solver": ["no-such-program"]}:
        with pytest.raises(InputError):
            contest.judge(**options)
