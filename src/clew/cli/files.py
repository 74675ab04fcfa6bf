"""Reading users' files within a limit, and writing files whole or not at all."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from typing import TYPE_CHECKING, TypeVar

from clew.budget import Meter
from clew.errors import InputError
from clew.text import printable, read_text

if TYPE_CHECKING:
    from clew.drawing import Canvas

Model = TypeVar("Model")

QUICK_TO_PARSE = 200_000  # characters


def source_name(path: str | None) -> str:
    return "stdin" if path is None or path == "-" else printable(path)


@contextmanager
def opened(path: str | None) -> Iterator[BufferedReader]:
    """A file's bytes, or stdin's for `-` and None. An `InputError` inside gets the file's name."""
    name = 0 if path is None or path == "-" else path
    try:
        stream = open(name, "rb", closefd=name != 0)  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", source=source_name(path)) from None
    try:
        with stream:
            yield stream
    except InputError as error:
        error.source = error.source or source_name(path)
        raise


def load(
    path: str | None, parse: Callable[[str], Model], megabytes: int, meter: Meter | None = None
) -> Model:
    """Parse a whole file. A timer holds the parser to the limits, so that it needs no checks."""
    with opened(path) as stream:
        with nullcontext() if meter is None else meter.paused():
            text = read_text(stream, megabytes)
        if meter is None or len(text) < QUICK_TO_PARSE or not hasattr(signal, "setitimer"):
            return parse(text)
        signal.signal(signal.SIGALRM, lambda *_: meter.charge())
        signal.setitimer(signal.ITIMER_REAL, 0.1, 0.1)
        try:
            return parse(text)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def save(path: str, text: str) -> None:
    """Write a regular file whole or not at all. A device or a pipe is simply written to."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as device:
                device.write(text.encode())
        else:
            _replace(os.path.realpath(path), text.encode())
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=printable(path)) from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".clew-{os.urandom(6).hex()}")
    try:
        with open(draft, "xb") as file:
            file.write(data)
        if os.path.exists(path):
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def save_picture(path: str, draw: Callable[[], Canvas], replay: Callable[[], Canvas]) -> None:
    """Write the still picture or the replay, as the name's ending asks."""
    sys.stdout.flush()  # the answer need not wait for its picture
    save(path, replay().html() if path.lower().endswith(".html") else draw().svg())
