"""The graph of all best plans, and the count of its paths.

A *node* is a search's number for a state that it reached. A *parent* of a node is one from which a
single move reaches it at its least cost. The best plans are then exactly the chains of parents
from a best goal back to a start, whose parent is `NONE`.
"""

from math import inf
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.pacer import Pacer

NONE: Final = -1


@final
class Parents:
    """Each node's parents, as a linked list that begins with the newest."""

    def __init__(self) -> None:
        self.first_link = vec[i32]()  # for each node
        self.parent = vec[i32]()  # for each link
        self.next_link = vec[i32]()

    def add(self, node: i64, parent: i64) -> None:
        while node >= len(self.first_link):
            self.first_link = append(self.first_link, i32(NONE))
        link = i64(self.first_link[node])
        if link == NONE or i64(self.parent[link]) != parent:  # two like moves make one plan
            self.first_link[node] = i32(len(self.parent))
            self.parent = append(self.parent, i32(parent))
            self.next_link = append(self.next_link, i32(link))


@final
class PlanGraph:
    """Only the nodes that lie on a best plan, numbered anew with the goals first.

    `nodes[n]` is the search's number for n. The parents of n are `parents[ends[n] : ends[n + 1]]`.
    """

    def __init__(self, known: Parents, goals: list[int], pacer: Pacer) -> None:
        self.goal_count: i64 = len(goals)
        self.nodes = vec[i32]()
        self.parents = vec[i32]()
        self.ends = vec[i32]([0])
        self._children = vec[i32]()  # how many each has
        self._numbers = vec[i32]([NONE] * len(known.first_link))
        for goal in goals:
            self._number(goal)
        while len(self.ends) <= len(self.nodes):
            link = i64(known.first_link[i64(self.nodes[len(self.ends) - 1])])
            while link != NONE:
                pacer.tick()
                parent = i64(known.parent[link])
                if parent != NONE:
                    parent = self._number(parent)
                    self._children[parent] += 1
                self.parents = append(self.parents, i32(parent))
                link = i64(known.next_link[link])
            self.ends = append(self.ends, i32(len(self.parents)))

    def _number(self, node: i64) -> i64:
        if self._numbers[node] == NONE:
            self._numbers[node] = i32(len(self.nodes))
            self.nodes = append(self.nodes, i32(node))
            self._children = append(self._children, i32(0))
        return i64(self._numbers[node])

    def count(self, pacer: Pacer) -> Any:
        """How many plans there are: infinitely many if the graph has a cycle.

        In topological order from the goals, each node hands its count of paths to its parents and
        forgets it. Counts can have thousands of digits, so only the front of that order has any.
        """
        children_left = vec[i32](self._children)
        ready = vec[i32]([i32(goal) for goal in range(self.goal_count)])
        counts: dict[int, int] = dict.fromkeys(range(self.goal_count), 1)
        done: i64 = 0
        while done < len(ready):
            node = i64(ready[done])
            paths = counts.pop(node)
            for at in range(i64(self.ends[node]), i64(self.ends[node + 1])):
                pacer.tick_on_clock()
                parent = i64(self.parents[at])
                counts[parent] = counts.get(parent, 0) + paths
                if parent != NONE:
                    children_left[parent] -= 1
                    if children_left[parent] == 0:
                        ready = append(ready, i32(parent))
            done += 1
        return counts.get(NONE, 0) if done == len(self.nodes) else inf
