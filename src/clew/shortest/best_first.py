"""A*, which is Dijkstra's method when there is no heuristic.

A *node* is one way of reaching a state: its last state, its cost, and the node before it. A node
never changes, so a plan is real moves even where keys merge states. Its *priority* is its cost plus
its state's estimate. The *bound* is the highest priority taken so far.

A state is expanded again whenever a cheaper node reaches it. Some state of a best plan is therefore
always waiting with its best cost, so any heuristic that never overestimates gives the optimum, and
no plan costs less than the bound.

Among nodes of equal priority the lowest *rank* goes first. That is `tie_break`, or else the
estimate, since such a node is the nearest to a goal. A node is ranked only when the bound reaches
it, and priorities that differ only by rounding are reached together.
"""

from collections.abc import Iterator
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.pacer import Pacer
from clew.shortest.arguments import states_of
from clew.shortest.arithmetic import (
    ZERO,
    add,
    add_estimate,
    checked_estimate,
    checked_move,
    compare,
    is_infinite,
    is_lower,
)
from clew.shortest.buckets import Buckets
from clew.shortest.numbering import Numbering
from clew.shortest.plan_graph import NONE, Parents

ONE: Final[Any] = 1
# A node's record in `nodes`: its state's number, the node before it, and its count of moves.
NUMBER: Final = 0
PARENT: Final = 1
DEPTH: Final = 2
RECORD: Final = 3


