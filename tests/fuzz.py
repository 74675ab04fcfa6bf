"""Fuzzes one reader with atheris, outside CI: python -m tests.fuzz graph -max_total_time=150"""

import sys
from contextlib import suppress

from clew import InputError, elevator, hops, maze
from clew.elevator.reading.plans import read_plan
from clew.elevator.writing import plan_lines
from clew.graphs import parse as parse_graph
from tests.hops.boards import boards_in
from tests.support import DATA, ROOT


def samples(prefix):
    return [path.read_text("utf-8") for path in sorted((DATA / "typed").glob(f"{prefix}*"))]


LAYOUT = elevator.generate(2, seed=1)
PLANS = [
    "".join(plan_lines(LAYOUT, elevator.solve(LAYOUT).path[:2])),
    '{"plan": [{"to": 2, "carry": ["helium microchip"]}]}',
    "1. up: HG, HM",
]
GRAPHS = [path.read_text("utf-8") for path in sorted((DATA / "misread").iterdir())]
READERS = {
    "layout": (lambda text: elevator.parse(text).diagram(), samples("elevator")),
    "plan": (lambda text: [elevator.review(LAYOUT, read_plan(text, LAYOUT).steps)], PLANS),
    "board": (hops.parse, samples("hops")),
    "boards": (lambda text: boards_in(text.encode()), samples("hops")),
    "graph": (parse_graph, samples("graph") + GRAPHS),
    "maze": (lambda text: maze.solve(maze.parse(text)), [str(maze.generate(10, 1))]),
}


def main():
    import atheris

    name, *options = sys.argv[1:]
    read, seeds = READERS[name]
    corpus = ROOT / "build" / "fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_text(seed, "utf-8")

    def try_one(data):
        with suppress(InputError):
            read(data.decode(errors="ignore"))

    atheris.instrument_all()
    atheris.Setup(
        [name, str(corpus), f"-artifact_prefix={corpus}-", "-timeout=5", *options], try_one
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
