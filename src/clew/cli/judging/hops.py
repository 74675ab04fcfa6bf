"""`clew hops judge`."""

from argparse import Namespace

from clew import hops
from clew.cli.arguments import Parser, whole
from clew.cli.boards import describe
from clew.cli.colours import board_drawing
from clew.cli.judging.answers import Solution, add_judge_options, judge
from clew.contest.answers.boards import SECONDS, Boards
from clew.contest.answers.trials import Trial
from clew.hops.star import MAX_TIP


def add_judge(parser: Parser) -> Parser:
    """The caller adds `--rules`."""
    command = parser.command(
        "judge",
        "find the smallest board on which the command after -- is wrong",
        _judge,
        "clew hops judge -- python3 solver.py",
        "clew hops judge --rules long -- ./solver {input}",
    )
    command.add_argument(
        "--tip", type=whole(1, MAX_TIP), default=4, metavar="K", help="its side (default: 4)"
    )
    add_judge_options(command, f"{SECONDS:g}")
    return command


def _judge(args: Namespace) -> int:
    def solve(failure: Trial) -> Solution:
        board = failure.case
        result = hops.solve(board, rules=args.rules)
        move = describe(board, result) if result.path else f"0\n{board_drawing(board, [])}"
        return Solution(f"clew's answer: {move}", {"path": result.path})

    return judge(args, Boards(args.rules, args.tip), "piece", solve)