@final
class BestFirst:
    """With `is_weighted`, `moves` gives (state, cost) pairs; without, states that cost 1 each."""

    def __init__(
        self,
        start: Any,
        moves: Any,
        is_goal: Any,
        heuristic: Any,
        tie_break: Any,
        key: Any,
        is_weighted: bool,
        pacer: Pacer,
    ) -> None:
        self.starts = states_of(start)
        self.moves = moves
        self.is_goal = is_goal
        self.heuristic = heuristic
        self.tie_break = tie_break
        self.key = key
        self.is_weighted = is_weighted
        self.is_ranked = heuristic is not None or tie_break is not None
        self.pacer = pacer
        # For each state seen: its number, its cheapest node and its estimate.
        self.seen = Numbering(pacer.meter)
        self.cheapest = vec[i32]()
        self.estimates: list[Any] = []
        # For each node.
        self.nodes = vec[i32]()
        self.states: list[Any] = []
        self.costs: list[Any] = []
        self.all_parents: Parents | None = None  # kept only by `find_all`
        self.most_moves: i64 = 0  # in any node, and so the most roundings in its cost
        # The nodes that wait. Only an inconsistent heuristic puts any below the bound.
        self.below_bound = Buckets()  # by priority and rank
        self.at_bound = Buckets()  # by rank
        self.above_bound = Buckets()  # by priority
        self.bound: Any = ZERO
        self.goals: list[int] = []  # the nodes of the best plans found
        self.path: list[Any] = []  # the first of those plans

    def run(self) -> None:
        """Search until a goal is reached, and leave the plan in `path`; or until none can be."""
        node = self._begin()
        while node != NONE:
            if self.is_goal(self.states[node]):
                self._accept(node)
                return
            self._expand(node)
            node = self._take()

    def find_all(self, parents: Parents) -> None:
        """Reach every cheapest goal, and note every move that ties. It takes no heuristic."""
        self.all_parents = parents
        node = self._begin()
        while node != NONE:
            if self.goals and self._compare(self.costs[node], self.costs[self.goals[0]]) > 0:
                return
            if self.is_goal(self.states[node]):
                self._accept(node)
            else:
                self._expand(node)  # even at the goal's cost, since moves may be free
            node = self._take()

    def each(self) -> Iterator[tuple[Any, Any]]:
        """Every state with its cost, cheapest first. It takes no heuristic."""
        node = self._begin()
        while node != NONE:
            yield self.states[node], self.costs[node]
            self._expand(node)
            node = self._take()

    def _begin(self) -> i64:
        for state in self.starts:
            self._reach(state, ZERO, NONE, 0)
        return self._take()

    def _expand(self, node: i64) -> None:
        self.pacer.step_on_clock()
        state, so_far = self.states[node], self.costs[node]
        depth = i64(self.nodes[RECORD * node + DEPTH]) + 1
        self.most_moves = max(self.most_moves, depth)
        if self.is_weighted:
            for move in self.moves(state):
                child, cost = checked_move(state, move)
                if is_infinite(cost):
                    self.pacer.tick_on_clock()
                else:
                    self._reach(child, add(so_far, cost), node, depth)
        else:
            total = so_far + ONE
            for child in self.moves(state):
                self._reach(child, total, node, depth)

    def _reach(self, state: Any, cost: Any, parent: i64, depth: i64) -> None:
        self.pacer.tick_on_clock()
        number = self.seen.number(state if self.key is None else self.key(state))
        node: i64 = len(self.states)
        if number == len(self.cheapest):
            self.cheapest = append(self.cheapest, i32(node))
            if self.heuristic is not None:
                self.estimates.append(checked_estimate(state, self.heuristic(state)))
        elif self._improves(i64(self.cheapest[number]), cost, parent):
            self.cheapest[number] = i32(node)
            state = self.seen.values[number] if self.key is None else state  # one copy is enough
        else:
            return
        self.states.append(state)
        self.costs.append(cost)
        self.nodes = append(append(append(self.nodes, i32(number)), i32(parent)), i32(depth))
        if self.all_parents is not None:
            self.all_parents.add(node, parent)
        if self.heuristic is None:
            self._wait(node, cost)
        elif not is_infinite(estimate := self.estimates[number]):
            self._wait(node, add_estimate(cost, estimate))

    def _improves(self, rival: i64, cost: Any, parent: i64) -> bool:
        known = self.costs[rival]
        if self.all_parents is None and type(cost) is int and type(known) is int:
            return cost < known
        if self.heuristic is None and self.all_parents is None:
            return is_lower(cost, known)  # no state is expanded twice, so the last bit is free
        order = self._compare(cost, known)
        if order == 0 and self.all_parents is not None:
            self.all_parents.add(rival, parent)
        return order < 0

    def _wait(self, node: i64, priority: Any) -> None:
        order = self._compare(priority, self.bound) if self.is_ranked else 1
        if order == 0:
            self.at_bound.push(self._rank(node), node)
        elif order < 0:
            self.below_bound.push((priority, self._rank(node)), node)
        else:
            self.above_bound.push(priority, node)

    def _take(self) -> i64:
        """The next node to look at, or `NONE`."""
        while True:
            if not self.below_bound.is_empty():
                node = self.below_bound.pop()
            elif not self.at_bound.is_empty():
                node = self.at_bound.pop()
            elif not self.above_bound.is_empty():
                node = self._raise_bound()
            else:
                return NONE
            if self._is_cheapest(node):
                return node

    def _raise_bound(self) -> i64:
        """Go on to the next priority. Take its first node, and leave the others ranked."""
        above = self.above_bound
        self.bound = above.lowest_key()
        node = above.pop()
        if not (self.is_ranked and self._has_more_at_bound()):
            return node
        self.at_bound.push(self._rank(node), node)
        while self._has_more_at_bound():
            self.pacer.tick_on_clock()
            node = above.pop()
            if self._is_cheapest(node):
                self.at_bound.push(self._rank(node), node)
        return self.at_bound.pop()

    def _has_more_at_bound(self) -> bool:
        above = self.above_bound
        return not above.is_empty() and self._compare(above.lowest_key(), self.bound) == 0

    def _is_cheapest(self, node: i64) -> bool:
        return i64(self.cheapest[i64(self.nodes[RECORD * node + NUMBER])]) == node

    def _rank(self, node: i64) -> Any:
        if self.tie_break is not None:
            return self.tie_break(self.states[node])
        return self.estimates[i64(self.nodes[RECORD * node + NUMBER])]

    def _compare(self, one: Any, other: Any) -> i64:
        if one is other:  # as equal small numbers are
            return 0
        return compare(one, other, self.most_moves)

    def _accept(self, node: i64) -> None:
        self.goals.append(node)
        if len(self.goals) == 1:
            self.bound = self.costs[node]
            while node != NONE:
                self.path.append(self.states[node])
                node = i64(self.nodes[RECORD * node + PARENT])
            self.path.reverse()
