"""Longest routes in graphs that are large or hard, with five seconds each.

The families are those of baselines/graph_families.py. `networks.py` reads further graphs.
"""

import json
import random
import subprocess
from importlib import import_module
from itertools import pairwise

import numpy
from scipy.sparse import coo_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from benchmarks import progress_plot
from benchmarks.baselines import graph_families
from benchmarks.harness import CLEW, Row, call, check, command, compiled, scratch
from benchmarks.longest import CAP, PEER, cp_sat, edge_lines
from benchmarks.networks import Question, questions
from clew import Budget

UNPROVED = ("dense_5000", "sparse_10000", "sparse_50000", "weighted_20000", "directed_20000")
ONLY_AN_AIM = ("one_way_13",)
QUICK = ("mesh_70", "sparse_10000", "tiers_80")
ANNEALER_MOVES = (300, 1000, 2000)
MOST_GAP = 0.03
FEW_EDGES = 5000  # below which 200 MB must do, and above which 500


def measure(quick, seed, folder=None):
    for module in "clew.longest.cutting.branch_and_cut", "psutil":  # imports are left out
        import_module(module)
    curves, rng = {}, random.Random(seed)
    further = [question.shuffled(rng) for question in (questions(folder) if folder else ())]
    for question in (*_families(quick, seed), *further):
        yield from _rows(question, curves)
    progress_plot.save(curves, scratch("progress.svg"))


def _families(quick, seed):
    for name, (directed, _) in graph_families.FAMILIES.items():
        if name in QUICK or not quick:
            must = "near" if name in UNPROVED else "" if name in ONLY_AN_AIM else "proved"
            yield Question(name, graph_families.edges(name, seed), directed, must)


def _rows(question, curves):
    name, edges, directed, _, route, limit = question
    file = scratch("hard.edges", edge_lines(edges))
    options = ["--directed"] * directed + [f"--{route}"] * (route != "path")
    words = CLEW, "longest", file, "--no-header", "--json", "--time-limit", limit, *options
    whole = command(*words, exits=(0, 3))
    answer = json.loads(whole.output)
    best, bound = answer.get("best_cost", answer["cost"]), answer["bound"]
    path = [int(vertex) for vertex in answer.get("best_path", answer["path"])]
    lines = answer.get("best_lines", answer.get("lines"))
    used = [edges[line - 1] for line in lines]
    distinct = {"path": path, "cycle": path[1:], "trail": lines}[route]
    is_route = len(set(distinct)) == len(distinct) and (route != "cycle" or path[0] == path[-1])
    check(is_route, f"{name}: not a {route}")
    for step, edge in zip(pairwise(path), used, strict=True):
        check(step == edge[:2] or (not directed and step == edge[1::-1]), f"{name}: no such edge")
    check(sum(edge[2] for edge in used) == best, f"{name}: not that weight")

    notes = [_standing(best, bound), *_promises(question, file, best, bound)]
    if whole.megabytes > (most := 200 if len(edges) < FEW_EDGES else 500):
        notes.append(f"MISSED: at most {most} MB")
    yield Row(name, "command", whole, note="; ".join(notes))

    timing = call(lambda: _watched(question))
    _, best, bound = timing.output[-1]
    if best < bound:
        curves[name] = timing.output
    if route != "path":  # the peer's model is of paths
        yield Row(name, "Python", timing, note=_standing(best, bound))
        return
    optimum, seconds = cp_sat(file, options)
    if optimum is None and best < bound:
        yield Row(name, "Python", timing, note=f"{_standing(best, bound)}; {PEER} was stopped too")
    else:
        check(optimum is None or best <= optimum <= bound, f"{name}: {PEER} gives {optimum}")
        notes = [_standing(best, bound)] + ["the peer was stopped"] * (seconds == CAP)
        notes += [f"MISSED: {PEER} proves it"] * (best < bound)
        yield Row(name, "Python", timing, PEER, seconds, 1, "; ".join(notes))


def _watched(question):
    """The seconds, the best weight and the bound at each report, and at the end."""
    reports = []
    result = question.solve(Budget(question.seconds, on_progress=reports.append))
    known = [(at.seconds, at.best_cost, at.bound) for at in reports if at.best_cost and at.bound]
    return [*known, (result.seconds, result.best_cost, result.bound)]


def _standing(best, bound):
    if best == bound:
        return f"proved: {best:,}"
    return f"{best:,} of at most {bound:,} ({1 - best / bound:.2%})"


def _promises(question, file, best, bound):
    if question.must == "proved" and best < bound:
        yield "MISSED: a proof"
    if question.must.isdigit() and best < int(question.must):
        yield f"MISSED: at least {int(question.must):,}"
    if question.must == "near" and best < (1 - MOST_GAP) * bound:
        yield f"MISSED: within {MOST_GAP:.0%} of the bound"
    if question.must == "near" and question.directed:
        cover = _best_cover(question.edges)
        yield f"{'MISSED: ' * (best < 0.97 * cover)}{best / cover:.2%} of the best cover by cycles"
    elif not question.directed and question.route == "path":
        weight, seconds = _annealed(file)
        missed = "MISSED: " * (question.must == "near" and best < 0.995 * weight)
        yield f"{missed}longest_anneal.cpp finds {weight:,} in {seconds:.2g} s"


def _annealed(file):
    """The annealer's best weight with any of its settings, and the soonest that it found that."""
    runs = []
    for moves in ANNEALER_MOVES:
        words = compiled("longest_anneal.cpp"), file, str(moves)
        weight, seconds = subprocess.check_output(words, text=True).split()
        runs.append((int(weight), float(seconds)))
    return min(runs, key=lambda run: (-run[0], run[1]))


def _best_cover(edges):
    """The most edges in disjoint cycles: an assignment in which a vertex may also take itself."""
    tails, heads, _ = numpy.array(edges).T
    own = numpy.arange(max(tails.max(), heads.max()) + 1)
    costs = numpy.concatenate([numpy.ones(len(tails)), numpy.full(len(own), 2)])
    matrix = coo_array((costs, (numpy.concatenate([tails, own]), numpy.concatenate([heads, own]))))
    rows, columns = min_weight_full_bipartite_matching(matrix.tocsr())
    return int((rows != columns).sum())
