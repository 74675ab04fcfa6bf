"""One run of a solver's command.

No call here blocks for longer than a tick, and no buffer outgrows the replies to 100,000 steps. At
each tick the solver is measured: by its CPU time, and by the time that it spent asleep while it
was its turn. So neither the judge's own work nor a busy machine counts against it.
"""

import os
import select
import signal
import subprocess
import textwrap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

from clew.contest.judging.family import usage
from clew.errors import InputError
from clew.maze.model import Maze
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.verdict import Run, Verdict
from clew.text import printable, quote

TICK = 0.05
EXIT_POLL = 0.001
IDLE_ALLOWANCE = 1.0  # a solver may sleep this much longer than it may compute
WALL_FACTOR = 10  # the last resort, for a solver that is never caught asleep
CHUNK = 65536
CHUNKS_IN_A_PIPE = 16
STDERR_BYTES = 2000
STDERR_LINES = 10


def run_command(
    command: Sequence[str], maze: Maze, solver_time: float, environment: Mapping[str, str]
) -> Run:
    if os.name != "posix":
        raise InputError("judging a command needs POSIX; use WSL, or judge a Python class")
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(
            command,
            0,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=environment,
            start_new_session=True,
        )
    except OSError as error:
        raise InputError(f"cannot run {quote(str(command[0]))}: {error.strerror}") from None
    with process:
        try:
            return _Conversation(process, Referee(maze.size, maze.walls), solver_time).hold()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


class _Conversation:
    def __init__(
        self, process: subprocess.Popen[bytes], referee: Referee, cpu_limit: float
    ) -> None:
        assert process.stdin and process.stdout and process.stderr
        self.process, self.referee, self.cpu_limit = process, referee, cpu_limit
        self.stdin, self.stdout = process.stdin, process.stdout.fileno()
        os.set_blocking(self.stdin.fileno(), False)
        self.pipes = select.poll()
        self.pipes.register(process.stdout, select.POLLIN)
        self.pipes.register(process.stderr, select.POLLIN)
        self.output_ended = False
        self.unsent = self.stderr = b""
        self.began = self.ticked = monotonic()
        self.cpu = self.asleep = 0.0

    def hold(self) -> Run:
        referee = self.referee
        while not referee.stopped:
            ending = referee.arrived or self.output_ended
            wait = EXIT_POLL if ending else max(0.0, self.ticked + TICK - monotonic())
            heard = self._listen(wait)
            is_tick = monotonic() >= self.ticked + TICK
            if (ending or is_tick) and self._has_exited():
                self._drain()
                self._judge_exit()
                break
            if is_tick:
                self._measure(heard)
        self._drain()
        run = referee.conclude()
        return run if run.accepted else run._replace(detail=run.detail + self._stderr_tail())

    def _listen(self, seconds: float) -> bool:
        """Deal with what the solver has written, and say whether there was anything."""
        ready = self.pipes.poll(1000 * seconds)
        for pipe, _ in ready:
            data = os.read(pipe, CHUNK)
            if not data:
                self.pipes.unregister(pipe)
            if pipe == self.stdout:
                self.output_ended = not data
                self.unsent += self.referee.feed(data)
            else:
                self.stderr = (self.stderr + data)[-STDERR_BYTES:]
        if self.unsent:
            self._reply()
        return bool(ready)

    def _reply(self) -> None:
        try:
            self.unsent = self.unsent[self.stdin.write(self.unsent) or 0 :]
        except BrokenPipeError:  # a solver that has closed its input just misses the replies
            self.unsent = b""
        if self.referee.arrived and not self.unsent:
            self.stdin.close()

    def _drain(self) -> None:
        """Read what is already in the pipes. A child may hold them open, or go on filling them."""
        for _ in range(CHUNKS_IN_A_PIPE):
            if not self._listen(0):
                return

    def _has_exited(self) -> bool:
        pid, status, used = os.wait4(self.process.pid, os.WNOHANG)
        if pid:
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.cpu = max(self.cpu, used.ru_utime + used.ru_stime)
        return bool(pid)

    def _judge_exit(self) -> None:
        self.referee.feed(b"")
        self._check_cpu()
        if (code := self.process.returncode) > 0:
            self.referee.reject(Verdict.CRASHED, f"it exited with status {code}")
        elif code < 0:
            name = signal.strsignal(-code)
            self.referee.reject(Verdict.CRASHED, f"it was killed by signal {-code} ({name})")

    def _check_cpu(self) -> None:
        if self.cpu > self.cpu_limit:
            detail = f"it used more than {self.cpu_limit:g} s of CPU (see --solver-time)"
            self.referee.reject(Verdict.CPU_TIME_EXCEEDED, detail)

    def _measure(self, heard: bool) -> None:
        cpu, working = usage(self.process.pid)
        self.cpu = max(self.cpu, cpu)
        self._check_cpu()
        if not working and not heard and not self.pipes.poll(0):
            self.asleep += TICK
        self.ticked = monotonic()
        patience = self.cpu_limit + IDLE_ALLOWANCE
        if self.asleep > patience or self.ticked - self.began > WALL_FACTOR * patience:
            self._reject_as_idle(patience)

    def _reject_as_idle(self, seconds: float) -> None:
        referee = self.referee
        if referee.arrived:
            referee.reject(Verdict.IDLE, 'it did not exit after "end"')
        elif self.output_ended:
            referee.reject(Verdict.LEFT_EARLY, 'it closed its output before "end"')
        else:
            partial = referee.unfinished_line.decode(errors="replace")
            wrote = f", having written {quote(partial)} with no newline" if partial else ""
            detail = f"it kept the judge waiting for {seconds:g} s{wrote}; did you flush?"
            referee.reject(Verdict.IDLE, detail)

    def _stderr_tail(self) -> str:
        lines = self.stderr.decode(errors="replace").rstrip().splitlines()[-STDERR_LINES:]
        tail = textwrap.indent("\n".join(printable(line.expandtabs(4)) for line in lines), "  ")
        return f"\nits stderr ends:\n{tail}" if lines else ""
