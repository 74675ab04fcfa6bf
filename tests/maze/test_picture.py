import pytest

from clew import InputError, maze
from clew.maze.picture import LONGEST_REPLAY
from tests.drawing.samples import crashed, looping, solved, texts
from tests.maze import shapes


def test_a_long_run_in_the_largest_maze_stays_small_and_says_what_it_left_out():
    grid, run = solved(maze, shapes.perfect(200))
    page = maze.replay(grid, run).html()
    assert f"The last {run.steps - LONGEST_REPLAY:,} steps are left out" in page
    assert max(len(page.encode()), len(maze.draw(grid, run).svg())) < 2_000_000


def test_a_still_picture_gives_the_reason_line_by_line():
    assert {"f(<b>)", "ZeroDivisionError"} <= set(texts(maze.draw(*crashed())))


@pytest.mark.parametrize(
    ("stderr", "said"),
    [
        ("", ""),
        ("\nits stderr:\n  Traceback\n    f()\n  ...\n  KeyError: 1", '; it said "KeyError: 1"'),
        (
            "\nits stderr:\n  NullPointerException\n      at A.main",
            '; it said "NullPointerException"',
        ),
    ],
    ids=["nothing", "Python", "Java"],
)
def test_the_alert_has_the_solvers_error(stderr, said):
    grid, run = crashed()
    alert = maze.draw(grid, run._replace(detail=f"it exited{stderr}")).alert
    assert alert == f"crashed: it exited{said}{stderr}"


def test_only_a_run_that_failed_so_has_a_loop_and_a_flag():
    failed, accepted = maze.draw(*looping()), maze.draw(*solved(maze, maze.generate(12, 1)))
    assert failed.notes == ["It loops: from step 15 on, it repeats 2 steps, SN."]
    assert "the budget ran out" in texts(failed)
    assert (accepted.notes, "the budget ran out" in texts(accepted)) == ([], False)


def test_a_walk_straight_ahead_is_no_loop():
    grid = shapes.empty(30)
    assert maze.draw(grid, maze.verify(grid, "N" * 29)).notes == []


def test_the_legend_has_only_what_is_drawn():
    grid = maze.generate(10, 1)
    assert maze.draw(grid).legend == {}
    assert "1 bump" in maze.draw(grid, maze.verify(grid, "NW")).legend
    assert "0 bumps" not in maze.draw(grid, maze.verify(grid, "N")).legend


def test_a_run_on_another_size_is_refused():
    with pytest.raises(InputError, match="size 10, not 11"):
        maze.draw(maze.generate(11, 1), maze.solve(maze.generate(10, 1)))
