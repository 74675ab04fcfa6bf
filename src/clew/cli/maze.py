"""`clew maze`: play, generate and run. Judging and hosting have modules of their own."""

from argparse import Namespace

from clew import maze as puzzle
from clew.cli import maze_hosts, maze_judge
from clew.cli.arguments import Parser, whole
from clew.cli.files import load, save, save_picture, source_name
from clew.cli.output import Exit, notice, print_json
from clew.errors import InputError
from clew.maze.protocol.notation import MAZE_MEGABYTES
from clew.maze.protocol.play import play
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE
from clew.maze.reading import marks_a_goal
from clew.maze.verifying import transcript


def configure(parser: Parser) -> None:
    parser.example("clew maze run --size 30 --seed 1 --picture run.svg")
    parser.command(
        "play",
        "be the contest solver, on stdin and stdout",
        _play,
        "clew maze judge -- clew maze play",
    )

    generate = parser.command(
        "generate", "print a random maze", _generate, "clew maze generate --size 10 --seed 1"
    )
    _add_size_and_seed(generate, required=True)
    generate.add_json()

    run = parser.command(
        "run",
        "judge one run, by the built-in navigator or by the command after --",
        _run,
        "clew maze run maze.txt --picture run.html",
        "clew maze run --size 50 --seed 7 -- ./solution",
    )
    run.add_argument("file", nargs="?", metavar="FILE", help="a maze in the micromouse format")
    _add_size_and_seed(run, required=False)
    maze_judge.add_run_options(run)

    maze_judge.configure(parser)
    maze_hosts.configure(parser)


def _add_size_and_seed(parser: Parser, required: bool) -> None:
    size = whole(MIN_SIZE, MAX_SIZE)
    parser.add_argument("--size", type=size, required=required, metavar="N", help="cells a side")
    parser.add_seed(required=required)


def _play(args: Namespace) -> int:
    try:
        play()
    except puzzle.NoExit as error:
        notice(f"no exit: {error}")
        return Exit.NO
    return Exit.OK


def _generate(args: Namespace) -> int:
    maze = puzzle.generate(args.size, args.seed)
    if args.json:
        print_json({"size": args.size, "seed": args.seed, "maze": str(maze)})
    else:
        print(maze)
    return Exit.OK


def _run(args: Namespace) -> int:
    maze = _chosen_maze(args)
    if args.solver is None:
        run = puzzle.solve(maze)
    else:
        from clew import contest

        run = contest.run(args.solver, maze, solver_time=args.solver_time)
    if args.json:
        print_json(run._asdict() | {"budget": maze.budget})
    else:
        print(run.steps)
    if not run.accepted:
        notice(f"{run.verdict}: {run.detail}")
        if not maze.shortest_route():
            notice("the exit of this maze is unreachable")
    if args.transcript:
        save(args.transcript, transcript(maze, run.moves))
    if args.picture:
        from clew.maze.picture import draw, replay

        save_picture(args.picture, lambda: draw(maze, run), lambda: replay(maze, run))
    return Exit.OK if run.accepted else Exit.NO


def _chosen_maze(args: Namespace) -> puzzle.Maze:
    def parse(text: str) -> puzzle.Maze:
        maze = puzzle.parse(text)
        if marks_a_goal(text):
            name = source_name(args.file)
            notice(f"{name}: G is ignored; the exit is always at the north-east corner")
        return maze

    if args.file is not None and args.size is None and args.seed is None:
        return load(args.file, parse, MAZE_MEGABYTES)
    if args.file is None and args.size is not None and args.seed is not None:
        return puzzle.generate(args.size, args.seed)
    raise InputError("clew maze run: give either a FILE, or both --size and --seed")
