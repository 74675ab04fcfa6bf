"""What tests share: the case files, and a way to run the command."""

import csv
import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CLEW = [sys.executable, "-m", "clew"]


def rows(name):
    """The rows of a table in tests/data, as dicts."""
    with open(DATA / name, encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def program(name, *trial):
    """The path of a program that a test needs. Without it the test is skipped, or fails under CI.

    `trial` are arguments with which it must succeed: pyenv puts names on PATH that do not run.
    """
    path = shutil.which(name)
    if path and not (trial and subprocess.run([path, *trial], capture_output=True).returncode):
        return path
    give_up = pytest.fail if os.environ.get("CLEW_TEST_NEEDS_PROGRAMS") else pytest.skip
    give_up(f"this test needs {name} on PATH")


def clew(*words, stdin="", **options):
    """Run the command as a user would. `stdin` is text or bytes; the output is text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*CLEW, *map(str, words)], input=data, capture_output=True, timeout=120, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def garbage_of(work):
    """How many objects a call leaves in cycles, for the collector to find."""
    work()  # imports leave garbage
    gc.freeze()  # so that a collection is quick
    gc.disable()
    try:
        work()
        return gc.collect()
    finally:
        gc.enable()
        gc.unfreeze()
