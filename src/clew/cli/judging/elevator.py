"""`clew elevator judge`."""

from argparse import Namespace
from functools import partial

from clew import elevator
from clew.cli.arguments import Parser
from clew.cli.colours import layout_diagram
from clew.cli.judging.answers import Solution, add_judge_options, judge
from clew.contest.answers.layouts import REAL_SECONDS, SMALL_PAIRS, SMALL_SECONDS, Layouts, for_part
from clew.contest.answers.trials import Trial
from clew.elevator.model import sentence
from clew.text import plural

PARTS = {"1": (1,), "2": (2,), "both": (1, 2)}


def add_judge(parser: Parser) -> None:
    command = parser.command(
        "judge",
        "find the smallest layout on which the command after -- is wrong",
        _judge,
        "clew elevator judge -- python3 day11.py",
        "clew elevator judge --part both --jobs 4 -- ./day11 {file}",
    )
    command.add_argument(
        "--part",
        choices=PARTS,
        default="1",
        help="which it answers; with both, on its last two lines (default: 1)",
    )
    add_judge_options(command, f"{SMALL_SECONDS:g}; {REAL_SECONDS:g} past {SMALL_PAIRS} pairs")


def _judge(args: Namespace) -> int:
    parts = PARTS[args.part]
    return judge(args, Layouts(parts), "pair", partial(_solve, parts))


def _solve(parts: tuple[int, ...], failure: Trial) -> Solution:
    """The plan for the first part that was not answered rightly."""
    is_first_right = failure.got is not None and failure.got[0] == failure.expected[0]
    part = parts[-1] if is_first_right else parts[0]
    layout = for_part(failure.case, part)
    plan = elevator.solve(layout).path
    lines = [
        f"clew's plan for part {part}, in {plural(len(plan), 'step')}:",
        layout_diagram(layout),
    ]
    origin = layout.elevator
    for number, step in enumerate(plan, 1):
        lines.append(f"Step {number}: {sentence(step, origin)}.")
        origin = step.to
    is_part_two = failure.got == (elevator.fewest_steps(for_part(failure.case, 2)),)
    hint = "That is part two's answer: give --part 2, or --part both." if is_part_two else ""
    return Solution("\n".join(lines), {"plan": [step._asdict() for step in plan]}, hint)
