"""`clew longest`."""

import json
import os
import pty
import random
import subprocess
from decimal import Decimal

import pytest

from clew.cli.arguments import Parser
from clew.cli.longest import _gap_percent, configure
from clew.result import Result, Status
from tests.support import CLEW, DATA, clew

METRO = "from,to,minutes\n\na,b,2\na,b,5\nb,c,1\nc,a,1\nc,d,9\n"


def test_json_gives_the_edges_their_lines_and_the_graph():
    assert json.loads(
        clew("longest", "--json", "--source", "d", "--target", "b", stdin=METRO).stdout
    ) == {
        "status": "optimal",
        "cost": 15,
        "bound": 15,
        "path": ["d", "c", "a", "b"],
        "edges": [["d", "c"], ["c", "a"], ["a", "b"]],
        "lines": [7, 6, 4],
        "graph": {"vertices": 4, "edges": 5, "directed": False, "weight": "minutes"},
    }


def test_json_is_exact():
    text = clew("longest", "--json", stdin="a b 1e400\nb c 0.001").stdout
    assert json.loads(text, parse_float=Decimal)["cost"] == Decimal(f"{10**400}.001")


def test_a_terminal_is_told_what_was_read():
    screen, terminal = pty.openpty()
    words = [*CLEW, "longest", DATA / "misread" / "streets.graphml"]
    subprocess.run(words, stdout=subprocess.PIPE, stderr=terminal, timeout=120, check=True)
    os.close(terminal)
    assert b'read 4 vertices and 4 directed edges, weighted by "length"' in os.read(screen, 65536)
    os.close(screen)
    assert clew("longest", stdin=METRO).stderr == ""


@pytest.mark.parametrize(
    ("words", "cost", "lines"),
    [
        ("--cycle --through c", 7, {4, 5, 6}),
        ("--cycle --directed", 7, {4, 5, 6}),
        ("--cycle --unweighted", 3, {5, 6}),
        ("--trail --directed", 16, {5, 6, 7}),
    ],
)
def test_cycles_and_trails(words, cost, lines):
    answer = json.loads(clew("longest", "--json", *words.split(), stdin=METRO).stdout)
    assert (answer["cost"], len(answer["lines"])) == (cost, len(answer["path"]) - 1)
    assert lines <= set(answer["lines"])


def test_no_cycle():
    done = clew("longest", "--cycle", "--through", "d", "--json", stdin=METRO)
    assert (done.returncode, json.loads(done.stdout)["edges"]) == (1, [])


def test_a_gap_stops_the_search():
    file = DATA / "graphs" / "road_240_st.edges"
    done = clew("longest", file, "--json", "--gap", "50%")
    assert done.returncode == 3
    assert 0 < json.loads(done.stdout)["gap_percent"] <= 50


def test_a_stopped_search_gives_its_gap_its_edges_and_its_picture(tmp_path, ticking, capsys):
    ticking(0.001)
    rng = random.Random(0)
    edges = [(*rng.sample(range(100), 2), rng.randint(1, 999)) for _ in range(300)]
    (file := tmp_path / "graph").write_text("".join(f"{u} {v} {w}\n" for u, v, w in edges))
    parser = Parser("clew longest")
    configure(parser)
    picture = tmp_path / "best.svg"
    args = parser.parse_args([str(file), "--json", "--time-limit=0.02", f"--picture={picture}"])
    assert args.run(args) == 3
    out, err = capsys.readouterr()
    answer = json.loads(out)
    assert (answer["edges"], answer["lines"]) == ([], [])
    assert sum(edges[line - 1][2] for line in answer["best_lines"]) == answer["best_cost"] > 0
    assert f"at most {answer['gap_percent']:g}% below the optimum" in err
    assert "<svg" in picture.read_text()


def test_the_same_source_and_target_point_to_cycles():
    done = clew("longest", "--source", "a", "--target", "a", stdin=METRO)
    assert (done.returncode, done.stdout) == (0, "0\n")
    assert "--cycle --through a" in done.stderr


@pytest.mark.parametrize(
    "words",
    ["--through a", "--cycle --source a", "--cycle --trail", "--directed --undirected", "--ends a"],
)
def test_options_that_do_not_go_together(words):
    done = clew("longest", *words.split(), stdin=METRO)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("best", "bound", "gap"),
    [
        (97, 100, 3),
        (Decimal("999999.5"), 10**6, 0.01),
        (2, 3.0, 33.34),
        (-1, 5, None),
        (None, 5, None),
    ],
)
def test_the_gap_is_rounded_up(best, bound, gap):
    assert _gap_percent(Result(Status.STOPPED, [], best, bound)) == gap
