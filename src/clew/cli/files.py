"""Reading users' files within a limit, and writing files whole or not at all."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from io import BufferedReader
from typing import TYPE_CHECKING, TypeVar

from clew.budget import Meter
from clew.cli.compression import refuse_compressed
from clew.cli.output import notice
from clew.errors import InputError
from clew.text import printable, read_text

if TYPE_CHECKING:
    from clew.drawing import Picture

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
    if stream.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        notice(f"waiting for input on stdin; end it with {end}, or name a file")
    try:
        with stream:
            yield stream
    except InputError as error:
        error.source = error.source or source_name(path)
        raise


def load(
    path: str | None, parse: Callable[[str], Model], megabytes: int, meter: Meter | None = None
) -> Model:
    """Parse a whole file of up to `megabytes`, within the meter's limits if there is one."""
    with opened(path) as stream:
        with nullcontext() if meter is None else meter.paused():
            refuse_compressed(stream.peek(), path)
            text = read_text(stream, megabytes)
        if meter is None or len(text) < QUICK_TO_PARSE:
            return parse(text)
        from clew.cli.supervising import within_limits

        return within_limits(lambda: parse(text), meter)


def check_outputs(args: Namespace, more_inputs: Iterable[str | os.PathLike[str]] = ()) -> None:
    """Refuse an output that would replace an input or another output, or cannot be written.

    Any other word of the command counts as an input, the solver's included, and so does a file
    that stdin comes from. `main` calls this before any work. A command that finds further files,
    as in a folder, calls it again with those.
    """
    inputs: list[str | int | os.PathLike[str]] = [0, *more_inputs]
    for name, value in vars(args).items():
        if name not in args.outputs:
            words = value if isinstance(value, list) else [value]
            inputs += [word for word in words if isinstance(word, (str, os.PathLike))]
    writers: dict[str, str] = {}
    for name, option in args.outputs.items():
        path = getattr(args, name)
        if path in (None, "", "-") or _is_device(path):
            continue
        target = os.path.realpath(path)
        if os.path.isdir(target):
            cause = f"{option} names a folder; give it a file's name"
        elif not os.path.isdir(os.path.dirname(target)):
            cause = f"cannot write it: its folder does not exist; make that, or change {option}"
        elif any(_is_same_file(target, other) for other in inputs):
            cause = f"{option} would overwrite this input; give it another name"
        elif _is_read_only(target):
            cause = f"cannot write it: it is read-only; make it writable, or change {option}"
        elif writers.setdefault(target, option) != option:
            cause = f"{writers[target]} and {option} both name this file; give each its own"
        else:
            continue
        raise InputError(cause, source=printable(path))


def _is_device(path: str) -> bool:
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _is_read_only(path: str) -> bool:
    """A rename would replace such a file all the same. For root, only its mode tells."""
    if not os.path.exists(path):
        return False
    return not os.access(path, os.W_OK) or (os.stat(path).st_mode & 0o222) == 0


def _is_same_file(path: str, other: str | int | os.PathLike[str]) -> bool:
    return os.path.exists(path) and os.path.exists(other) and os.path.samefile(path, other)


def save(path: str, text: str) -> None:
    """Write a regular file whole or not at all. A device or a pipe is simply written to.

    So is the file that stdout or stderr goes to, since replacing it would lose what it holds.
    """
    streams = [number for number in (1, 2) if _is_same_file(path, number)]
    sys.stdout.flush()
    try:
        if streams or _is_device(path):
            with open(streams[0] if streams else path, "wb", closefd=not streams) as device:
                device.write(text.encode())
        else:
            _replace(os.path.realpath(path), text.encode())
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=printable(path)) from None


def _replace(path: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(path), f".clew-{os.urandom(6).hex()}")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        os.replace(temporary, path)
    finally:
        if os.path.exists(temporary):
            os.remove(temporary)


def save_picture(path: str, draw: Callable[[], Picture], replay: Callable[[], Picture]) -> None:
    """Write the still picture or the replay, as the name's ending asks."""
    sys.stdout.flush()  # the answer need not wait for its picture
    save(path, replay().html() if path.lower().endswith(".html") else draw().svg())
