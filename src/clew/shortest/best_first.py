"""A*, which is Dijkstra's method when there is no heuristic.

A node's *priority* is its cost plus its state's estimate, or less under a gap. The *bound* is the
highest priority taken so far. A state is *reopened*, to be expanded again, whenever a cheaper node
reaches it. Some state of a best plan is therefore always waiting with its best cost, so under any
heuristic that never overestimates, no plan costs less than the bound.

Among nodes of equal priority the lowest *rank* goes first. That is `tie_break`, or else the
estimate, since such a node is the nearest to a goal. A node is ranked only when the bound reaches
it, and priorities that differ only by rounding are reached together. That affects only the order:
costs are compared exactly, and a plan stands only once no node at the bound could beat it.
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
    add_floats,
    as_float,
    checked_estimate,
    checked_move,
    compare,
    discounted,
    is_infinite,
    is_lower,
    pairs,
)
from clew.shortest.buckets import Buckets
from clew.shortest.numbering import Numbering
from clew.shortest.plan_graph import NONE
from clew.shortest.tree import Tree

ONE: Final[Any] = 1


@final
class BestFirst:
    """With `is_weighted`, `moves` gives states with their costs; without, each costs 1."""

    def __init__(
        self,
        start: Any,
        moves: Any,
        heuristic: Any,
        tie_break: Any,
        key: Any,
        is_weighted: bool,
        pacer: Pacer,
    ) -> None:
        self.starts = states_of(start)
        self.moves = moves
        self.heuristic = heuristic
        self.tie_break = tie_break
        self.key = key
        self.is_weighted = is_weighted
        self.is_ranked = heuristic is not None or tie_break is not None
        self.pacer = pacer
        self.discount = 1.0  # a goal's priority, as a fraction of its cost
        self.keeps_ties = False  # whether a way that only equals the cheapest gets a node too
        self.keeps_residues = True
        self.has_floats = False
        self.tree = Tree()
        # For each state seen: its number, its estimate and the node last expanded.
        self.seen = Numbering(pacer.meter)
        self.estimates: list[Any] = []
        self.expanded = vec[i32]()
        # The nodes that wait, in the order of taking. Reopened ones go late and cheapest first, so
        # that a state is reopened only once for each bound, however many small gains there are.
        self.below_bound = Buckets()  # by priority and rank
        self.at_bound = Buckets()  # by rank
        self.reopened = Buckets()  # by cost
        self.above_bound = Buckets()  # by priority
        self.bound: Any = ZERO
        self.goals: list[int] = []  # the nodes that reached one
        self.best: i64 = NONE  # the cheapest of those

    def run(self, is_goal: Any) -> None:
        """Search until `best` stands, or until there can be no plan."""
        tree, node = self.tree, self._begin()
        while node != NONE:
            if self.best != NONE and not self._rivals_best(node):
                if compare(self.bound, tree.costs[self.best]) > 0:
                    return
            elif is_goal(tree.states[node]):
                self.goals.append(node)
                if self.best == NONE or self._could_beat_best(node):
                    self.best = node
                if self.discount < 1.0 or not (self.keeps_ties or self.has_floats):
                    return
            else:
                self._expand(node)
            node = self._take()

    def each(self) -> Iterator[tuple[Any, Any]]:
        """Every state with its cost, cheapest first. It takes no heuristic."""
        self.keeps_residues = False  # no plan is chosen, and plain sums then come in order
        node = self._begin()
        while node != NONE:
            yield self.tree.states[node], self.tree.costs[node]
            self._expand(node)
            node = self._take()

    def best_cost(self) -> Any:
        return None if self.best == NONE else self.tree.plain_cost(self.best)

    def lowest_rival(self) -> Any:
        """The least cost plus estimate among the waiting nodes that could beat `best`, or None."""
        lowest = None
        count: i64 = len(self.estimates)
        for number in range(count):
            node, estimate = i64(self.tree.cheapest[number]), self.estimates[number]
            if node != i64(self.expanded[number]) and self._could_beat_best(node):
                total = add_estimate(self.tree.costs[node], estimate)
                if lowest is None or is_lower(total, lowest):
                    lowest = total
        return lowest

    def closest(self) -> list[Any]:
        """The way to the state with the lowest estimate; of several, to the cheapest."""
        tree, closest, lowest = self.tree, i64(NONE), None
        count: i64 = len(self.estimates)
        for number in range(count):
            node, estimate = i64(tree.cheapest[number]), self.estimates[number]
            if (
                closest == NONE
                or is_lower(estimate, lowest)
                or (estimate == lowest and is_lower(tree.costs[node], tree.costs[closest]))
            ):
                closest, lowest = node, estimate
        return tree.path_to(closest)

    def _begin(self) -> i64:
        for state in self.starts:
            self._reach(state, ZERO, 0.0, NONE)
        return self._take()

    def _expand(self, node: i64) -> None:
        self.pacer.step_on_clock()
        tree = self.tree
        state, so_far = tree.states[node], tree.costs[node]
        self.expanded[tree.number(node)] = i32(node)
        moves = self.moves(state)
        if not self.is_weighted:
            total = add(so_far, ONE)
            for child in moves:
                self._reach(child, total, 0.0, node)
        elif type(moves) is list:  # the usual case, which takes no iterator when compiled
            for move in moves:
                self._make_move(move, node, state, so_far)
        else:
            for move in pairs(state, moves):
                self._make_move(move, node, state, so_far)

    def _make_move(self, move: Any, node: i64, state: Any, so_far: Any) -> None:
        child, cost = checked_move(state, move)
        if type(cost) is int and type(so_far) is int:
            self._reach(child, so_far + cost, 0.0, node)
        elif is_infinite(cost):
            self.pacer.tick_on_clock()
        elif (type(cost) is float or type(so_far) is float) and self.keeps_residues:
            self.has_floats = True
            total, residue = add_floats(as_float(so_far), self.tree.residue(node), as_float(cost))
            self._reach(child, total, residue, node)
        else:
            self._reach(child, add(so_far, cost), 0.0, node)

    def _reach(self, state: Any, cost: Any, residue: float, parent: i64) -> None:
        self.pacer.tick_on_clock()
        tree = self.tree
        number = self.seen.number(state if self.key is None else self.key(state))
        if number == len(self.expanded):
            if self.heuristic is not None:
                self.estimates.append(checked_estimate(state, self.heuristic(state)))
            self.expanded = append(self.expanded, i32(NONE))
            self._wait(tree.add_cheapest(number, state, cost, residue, parent), number, cost, False)
        elif tree.is_improved(number, cost, residue):
            state = self.seen.values[number] if self.key is None else state  # one copy is enough
            node = tree.add_cheapest(number, state, cost, residue, parent)
            self._wait(node, number, cost, self.expanded[number] != NONE)
        elif self.keeps_ties and compare(cost, tree.costs[i64(tree.cheapest[number])]) == 0:
            tree.add(number, None, cost, residue, parent)

    def _wait(self, node: i64, number: i64, cost: Any, is_reopened: bool) -> None:
        priority = cost
        if self.heuristic is not None:
            estimate = self.estimates[number]
            if is_infinite(estimate):
                return
            priority = add_estimate(cost, estimate)
            # Without its discount, a reopened state waits until the bound needs it. Most never do.
            if self.discount < 1.0 and not is_reopened:
                priority = discounted(priority, cost, estimate, self.discount)
        order = compare(priority, self.bound) if self.is_ranked or is_reopened else i64(1)
        if order > 0:
            self.above_bound.push(priority, node)
        elif is_reopened:
            self.reopened.push((cost, self.tree.residue(node)), node)
        elif order == 0:
            self.at_bound.push(self._rank(node), node)
        else:
            self.below_bound.push((priority, self._rank(node)), node)

    def _take(self) -> i64:
        """The next node to look at, or `NONE`."""
        while True:
            if not self.below_bound.is_empty():
                node = self.below_bound.pop()
            elif not self.at_bound.is_empty():
                node = self.at_bound.pop()
            elif not self.reopened.is_empty():
                node = self.reopened.pop()
            elif not self.above_bound.is_empty():
                node = self._raise_bound()
            else:
                return NONE
            if self.tree.is_cheapest(node):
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
            if self.tree.is_cheapest(node):
                self.at_bound.push(self._rank(node), node)
        return self.at_bound.pop()

    def _has_more_at_bound(self) -> bool:
        above = self.above_bound
        return not above.is_empty() and compare(above.lowest_key(), self.bound) == 0

    def _rank(self, node: i64) -> Any:
        if self.tie_break is not None:
            return self.tie_break(self.tree.states[node])
        return self.estimates[self.tree.number(node)]

    def _rivals_best(self, node: i64) -> bool:
        if self.keeps_ties:  # even at the best plan's cost, since moves may be free
            return compare(self.tree.costs[node], self.tree.costs[self.best]) <= 0
        return self._could_beat_best(node)

    def _could_beat_best(self, node: i64) -> bool:
        """Whether a plan through the node might be cheaper. Only the estimate counts as rounded."""
        tree = self.tree
        estimate = ZERO if self.heuristic is None else self.estimates[tree.number(node)]
        if is_infinite(estimate):
            return False
        if tree.has_float(node, self.best):
            left = tree.difference(self.best, node)
            return left > 0.0 and compare(estimate, left) < 0
        return compare(add_estimate(tree.costs[node], estimate), tree.costs[self.best]) < 0
