"""Which plans count as equally cheap.

Exact costs tie only if they are equal. But 0.1 + 0.2 is meant to tie with 0.3, so a way to a state
also ties with the cheapest one if the rounding of its floats explains its *excess* over that:

- Moves that both ways begin with explain nothing, however many or dear they are.
- A plan's excess is the sum of those of its steps. That must be explained too, or near ties would
  pile up along a long plan.
"""

from math import inf
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from clew.pacer import Pacer
from clew.shortest.arithmetic import ROUNDING, as_float, compare
from clew.shortest.plan_graph import NONE, Parents
from clew.shortest.tree import Tree


@final
class Ties:
    """`tree` must have a node for each move that came near to the cheapest way to its state."""

    def __init__(self, tree: Tree, pacer: Pacer) -> None:
        self.tree = tree
        self.pacer = pacer

    def parents(self) -> Parents:
        """For each state's cheapest node, the last steps of all the ways that tie with it."""
        tree, parents = self.tree, Parents()
        count: i64 = len(tree.states)
        worst = vec[float]([0.0] * count)  # the greatest excess of the plans that reach a node
        for node in range(count):
            self.pacer.tick()
            parent, cheapest = tree.parent(node), i64(tree.cheapest[tree.number(node)])
            if parent == NONE or tree.is_cheapest(parent):
                excess = self._excess(node, cheapest, 0.0 if parent == NONE else worst[parent])
                if excess != inf:
                    parents.add(cheapest, parent)
                    worst[cheapest] = max(worst[cheapest], excess)
        return parents

    def goals(self, reached: list[int], best: i64) -> list[int]:
        """Those of the goals' nodes that tie with the best."""
        return [
            goal
            for goal in reached
            if self.tree.is_cheapest(goal) and self._excess(goal, best, 0.0) != inf
        ]

    def _excess(self, node: i64, best: i64, inherited: float) -> float:
        """What `node` costs more than `best`, plus `inherited`; infinity if that is no tie."""
        tree = self.tree
        if node == best:
            return inherited
        if compare(tree.costs[node], tree.costs[best]) != 0:
            return inf
        if not tree.has_float(node, best):
            return inherited
        step = tree.difference(node, best)
        if inherited + step > ROUNDING * as_float(tree.costs[best]):
            return inf
        return inherited + step if self._differ_over(node, best, step / ROUNDING) else inf

    def _differ_over(self, node: i64, best: i64, cost: float) -> bool:
        """Whether the two ways part at least this far before their ends."""
        later, earlier = node, best
        while later != earlier:
            self.pacer.tick()
            later, earlier = self.tree.parent(max(later, earlier)), min(later, earlier)
            if later == NONE or self.tree.difference(best, later) >= cost:
                return True
        return False
