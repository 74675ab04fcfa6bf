import copy
import pickle
from hashlib import sha256
from itertools import count

import pytest

from clew import contest, maze
from clew.maze.kernels.explorer import CUT_OFF, ROW, Explorer
from clew.maze.kernels.tuned import WEIGHTS
from clew.maze.protocol.referee import Referee
from clew.maze.verifying import trace
from tests.maze import shapes
from tests.support import clew


def escapes(grid):
    """Walk with no cap on the steps."""
    navigator, referee = maze.Navigator(), Referee(grid.size, grid.walls)
    for _ in range(8 * grid.size**2 + 4000):
        try:
            reply = referee.step(navigator.choose())
        except maze.NoExit:
            return False
        if reply == "end":
            return True
        navigator.observe(reply == "ok")
    raise AssertionError("it neither escaped nor gave up")


def test_random_mazes_are_escaped_within_budget():
    summary = contest.judge(count=2000, seed=1)
    assert summary.accepted == 2000
    assert 455 < summary.mean_steps < 480


@pytest.mark.both_modes
def test_the_moves_are_the_same_in_both_modes():
    moves = "".join(maze.solve(maze.generate(size, 3)).moves for size in range(10, 201, 19))
    assert sha256(moves.encode()).hexdigest()[:16] == "5aad1cccccc7f2d9"


COPIERS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda navigator: pickle.loads(pickle.dumps(navigator)),
    "oldest pickle": lambda navigator: pickle.loads(pickle.dumps(navigator, 0)),
}


@pytest.mark.both_modes
@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_a_copy_made_at_any_step_goes_on_by_itself(copier):
    grid = maze.generate(14, 3)
    navigator = maze.Navigator()
    for step in trace(grid, maze.solve(grid).moves):
        navigator = copier(navigator)
        assert navigator.choose() == step.move
        original, navigator = navigator, copier(navigator)
        original.observe(step.reply == "no")  # a lie, which the copy must not hear
        navigator.observe(step.reply != "no")


@pytest.mark.parametrize("size", [10, 11, 60, 199, 200])
@pytest.mark.parametrize("shape", [shapes.empty, shapes.perfect, shapes.rings, shapes.sealed])
def test_any_shape(shape, size):
    assert escapes(shape(size)) is (shape is not shapes.sealed)


@pytest.mark.parametrize("density", [0.3, 0.42, 0.5])
def test_it_escapes_exactly_when_the_exit_is_reachable(density):
    grids = [shapes.scattered(10 + seed % 12, density, seed) for seed in range(70)]
    outcomes = [escapes(grid) for grid in grids]
    assert outcomes == [bool(grid.shortest_route()) for grid in grids]
    assert len(set(outcomes)) == 2


def test_stopping_the_search_early_changes_no_move():
    def exhaustive():
        explorer = Explorer(WEIGHTS)
        explorer.most_bonus = 1e6
        return explorer

    for seed in range(40):
        grid = maze.generate(10 + seed, seed)
        assert maze.solve(grid, exhaustive) == maze.solve(grid)


def plain_detours(explorer):
    """Flood back from the far corner, through unvisited cells."""
    last = explorer.size - 1 if explorer.at_border else explorer.size
    detours, layer = {}, [(last, last)]
    for detour in count():
        later = []
        for x, y in layer:
            if 0 <= min(x, y) <= max(x, y) <= last and (x, y) not in detours:  # noqa: SIM102
                if not explorer.visited[y * ROW + x]:
                    detours[x, y] = detour
                    layer += [(x - 1, y), (x, y - 1)]
                    later += [(x + 1, y), (x, y + 1)]
        if not (layer := later):
            return detours


def test_detours_agree_with_a_plain_flood():
    checked = set()
    for seed in range(40):
        grid = maze.generate(14, seed)
        explorer, referee = Explorer(WEIGHTS), Referee(grid.size, grid.walls)
        while (reply := referee.step(explorer.choose())) != "end":
            explorer.observe(reply == "ok")
            if explorer.steps % 7 or explorer.visited[(explorer.size - 1) * (ROW + 1)]:
                continue
            expected = plain_detours(explorer)
            for x, y in ((x, y) for x in range(explorer.size) for y in range(explorer.size)):
                if not explorer.visited[y * ROW + x]:
                    assert explorer.detour(y * ROW + x, 200.0) == expected.get((x, y), CUT_OFF)
                    checked.add(expected.get((x, y), CUT_OFF))
    assert {0, 1, 2, CUT_OFF} <= checked


@pytest.mark.parametrize(
    ("replies", "code", "message"),
    [
        ("ok\r\nEND\r\n", 0, ""),
        ("", 2, "stdin:1: expected ok, no or end, not the end of the input"),
        ("ok\nmaybe\n", 2, 'stdin:2: expected ok, no or end, not "maybe"'),
        ("no\n" * 9, 1, "entrance is blocked"),
        ("ok\n" + "no\n" * 9, 1, "no exit"),
        ("ok\n" * 5000, 1, "no exit"),
    ],
    ids=["end", "no input", "unknown reply", "shut out", "shut in", "endless"],
)
def test_play_never_spins(replies, code, message):
    done = clew("maze", "play", stdin=replies)
    assert (done.returncode, done.stdout[:2]) == (code, "N\n")
    assert message in done.stderr
