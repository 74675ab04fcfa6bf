"""The judge's side of one run, as a contest system starts it. This module is portable."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from select import select
from threading import Thread
from typing import NamedTuple

from clew.errors import InputError
from clew.maze.protocol.notation import MAZE_MEGABYTES, read_walls
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.route import shortest_way
from clew.maze.protocol.verdict import Run, Verdict
from clew.text import read_text


class Host(NamedTuple):
    usage: str
    needed: int  # arguments
    accepted: int  # the exit codes
    wrong: int
    malformed: int
    fault: int
    # Seconds to wait for stray output after "end". Some hosts keep the pipe open for ever.
    linger: float | None


HOSTS = {
    "testlib": Host("INPUT OUTPUT [ANSWER [REPORT]]", 2, 0, 1, 2, 3, 1.0),
    "kattis": Host("INPUT ANSWER FEEDBACK_DIR", 3, 42, 43, 43, 2, None),
    "plain": Host("INPUT", 1, 0, 1, 1, 2, 0.2),
}


def interact(host_name: str, arguments: list[str]) -> int:
    """Judge the solver on stdin and stdout, leave a message, and return the host's exit code."""
    host = HOSTS[host_name]
    try:
        if len(arguments) < host.needed:
            raise InputError(f"the arguments for {host_name} are {host.usage}")
        if host_name == "testlib":
            open(arguments[1], "w").close()
        run = _referee_run(_load_referee(arguments[0]), host.linger)
        _leave_message(host_name, arguments, f"{run.verdict}: {run.detail}")
    except Exception as error:  # whatever it is, it must not blame the contestant
        message = f"fault in the judge: {error}"
        try:
            _leave_message(host_name, arguments, message)
        except OSError:
            print(message, file=sys.stderr)
        return host.fault
    if run.verdict in (Verdict.BAD_COMMAND, Verdict.OUTPUT_AFTER_END):
        return host.malformed
    return host.accepted if run.accepted else host.wrong


def _load_referee(path: str) -> Referee:
    try:
        with open(path, "rb") as file:
            size, walls = read_walls(read_text(file, MAZE_MEGABYTES))
        if not shortest_way(size, walls):
            raise InputError("the exit cannot be reached")
    except InputError as error:
        error.source = path
        raise
    return Referee(size, walls)


def _referee_run(referee: Referee, linger: float | None) -> Run:
    def listen() -> bool:
        output = os.read(0, 2048)  # so few that the replies fit in a pipe with any room
        replies = referee.feed(output)
        with suppress(OSError):  # a solver that has left, or never reads, just misses them
            if os.name != "posix" or select([], [1], [], 0)[1]:
                os.write(1, replies)
        return bool(output) and not referee.stopped

    def listen_to_the_end() -> None:
        while listen():
            pass

    while listen() and not referee.arrived:
        pass
    if referee.arrived and not referee.stopped:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the solver may wait for the end of its input
        listener = Thread(target=listen_to_the_end, daemon=True)
        listener.start()
        listener.join(linger)
        referee.feed(b"")
    return referee.conclude()


def _leave_message(host_name: str, arguments: list[str], message: str) -> None:
    if host_name == "kattis" and len(arguments) >= 3:
        path = os.path.join(arguments[2], "judgemessage.txt")
    elif host_name == "testlib" and len(arguments) >= 4:
        path = arguments[3]
    else:
        print(message, file=sys.stderr)
        return
    with open(path, "w", encoding="utf-8", errors="backslashreplace") as report:
        print(message, file=report)
