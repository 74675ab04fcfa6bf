"""Solvers as processes: starting one, talking to it, measuring it and ending it; and workers."""

import os

from clew.errors import InputError


def require_posix() -> None:
    """Call this before importing the modules that handle a command."""
    if os.name != "posix":
        raise InputError("judging a command needs POSIX; on Windows, use WSL")
