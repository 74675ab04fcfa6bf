"""What the tests of pictures share: things to draw, and a way to read what was drawn."""

import random
import re
from functools import cache
from itertools import pairwise
from xml.etree import ElementTree

import networkx

from clew import Result, Status, elevator, hops, maze
from clew.graphs import picture as graph_picture
from clew.graphs.edge_list import from_edges
from clew.graphs.picture.route import edges_along
from tests.support import DATA

HOSTILE = "</script><img/src=x/onerror=console.error(1)>&\x01"
TASKS = [
    *("collect_requirements", "design_the_database", "write_the_backend", "write_the_frontend"),
    *("integration_testing", "security_review", "user_acceptance_test", "deploy_to_production"),
    "celebrate",
]
TRACEBACK = 'it exited\nits stderr ends:\n  File "a.py", line 1\n    f(<b>)\nZeroDivisionError'


def texts(picture):
    return [text for text, _ in placed_texts(picture)]


def placed_texts(picture):
    """Each text of the SVG file, with its middle as a complex number."""

    def walk(element, origin):
        if shift := re.match(r"translate\((\S+) (\S+?)\)", element.get("transform", "")):
            origin += complex(float(shift[1]), float(shift[2]))
        if element.tag.endswith("}text"):
            y = float(element.get("y")) - 0.35 * float(element.get("font-size"))
            yield element.text, origin + complex(float(element.get("x")), y)
        for child in element if element.get("display") != "none" else ():
            yield from walk(child, origin)

    return list(walk(ElementTree.fromstring(picture.svg()), 0))


def walked(edges, path, directed=False, status=Status.OPTIMAL, positions=None):
    """The arguments of a graph's picture. Each step takes the heaviest edge that is left."""
    if isinstance(edges, str):
        rows = (edge.split() for edge in edges.split(","))
        edges, path = [(u, v, *map(int, weight)) for u, v, *weight in rows], path.split()
    graph = from_edges([], [(*edge, 1)[:3] for edge in edges], directed)
    if positions:
        graph = graph._replace(positions=[positions[name] for name in graph.names])
    cost = sum(graph.weights[edge] for edge in edges_along(graph, list(path), []))
    return graph, Result(status, list(path), cost, cost + 5, reason="time ran out")


def from_networkx(graph):
    """The graph, with the walk that a depth-first search begins with."""
    order = list(networkx.dfs_preorder_nodes(graph, next(iter(graph))))
    steps = next((n for n, step in enumerate(pairwise(order)) if step not in graph.edges), None)
    path = order if steps is None else order[: steps + 1]
    return walked(list(graph.edges(data="weight", default=1)), path)


SMALL_GRAPHS = {
    "crossing weights": lambda: walked("a b 1, b c 2, c d 3, d a 4, a c 5, b d 6", "b d a c"),
    "Königsberg": lambda: walked(
        "North Isle, North Isle, South Isle, South Isle, North East, South East, Isle East",
        "North Isle North East South Isle South",
    ),
    "nine tasks": lambda: walked([(*ends, 12) for ends in pairwise(TASKS)], TASKS, True),
    "loops and opposites": lambda: walked(
        "a b 3, b a 5, b c 2, c c 4, c c 7, c d 1, d b 8, c d 12, x y 1", "c d b a", True
    ),
    "five all joined": lambda: walked(
        [(u, v, 100 * u + v) for u in range(1, 6) for v in range(1, u)], [1, 2, 3, 4, 5, 1]
    ),
    "wide letters": lambda: walked(
        "東京都 WWWWWW 1, WWWWWW Москва 22, Москва 東京都 3", "東京都 Москва"
    ),
    "grid": lambda: from_networkx(networkx.grid_2d_graph(5, 4)),
    "families": lambda: from_networkx(networkx.florentine_families_graph()),
    "karate": lambda: from_networkx(networkx.karate_club_graph()),
}


def solved(puzzle, model, **options):
    return model, puzzle.solve(model, **options)


def part_two():
    return elevator.parse((DATA / "typed" / "elevator_real.txt").read_text("utf-8"), part=2)


def word_chain(steps):
    path = random.Random(1).choices("abcdefghijkl", k=steps + 1)
    return walked(list(pairwise(path)), path, True)


def crashed():
    grid = maze.generate(12, 1)
    return grid, maze.Run(maze.Verdict.CRASHED, 12, 2, "NE", TRACEBACK)


def looping():
    grid = maze.generate(12, 1)
    return grid, maze.verify(grid, maze.solve(grid).moves[:15] + "NS" * 300)


# For each kind of picture, small and large: the module that draws it, and its arguments.
KINDS = {
    "maze": lambda: (maze, solved(maze, maze.generate(10, 1))),
    "large maze": lambda: (maze, solved(maze, maze.generate(200, 1))),
    "crashed run": lambda: (maze, crashed()),
    "hops": lambda: (hops, solved(hops, hops.generate(pieces=45, seed=9))),
    "large star": lambda: (hops, solved(hops, hops.generate(tip=8, pieces=110, seed=1))),
    "short plan": lambda: (elevator, solved(elevator, elevator.generate(3, 2))),
    "part two": lambda: (elevator, solved(elevator, part_two())),
    "30 pairs": lambda: (elevator, solved(elevator, elevator.generate(30, 1))),
    "300 pairs": lambda: (elevator, solved(elevator, elevator.generate(300, 1))),
    "graph": lambda: (graph_picture, SMALL_GRAPHS["nine tasks"]()),
    "long trail": lambda: (graph_picture, word_chain(1500)),
    "large graph": lambda: (graph_picture, from_networkx(networkx.grid_2d_graph(40, 30))),
}


@cache
def drawn(kind):
    module, arguments = KINDS[kind]()
    return module.draw(*arguments)


@cache
def replayed(kind):
    module, arguments = KINDS[kind]()
    return module.replay(*arguments)
