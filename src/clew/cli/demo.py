"""`clew demo`: an example of each puzzle, solved and drawn as text."""

from argparse import Namespace

from clew import elevator, hops, maze
from clew.cli.arguments import Parser
from clew.cli.boards import describe
from clew.cli.colours import layout_diagram
from clew.cli.output import Exit
from clew.elevator.model import sentence
from clew.maze.verifying import trace

LAYOUT = """
The first floor contains a helium-compatible microchip and a neon-compatible microchip.
The second floor contains a helium generator.
The third floor contains a neon generator.
The fourth floor contains nothing relevant.
"""


def configure(parser: Parser) -> None:
    parser.example("clew demo")
    parser.set_defaults(run=_demo)


def _demo(args: Namespace) -> int:
    print(_maze(), _hops(), _elevator(), sep="\n\n\n")
    return Exit.OK


def _maze() -> str:
    grid = maze.generate(10, seed=1)
    run = maze.solve(grid)
    lines = [list(line) for line in str(grid).splitlines()]
    for _, _, (x, y) in trace(grid, run.moves[:-1]):
        lines[2 * (grid.size - y) - 1][4 * x + 2] = "*"
    drawing = "\n".join(map("".join, lines))
    return (
        "1. Blind maze: get out, knowing neither the walls nor the size.\n\n"
        f"{drawing}\n\n"
        f"Out in {run.steps} steps of the {grid.budget} allowed; * marks the cells visited.\n"
        "Try: clew maze run --size 60 --seed 1 --picture run.html"
    )


def _hops() -> str:
    board = hops.generate(pieces=40, seed=1)
    count, move, drawing = describe(board, hops.solve(board)).split("\n", 2)
    return (
        "2. Chinese checkers: the longest chain of hops. Each x is a piece; S moves.\n\n"
        f"{drawing}\n\n"
        f"The most is {count} hops: {move}\n"
        "Try: clew hops generate --pieces 50 --seed 2 | clew hops solve --path"
    )


def _elevator() -> str:
    layout = elevator.parse(LAYOUT)
    plan = elevator.solve(layout).path
    origins = [layout.elevator, *(step.to for step in plan)]
    steps = (f"{n + 1:2}. {sentence(step, origins[n])}" for n, step in enumerate(plan))
    return (
        "3. Generators and microchips: bring all to the top, and destroy no chip.\n\n"
        f"{layout_diagram(layout)}\n\n"
        + "\n".join(steps)
        + f"\n\nThe fewest is {len(plan)} steps.\n"
        "Try: clew elevator generate --pairs 5 --seed 1 | clew elevator solve --plan"
    )
