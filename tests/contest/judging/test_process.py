import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from clew import InputError, contest, maze
from clew.contest.process import supervisor, task_clock
from clew.maze import Verdict
from tests.contest.solvers import GRID, MOVES, WALK, solver
from tests.support import CLEW, program

linux_only = pytest.mark.skipif(not psutil.LINUX, reason="it rests on /proc")

CHILD = (
    "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)', sys.argv[1]], {})\n"
)
VERDICTS = {
    "plain": (WALK, "accepted", "with 350 allowed"),
    "CRLF": (WALK.replace("print(move", "print(move + '\\r'") + "print()", "accepted", ""),
    "reads to the end": (WALK + "sys.stdin.read()", "accepted", ""),
    "floods stderr": ("sys.stderr.write('x' * 10**7)\n" + WALK, "accepted", ""),
    "never reads": (f"print(*{MOVES!r}, sep='\\n', end='')", "accepted", ""),
    "late": ("for _ in range(400): print('S', flush=True); input()\n" + WALK, "over budget", ""),
    "late, then crashes": ("print('S\\n' * 400); sys.exit(3)", "over budget", "inside after 400"),
    "endless": ("while True: print('S\\n' * 999, end='')", "over budget", "100,000 steps"),
    "a word": ("print('north', flush=True); 1 / 0", "bad command", 'step 1 is "north"'),
    "an endless line": ("while True: os.write(1, b'N' * 999)", "bad command", "NNN..."),
    "control bytes": ("os.write(1, b'\\xff\\x1b\\n')", "bad command", "\\x1b"),
    "quits": ("print('N')", "left early", "after step 1"),
    "closes stdout": ("os.close(1); time.sleep(600)", "left early", "closed its output"),
    "raises": ("1 / 0", "crashed", "ZeroDivisionError"),
    "is killed": ("os.kill(os.getpid(), 9)", "crashed", "signal 9"),
    "exit status": (WALK + "sys.exit(4)", "crashed", "status 4"),
    "says goodbye": (WALK + "print('bye')", "output after end", '"bye"'),
    "spins": ("while True: pass", "CPU time exceeded", "0.1 s"),
    "spins on stderr": ("while True: os.write(2, b'x' * 9999)", "CPU time exceeded", "xxx"),
    "a child spins": ("os.fork() and os.wait()\nwhile True: pass", "CPU time exceeded", ""),
    "an orphan spins": (
        "if os.fork(): time.sleep(600)\nif os.fork(): os._exit(0)\nos.setsid()\nwhile True: pass",
        "CPU time exceeded",
        "",
    ),
    "no flush": ("print('N'); sys.stdin.readline()", "idle", "did you flush?"),
    "reads too much": ("print('N', flush=True); sys.stdin.read()", "idle", 'scanf("%s\\n")'),
    "no newline": ("os.write(1, b'N'); input()", "idle", '"N" with no newline'),
    "long naps": ("while True: time.sleep(0.2); print('S', flush=True)", "idle", "waiting"),
    "short naps": ("while True: time.sleep(0.02); print('x', file=sys.stderr)", "idle", "waiting"),
    "threads asleep": ("threading.Thread(target=time.sleep, args=[600]).start()", "idle", ""),
    "stays": (WALK + "time.sleep(600)", "idle", "did not exit"),
}


def running(mark):
    return [p for p in psutil.process_iter(["cmdline"]) if str(mark) in (p.info["cmdline"] or [])]


@pytest.mark.parametrize(("code", "verdict", "detail"), VERDICTS.values(), ids=VERDICTS)
def test_verdicts(code, verdict, detail, monkeypatch):
    seconds = 60
    if verdict == "CPU time exceeded":
        seconds = 0.1
    elif verdict == "idle" or "closed" in detail:
        monkeypatch.setattr(supervisor, "IDLE_ALLOWANCE", 0.3 - seconds)
    run = contest.run(solver(code), GRID, solver_time=seconds)
    assert run.verdict == verdict, run.detail
    assert detail in run.detail
    assert len(run.detail) < 2500


IGNORE_CHILDREN = "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)"
DETACH = "os.fork() and os._exit(0); os.setsid()"
HELPERS = {  # what the solver does first, what each helper does first, and what follows each
    "waited for": ("", "", "os.wait()"),
    "zombies": ("", "", ""),
    "SIGCHLD ignored": (IGNORE_CHILDREN, "", ""),
    "double fork": (IGNORE_CHILDREN, DETACH, ""),
}


def with_helpers(count, seconds, first, each_first, after_each):
    return solver(
        f"{first}\n"
        f"for _ in range({count}):\n"
        "    done, held = os.pipe()\n"
        "    if not os.fork():\n"
        f"        {each_first}\n"
        f"        while time.process_time() < {seconds}: pass\n"
        "        os._exit(0)\n"
        f"    os.close(held); os.read(done, 1); {after_each}\n{WALK}"
    )


@pytest.mark.parametrize("helpers", HELPERS.values(), ids=HELPERS)
def test_even_the_briefest_helpers_time_counts(helpers):
    with closing(task_clock.TaskClock()) as clock:
        if not clock.is_counting:
            pytest.skip("this system allows no task clock")
    run = contest.run(with_helpers(100, 0.004, *helpers), GRID, solver_time=0.15)
    assert run.verdict == "CPU time exceeded"


@pytest.mark.parametrize("helpers", HELPERS.values(), ids=HELPERS)
def test_without_a_task_clock_each_helper_counts_once(helpers, monkeypatch):
    monkeypatch.setattr(task_clock, "PERF_EVENT_OPEN", {})
    monkeypatch.setattr(supervisor, "TICK", 0.01)
    run = contest.run(with_helpers(3, 0.07, *helpers), GRID)
    assert run.accepted
    assert 0.1 < run.cpu_seconds < 0.33


