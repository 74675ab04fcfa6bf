"""Circuits for testing one method at a time, and a check of circuits that knows no method."""

from collections import Counter
from itertools import islice

import networkx as nx

from clew.budget import Meter
from clew.graphs.edge_list import from_edges
from clew.longest import portfolio
from clew.longest.circuit import HUB, Circuit
from clew.longest.graph import NO_EDGE
from clew.longest.improve.splice import plain_preferences, splice
from clew.longest.solving import solve
from clew.pacer import Pacer
from tests.longest.methods import substitute

KINDS = ["path", "directed", "trail"]


def pacer():
    return Pacer(Meter())


def circuits_of(graph, source, target, trail):
    """Fresh copies of the circuits that the engine makes and solves for a problem."""
    found = []

    def note(circuit, pacer):
        found.append(Circuit(circuit.graph, circuit.required, circuit.trail, None))
        return portfolio.solve_depth_first(circuit, pacer)

    with substitute(note):
        solve(graph, source, target, trail, Meter())
    return found


def largest_circuit(edges, kind, source=None, target=None):
    """The circuit of a graph's largest block, with a first answer. Others are given up unsolved."""
    found = []

    def note(circuit, pacer):
        found.append(Circuit(circuit.graph, circuit.required, circuit.trail, None))
        for each in circuit, found[-1]:
            splice(each, plain_preferences(each), 0, pacer)
        circuit.tighten(circuit.best)
        return iter(())

    with substitute(note):
        solve(from_edges((), edges, kind == "directed"), source, target, kind == "trail", Meter())
    return max(found, key=lambda circuit: len(circuit.weights))


def copy_of(circuit):
    return Circuit(circuit.graph, circuit.required, circuit.trail, None)


def finish(method, circuit):
    for _ in method(circuit, pacer()):
        pass
    return circuit


def run_checked(turns, circuit, count):
    """Take so many turns, and check each circuit that is offered as the best."""
    checked = None
    for _ in islice(turns, count):
        if circuit.heaviest is not checked:
            check(circuit, checked := circuit.heaviest)
        if circuit.is_solved():
            break


def check(circuit, edges):
    graph = circuit.graph
    pairs = [(graph.tails[edge], graph.heads[edge]) for edge in edges]
    used = (nx.MultiDiGraph if graph.directed else nx.MultiGraph)(pairs)
    degrees = Counter(vertex for pair in pairs for vertex in pair)
    assert len(set(edges)) == len(edges) >= (3 if graph.directed else 2)
    assert nx.is_eulerian(used)
    assert degrees[HUB] == 2
    assert circuit.trail or set(degrees.values()) == {2}
    assert circuit.required in (NO_EDGE, *edges)
