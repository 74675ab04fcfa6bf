"""Breadth-first search, a layer at a time.

A state is tested for the goal when it is first seen, which saves the whole last layer. Each state
is hashed once for each move that leads to it: `setdefault` both asks and inserts.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from clew._pacer import Pacer

NO_PARENT: Final = object()  # None may be a state


@final
class Wave:
    """`layer` holds the states that are `depth` moves from the start."""

    def __init__(self, start: Any, successors: Any, key: Any, pacer: Pacer) -> None:
        self.successors = successors
        self.key = key
        self.pacer = pacer
        # Under a key, only the first state seen of each class is expanded, so parents are real.
        self.parents: dict[Any, Any] = {start if key is None else key(start): NO_PARENT}
        self.layer: list[Any] = [start]
        self.depth: int = 0

    def advance(self, is_goal: Any) -> bool:
        """Go one layer further. If that finds a goal, stop with it as the last of `layer`."""
        parents, successors, key, pacer = self.parents, self.successors, self.key, self.pacer
        following: list[Any] = []
        seen: i64 = len(parents)
        for state in self.layer:
            pacer.step_warily()
            for child in successors(state):
                pacer.chore()
                parents.setdefault(child if key is None else key(child), state)
                if len(parents) > seen:
                    seen += 1
                    following.append(child)
                    if is_goal(child):
                        self.layer, self.depth = following, self.depth + 1
                        return True
        self.layer, self.depth = following, self.depth + 1
        return False

    def path_to(self, state: Any) -> list[Any]:
        path: list[Any] = []
        while state is not NO_PARENT:
            path.append(state)
            state = self.parents[state if self.key is None else self.key(state)]
        return path[::-1]
