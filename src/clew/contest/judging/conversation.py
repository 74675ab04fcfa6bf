"""The maze's protocol, with a solver's command."""

from collections.abc import Callable

from clew.contest.judging.records import JudgedRun
from clew.contest.process.family import Family
from clew.contest.process.supervisor import Supervisor
from clew.maze import Maze, Verdict
from clew.maze.protocol.referee import Referee
from clew.text import quote


class Conversation(Supervisor):
    def __init__(
        self,
        maze: Maze,
        family: Family,
        seconds: float,
        megabytes: float,
        on_stderr: Callable[[bytes], object] | None,
    ) -> None:
        super().__init__(family, seconds, megabytes, on_stderr)
        self._referee = Referee(maze.size, maze.walls)
        self._output_ended = False

    def hold(self, words: list[str]) -> JudgedRun:
        self.supervise(words)
        run = self._referee.conclude()
        if not run.accepted:
            run = run._replace(detail=f"{run.detail}{self.stderr}")
        judged = JudgedRun._make(run)
        judged.cpu_seconds = round(self.usage.cpu_seconds, 3)
        judged.megabytes = round(self.usage.megabytes, 1)
        judged.offending_line = self._referee.offending_line
        return judged

    def hear(self, output: bytes) -> None:
        referee = self._referee
        self.unsent += referee.feed(output)  # it grows no further than the replies to 100,000 steps
        self._output_ended = not output
        if referee.arrived or referee.stopped:
            self.is_all_said, self.is_stopped = referee.arrived, referee.stopped
            self.expect_exit()

    def reject(self, verdict: Verdict, detail: str) -> None:
        self._referee.reject(verdict, detail)
        self.is_stopped = True

    def reject_as_idle(self, seconds: float) -> None:
        referee = self._referee
        if referee.arrived:
            self.reject(Verdict.IDLE, 'it did not exit after "end"')
        elif self._output_ended:
            self.reject(Verdict.LEFT_EARLY, 'it closed its output before "end"')
        else:
            wrote = ""
            if partial := referee.unfinished_line.decode(errors="replace"):
                referee.offending_line = partial
                wrote = f", having written {quote(partial)} with no newline"
            self.reject(
                Verdict.IDLE,
                f"it kept the judge waiting for {seconds:g} s{wrote}; did you flush? Or does a read"
                ' wait for more than the one line of the reply, as scanf("%s\\n") does?',
            )
