"""The puzzles played by hand, and in colour."""

import os
import pty
import re
import subprocess
from contextlib import suppress

import pytest

from clew import hops, maze
from clew.cli.trying.elevator import ElevatorGame
from clew.cli.trying.hops import HopGame, random_board
from clew.cli.trying.maze import MazeGame
from clew.elevator import generate, solve
from tests.support import CLEW, DATA, clew

LAYOUT = DATA / "typed" / "elevator_example.txt"
GAME = DATA / "typed" / "hops_game.txt"
MAZE = maze.generate(10, seed=1)


def play(puzzle, *words, lines):
    done = clew(puzzle, "try", *words, stdin="".join(f"{line}\n" for line in lines))
    return done.returncode, done.stdout


@pytest.mark.parametrize("puzzle", ["maze", "hops", "elevator"])
def test_without_an_argument_a_puzzle_is_drawn(puzzle):
    done = clew(puzzle, "try", stdin=b"\xff\nundo\nhint\n")
    assert done.returncode == 1
    assert all(part in done.stdout for part in ("illegal: ", "nothing to undo", "hint: "))
    again = clew(puzzle, "try", *done.stderr.split()[1:], stdin=b"\xff\nundo\nhint\nQuit\nhint\n")
    assert (again.returncode, again.stdout) == (1, done.stdout)
    assert clew(puzzle, "try", "-").returncode == 2


@pytest.mark.parametrize("seed", range(3))
def test_hints_alone_win(seed):
    layout, hidden = generate(3, seed), maze.generate(10, seed)
    for game, typed, ending in [
        (MazeGame(hidden), "^.", f"Out in {len(hidden.shortest_route()) - 1} steps"),
        (HopGame(random_board(3, seed), hops.RULES[seed], None), r"(?<=begins ).*", "Solved"),
        (ElevatorGame(layout, solve(layout).cost), "[^(]*", "which is the fewest"),
    ]:
        for _ in range(200):
            if not game.is_finished():
                game.move(re.search(typed, game.hint())[0])
        assert ending in game.comparison()


def test_the_maze_takes_a_whole_run():
    run = maze.solve(MAZE)
    code, said = play("maze", "--seed", 1, lines=["nne", "undo", " ".join(run.moves.lower())])
    assert code == 0
    assert f"Out in {run.steps} steps, with 350 allowed. clew's navigator takes {run.steps}" in said


def test_the_maze_shows_only_what_the_walker_knows():
    game = MazeGame(MAZE)
    game.move("neswn")
    assert game.position().splitlines() == [
        " +---+ ? +",
        " ? @     ?",
        " +   +---+",
        " ?   ?",
        " + ? +",
        "5 steps so far. A wall blocked S N.",
    ]


def test_a_move_grows_hop_by_hop_until_it_is_the_longest():
    lines = ["B2 D5", "C5 C3", "C5", "C3", "E3 E5", "E3 G5", "undo", "C3 E3 G5", "G7"]
    code, said = play("hops", GAME, lines=lines)
    assert (code, said.splitlines()[-1]) == (0, "Solved: no move has more than 4 hops.")
    assert "B2 D5: 1 hop. There is a longer move." in said
    assert "illegal: hop 3, E3 to E5: there is no piece on E4 to hop over" in said


def test_only_the_players_own_pieces_move():
    code, said = play("hops", GAME, "--colour", 2, lines=["C5 C3", "G3 G1"])
    assert "illegal: start with a piece of yours" in said
    assert code == 1
    assert said.endswith("Your longest move had 1; the best has 2 hops: G2 G4 E4\n")


def test_the_elevator_refuses_undoes_and_compares():
    steps = re.findall("Step.*", clew("elevator", "solve", LAYOUT, "--plan").stdout)
    lines = ["up NM", "up HM", "undo", "up HM", "down HM", *steps]
    code, said = play("elevator", LAYOUT, lines=lines)
    assert (code, said.count("illegal")) == (0, 1)
    assert "illegal: the neon microchip is destroyed on floor 2 by the helium generator" in said
    assert said.endswith("13 steps; the fewest is 11. Step 2 was your first wasteful one.\n")


def test_a_layout_with_no_solution_is_not_played():
    assert play("elevator", LAYOUT, "--part", 2, lines=[]) == (1, "")


def on_a_terminal(words, **variables):
    screen, terminal = pty.openpty()
    env = os.environ | {"TERM": "xterm"} | variables
    with subprocess.Popen([*CLEW, *map(str, words)], stdout=terminal, env=env):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux ends a terminal's output with an error
            while data := os.read(screen, 4096):
                shown += data
    os.close(screen)
    return shown.decode().replace("\r", "")


@pytest.mark.parametrize(
    ("words", "marks"),
    [
        (["hops", "solve", GAME, "--path"], "1 2"),
        (["elevator", "solve", LAYOUT, "--plan"], "HG NM"),
    ],
    ids=["players", "elements"],
)
def test_colour_is_for_terminals_alone(words, marks):
    plain, shown = clew(*words).stdout, on_a_terminal(words)
    assert re.sub(r"\x1b\[[\d;]+m", "", shown) == plain == on_a_terminal(words, NO_COLOR="1")
    assert len({re.search(rf"\[(3\d)m{mark}", shown)[1] for mark in marks.split()}) == 2


def test_a_plan_that_was_saved_from_a_terminal_verifies():
    shown = on_a_terminal(["elevator", "solve", LAYOUT, "--plan"])
    assert clew("elevator", "verify", LAYOUT, "-", stdin=shown).returncode == 0
