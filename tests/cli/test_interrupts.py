"""Ctrl-C during a search. The command sends it to itself, at a set point of the work."""

import json
import random
import subprocess
import sys

import networkx
import pytest

from clew import elevator, hops

PROGRAM = """
import itertools, signal, sys
import clew.budget, clew.cli.main

presses, charge, calls = int(sys.argv[1]), clew.budget.Meter.charge, itertools.count()
clew.budget.PROGRESS_INTERVAL = 0

def press_keys(meter, states=0):
    if meter.expanded >= int(sys.argv[2]) and next(calls) == 0:
        for _ in range(presses):
            signal.raise_signal(signal.SIGINT)
    return charge(meter, states)

clew.budget.Meter.charge = press_keys
raise SystemExit(clew.cli.main.main(sys.argv[3:]))
"""


def interrupted(line, stdin, after_states, presses=1):
    words = [sys.executable, "-c", PROGRAM, str(presses), str(after_states), *line.split()]
    done = subprocess.run(words, input=stdin, capture_output=True, text=True, timeout=120)
    assert done.returncode == 130 and "interrupted" in done.stderr
    return done


def weighted_grid():
    rng, grid = random.Random(0), networkx.grid_2d_graph(30, 30)
    edges = networkx.convert_node_labels_to_integers(grid).edges
    return "".join(f"v{u} v{v} {rng.randint(20, 600)}\n" for u, v in edges)


@pytest.mark.parametrize("kind", ["", "--cycle"])
def test_a_graphs_search_gives_its_best_and_its_bound(kind):
    done = interrupted(f"longest --json {kind}", weighted_grid(), 20_000)
    found = json.loads(done.stdout)
    assert (found["status"], found["cost"]) == ("stopped", None)
    assert 0 < found["best_cost"] < found["bound"]
    assert f"best so far {found['best_cost']}, bound {found['bound']}" in done.stderr


def test_an_elevators_bound_is_true():
    layout = elevator.generate(6, 1)._replace(capacity=3)
    found = json.loads(interrupted("elevator solve --capacity 3 --json", str(layout), 0).stdout)
    assert found["status"] == "stopped" and found["bound"] <= elevator.solve(layout).cost


def test_a_batch_keeps_its_answers_and_ends_with_the_interrupted_board():
    easy, hard = "1010000000000", hops.generate(tip=8, pieces=110, seed=1).cells
    done = interrupted("hops solve --rules long --json", f"{easy}\n{hard}\n{easy}\n", 1000)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["status"], second["status"]) == ("optimal", "stopped")
    assert hops.verify(hops.parse(hard), second["best_path"], rules="long") is None


def test_a_second_ctrl_c_leaves_at_once():
    done = interrupted("longest --json", weighted_grid(), 0, presses=2)
    assert (done.stdout, done.stderr) == ("", "interrupted\n")
