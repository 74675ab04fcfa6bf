"""The order of the vertices along a path and its loose cycles, in splay trees.

Each is a tree whose nodes are vertices, with a lazy mark for a subtree that is reversed. So
finding a vertex, and reversing, splitting or joining trees, take logarithmic time on average. The
path runs from the hub, which is in no tree, to its head. A cycle's tree begins anywhere.

Vertex v has the ports 2v and 2v + 1, one for each of its two edges.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

NONE: Final = 0  # the hub's number is free to mean no node

# Where a port is: on a loose cycle, or on the path and facing one of its ends.
LOOSE: Final = 0
FACING_HEAD: Final = 1
FACING_HUB: Final = 2

# A node's fields lie side by side, to be fetched from memory together.
LEFT: Final = 0
RIGHT: Final = 1
PARENT: Final = 2
SIZE: Final = 3
IS_REVERSED: Final = 4  # its subtrees are still to be swapped and reversed
ONWARD: Final = 5  # which of its two ports faces the right
FIELDS: Final = 6


@final
class SplayForest:
    def __init__(self, size: i64) -> None:
        self._nodes = vec[i32]([0] * (FIELDS * size))
        self._stack = vec[i32]([0] * size)
        self._path: i64 = NONE  # its root

    def path_length(self) -> i64:
        return self._get(self._path, SIZE)

    def extend(self, port: i64) -> None:
        """Add an unused vertex to the path, which enters it by this port."""
        vertex = port >> 1
        self._set(vertex, ONWARD, (port & 1) ^ 1)
        self._set(vertex, IS_REVERSED, 0)
        self._adopt(vertex, self._path, NONE)
        self._make_path(vertex)

    def retract(self, head: i64) -> None:
        self.locate(head)
        self.split()

    def reverse(self) -> None:
        self._reverse(self._path)

    def release(self) -> None:
        """Make the whole path a loose cycle, and begin an empty one."""
        self._path = NONE

    def locate(self, port: i64) -> i64:
        """Where a port of a used vertex is. One of the next three methods may follow."""
        vertex = port >> 1
        self._splay(vertex)
        if vertex != self._path and self._get(self._path, PARENT) == NONE:
            return LOOSE
        self._path = vertex
        return FACING_HEAD if self._get(vertex, ONWARD) == port & 1 else FACING_HUB

    def rotate(self) -> None:
        """Reverse the part of the path that follows the located vertex."""
        self._reverse(self._get(self._path, RIGHT))

    def split(self) -> None:
        """Make the path from the located vertex onwards a loose cycle."""
        first = self._path
        self._make_path(self._get(first, LEFT))
        self._adopt(first, NONE, self._get(first, RIGHT))

    def absorb(self, port: i64) -> None:
        """Add the located cycle to the path, which enters it by this port."""
        vertex = port >> 1
        if self._get(vertex, ONWARD) == port & 1:
            self._reverse(vertex)
            self._push(vertex)
        rest = self._joined(self._get(vertex, RIGHT), self._get(vertex, LEFT))
        self._adopt(vertex, self._path, rest)
        self._make_path(vertex)

    def _joined(self, first: i64, second: i64) -> i64:
        if first == NONE:
            return second
        self._set(first, PARENT, NONE)
        self._push(first)
        while self._get(first, RIGHT) != NONE:
            first = self._get(first, RIGHT)
            self._push(first)
        self._splay(first)
        self._adopt(first, self._get(first, LEFT), second)
        return first

    def _splay(self, node: i64) -> None:
        stack = self._stack
        depth: i64 = 0
        above = node
        while above != NONE:
            stack[depth], above = i32(above), self._get(above, PARENT)
            depth += 1
        for index in range(depth - 1, -1, -1):
            self._push(i64(stack[index]))
        for index in range(i64(1), depth, 2):
            parent = i64(stack[index])
            if index + 1 < depth:
                is_straight = self._side(node, parent) == self._side(parent, i64(stack[index + 1]))
                self._lift(parent if is_straight else node)
            self._lift(node)

    def _lift(self, node: i64) -> None:
        """A tree rotation, which puts a node in its parent's place."""
        parent = self._get(node, PARENT)
        above, side = self._get(parent, PARENT), self._side(node, parent)
        inner = self._get(node, side ^ 1)
        self._set(above, self._side(parent, above), node)
        self._set(node, PARENT, above)
        self._set(parent, side, inner)
        self._set(inner, PARENT, parent)
        self._set(node, side ^ 1, parent)
        self._set(parent, PARENT, node)
        whole = self._get(parent, SIZE)
        self._set(parent, SIZE, whole - self._get(node, SIZE) + self._get(inner, SIZE))
        self._set(node, SIZE, whole)

    def _side(self, node: i64, parent: i64) -> i64:
        return RIGHT if self._get(parent, RIGHT) == node else LEFT

    def _push(self, node: i64) -> None:
        if self._get(node, IS_REVERSED):
            left, right = self._get(node, LEFT), self._get(node, RIGHT)
            self._set(node, LEFT, right)
            self._set(node, RIGHT, left)
            self._set(node, ONWARD, self._get(node, ONWARD) ^ 1)
            self._set(node, IS_REVERSED, 0)
            self._reverse(left)
            self._reverse(right)

    def _reverse(self, node: i64) -> None:
        self._set(node, IS_REVERSED, self._get(node, IS_REVERSED) ^ 1)

    def _adopt(self, node: i64, left: i64, right: i64) -> None:
        self._set(node, LEFT, left)
        self._set(node, RIGHT, right)
        self._set(node, SIZE, self._get(left, SIZE) + 1 + self._get(right, SIZE))
        self._set(left, PARENT, node)
        self._set(right, PARENT, node)

    def _make_path(self, root: i64) -> None:
        self._set(root, PARENT, NONE)
        self._path = root

    def _get(self, node: i64, field: i64) -> i64:
        return i64(self._nodes[FIELDS * node + field])

    def _set(self, node: i64, field: i64, value: i64) -> None:
        """The fields of NONE may be written to, which spares tests. Only its size is ever read."""
        self._nodes[FIELDS * node + field] = i32(value)
