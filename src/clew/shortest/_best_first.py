"""A*, which is Dijkstra's method when there is no heuristic.

A state is expanded again whenever a cheaper way to it turns up. Some state of a best plan is
therefore always waiting with its best cost, so any heuristic that never overestimates gives the
optimum, and the highest estimate taken so far is a lower bound.

States of equal priority share a stack, and the heap holds only the distinct priorities. Costs stay
the user's own numbers, so integers and fractions are exact at any size.
"""

from heapq import heappop, heappush
from math import inf
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from clew._pacer import Pacer
from clew.errors import InputError

ZERO: Final[Any] = 0
ONE: Final[Any] = 1
INFINITY: Final[Any] = inf


@final
@mypyc_attr(acyclic=True)  # spares the garbage collector a walk over them all
class _Way:
    """A way to a state. It never changes, so a plan is real moves even where keys merge states."""

    def __init__(self, state: Any, cost: Any, estimate: Any, parent: i64) -> None:
        self.state = state
        self.cost = cost
        self.estimate = estimate
        self.parent = parent  # its index in `expanded`
        self.is_outdone = False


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
        self.moves = moves
        self.is_goal = is_goal
        self.heuristic = heuristic
        self.tie_break = tie_break
        self.key = key
        self.is_weighted = is_weighted
        self.pacer = pacer
        self.best: dict[Any, _Way] = {}
        self.expanded: list[_Way] = []
        self.priorities: list[Any] = []
        self.stacks: dict[Any, list[_Way]] = {}
        self.spare = _Way(start, ZERO, ZERO, -1)
        self.bound: Any = 0
        self.path: list[Any] = []  # once a goal is reached
        self._reach(start, ZERO)

    def run(self) -> None:
        """Search until a goal is reached, and leave the plan in `path`; or until none can be."""
        while self.priorities:
            stack = self.stacks[self.priorities[0]]
            if not stack:
                del self.stacks[heappop(self.priorities)]
                continue
            way = stack.pop()
            if way.is_outdone:
                continue
            if self.is_goal(way.state):
                self._finish(way)
                return
            total = way.cost + way.estimate
            if total > self.bound:
                self.bound = total
            self.pacer.step_warily()
            self._expand(way)

    def cost_of(self, key: Any) -> Any:
        return self.best[key].cost

    def _expand(self, way: _Way) -> None:
        self.expanded.append(way)
        if self.is_weighted:
            for move in self.moves(way.state):
                child, cost = checked_move(way.state, move)
                self._reach(child, way.cost + cost)
        else:
            total = way.cost + ONE
            for child in self.moves(way.state):
                self._reach(child, total)

    def _reach(self, state: Any, cost: Any) -> None:
        self.pacer.chore()
        key = state if self.key is None else self.key(state)
        way = self.spare
        known = self.best.setdefault(key, way)  # one hash, whether it is new or not
        if known is way:
            way.estimate = ZERO if self.heuristic is None else self._estimate(state)
        elif cost < known.cost:
            way.estimate, known.is_outdone, self.best[key] = known.estimate, True, way
        else:
            return
        way.state, way.cost, way.parent = state, cost, len(self.expanded) - 1
        self.spare = _Way(state, ZERO, ZERO, -1)
        priority = cost + way.estimate
        if isinstance(priority, float) and priority == INFINITY:
            return
        if self.tie_break is not None:
            priority = (priority, self.tie_break(state))
        stack = self.stacks.get(priority)
        if stack is None:
            self.stacks[priority] = [way]
            heappush(self.priorities, priority)
        else:
            stack.append(way)

    def _estimate(self, state: Any) -> Any:
        estimate = self.heuristic(state)
        if estimate >= ZERO:
            return estimate
        if estimate < ZERO:
            return ZERO  # else a goal could be taken before a cheaper plan is finished
        raise InputError(f"the heuristic gives {estimate!r} for {state!r}")

    def _finish(self, way: _Way) -> None:
        self.bound = way.cost
        self.path = [way.state]
        while way.parent >= 0:
            way = self.expanded[way.parent]
            self.path.append(way.state)
        self.path.reverse()


def checked_move(state: Any, move: Any) -> tuple[Any, Any]:
    if not isinstance(move, (tuple, list)) or len(move) != 2:
        raise InputError(f"a move is a pair (state, cost), but one from {state!r} is {move!r}")
    child, cost = move if isinstance(move, tuple) else tuple(move)
    if not cost >= ZERO:
        raise InputError(
            f"the move from {state!r} to {child!r} costs {cost!r}; a cost must be 0 or more"
        )
    return child, cost
