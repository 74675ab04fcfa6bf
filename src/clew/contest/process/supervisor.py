"""One run of a solver's command, whatever the puzzle.

No call here waits for the solver longer than a *tick*. At each tick the solver is held to its
limits: on CPU time, on memory, and on the time that it sleeps while it is its turn. So neither the
judge's own work nor a busy machine counts against it.
"""

import os
import select
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from clew.contest.process.command import start
from clew.contest.process.excerpt import Excerpt
from clew.contest.process.family import Family
from clew.contest.process.usage import Usage
from clew.maze.protocol.verdict import Verdict

TICK = 0.05
EXIT_POLL = 0.001
IDLE_ALLOWANCE = 1.0  # a solver may sleep this much longer than it may compute
READ_BYTES = 65536
READS_IN_A_PIPE = 16


class Supervisor(ABC):
    """A subclass supplies the protocol.

    Attributes:
        unsent: what is yet to go to the solver's stdin.
        is_all_said: whether its stdin is to be closed after that.
        is_stopped: whether the verdict is settled, so that the solver can be ended.
    """

    def __init__(
        self,
        family: Family,
        seconds: float,
        megabytes: float,
        on_stderr: Callable[[bytes], object] | None = None,
    ) -> None:
        self.unsent = b""
        self.is_all_said = self.is_stopped = False
        self.usage, self.stderr = Usage(family, megabytes), Excerpt("its stderr")
        self._family, self._on_stderr = family, on_stderr
        self._most_seconds, self._most_megabytes = seconds, megabytes
        self._pipes = select.poll()
        self._has_spoken = self._is_ending = False
        self._asleep = 0.0

    @abstractmethod
    def hear(self, output: bytes) -> None:
        """Take more of the solver's stdout. No bytes at all mean that it has ended."""

    @abstractmethod
    def reject(self, verdict: Verdict, detail: str) -> None:
        """Stop the run. The first rejection stands."""

    @abstractmethod
    def reject_as_idle(self, seconds: float) -> None:
        """Stop a run that has slept for so long, and say what the protocol suggests of it."""

    def supervise(self, words: list[str]) -> None:
        """Run the command until it exits or is rejected, and leave none of its processes."""
        with self.usage, start(words, self._family.environment) as self._process:
            try:
                self._family.leader = self._process.pid
                self._converse()
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
                self._reap(0)
                self._family.kill()

    def expect_exit(self) -> None:
        if not self._is_ending:
            self._is_ending = True
            self.usage.measure()  # while it may still wait for a reply, and hold its memory

    def _converse(self) -> None:
        process = self._process
        assert process.stdin and process.stdout and process.stderr
        self._stdin, self._stdout = process.stdin, process.stdout.fileno()
        os.set_blocking(self._stdin.fileno(), False)
        self._pipes.register(process.stdout, select.POLLIN)
        self._pipes.register(process.stderr, select.POLLIN)
        self._send()
        next_tick = monotonic() + TICK
        while not self.is_stopped:
            self._listen(EXIT_POLL if self._is_ending else max(0.0, next_tick - monotonic()))
            is_tick = monotonic() >= next_tick
            if (self._is_ending or is_tick) and self._reap(os.WNOHANG):
                self._drain()
                self._judge_exit()
                break
            if is_tick:
                self._tick()
                next_tick = monotonic() + TICK
        self._drain()

    def _reap(self, options: int) -> bool:
        """Whether the process has exited. Unlike `Popen.wait`, this learns what it used."""
        if self._process.returncode is None:
            pid, status, used = os.wait4(self._process.pid, options)
            if pid:
                self._process.returncode = os.waitstatus_to_exitcode(status)
                self.usage.note_exit(used)
        return self._process.returncode is not None

    def _listen(self, seconds: float) -> bool:
        """Deal with what the solver has written, and say whether there was anything."""
        ready = self._pipes.poll(1000 * seconds)
        if ready and not self._has_spoken:  # it may be gone before any other measurement
            self._has_spoken = True
            self.usage.note_peak(self._process.pid)
        for pipe, _ in ready:
            data = os.read(pipe, READ_BYTES)
            if not data:
                self._pipes.unregister(pipe)
            if pipe == self._stdout:
                self.hear(data)
                if not data:
                    self.expect_exit()
            elif data:
                self.stderr.add(data)
                if self._on_stderr is not None:
                    self._on_stderr(data)
        self._send()
        return bool(ready)

    def _send(self) -> None:
        if self.unsent:
            try:
                self.unsent = self.unsent[self._stdin.write(self.unsent) or 0 :]
            except BrokenPipeError:  # a solver that has closed its input just misses the rest
                self.unsent = b""
        if self.is_all_said and not self.unsent:
            self._stdin.close()

    def _drain(self) -> None:
        """Read what is already in the pipes. A child may hold them open, or go on filling them."""
        for _ in range(READS_IN_A_PIPE):
            if not self._listen(0):
                return

    def _judge_exit(self) -> None:
        self.hear(b"")
        self.expect_exit()
        self._check_limits()
        if (code := self._process.returncode) > 0:
            self.reject(Verdict.CRASHED, f"it exited with status {code}")
        elif code < 0:
            name = signal.strsignal(-code)
            self.reject(Verdict.CRASHED, f"it was killed by signal {-code} ({name})")

    def _check_limits(self) -> None:
        if self.usage.megabytes > self._most_megabytes:
            detail = f"it used more than {self._most_megabytes:,g} MB of memory"
            self.reject(Verdict.MEMORY_EXCEEDED, detail)
        if self.usage.cpu_seconds > self._most_seconds:
            detail = f"it used more than {self._most_seconds:g} s of CPU"
            self.reject(Verdict.CPU_TIME_EXCEEDED, detail)

    def _tick(self) -> None:
        # However late a tick comes, it stands for no more than its own length.
        slept = self.usage.measure_sleep(TICK)
        self._check_limits()
        if not self._pipes.poll(0):  # else it is the judge's turn
            self._asleep += slept
        if self._asleep > (patience := self._most_seconds + IDLE_ALLOWANCE):
            self.reject_as_idle(patience)
