"""Solves a problem bag by bag, from the leaves of its tree decomposition to the root.

Each link belongs to the bag of the first of its ends to be eliminated. A bag joins the tables of
its links and of its children, and forgets its vertex. So the work grows only with the number of
bags, but exponentially with their width. Unlike the sweep, it gives no bound before the end.
"""

from collections.abc import Iterator
from typing import Final, final

from clew.longest.graph import NO_EDGE, filled, grouped
from clew.longest.links import Links
from clew.longest.problem import Problem
from clew.longest.treewidth.elimination import WIDEST, Elimination
from clew.longest.treewidth.tables import NO_SLOT, Join, Table, link_table
from clew.pacer import Pacer

TURN: Final = 50_000  # work
JOIN_WORK: Final = 60
MOST_ROWS: Final = 1_000_000  # in a table


@final
class TreeSearch:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        self.problem = problem
        self.pacer = pacer

    def turns(self) -> Iterator[int]:
        """It ends early if the graph is too wide."""
        graph = self.problem.graph
        if len(graph.tails) > 2 * (WIDEST + 1) * graph.size:  # more than its bags could own
            return
        elimination = Elimination(graph, self.pacer)
        yield from elimination.turns()
        if elimination.is_complete():
            yield from self._solve_bags(elimination)

    def _solve_bags(self, elimination: Elimination) -> Iterator[int]:
        problem, links = self.problem, Links(self.problem.graph)
        slots, owners = elimination.slots(), filled(links.count, 0)
        for link in range(links.count):
            owners[link] = elimination.first_of(
                [links.vertices[2 * link], links.vertices[2 * link + 1]]
            )
        owned = grouped(problem.graph.size, owners)
        children: dict[int, list[Table]] = {}
        work = 0
        for vertex in elimination.order:
            tables = children.pop(vertex, [])
            for link in owned.members(vertex):
                tables.append(
                    link_table(problem, links.edges[2 * link], links.edges[2 * link + 1], slots)
                )
            tables.sort(key=_rows, reverse=True)
            table = (
                link_table(problem, NO_EDGE, NO_EDGE, slots) if len(tables) < 2 else tables.pop()
            )
            while tables:
                other = tables.pop()
                join = Join(problem, table, other, NO_SLOT if tables else slots[vertex], self.pacer)
                table = join.table
                work += JOIN_WORK
                for row in range(_rows(join.smaller)):
                    work += join.try_row(row)
                    if _rows(table) > MOST_ROWS:
                        return
                    if work > TURN:
                        yield work
                        work = 0
            children.setdefault(
                elimination.first_of(list(elimination.neighbours[vertex])), []
            ).append(table)
        problem.tighten(problem.best)
        yield work


def _rows(table: Table) -> int:
    return len(table.parts)
