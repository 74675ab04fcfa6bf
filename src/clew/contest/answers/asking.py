"""One run of a command that is given a text, and prints its answer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from clew.contest.answers.trials import AS_FILE, AS_TEXT, Ask, Reply, reads_stdin
from clew.contest.process.excerpt import Excerpt
from clew.contest.process.family import Family
from clew.contest.process.supervisor import Supervisor
from clew.maze import Verdict

KEPT_BYTES = 65536  # from the end of the output


@contextmanager
def asking(words: list[str], megabytes: float, scratch: str) -> Iterator[Ask]:
    """A function from a text, and the CPU seconds allowed, to the command's reply.

    `scratch` is a folder that the caller removes, since a worker may be killed before it can.
    """
    with TemporaryDirectory(dir=scratch) as folder, Family() as family:
        yield partial(_ask, words, family, megabytes, Path(folder, "input.txt"))


def _ask(
    words: list[str], family: Family, megabytes: float, file: Path, text: str, seconds: float
) -> Reply:
    run = _Run(family, seconds, megabytes)
    if reads_stdin(words):
        run.unsent = f"{text}\n".encode()
    if AS_FILE in words:
        file.write_text(f"{text}\n", encoding="utf-8")
    run.supervise([{AS_TEXT: text, AS_FILE: os.fspath(file)}.get(word, word) for word in words])
    output = run.output.decode(errors="replace")
    shown = "" if output.strip().isdigit() else run.stdout  # a report gives the number anyway
    return Reply(output, run.verdict, run.detail, f"{shown}{run.stderr}")


class _Run(Supervisor):
    def __init__(self, family: Family, seconds: float, megabytes: float) -> None:
        super().__init__(family, seconds, megabytes)
        self.is_all_said = True
        self.output, self.stdout = b"", Excerpt("its output")
        self.verdict, self.detail = Verdict.ACCEPTED, ""

    def hear(self, output: bytes) -> None:
        self.output = (self.output + output)[-KEPT_BYTES:]
        self.stdout.add(output)

    def reject(self, verdict: Verdict, detail: str) -> None:
        if not self.is_stopped:
            self.is_stopped, self.verdict, self.detail = True, verdict, detail

    def reject_as_idle(self, seconds: float) -> None:
        self.reject(Verdict.IDLE, f"it slept for {seconds:g} s without exiting")
