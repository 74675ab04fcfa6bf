"""One run of a solver's command.

No call here waits for the solver longer than a *tick*, and no buffer outgrows the replies to
100,000 steps. At each tick the solver is held to its limits: on CPU time, on memory, and on the
time that it sleeps while it is its turn. So neither the judge's own work nor a busy machine counts
against it.
"""

import os
import select
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from clew.contest.judging.process.command import start
from clew.contest.judging.process.excerpt import Excerpt
from clew.contest.judging.process.family import Family
from clew.contest.judging.process.usage import Usage
from clew.contest.judging.records import JudgedRun
from clew.maze.model import Maze
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.verdict import Verdict
from clew.text import quote

TICK = 0.05
EXIT_POLL = 0.001
IDLE_ALLOWANCE = 1.0  # a solver may sleep this much longer than it may compute
READ_BYTES = 65536
READS_IN_A_PIPE = 16


def run_command(
    words: list[str],
    family: Family,
    seconds: float,
    megabytes: float,
    on_stderr: Callable[[bytes], object] | None,
    maze: Maze,
) -> JudgedRun:
    referee, usage, excerpt = Referee(maze.size, maze.walls), Usage(family, megabytes), Excerpt()

    def hear_stderr(data: bytes) -> None:
        excerpt.add(data)
        if on_stderr is not None:
            on_stderr(data)

    with start(words, family.environment) as process:
        try:
            family.leader = process.pid
            _Conversation(process, referee, usage, seconds, megabytes, hear_stderr).hold()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            _reap(process, usage, 0)
            family.kill()
    run = referee.conclude()
    judged = JudgedRun._make(run if run.accepted else run._replace(detail=f"{run.detail}{excerpt}"))
    judged.cpu_seconds, judged.megabytes = round(usage.cpu_seconds, 3), round(usage.megabytes, 1)
    judged.offending_line = referee.offending_line
    return judged


def _reap(process: subprocess.Popen[bytes], usage: Usage, options: int) -> bool:
    """Whether the process has exited. Unlike `Popen.wait`, this learns what it used."""
    if process.returncode is None:
        pid, status, used = os.wait4(process.pid, options)
        if pid:
            process.returncode = os.waitstatus_to_exitcode(status)
            usage.note_exit(used)
    return process.returncode is not None


class _Conversation:
    def __init__(
        self,
        process: subprocess.Popen[bytes],
        referee: Referee,
        usage: Usage,
        most_seconds: float,
        most_megabytes: float,
        on_stderr: Callable[[bytes], None],
    ) -> None:
        assert process.stdin and process.stdout and process.stderr
        self.process, self.referee, self.usage, self.on_stderr = process, referee, usage, on_stderr
        self.most_seconds, self.most_megabytes = most_seconds, most_megabytes
        self.stdin, self.stdout = process.stdin, process.stdout.fileno()
        os.set_blocking(self.stdin.fileno(), False)
        self.pipes = select.poll()
        self.pipes.register(process.stdout, select.POLLIN)
        self.pipes.register(process.stderr, select.POLLIN)
        self.has_spoken = self.is_ending = self.output_ended = False
        self.unsent = b""
        self.asleep = 0.0

    def hold(self) -> None:
        referee = self.referee
        next_tick = monotonic() + TICK
        while not referee.stopped:
            self._listen(EXIT_POLL if self.is_ending else max(0.0, next_tick - monotonic()))
            is_tick = monotonic() >= next_tick
            if (self.is_ending or is_tick) and _reap(self.process, self.usage, os.WNOHANG):
                self._drain()
                self._judge_exit()
                break
            if is_tick:
                self._tick()
                next_tick = monotonic() + TICK
        self._drain()

    def _listen(self, seconds: float) -> bool:
        """Deal with what the solver has written, and say whether there was anything."""
        ready = self.pipes.poll(1000 * seconds)
        if ready and not self.has_spoken:  # it may be gone before any other measurement
            self.has_spoken = True
            self.usage.note_peak(self.process.pid)
        for pipe, _ in ready:
            data = os.read(pipe, READ_BYTES)
            if not data:
                self.pipes.unregister(pipe)
            if pipe == self.stdout:
                self._hear(data)
            elif data:
                self.on_stderr(data)
        if self.unsent:
            self._reply()
        return bool(ready)

    def _hear(self, output: bytes) -> None:
        referee = self.referee
        self.unsent += referee.feed(output)
        self.output_ended = not output
        if not self.is_ending and (referee.arrived or referee.stopped or not output):
            self.is_ending = True
            self.usage.measure()  # while it still waits for the last reply, and holds its memory

    def _reply(self) -> None:
        try:
            self.unsent = self.unsent[self.stdin.write(self.unsent) or 0 :]
        except BrokenPipeError:  # a solver that has closed its input just misses the replies
            self.unsent = b""
        if self.referee.arrived and not self.unsent:
            self.stdin.close()

    def _drain(self) -> None:
        """Read what is already in the pipes. A child may hold them open, or go on filling them."""
        for _ in range(READS_IN_A_PIPE):
            if not self._listen(0):
                return

    def _judge_exit(self) -> None:
        self.referee.feed(b"")
        self._check_limits()
        if (code := self.process.returncode) > 0:
            self.referee.reject(Verdict.CRASHED, f"it exited with status {code}")
        elif code < 0:
            name = signal.strsignal(-code)
            self.referee.reject(Verdict.CRASHED, f"it was killed by signal {-code} ({name})")

    def _check_limits(self) -> None:
        if self.usage.megabytes > self.most_megabytes:
            detail = f"it used more than {self.most_megabytes:,g} MB of memory"
            self.referee.reject(Verdict.MEMORY_EXCEEDED, detail)
        if self.usage.cpu_seconds > self.most_seconds:
            detail = f"it used more than {self.most_seconds:g} s of CPU"
            self.referee.reject(Verdict.CPU_TIME_EXCEEDED, detail)

    def _tick(self) -> None:
        # However late a tick comes, it stands for no more than its own length.
        slept = self.usage.measure_sleep(TICK)
        self._check_limits()
        if not self.pipes.poll(0):  # else it is the judge's turn
            self.asleep += slept
        if self.asleep > (patience := self.most_seconds + IDLE_ALLOWANCE):
            self._reject_as_idle(patience)

    def _reject_as_idle(self, seconds: float) -> None:
        referee = self.referee
        if referee.arrived:
            referee.reject(Verdict.IDLE, 'it did not exit after "end"')
        elif self.output_ended:
            referee.reject(Verdict.LEFT_EARLY, 'it closed its output before "end"')
        else:
            wrote = ""
            if partial := referee.unfinished_line.decode(errors="replace"):
                referee.offending_line = partial
                wrote = f", having written {quote(partial)} with no newline"
            referee.reject(
                Verdict.IDLE,
                f"it kept the judge waiting for {seconds:g} s{wrote}; did you flush? Or does a read"
                ' wait for more than the one line of the reply, as scanf("%s\\n") does?',
            )
