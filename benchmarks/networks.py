"""Reads a folder of further graphs.

It has a file of `u v [weight]` lines, in whole numbers, for each graph, and an index.tsv with a row
for each question. Its columns are `file`; `route`, which is path, trail or cycle; `directed`, 0 or
1; `seconds`; and `must`, which is `proved`, the least weight to reach, or empty.
"""

import csv
from typing import NamedTuple

import clew


class Question(NamedTuple):
    name: str
    edges: list
    directed: bool
    must: str = ""
    route: str = "path"
    seconds: float = 5

    def shuffled(self, rng):
        return self._replace(edges=rng.sample(self.edges, len(self.edges)))

    def solve(self, budget):
        longest = getattr(clew, f"longest_{self.route}")
        return longest(self.edges, directed=self.directed, budget=budget)


def questions(folder):
    with open(folder / "index.tsv", encoding="utf-8", newline="") as index:
        for row in csv.DictReader(index, delimiter="\t"):
            lines = (folder / row["file"]).read_text().splitlines()
            edges = [(*map(int, line.split()), 1)[:3] for line in lines]
            name, route = row["file"].removesuffix(".edges"), row["route"]
            name += "" if route == "path" else f", {route}"
            yield Question(
                name, edges, row["directed"] == "1", row["must"], route, float(row["seconds"])
            )
