"""A bucket queue: items of equal key share a stack, and a heap holds only the distinct keys.

Puzzles have few distinct costs, so most pushes and pops never touch the heap. The lowest key's
stack is held apart from the others, so that a search that keeps to one key, or dives from each key
to a lower one, does not even look a stack up.
"""

from heapq import heappop, heappush
from typing import Any, final

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64, mypyc_attr

from clew.shortest.arithmetic import is_lower


@final
@mypyc_attr(acyclic=True)
class _Stack:
    def __init__(self, top: i64) -> None:
        self.top = top  # kept apart, since among float keys most stacks hold only one item
        self.below = vec[i32]()

    def push(self, item: i64) -> None:
        self.below = append(self.below, i32(self.top))
        self.top = item


@final
class Buckets:
    def __init__(self) -> None:
        self._front: _Stack | None = None  # the lowest key's stack, unless that is in the heap
        self._front_key: Any = None
        self._heap: list[Any] = []
        self._stacks: dict[Any, _Stack] = {}

    def is_empty(self) -> bool:
        return self._front is None and not self._heap

    def lowest_key(self) -> Any:
        return self._heap[0] if self._front is None else self._front_key

    def push(self, key: Any, item: i64) -> None:
        front = self._front
        if front is not None and key is self._front_key:  # as equal small numbers are
            front.push(item)
        elif self.is_empty() or is_lower(key, self.lowest_key()):
            if front is not None:
                self._store(self._front_key, front)
            self._front_key, self._front = key, _Stack(item)
        elif front is not None and not is_lower(self._front_key, key):
            front.push(item)
        elif (stack := self._stacks.get(key)) is not None:
            stack.push(item)
        else:
            self._store(key, _Stack(item))

    def pop(self) -> i64:
        """Take the newest item of the lowest key."""
        front = self._front
        if front is None:
            self._front_key = heappop(self._heap)
            front = self._front = self._stacks[self._front_key]
            del self._stacks[self._front_key]
        item = front.top
        if len(front.below):
            front.below, top = pop(front.below)
            front.top = i64(top)
        else:
            self._front = None
        return item

    def _store(self, key: Any, stack: _Stack) -> None:
        self._stacks[key] = stack
        heappush(self._heap, key)
