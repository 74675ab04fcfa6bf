"""What to tell someone whose command line is wrong."""

import os
from collections.abc import Iterable

from clew.text import printable, quote

SCRIPT_ENDINGS = (".py", ".js", ".jar", ".rb", ".sh")


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """That there is no such command or option, and which may have been meant."""
    from difflib import get_close_matches

    by_name = {each.lstrip("-"): each for each in known}
    name = word.lstrip("-").lower()
    begun = [each for each in by_name if name and each.startswith(name)]
    meant = [name] if name in by_name else begun or get_close_matches(name, by_name, 1, 0.65)
    hint = f"; did you mean {' or '.join(by_name[each] for each in meant)}?" if meant else ""
    commands = [each for each in by_name.values() if not each.startswith("-")]
    if commands and not meant:
        hint = f"; first comes one of {', '.join(commands)}"
    return f"unknown {kind} {quote(word)}{hint}"


def misplaced_solver(words: list[str]) -> str:
    import shlex

    return f"a solver's command goes last, after --, as in: -- {printable(shlex.join(words))}"


def is_program(word: str) -> bool:
    """Whether a word names something to run. On some disks a maze's file is executable too."""
    if not os.path.exists(word):
        from shutil import which

        return which(word) is not None
    if word.endswith(SCRIPT_ENDINGS):
        return True
    if not (os.path.isfile(word) and os.access(word, os.R_OK | os.X_OK)):
        return False
    with open(word, "rb") as file:
        head = file.read(16)
    return head.startswith(b"#!") or b"\0" in head
