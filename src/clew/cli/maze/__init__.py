"""`clew maze`: play, generate and run. Judging and hosting have modules of their own."""

import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from clew import maze as puzzle
from clew.cli.arguments import Parser, chosen_seed, whole
from clew.cli.files import save_picture
from clew.cli.judging.options import rejection
from clew.cli.maze.solver import add_solver_options, check_run_outputs, write
from clew.cli.output import Exit, notice, print_json
from clew.errors import InputError
from clew.maze.playing import play
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE
from clew.maze.strategies.depth_first import DepthFirst
from clew.maze.strategies.right_hand import RightHand
from clew.maze.verifying import transcript
from clew.text import plural

if TYPE_CHECKING:
    from clew.contest import JudgedRun

STRATEGIES: dict[str, type[puzzle.Solver]] = {
    "navigator": puzzle.Navigator,
    "depth-first": DepthFirst,
    "wall": RightHand,
}


def configure(parser: Parser) -> None:
    parser.example("clew maze run --size 30 --seed 1 --picture run.svg")
    own = {
        "play": _add_play,
        "generate": _add_generate,
        "run": _add_run,
        "try": _add_try,
        "judge": _add_judge,
    }
    chosen = own.get(parser.first_word)
    for add in [chosen] if chosen else [*own.values(), _add_hosts]:
        add(parser)


def _add_play(parser: Parser) -> None:
    command = parser.command(
        "play",
        "be the contest solver, on stdin and stdout",
        _play,
        "clew maze judge -- clew maze play --strategy wall",
    )
    command.add_argument(
        "--strategy",
        choices=STRATEGIES,
        default="navigator",
        help="depth-first heads north-east; wall keeps its right hand on one (default: navigator)",
    )


def _add_generate(parser: Parser) -> None:
    generate = parser.command(
        "generate", "print a random maze", _generate, "clew maze generate --size 10 --seed 1"
    )
    _add_size_and_seed(generate, required=True)
    generate.add_json()


def _add_run(parser: Parser) -> None:
    run = parser.command(
        "run",
        "judge one run, by the built-in navigator or by the command after --",
        _run,
        "clew maze run maze.txt --picture run.html",
        "clew maze run --size 50 --seed 7 -- ./solution",
    )
    run.add_argument("file", nargs="?", metavar="FILE", help="a maze in the micromouse format")
    _add_size_and_seed(run, required=False)
    add_solver_options(run, transcript_of="the run")


def _add_try(parser: Parser) -> None:
    by_hand = parser.command("try", "walk a maze by hand, blind", _try, "clew maze try --seed 1")
    by_hand.add_argument("file", nargs="?", metavar="FILE", help="(default: a random maze)")
    _add_size_and_seed(by_hand, required=False)


def _add_judge(parser: Parser) -> None:
    from clew.cli.maze import judge

    judge.configure(parser)


def _add_hosts(parser: Parser) -> None:
    from clew.cli.maze import hosts

    hosts.configure(parser)


def _add_size_and_seed(parser: Parser, required: bool) -> None:
    size = whole(MIN_SIZE, MAX_SIZE)
    parser.add_argument("--size", type=size, required=required, metavar="N", help="cells a side")
    parser.add_seed()


def _play(args: Namespace) -> int:
    if sys.stdin.isatty():
        notice("waiting for a judge on stdin; answer each move with ok, no or end")
    try:
        play(STRATEGIES[args.strategy]())
    except puzzle.NoExit as error:
        notice(f"no exit: {error}")
        return Exit.NO
    return Exit.OK


def _generate(args: Namespace) -> int:
    maze = puzzle.generate(args.size, chosen_seed(args))
    if args.json:
        print_json({"size": args.size, "seed": args.seed, "maze": str(maze)})
    else:
        print(maze)
    return Exit.OK


def _run(args: Namespace) -> int:
    check_run_outputs(args)
    maze = _chosen_maze(args)
    judged = None if args.solver is None else _run_command(maze, args)
    run = judged or puzzle.solve(maze)
    seconds, megabytes = (judged.cpu_seconds, judged.megabytes) if judged else (None, None)
    if args.transcript:
        write(args.transcript, transcript(maze, run.moves, judged and judged.offending_line))
    if args.json:
        usage = {"cpu_seconds": seconds, "megabytes": megabytes} if judged else {}
        print_json(run._asdict() | usage | {"budget": maze.budget})
    else:
        print(run.steps, flush=True)
    on_terminal = sys.stderr.isatty()
    if on_terminal or not run.accepted:
        reason = run.detail.partition("\n")[0]  # the rest is its stderr, which has been shown
        notice(rejection(run.verdict, reason))
    if on_terminal and judged:
        steps = f"{run.steps:,} of {plural(maze.budget, 'step')}"
        notice(f"it used {steps}, {seconds:.3f} s of CPU and {megabytes:,.1f} MB")
    if args.picture:
        from clew.maze.picture import draw, replay

        save_picture(args.picture, lambda: draw(maze, run), lambda: replay(maze, run))
    return Exit.OK if run.accepted else Exit.NO


def _run_command(maze: puzzle.Maze, args: Namespace) -> "JudgedRun":
    from clew.contest import run

    last = b"\n"

    def pass_on(data: bytes) -> None:
        nonlocal last
        last = data[-1:]
        with suppress(OSError):  # it is not the solver's fault if nobody is listening
            if sys.stderr:
                sys.stderr.buffer.write(data)
                sys.stderr.flush()

    limits = {"solver_time": args.solver_time, "solver_memory": args.solver_memory}
    judged = run(args.solver, maze, **limits, on_stderr=pass_on)
    if last != b"\n":
        pass_on(b"\n")
    return judged


def _try(args: Namespace) -> int:
    from clew.cli import trying
    from clew.cli.trying.maze import MazeGame

    trying.check_source(args.file)
    if args.file is None and args.size is None:
        args.size = MIN_SIZE
    return trying.play(MazeGame(_chosen_maze(args)))


def _chosen_maze(args: Namespace) -> puzzle.Maze:
    if args.file is not None and args.size is None and args.seed is None:
        from clew.cli.maze.files import MazeReader

        with MazeReader() as reader:
            return reader.read(args.file)
    if args.file is None and args.size is not None:
        return puzzle.generate(args.size, chosen_seed(args))
    raise InputError("give either a FILE, or --size with or without --seed")
