"""What every command shares: exit codes, closed streams, JSON and the guard on inputs."""

import json
import math
import os
import shlex
import signal
import subprocess
import sys
import threading
from decimal import Decimal

import pytest

from clew import Budget, InputError, Result, Status, Stopped, maze
from clew.budget import Meter
from clew.cli.files import QUICK_TO_PARSE, load
from clew.cli.output import json_line, proved_json_template, result_fields
from tests.support import CLEW, DATA, clew

ANSWERING = {
    "demo": "demo",
    "help": "--help",
    "hops": "hops solve 1010000000000",
    "elevator": f"elevator solve {shlex.quote(str(DATA / 'typed' / 'elevator_example.txt'))}",
    "longest": f"longest {shlex.quote(str(DATA / 'typed' / 'graph_plain.edges'))}",
    "judge": f"maze judge --count 1 --sizes 10 -- {shlex.join(CLEW)} maze play",
}


def in_a_shell(line, **options):
    line = f"{shlex.join(CLEW)} {line}"
    return subprocess.run(line, shell=True, capture_output=True, text=True, timeout=120, **options)


@pytest.mark.parametrize("name", ANSWERING)
def test_a_closed_stdout_is_no_fault(name):
    done = in_a_shell(f"{ANSWERING[name]} >&-")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "stdout is closed" in done.stderr


@pytest.mark.parametrize("name", ANSWERING)
def test_the_answer_needs_neither_stdin_nor_stderr(name):
    done = in_a_shell(f"{ANSWERING[name]} <&- 2>&-")
    assert done.returncode == 0 and done.stdout


@pytest.mark.parametrize("words", ["longest missing.txt", "longest --nonsense", "maze play <&-"])
@pytest.mark.parametrize("stderr", ["2>&-", "2</dev/null"], ids=["closed", "unwritable"])
def test_an_error_that_cannot_be_told_keeps_its_code_and_stays_off_stdout(words, stderr):
    done = in_a_shell(f"{words} {stderr}")
    assert done.returncode == 2 and "missing" not in done.stdout and "clew" not in done.stdout


@pytest.mark.parametrize(
    ("error", "code", "words"),
    [
        (
            "ZeroDivisionError('odd')",
            70,
            ["a fault in clew", "Traceback", "ZeroDivisionError: odd"],
        ),
        ("MemoryError", 3, ["stopped: the memory ran out"]),
        ("KeyboardInterrupt", 130, ["interrupted"]),
    ],
    ids=["a fault", "no memory", "ctrl-c"],
)
def test_what_goes_wrong_within_a_command(error, code, words):
    program = (
        "import clew.cli.demo, clew.cli.main\n"
        f"def fail(args): print('so far'); raise {error}\n"
        "clew.cli.demo._demo = fail\n"
        "raise SystemExit(clew.cli.main.main(['demo']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout) == (code, "so far\n")
    assert [word for word in words if word not in done.stderr] == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("maze run in.svg --transcript in.svg", "--transcript would overwrite this input"),
        ("maze run in.svg --picture ./in.svg", "--picture would overwrite"),
        ("maze run in.svg --picture soft.svg", "--picture would overwrite"),
        ("maze run in.svg --picture hard.svg", "--picture would overwrite"),
        ("maze run - --picture in.svg < in.svg", "--picture would overwrite"),
        ("maze judge --transcript in.svg -- sh in.svg", "--transcript would overwrite"),
        ("hops solve in.svg --picture in.svg", "--picture would overwrite"),
        ("elevator solve in.svg --picture in.svg", "--picture would overwrite"),
        ("longest in.svg --picture in.svg", "--picture would overwrite"),
        ("maze run in.svg --transcript new.svg --picture new.svg", "both name this file"),
        ("maze run in.svg --picture nowhere/new.svg", "its folder does not exist"),
        ("maze run in.svg --transcript .", "names a folder"),
    ],
    ids=lambda text: text,
)
def test_an_output_that_would_lose_something_is_refused_before_any_work(words, cause, tmp_path):
    text = str(maze.generate(10, 1))
    (tmp_path / "in.svg").write_text(text)
    (tmp_path / "soft.svg").symlink_to("in.svg")
    os.link(tmp_path / "in.svg", tmp_path / "hard.svg")
    done = in_a_shell(words, cwd=tmp_path, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [text] * 3


def test_a_read_only_file_is_not_replaced(tmp_path):
    (out := tmp_path / "out.svg").write_text("old")
    out.chmod(0o444)
    done = clew("hops", "solve", "1010000000000", "--picture", out)
    assert (done.returncode, done.stdout, out.read_text()) == (2, "", "old")
    assert "read-only" in done.stderr


def test_an_older_output_is_replaced(tmp_path):
    (tmp_path / "out.svg").write_text("old")
    assert clew("hops", "solve", "1010000000000", "--picture", tmp_path / "out.svg").returncode == 0
    assert "<svg" in (tmp_path / "out.svg").read_text()


def test_an_output_that_is_stdout_adds_to_it(tmp_path):
    (tmp_path / "log").write_text("earlier\n")
    in_a_shell("hops solve 1010000000000 --picture log.svg >> log", cwd=tmp_path)
    (tmp_path / "stdout.svg").symlink_to("/dev/stdout")
    in_a_shell("hops solve 1010000000000 --picture stdout.svg >> log", cwd=tmp_path)
    assert (tmp_path / "log").read_text() == "earlier\n1\n1\n" + (tmp_path / "log.svg").read_text()


def test_json_is_valid_and_exact():
    cost = Decimal("100000000000000000000.0010")
    stopped = Result(Status.STOPPED, [], cost, math.inf, reason="late")
    line = json_line(result_fields(stopped, "cost", "path", [{"a": (Decimal("-1E-30"), "é")}]))
    assert json.loads(line, parse_float=Decimal, parse_constant=pytest.fail) == {
        "status": "stopped",
        "cost": None,
        "bound": None,
        "path": [],
        "best_cost": cost,
        "best_path": [{"a": [Decimal("-1e-30"), "é"]}],
        "reason": "late",
    }


@pytest.mark.parametrize("weights", ["1e20 1e-3", "1e400 0.5", "0.1 0.2"])
def test_json_has_the_digits_of_the_text(weights):
    edges = "a b {}\nb c {}".format(*weights.split())
    fields = json.loads(clew("longest", "--json", stdin=edges).stdout, parse_float=str)
    assert fields["cost"] == fields["bound"] == clew("longest", stdin=edges).stdout.strip()


def test_the_template_for_batches_gives_the_usual_line():
    fields = result_fields(Result(Status.OPTIMAL, [0, 5], 1, 1), "hops", "path", [0, 5])
    assert proved_json_template("hops", "path") % (1, 1, [0, 5]) == json_line(fields)


@pytest.fixture
def large_file(tmp_path):
    (tmp_path / "large").write_text("x" * QUICK_TO_PARSE)
    return str(tmp_path / "large")


def test_a_limit_stops_a_parser_that_heeds_none(large_file):
    release, handler = threading.Event(), signal.getsignal(signal.SIGALRM)
    with pytest.raises(Stopped, match="time limit"):
        load(large_file, lambda text: release.wait(60), 1, Meter(Budget(seconds=0)))
    release.set()
    assert signal.getsignal(signal.SIGALRM) is handler


def test_a_large_file_gives_its_parsers_value_or_error(large_file):
    def refuse(text):
        raise InputError("no good", 7)

    assert load(large_file, len, 1, Meter()) == QUICK_TO_PARSE
    with pytest.raises(InputError, match="large:7: no good"):
        load(large_file, refuse, 1, Meter())
