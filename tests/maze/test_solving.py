import networkx
import pytest

from clew import InputError, maze
from clew.maze.verifying import trace
from tests.maze import shapes


def test_text_is_solved_as_its_maze_is():
    grid = maze.generate(12, 1)
    assert maze.solve(str(grid)) == maze.solve(grid)
    with pytest.raises(InputError, match="a Maze or the text"):
        maze.solve(12)


@pytest.mark.parametrize(
    "solver", [maze.Navigator, lambda: pytest.fail("ran")], ids=["own", "other"]
)
def test_an_unreachable_exit_is_bad_input(solver):
    with pytest.raises(InputError, match="the exit cannot be reached"):
        maze.solve(shapes.sealed(10), solver)


@pytest.mark.both_modes
@pytest.mark.parametrize("seed", range(8))
def test_the_shortest_route_agrees_with_networkx(seed):
    grid, graph = shapes.scattered(12, 0.35, seed), networkx.grid_2d_graph(12, 12)
    for cell, sides in enumerate(grid.walls):
        y, x = divmod(cell, 12)
        walled = [step for direction, step in enumerate(shapes.STEPS) if sides >> direction & 1]
        graph.remove_edges_from(((x, y), (x + dx, y + dy)) for dx, dy in walled)
    inside = grid.shortest_route()[1:-1]
    assert len(inside) - 1 == networkx.shortest_path_length(graph, (0, 0)).get((11, 11), -1)
    assert networkx.is_path(graph, inside)


def test_the_problems_sample_run():
    moves = "NWNENWNENEEESEENNNNNENESEEN"
    walls = {((3, 4), (4, 4)), ((7, 8), (7, 9))}
    grid = shapes.with_passages(10, lambda *cells: cells not in walls)
    assert [n for n, step in enumerate(trace(grid, moves), 1) if step.reply != "ok"] == [
        2,
        12,
        24,
        27,
    ]
    assert maze.verify(grid, moves).accepted


def test_the_budget_is_inclusive_and_the_forest_is_solid():
    way = "N" * 10 + "E" * 9 + "N"
    assert maze.verify(shapes.empty(10), "EWS" * 110 + way).accepted
    assert maze.verify(shapes.empty(10), "EWS" * 110 + "S" + way).verdict == "over budget"
    assert [step.reply for step in trace(shapes.empty(10), "NS")] == ["ok", "no"]


def test_moves_may_have_spaces_between_them():
    grid = maze.generate(10, 1)
    run = maze.solve(grid)
    assert maze.verify(grid, " ".join(run.moves) + "\r\n") == run
