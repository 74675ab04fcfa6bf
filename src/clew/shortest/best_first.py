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

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.errors import InputError
from clew.pacer import Pacer
from clew.shortest.numbering import Numbering

ZERO: Final[Any] = 0
ONE: Final[Any] = 1
INFINITY: Final[Any] = inf
NONE: Final = -1
# A way is a record of three numbers: its state's, the way before it, and the next in its stack.
STATE: Final = 0
PARENT: Final = 1
BELOW: Final = 2


@final
class _Stack:
    def __init__(self) -> None:
        self.top: i64 = NONE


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
        self.seen = Numbering(pacer.meter)
        self.best = vec[i32]()  # for each state seen, its cheapest way
        self.estimates: list[Any] = []  # and its heuristic
        # For each way. A way never changes, so a plan is real moves even where keys merge states.
        self.ways = vec[i32]()
        self.states: list[Any] = []
        self.costs: list[Any] = []
        self.priorities: list[Any] = []
        self.stacks: dict[Any, _Stack] = {}
        self.bound: Any = 0
        self.path: list[Any] = []  # once a goal is reached
        self._reach(start, ZERO, NONE)

    def run(self) -> None:
        """Search until a goal is reached, and leave the plan in `path`; or until none can be."""
        while self.priorities:
            stack = self.stacks[self.priorities[0]]
            way = stack.top
            if way == NONE:
                del self.stacks[heappop(self.priorities)]
                continue
            stack.top, number = i64(self.ways[3 * way + BELOW]), i64(self.ways[3 * way + STATE])
            if i64(self.best[number]) != way:
                continue
            if self.is_goal(self.states[way]):
                self._finish(way)
                return
            total = self.costs[way] + self.estimates[number]
            if total > self.bound:
                self.bound = total
            self.pacer.step_on_clock()
            self._expand(way)

    def cost_of(self, key: Any) -> Any:
        return self.costs[i64(self.best[self.seen.number(key)])]

    def _expand(self, way: i64) -> None:
        state, so_far = self.states[way], self.costs[way]
        if self.is_weighted:
            for move in self.moves(state):
                child, cost = checked_move(state, move)
                self._reach(child, so_far + cost, way)
        else:
            total = so_far + ONE
            for child in self.moves(state):
                self._reach(child, total, way)

    def _reach(self, state: Any, cost: Any, parent: i64) -> None:
        self.pacer.tick()
        number = self.seen.number(state if self.key is None else self.key(state))
        way: i64 = len(self.states)
        if number == len(self.best):
            self.best = append(self.best, i32(way))
            self.estimates.append(ZERO if self.heuristic is None else self._estimate(state))
        elif cost < self.costs[i64(self.best[number])]:
            self.best[number] = i32(way)
            state = self.seen.values[number] if self.key is None else state  # one copy is enough
        else:
            return
        self.states.append(state)
        self.costs.append(cost)
        below = self._push(way, state, cost + self.estimates[number])
        self.ways = append(append(append(self.ways, i32(number)), i32(parent)), i32(below))

    def _push(self, way: i64, state: Any, priority: Any) -> i64:
        """Returns the way that is now below it."""
        if isinstance(priority, float) and priority == INFINITY:
            return NONE
        if self.tie_break is not None:
            priority = (priority, self.tie_break(state))
        stack = self.stacks.get(priority)
        if stack is None:
            stack = self.stacks[priority] = _Stack()
            heappush(self.priorities, priority)
        below, stack.top = stack.top, way
        return below

    def _estimate(self, state: Any) -> Any:
        estimate = self.heuristic(state)
        if estimate >= ZERO:
            return estimate
        if estimate < ZERO:
            return ZERO  # else a goal could be taken before a cheaper plan is finished
        raise InputError(f"the heuristic gives {estimate!r} for {state!r}")

    def _finish(self, way: i64) -> None:
        self.bound = self.costs[way]
        while way != NONE:
            self.path.append(self.states[way])
            way = i64(self.ways[3 * way + PARENT])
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
