"""What tests share: the case files, and a way to run the command."""

import csv
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
CLEW = [sys.executable, "-m", "clew"]


def rows(name):
    """The rows of a table in tests/data, as dicts."""
    with open(DATA / name, encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def clew(*words, stdin="", **options):
    """Run the command as a user would. `stdin` is text or bytes; the output is text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*CLEW, *map(str, words)], input=data, capture_output=True, timeout=120, **options
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done
