"""The conventions of contest systems. This module is portable."""

from __future__ import annotations

from typing import NamedTuple


class Host(NamedTuple):
    usage: str
    needed: int  # arguments
    accepted: int  # the exit codes
    wrong: int
    malformed: int
    fault: int
    # Seconds to wait for stray output after "end". Some hosts keep the pipe open for ever.
    linger: float | None


TESTLIB = Host("INPUT OUTPUT [ANSWER [REPORT [-appes]]]", 2, 0, 1, 2, 3, 1.0)
KATTIS = Host("INPUT ANSWER FEEDBACK_DIR", 3, 42, 43, 43, 2, None)
PLAIN = Host("INPUT", 1, 0, 1, 1, 2, 0.2)
HOSTS = {"testlib": TESTLIB, "kattis": KATTIS, "plain": PLAIN}
