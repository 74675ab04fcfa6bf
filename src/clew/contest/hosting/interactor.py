"""The judge's side of one run, as a contest system starts it. This module is portable.

DMOJ runs it in a sandbox that forbids `select` and new threads, so it waits with `poll`.
"""

from __future__ import annotations

import os
import select
import sys
from contextlib import suppress
from time import monotonic

from clew.contest.hosting.hosts import HOSTS, KATTIS, TESTLIB, Host
from clew.errors import InputError
from clew.maze.protocol.notation import MAZE_MEGABYTES, read_walls
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.route import require_exit
from clew.maze.protocol.verdict import Run, Verdict
from clew.text import printable, read_text

XML_OUTCOMES = ("accepted", "wrong-answer", "presentation-error", "fail")  # by testlib's exit code


def interact(host_name: str, arguments: list[str]) -> int:
    """Judge the solver on stdin and stdout, leave a message, and return the host's exit code."""
    host = HOSTS[host_name]
    try:
        if len(arguments) < host.needed:
            raise InputError(f"the arguments for {host_name} are {host.usage}")
        referee = _load_referee(arguments[0])
        if host is TESTLIB:
            open(arguments[1], "a").close()  # the checker that runs next expects it to exist
        run = _referee_run(referee, host.linger)
        code = host.accepted if run.accepted else host.wrong
        if run.verdict in (Verdict.BAD_COMMAND, Verdict.OUTPUT_AFTER_END):
            code = host.malformed
        _leave_message(host, arguments, code, f"{run.verdict}: {run.detail}")
    except Exception as error:  # whatever it is, it must not blame the contestant
        code, message = host.fault, f"fault in the judge: {error}"
        try:
            _leave_message(host, arguments, code, message)
        except OSError:
            print(message, file=sys.stderr)
    return code


def _load_referee(path: str) -> Referee:
    try:
        with open(path, "rb") as file:
            size, walls = read_walls(read_text(file, MAZE_MEGABYTES))
        require_exit(size, walls)
    except InputError as error:
        error.source = path
        raise
    return Referee(size, walls)


def _referee_run(referee: Referee, linger: float | None) -> Run:
    while _listen(referee) and not referee.arrived:
        pass
    if referee.arrived and not referee.stopped:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # the solver may wait for the end of its input
        if hasattr(select, "poll"):
            _listen_to_the_end(referee, linger)
        else:  # on Windows only a thread can wait for a pipe with a time limit
            from threading import Thread

            listener = Thread(target=_listen_to_the_end, args=(referee, None), daemon=True)
            listener.start()
            listener.join(linger)
        referee.feed(b"")
    return referee.conclude()


def _listen(referee: Referee) -> bool:
    """Answer the solver's next output, and say whether to go on."""
    output = os.read(0, 1024)  # so few that the replies fit in a pipe with any room
    replies = referee.feed(output)
    with suppress(OSError):  # a solver that has left, or never reads, just misses them
        if not hasattr(select, "poll") or _is_ready(1, select.POLLOUT, 0):
            os.write(1, replies)
    return bool(output) and not referee.stopped


def _listen_to_the_end(referee: Referee, seconds: float | None) -> None:
    deadline = monotonic() + (seconds or 0)
    while seconds is None or _is_ready(0, select.POLLIN, deadline - monotonic()):
        if not _listen(referee) or (seconds is not None and monotonic() > deadline):
            return


def _is_ready(descriptor: int, event: int, seconds: float) -> bool:
    poller = select.poll()
    poller.register(descriptor, event)
    return bool(poller.poll(max(0, int(1000 * seconds))))


def _leave_message(host: Host, arguments: list[str], code: int, message: str) -> None:
    if host is KATTIS and len(arguments) >= 3:
        path = os.path.join(arguments[2], "judgemessage.txt")
    elif host is TESTLIB and len(arguments) >= 4:
        path = arguments[3]
        if "".join(arguments[4:]).lower() == "-appes":
            message = _xml_report(XML_OUTCOMES[code], message)
    else:
        print(message, file=sys.stderr)
        return
    with open(path, "w", encoding="utf-8", errors="backslashreplace") as report:
        print(message, file=report)


def _xml_report(outcome: str, message: str) -> str:
    """In the very form that testlib writes, since some hosts match it as text."""
    from html import escape

    text = escape(printable(message)).encode("ascii", "xmlcharrefreplace").decode()
    declaration = '<?xml version="1.0" encoding="windows-1251"?>'
    return f'{declaration}<result outcome = "{outcome}">{text}</result>'
