"""Starts a solver's command, or says what to type instead."""

import errno
import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import PIPE

from clew.errors import InputError
from clew.text import printable, quote

# By a file's ending: how to compile it, if that is needed, and how to run it.
RECIPES = {
    ".c": ("gcc -O2 -o {stem} {file}", "{program}"),
    ".cc": ("g++ -O2 -o {stem} {file}", "{program}"),
    ".cpp": ("g++ -O2 -o {stem} {file}", "{program}"),
    ".cxx": ("g++ -O2 -o {stem} {file}", "{program}"),
    ".go": ("go build -o {stem} {file}", "{program}"),
    ".rs": ("rustc -O -o {stem} {file}", "{program}"),
    ".java": ("javac {file}", "java -cp {folder} {name}"),
    ".kt": ("kotlinc {file} -include-runtime -d {stem}.jar", "java -jar {stem}.jar"),
    ".class": ("", "java -cp {folder} {name}"),
    ".jar": ("", "java -jar {file}"),
    ".js": ("", "node {file}"),
    ".mjs": ("", "node {file}"),
    ".py": ("", "python3 {file}"),
    ".rb": ("", "ruby {file}"),
    ".sh": ("", "sh {file}"),
}


def words_of(command: str | os.PathLike[str] | Sequence[str]) -> list[str]:
    try:
        words = shlex.split(command) if isinstance(command, str) else command
    except ValueError as error:
        raise InputError(f"cannot split the solver's command into words: {error}") from None
    if not words:
        raise InputError("the solver's command is empty")
    return [os.fspath(word) for word in ([words] if isinstance(words, os.PathLike) else words)]


def files_of(words: list[str]) -> list[str]:
    """Paths that a command may read, though no word of it spells them out."""
    parts = [part.strip("\"';") for word in words for part in word.split()]  # as after `sh -c`
    modules = [part + ending for part in parts for ending in ("", ".py", ".js", ".class", ".java")]
    return [*modules, *filter(None, map(shutil.which, words[:1]))]


def start(words: list[str], environment: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """The process, as the leader of a new session, with unbuffered pipes."""
    try:
        return subprocess.Popen(
            words, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment, start_new_session=True
        )
    except OSError as error:
        raise InputError(f"cannot run {quote(words[0])}: {_advice(words, error)}") from None


def _advice(words: list[str], error: OSError) -> str:
    name, path = words[0], Path(words[0])
    if error.errno not in (errno.ENOENT, errno.EACCES, errno.ENOEXEC) or os.path.isdir(name):
        return "it is a folder" if os.path.isdir(name) else str(error.strerror)
    if not os.path.exists(name):
        if len(name.split()) > 1:
            return printable(f"it is quoted as one word; type it without the quotes: {name}")
        if name == "python" and shutil.which("python3"):
            return printable(f"there is no such program; type: python3 {shlex.join(words[1:])}")
        return "there is no such program" if os.sep not in name else "there is no such file"
    file = shlex.quote(name)
    if path.suffix.lower() in RECIPES:
        stem = str(path.with_suffix(""))
        parts = {"stem": stem, "program": _here(stem), "folder": path.parent, "name": path.stem}
        build, run = (
            step.format(file=file, **{key: shlex.quote(str(part)) for key, part in parts.items()})
            for step in RECIPES[path.suffix.lower()]
        )
        first = f"compile it with `{build}`, then " if build else ""
        return printable(f"it is not a program by itself; {first}give the command as: {run}")
    program = shlex.quote(_here(name))
    if not os.access(name, os.X_OK):
        cause = f"it is not executable; run `chmod +x {file}`, then give the command as: {program}"
    elif os.sep not in name:
        cause = f"a program in this folder is named with ./ in front: {program}"
    elif error.errno == errno.ENOEXEC:
        cause = "it is no program for this machine; if it is a script, put its interpreter first"
    else:
        cause = "the interpreter in its #! line is missing, or that line ends in a carriage return"
    return printable(cause)


def _here(path: str) -> str:
    return path if os.sep in path else f"./{path}"
