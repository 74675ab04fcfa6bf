"""Reading graphs: each format beside the library that a user would otherwise read it with."""

import io
import random

import networkx
import scipy.io

from benchmarks.harness import CLEW, Row, call, check, command, growth, scratch, start_row
from clew.budget import Meter
from clew.graphs import parse
from clew.graphs.sources import edge_list


def _graph(rng, size):
    """A random tree, whose longest path takes little time beside the reading."""
    graph = networkx.Graph()
    edges = ((rng.randrange(at), at, rng.randint(1, 9999) / 10) for at in range(1, size + 1))
    graph.add_weighted_edges_from(edges)
    return graph


def _lines(graph, form, shift=0):
    edges = graph.edges(data="weight")
    return "".join(form.format(u + shift, v + shift, weight) + "\n" for u, v, weight in edges)


def _matrix_market(graph):
    scipy.io.mmwrite(
        file := io.BytesIO(), networkx.to_scipy_sparse_array(graph), symmetry="symmetric"
    )
    return file.getvalue().decode()


def _weighted_list(text, skipped=0, **options):
    return networkx.parse_edgelist(text.splitlines()[skipped:], data=[("weight", float)], **options)


def _generated(generate):
    return lambda graph: "\n".join(generate(graph))


# How to write each format, and how networkx gets a graph from it.
FORMATS = {
    "an edge list": (lambda graph: _lines(graph, "{} {} {}"), _weighted_list),
    "an edge list without weights": (
        lambda graph: _lines(graph, "{} {}"),
        lambda text: networkx.parse_edgelist(text.splitlines(), data=False),
    ),
    "CSV": (
        lambda graph: "from,to,km\n" + _lines(graph, "Town {},Town {},{}"),
        lambda text: _weighted_list(text, 1, delimiter=","),
    ),
    "networkx's edge list": (
        _generated(networkx.generate_edgelist),
        lambda text: networkx.parse_edgelist(text.splitlines()),
    ),
    "Matrix Market": (
        _matrix_market,
        lambda text: networkx.from_scipy_sparse_array(scipy.io.mmread(io.StringIO(text))),
    ),
    "DIMACS": (
        lambda graph: f"p sp {len(graph)} {len(graph) - 1}\n" + _lines(graph, "a {} {} {}", 1),
        lambda text: _weighted_list(text.replace("a ", ""), 1),
    ),
    "GraphML": (_generated(networkx.generate_graphml), networkx.parse_graphml),
    "GML": (_generated(networkx.generate_gml), networkx.parse_gml),
    "Pajek": (_generated(networkx.generate_pajek), networkx.parse_pajek),
}


def _beside_networkx(name, text, read, size):
    parse(FORMATS[name][0](networkx.Graph([(0, 1, {"weight": 1})])))  # imports the reader
    ours = call(lambda: len(parse(text).tails), 2)
    theirs = call(lambda: read(text).number_of_edges(), 2)
    check(ours.output == theirs.output == size, f"the edges of {name}")
    return Row(f"parse {name} of {size:,} edges", "Python", ours, "networkx", theirs.seconds)


def _from_memory(name, source, size):
    timing = call(lambda: len(edge_list(source, "weight", None, "path", Meter()).tails), 2)
    check(timing.output == size, f"the edges of {name}")
    return Row(f"take {name} of {size:,} edges", "Python", timing)


def measure(quick, seed):
    rng = random.Random(seed)
    size = 5_000 if quick else 30_000
    graph = _graph(rng, size)
    for name, (write, read) in FORMATS.items():
        yield _beside_networkx(name, write(graph), read, size)
    yield _from_memory("a networkx graph", graph, size)
    yield _from_memory("a list", list(graph.edges(data="weight")), size)
    yield _from_memory("a sparse matrix", networkx.to_scipy_sparse_array(graph), size)

    small = _graph(rng, 20)
    for name in "an edge list", "CSV":
        file = scratch("reading_small", FORMATS[name][0](small))
        yield start_row(f"longest, {name} of 20 edges", command(CLEW, "longest", file, repeat=15))
    timings = []
    for count in size, 10 * size:
        file = scratch("reading_large", FORMATS["CSV"][0](_graph(rng, count)))
        timings.append(command(CLEW, "longest", file, "--json"))
        check(f'"edges": {count},' in timings[-1].output, "the edges of a large CSV")
    job = f"longest --json, a tree as CSV of {10 * size:,} edges"
    yield Row(job, "command", timings[1], note=growth(*timings))
