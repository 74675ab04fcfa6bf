import pytest

from clew import InputError, maze
from clew.maze.picture import LONGEST_REPLAY
from tests.drawing.samples import crashed, solved, texts
from tests.maze import shapes


def test_a_long_run_in_the_largest_maze_stays_small_and_says_what_it_left_out():
    grid, run = solved(maze, shapes.perfect(200))
    page = maze.replay(grid, run).html()
    assert f"The last {run.steps - LONGEST_REPLAY:,} steps are left out" in page
    assert max(len(page.encode()), len(maze.draw(grid, run).svg())) < 2_000_000


def test_a_still_picture_gives_the_reason_line_by_line():
    assert {"crashed: it exited", "f(<b>)", "ZeroDivisionError"} <= set(
        texts(maze.draw(*crashed()))
    )


def test_the_legend_has_only_what_is_drawn():
    grid = maze.generate(10, 1)
    assert maze.draw(grid).legend == {}
    assert "1 bump" in maze.draw(grid, maze.verify(grid, "NW")).legend
    assert "0 bumps" not in maze.draw(grid, maze.verify(grid, "N")).legend


def test_a_run_on_another_size_is_refused():
    with pytest.raises(InputError, match="size 10, not 11"):
        maze.draw(maze.generate(11, 1), maze.solve(maze.generate(10, 1)))
