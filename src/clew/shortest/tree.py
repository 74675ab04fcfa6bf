"""The tree that a best-first search grows.

A *node* is one way of reaching a state: its last state, its cost, and the node before it. A node
never changes, so a plan is real moves even where keys merge states. Nodes and states are both
numbered in the order in which they come.
"""

from math import fsum, inf
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.shortest.arithmetic import as_float, is_lower
from clew.shortest.plan_graph import NONE

# A node's record in `_records`.
NUMBER: Final = 0
PARENT: Final = 1
RECORD: Final = 2
LAST_I32: Final = 2**31 - 1


@final
class Tree:
    def __init__(self) -> None:
        # For each state.
        self.cheapest = vec[i32]()
        self._least_costs = vec[i32]()  # that node's, if a small integer: quicker to fetch
        # For each node.
        self.states: list[Any] = []
        self.costs: list[Any] = []
        self._records = vec[i32]()
        self._residues = vec[float]()  # only up to the last that is not 0

    def add(self, number: i64, state: Any, cost: Any, residue: float, parent: i64) -> i64:
        node: i64 = len(self.states)
        self.states.append(state)
        self.costs.append(cost)
        self._records = append(append(self._records, i32(number)), i32(parent))
        if residue != 0.0:
            while len(self._residues) < node:
                self._residues = append(self._residues, 0.0)
            self._residues = append(self._residues, residue)
        return node

    def add_cheapest(self, number: i64, state: Any, cost: Any, residue: float, parent: i64) -> i64:
        """Add the first way to a state, or one that improves on the cheapest."""
        node, least = self.add(number, state, cost, residue, parent), i32(NONE)
        if type(cost) is int and cost <= LAST_I32:
            least = i32(cost)
        if number == len(self.cheapest):
            self.cheapest = append(self.cheapest, i32(node))
            self._least_costs = append(self._least_costs, least)
        else:
            self.cheapest[number], self._least_costs[number] = i32(node), least
        return node

    def number(self, node: i64) -> i64:
        """That of the node's state."""
        return i64(self._records[RECORD * node + NUMBER])

    def parent(self, node: i64) -> i64:
        return i64(self._records[RECORD * node + PARENT])

    def residue(self, node: i64) -> float:
        return self._residues[node] if node < len(self._residues) else 0.0

    def is_cheapest(self, node: i64) -> bool:
        return i64(self.cheapest[self.number(node)]) == node

    def is_improved(self, number: i64, cost: Any, residue: float) -> bool:
        """Whether this is less than the state's least cost so far, by however little."""
        least = int(self._least_costs[number])
        if least != NONE and type(cost) is int:
            return cost < least
        node = i64(self.cheapest[number])
        known = self.costs[node]
        return is_lower(cost, known) or (residue < self.residue(node) and bool(cost == known))

    def has_float(self, one: i64, other: i64) -> bool:
        return type(self.costs[one]) is float or type(self.costs[other]) is float

    def difference(self, one: i64, other: i64) -> float:
        """How much more `one` costs. It is accurate even if the two are nearly equal."""
        rounded = as_float(self.costs[one]) - as_float(self.costs[other])
        return rounded + (self.residue(one) - self.residue(other))

    def path_to(self, node: i64) -> list[Any]:
        """The states from a start to this node, or none for `NONE`."""
        return [self.states[step] for step in self._nodes_to(node)]

    def plain_cost(self, node: i64) -> Any:
        """The node's cost as its user would get it, by adding the moves' costs one by one."""
        if type(self.costs[node]) is not float or self.costs[node] == inf:
            return self.costs[node]
        total = before = residue = 0.0
        for step in self._nodes_to(node):
            cost = as_float(self.costs[step])
            total += fsum((cost, self.residue(step), -before, -residue))
            before, residue = cost, self.residue(step)
        return total

    def _nodes_to(self, node: i64) -> list[int]:
        nodes: list[int] = []
        while node != NONE:
            nodes.append(node)
            node = self.parent(node)
        return nodes[::-1]
