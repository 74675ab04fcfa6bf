"""Breadth-first search, a layer at a time.

States are numbered as they are seen, so the list of them is also the queue. A state is tested for
the goal when it is first seen, which saves the whole last layer.
"""

from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.pacer import Pacer
from clew.shortest.numbering import Numbering


@final
class Wave:
    """The states from `expanded` on are `depth` moves from the start."""

    def __init__(self, start: Any, successors: Any, key: Any, pacer: Pacer) -> None:
        self.successors = successors
        self.key = key
        self.pacer = pacer
        self.seen = Numbering(pacer.meter)
        self.seen.number(start if key is None else key(start))
        # Under a key, only the first state seen of each class is expanded, so plans are real.
        self.states: list[Any] = self.seen.values if key is None else [start]
        self.parents = vec[i32]([-1])
        self.expanded: i64 = 0
        self.depth: int = 0

    def width(self) -> int:
        return len(self.states) - self.expanded

    def has_seen(self, state: Any) -> bool:
        return self.seen.number(state, False) >= 0

    def advance(self, is_goal: Any) -> bool:
        """Go one layer further. If that finds a goal, stop with it as the last of `states`."""
        seen, successors, key, pacer = self.seen, self.successors, self.key, self.pacer
        end: i64 = len(self.states)
        for parent in range(self.expanded, end):
            pacer.step_on_clock()
            for child in successors(self.states[parent]):
                pacer.tick()
                if seen.number(child if key is None else key(child)) == len(self.parents):
                    self.parents = append(self.parents, i32(parent))
                    if key is not None:
                        self.states.append(child)
                    if is_goal(child):
                        return True
        self.expanded = end
        self.depth += 1
        return False

    def path_to(self, state: Any) -> list[Any]:
        path: list[Any] = []
        number = self.seen.number(state if self.key is None else self.key(state))
        while number >= 0:
            path.append(self.states[number])
            number = i64(self.parents[number])
        return path[::-1]
