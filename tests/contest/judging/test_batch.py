import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from clew import InputError, contest
from clew.contest.judging.records import read_records, write_records
from clew.maze import Verdict
from clew.maze.strategies.right_hand import RightHand
from tests.contest.solvers import GRID, MOVES, WALK, solver
from tests.maze import shapes
from tests.support import CLEW


@pytest.mark.parametrize("fail_fast", [False, True], ids=["all", "fail fast"])
def test_results_do_not_depend_on_the_split(fail_fast):
    options = {"sizes": range(10, 41), "count": 150, "seed": 6, "fail_fast": fail_fast}
    alone = contest.judge(RightHand, **options)
    assert (alone.runs == 150) is not fail_fast
    assert (len(alone.failures) == 1) is fail_fast
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2):
        with pool:
            assert contest.judge(RightHand, executor=pool, **options) == alone


def test_a_seed_always_draws_the_same_mazes():
    records = []
    contest.judge(count=2, on_run=records.append)
    assert [run[:2] for run in records] == [(178, 121464332919225), (153, 104819430032114)]


def test_a_command_plays_as_the_navigator_does():
    records = []
    summary = contest.judge([*CLEW, "maze", "play"], count=4, on_run=records.append)
    assert summary == contest.judge(count=4)
    assert summary.most_cpu.cpu_seconds == max(run.cpu_seconds for run in records) > 0
    assert summary.most_memory.megabytes == max(run.megabytes for run in records) > 1


def test_a_judged_run_keeps_its_figures_when_pickled():
    run = contest.run(solver(WALK), str(GRID))
    assert vars(pickle.loads(pickle.dumps(run))) == vars(run) != {}


def test_a_class_that_raises_has_crashed():
    class Broken(RightHand):
        def observe(self, moved):
            raise KeyError("oops")

    summary = contest.judge(Broken, count=30)
    assert summary.rejections == {"crashed": 30}
    assert summary.failures[0].detail == "it raised KeyError('oops')"


@pytest.mark.parametrize(
    ("mazes", "files"),
    [([GRID, str(GRID)], ["0", "1"]), ({"a": GRID, "b": str(GRID)}, ["a", "b"])],
    ids=["list", "mapping"],
)
def test_given_mazes(mazes, files):
    records = []
    assert contest.judge(mazes=mazes, on_run=records.append).accepted == 2
    assert records == [(10, None, file, "accepted", len(MOVES), 350, None, None) for file in files]


def test_no_solver_is_run_if_an_exit_is_unreachable(tmp_path):
    telltale = solver("open(sys.argv[1], 'w')", tmp_path / "ran")
    with pytest.raises(InputError, match=r"mazes\[1\]: the exit cannot be reached"):
        contest.judge(telltale, mazes=[GRID, shapes.sealed(10)])
    with pytest.raises(InputError, match="the exit cannot be reached"):
        contest.run(telltale, shapes.sealed(10))
    assert not (tmp_path / "ran").exists()


UNTIL_A_WALL = "while input('N\\n') == 'ok': pass"
DAWDLE = "print('S\\n' * 400, end='')\n"
GIVING_UP = {
    "one verdict at one step": ("1 / 0", {}, 5),
    "one verdict": (UNTIL_A_WALL, {"mazes": None}, 10),
    "over budget and never out": (DAWDLE, {}, 5),
    "over budget but out": (f"{DAWDLE}print(*{MOVES!r}, sep='\\n')", {}, 12),
    "two verdicts": (f"{UNTIL_A_WALL}\nsys.exit(input('E\\n') == 'ok')", {"mazes": None}, 12),
    "told to keep going": ("1 / 0", {"keep_going": True}, 12),
}


@pytest.mark.parametrize(("code", "options", "runs"), GIVING_UP.values(), ids=GIVING_UP)
def test_a_broken_command_is_given_up(code, options, runs):
    options = {"mazes": [GRID] * 12, "count": 12, "sizes": 10} | options
    summary = contest.judge(solver(code), **options)
    assert (summary.runs, summary.accepted, summary.gave_up) == (runs, 0, runs < 12)
    with ThreadPoolExecutor(2) as pool:
        shared = contest.judge(solver(code), executor=pool, **options)
    assert (shared.runs, shared.rejections) == (runs, summary.rejections)


def add(summary, verdict, steps, size=10):
    failure = contest.Failure(size, steps, verdict, steps, "why")
    record = contest.Record(size, steps, None, verdict, steps, 350)
    summary.add(record, None if record.accepted else failure)


def test_a_run_that_was_cut_off_has_no_total_of_steps():
    before, after, late = [], [], f"{DAWDLE}print(*{MOVES!r}, sep='\\n')"
    summary = contest.judge(solver(DAWDLE * 2), mazes=[GRID] * 2, on_run=before.append)
    assert (summary.mean_steps, summary.failures[0].steps) == (None, 800)
    summary = contest.judge(solver(late), mazes=[GRID] * 2, on_run=after.append)
    assert summary.mean_steps == 400 + len(MOVES)
    assert {run.verdict for run in before + after} == {"over budget"}
    assert contest.compare(read_records(write_records(before)), after).pairs == 0
    assert contest.compare(after, after).pairs == 2


def test_the_summarys_figures():
    summary = contest.Summary()
    for steps in range(1, 201):
        add(summary, Verdict.ACCEPTED if steps <= 190 else Verdict.OVER_BUDGET, steps)
    assert summary.bands == [(10, 10, 200, 100.5, 198, 200, 150)]
    assert summary.pass_interval == pytest.approx((0.9104, 0.9726), abs=1e-4)


def test_a_rare_verdict_is_explained_however_late_it_comes():
    summary = contest.Summary()
    for verdict in [Verdict.OVER_BUDGET] * 30 + [Verdict.CRASHED] * 4:
        add(summary, verdict, 400)
    explained = [number for number, failure in enumerate(summary.failures) if failure.detail]
    assert explained == [*range(20), 30, 31, 32]


def test_the_smallest_failures_are_explained_however_late_they_come():
    summary = contest.Summary()
    for size in [50] * 20 + [60, 40, 30, 20, 45, 10]:
        add(summary, Verdict.CRASHED, 0, size)
    assert [failure.size for failure in summary.failures[20:] if failure.detail] == [40, 30, 20, 10]


@pytest.mark.parametrize(
    "options",
    [
        {"sizes": []},
        {"sizes": 9},
        {"count": 0},
        {"mazes": []},
        {"mazes": GRID},
        {"mazes": [7]},
        {"solver": []},
        {"solver": "echo 'N"},
        {"solver_memory": 0},
        {"solver_time": "2"},
    ],
    ids=repr,
)
def test_bad_requests_are_refused(options):
    with pytest.raises(InputError):
        contest.judge(**options)
