"""Graphs in a short notation, so that a test can state the right one beside its file."""

from decimal import Decimal

from clew.graphs import parse


def edges_of(graph):
    edges = zip(graph.tails, graph.heads, graph.weights, strict=True)
    return [(graph.names[tail], graph.names[head], weight) for tail, head, weight in edges]


def edges_in(text, **options):
    return edges_of(parse(text, **options))


def edges(notation):
    """The edges of `a|b|2.5 / b|c`, where a missing weight is 1."""
    rows = [edge.split("|") for edge in notation.split(" / ")]
    return [(tail, head, Decimal(*weight or "1")) for tail, head, *weight in rows]


def cases(table):
    """Parameters for pytest, from `{id: values}`."""
    return {"argvalues": list(table.values()), "ids": list(table)}