@linux_only
def test_threads_that_wait_for_a_crowded_core_are_not_idle(monkeypatch):
    """Each takes eight times its CPU time on the clock, and its first thread sleeps throughout."""
    monkeypatch.setattr(supervisor, "IDLE_ALLOWANCE", 0.3 - 60)
    code = (
        f"os.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
        "def main():\n"
        "    while time.process_time() < 0.07: pass\n"
        f"    {WALK}"
        "threading.Thread(target=main).start()"
    )
    with ThreadPoolExecutor(8) as pool:
        summary = contest.judge(solver(code), mazes=[GRID] * 8, solver_time=60, executor=pool)
    assert summary.failures == []


def test_no_clock_ends_a_run_that_is_within_its_limits(monkeypatch):
    """To the judge, the solver seems to be kept from running for hours."""
    hastened = "clew.contest.process.supervisor.monotonic"
    monkeypatch.setattr(hastened, lambda: 100_000 * time.monotonic())
    busy = solver("while time.process_time() < 0.1: pass\nos.write(1, b'up\\n')")
    assert contest.run(busy, GRID, solver_time=600).verdict == "bad command"


HOLD = "kept = b'x' * ({} << 20)\n".format
MEMORY = {
    "within": (HOLD(60) + WALK, "accepted"),
    "beyond": (HOLD(120) + WALK, "memory exceeded"),
    "beyond for a moment": (HOLD(120) + "del kept\n" + WALK, "memory exceeded"),
    "beyond, then crashes": (
        HOLD(120) + "input('N\\n'); time.sleep(0.2); 1 / 0",
        "memory exceeded",
    ),
    "only reserved": ("import mmap; kept = mmap.mmap(-1, 1 << 31)\n" + WALK, "accepted"),
    "beyond with a child": (
        "ready, done = os.pipe(); is_child = not os.fork()\n"
        + HOLD(60)
        + "if is_child: os.write(done, b'x'); time.sleep(600)\nos.read(ready, 1)\n"
        + WALK,
        "memory exceeded",
    ),
    "shared with a child": (HOLD(60) + "os.fork() or time.sleep(600)\n" + WALK, "accepted"),
}


@linux_only
@pytest.mark.parametrize(("code", "verdict"), MEMORY.values(), ids=MEMORY)
def test_the_limit_is_on_resident_memory(code, verdict):
    run = contest.run(solver(code), GRID, solver_time=60, solver_memory=100)
    assert run.verdict == verdict, run.detail
    assert (run.megabytes > 100) is (run.verdict is Verdict.MEMORY_EXCEEDED)


@linux_only
def test_the_figures_are_the_solvers_own():
    ballast = b"x" * (150 << 20)  # a child is born with its parent's peak
    code = HOLD(30) + "while time.process_time() < 0.2: pass\n" + WALK
    run = contest.run(solver(code), GRID, solver_memory=100)
    assert run == maze.solve(GRID)
    assert 30 < run.megabytes < 60 < len(ballast) >> 20
    assert 0.2 <= run.cpu_seconds <= 2


@pytest.mark.parametrize("lines", [3, 30, 3000])
def test_the_start_and_the_end_of_stderr_are_kept(lines):
    heard = []
    code = f"sys.exit('\\n'.join(['first', *['\\tat Main.go'] * {lines}, 'last']))"
    run = contest.run(solver(code), GRID, on_stderr=heard.append)
    assert run.detail.startswith("it exited with status 1\nits stderr:\n  first\n")
    assert run.detail.endswith("at Main.go\n  last")
    assert ("..." in run.detail) is (lines > 3)
    assert b"".join(heard).count(b"\n") == lines + 2


@pytest.mark.parametrize(
    ("word", "advice"),
    [
        ("dfs.cpp", "`g\\+\\+ -O2 -o dfs dfs.cpp`, then give the command as: ./dfs$"),
        ("Main.java", "`javac Main.java`, then give the command as: java -cp . Main$"),
        ("my dfs.py", "python3 'my dfs.py'$"),
        ("python dfs.py", "without the quotes: python dfs.py$"),
        ("program", "with ./ in front: ./program$"),
        ("./program", "put its interpreter first"),
        ("./text", "chmod \\+x ./text"),
        ("./crlf", "carriage return"),
        ("./", "a folder"),
        ("no-such-program", "no such program"),
    ],
)
def test_a_command_that_cannot_start_gets_advice(word, advice, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "dfs.cpp", "Main.java", "my dfs.py", "program", "text", "crlf":
        (tmp_path / name).write_bytes(b"#!/bin/sh\r\n" if name == "crlf" else b"echo N\n")
        (tmp_path / name).chmod(0o755 if name in ("program", "crlf") else 0o644)
    with pytest.raises(InputError, match=advice):
        contest.run([word], GRID)


def test_the_advice_for_source_code_works(tmp_path, monkeypatch):
    program("g++")
    monkeypatch.chdir(tmp_path)
    moves = "".join(f"{move}\\n" for move in MOVES)
    (tmp_path / "a b.cpp").write_text(f'#include <cstdio>\nint main() {{ puts("{moves}"); }}')
    with pytest.raises(InputError) as refusal:
        contest.run(["a b.cpp"], GRID)
    subprocess.run(str(refusal.value).split("`")[1], shell=True, check=True)
    assert contest.run(str(refusal.value).rpartition(": ")[2], GRID).accepted


@pytest.mark.parametrize("options", ["", "start_new_session=True", "process_group=0, env={}"])
@pytest.mark.parametrize(
    ("rest", "verdict"), [(WALK, "accepted"), ("", "left early")], ids=["walks", "quits"]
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
