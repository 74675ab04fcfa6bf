"""Ways to time clew and its peers. Times are CPU seconds, the best of any repeats."""

import csv
import ctypes
import gc
import json
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
BASELINES = ROOT / "benchmarks" / "baselines"
SCRATCH = ROOT / "build" / "bench"
CLEW = str(Path(sys.executable).with_name("clew"))
RSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # a command's peak, or how far a call raised it
    output: Any  # a command's stdout, or what a call returned


class Row(NamedTuple):
    """A line of the table. `must` is the least ratio to the peer that the project promises."""

    job: str
    interface: str  # "command" or "Python"
    timing: Timing
    peer: str = ""
    peer_seconds: float | None = None
    must: float | None = None
    note: str = ""


# A child's peak memory starts at its parent's, so a small process launches each command.
LAUNCHER = """
import json, os, sys
_, status, used = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as report:
    seconds = used.ru_utime + used.ru_stime
    json.dump([os.waitstatus_to_exitcode(status), seconds, used.ru_maxrss], report)
"""


def command(*words, stdin=None, repeat=1, exits=(0,)):
    """Time a whole process and its children. `stdin` is a file's path."""
    runs = []
    for _ in range(repeat):
        with (
            open(stdin or "/dev/null", "rb") as source,
            tempfile.TemporaryFile("w+") as output,
            tempfile.NamedTemporaryFile("r") as report,
        ):
            launch = [sys.executable, "-S", "-c", LAUNCHER, report.name, *map(str, words)]
            done = subprocess.run(launch, stdin=source, stdout=output, stderr=subprocess.PIPE)
            code, seconds, peak = json.load(report)
            check(code in exits, f"{words} exited with {code}: {done.stderr.decode()}")
            output.seek(0)
            runs.append(Timing(seconds, peak / RSS_PER_MEGABYTE, output.read()))
    return min(runs, key=lambda run: run.seconds)


_job = None


def call(function, repeat=1):
    """Time a call in a forked process, so that its memory is its own. Its value must pickle."""
    global _job
    _job = function  # inherited by the fork, so it may be a closure
    gc.collect()
    if hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)  # else the call would reuse freed memory, and seem to need none
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        return pool.submit(_time_job, repeat).result()


def _time_job(repeat):
    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / RSS_PER_MEGABYTE

    gc.freeze()  # collecting the parent's objects would copy its pages
    before, runs = peak(), []
    for _ in range(repeat):
        began = time.process_time()
        output = _job()
        runs.append((time.process_time() - began, peak() - before))
    return Timing(min(runs)[0], runs[0][1], output)


@cache
def compiled(name):
    """Build a C or C++ baseline, and return the program's path."""
    source = BASELINES / name
    program = scratch(source.stem)
    compiler = ["cc"] if source.suffix == ".c" else ["c++", "-std=c++17"]
    subprocess.run([*compiler, "-O2", "-o", program, source], check=True)
    return program


def scratch(name, text=None):
    """A path for a generated file, written if there is text for it."""
    SCRATCH.mkdir(parents=True, exist_ok=True)
    if text is not None:
        (SCRATCH / name).write_text(text, encoding="utf-8")
    return SCRATCH / name


def rows(name):
    """The rows of a table of cases with known answers, as dicts."""
    with open(DATA / name, encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def check(holds, problem):
    """A time counts only if the answer is right."""
    if not holds:
        raise SystemExit(f"wrong answer: {problem}")


def each(timing, count):
    """The timing of one of `count` like jobs."""
    return timing._replace(seconds=timing.seconds / count)


def mean_row(job, rows, must):
    seconds = geometric_mean(row.timing.seconds for row in rows)
    timing = Timing(seconds, max(row.timing.megabytes for row in rows), None)
    peer = geometric_mean(row.peer_seconds for row in rows)
    return Row(f"**geometric mean of {job}**", "Python", timing, rows[0].peer, peer, must)


def bare_start():
    return command(sys.executable, "-c", "pass", repeat=15).seconds


def start_row(job, timing):
    """A small job as a whole process, which may cost five bare starts."""
    starts = timing.seconds / bare_start()
    verdict = "" if starts <= 5 else " (MISSED: at most 5)"
    return Row(job, "command", timing, note=f"{starts:.1f} bare Python starts{verdict}")


def growth(small, large):
    """The note for a linear job that was timed again on ten times the input."""
    cpu = large.seconds / small.seconds
    memory = max(large.megabytes, 1) / max(small.megabytes, 1)
    verdict = "" if max(cpu, memory) <= 15 else " (MISSED: at most 15×)"
    return f"10× the input: {cpu:.1f}× CPU, {memory:.1f}× memory{verdict}"
