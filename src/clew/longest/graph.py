"""Graphs on numbered vertices, with whole weights, as the methods see them."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

NO_EDGE: Final = -1
WORD_LIMIT: Final = 1 << 60  # of the weights that `Weights` keeps in words


@final
class Part:
    """Some of the user's edges, in no order, and their weight. Joining two takes constant time."""

    def __init__(
        self, weight: int, edge: i64, first: "Part | None" = None, second: "Part | None" = None
    ) -> None:
        self.weight = weight
        self.edge = edge
        self.first = first
        self.second = second

    def edges(self) -> list[int]:
        found: list[int] = []
        pending = [self]
        while pending:
            part = pending.pop()
            if part.edge != NO_EDGE:
                found.append(part.edge)
            elif part.first is not None and part.second is not None:
                pending.append(part.first)
                pending.append(part.second)
        return found


NOTHING: Final = Part(0, NO_EDGE)

# For each vertex, the best way to start a path there (or to end one), or None if there is none.
Ends = list[Part | None]


def join(first: Part, second: Part) -> Part:
    return Part(first.weight + second.weight, NO_EDGE, first, second)


def heavier(kept: Part | None, other: Part | None) -> Part | None:
    return other if kept is None or (other is not None and other.weight > kept.weight) else kept


def times(weight: Any, factor: Any) -> int:
    """For any product with a weight: compiled `int * int` aborts if Ctrl-C comes meanwhile."""
    product: int = weight * factor
    return product


def filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


def counting(size: i64) -> vec[i64]:
    """The numbers from 0."""
    numbers = filled(size, 0)
    for index in range(size):
        numbers[index] = index
    return numbers


def picked(items: vec[i64], indexes: vec[i64]) -> vec[i64]:
    found = filled(len(indexes), 0)
    for place in range(len(indexes)):
        found[place] = items[indexes[place]]
    return found


@final
class Weights:
    """Whole numbers of any size. A list would hold each as an object, somewhere else in memory."""

    def __init__(self, words: vec[i64]) -> None:
        self._words = words  # WORD_LIMIT for one that is in `_large`
        self._large: list[int] | None = None

    def get(self, index: i64) -> int:
        word = self._words[index]
        if word == WORD_LIMIT and self._large is not None:
            return self._large[index]
        return word

    def put(self, index: i64, weight: int) -> None:
        if -WORD_LIMIT < weight < WORD_LIMIT:
            self._words[index] = weight
            return
        if self._large is None:
            self._large = [0] * len(self._words)
        self._words[index], self._large[index] = WORD_LIMIT, weight

    def select(self, indexes: vec[i64]) -> "Weights":
        chosen = Weights(picked(self._words, indexes))
        if self._large is not None:
            chosen._large = [self._large[index] for index in indexes]
        return chosen


_VEC: Final[Any] = type(vec[i64]())
_NO_WEIGHTS: Final = Weights(vec[i64]())


@final
class Groups:
    """Items sorted into numbered groups: `items[first[g] : first[g + 1]]` are those of group g."""

    def __init__(self, count: i64, group_of: vec[i64], item_of: vec[i64]) -> None:
        first = filled(count + 1, 0)
        for group in group_of:
            first[group] += 1
        for group in range(count):
            first[group + 1] += first[group]
        items = filled(len(group_of), 0)
        for index in range(len(group_of) - 1, -1, -1):
            first[group_of[index]] -= 1
            items[first[group_of[index]]] = item_of[index]
        self.first = first
        self.items = items

    def size(self, group: i64) -> i64:
        return self.first[group + 1] - self.first[group]

    def members(self, group: i64) -> vec[i64]:
        return self.items[self.first[group] : self.first[group + 1]]


def grouped(count: i64, group_of: vec[i64]) -> Groups:
    """The indexes of `group_of`, by their value."""
    return Groups(count, group_of, counting(len(group_of)))


@final
class Graph:
    """A multigraph. Each edge stands for a `Part`: at first one edge, later perhaps a chain.

    An easy graph is solved in less time than it would take to make its parts. So a `numbered` one
    has only weights until `parts` is asked for, and `weight` and `part` do not ask.
    """

    def __init__(self, size: i64, directed: bool) -> None:
        self.size = size
        self.directed = directed
        self.tails = vec[i64]()
        self.heads = vec[i64]()
        self._parts: list[Part] | None = []
        self._weights = _NO_WEIGHTS
        self._numbers = vec[i64]()  # of the edges in the user's graph

    @property
    def parts(self) -> list[Part]:
        if self._parts is None:
            self._parts = [self.part(edge) for edge in range(len(self.tails))]
        return self._parts

    @parts.setter
    def parts(self, parts: list[Part]) -> None:
        self._parts = parts

    def weight(self, edge: i64) -> int:
        return self._weights.get(edge) if self._parts is None else self._parts[edge].weight

    def part(self, edge: i64) -> Part:
        if self._parts is None:
            return Part(self._weights.get(edge), self._numbers[edge])
        return self._parts[edge]

    def add(self, tail: i64, head: i64, part: Part) -> None:
        self.parts.append(part)
        self.tails = append(self.tails, tail)
        self.heads = append(self.heads, head)

    def add_vertex(self) -> i64:
        self.size += 1
        return self.size - 1

    def across(self, edge: i64, vertex: i64) -> i64:
        return self.tails[edge] ^ self.heads[edge] ^ vertex

    def exits(self) -> Groups:
        """The edges by which a path can leave each vertex."""
        return grouped(self.size, self.tails) if self.directed else self.incident()

    def incident(self) -> Groups:
        """The edges at each vertex, whatever their direction."""
        count = len(self.tails)
        ends, edges = filled(2 * count, 0), filled(2 * count, 0)
        for edge in range(count):
            ends[2 * edge], ends[2 * edge + 1] = self.tails[edge], self.heads[edge]
            edges[2 * edge] = edges[2 * edge + 1] = edge
        return Groups(self.size, ends, edges)

    def reversed(self) -> "Graph":
        graph = Graph(self.size, self.directed)
        graph.tails, graph.heads = self.heads, self.tails
        graph._parts, graph._weights, graph._numbers = self._parts, self._weights, self._numbers
        return graph

    def select(self, edges: vec[i64]) -> "Graph":
        """The same vertices with only these edges."""
        graph = Graph(self.size, self.directed)
        graph.tails, graph.heads = picked(self.tails, edges), picked(self.heads, edges)
        if self._parts is None:
            graph._parts, graph._numbers = None, picked(self._numbers, edges)
            graph._weights = self._weights.select(edges)
        else:
            graph._parts = [self._parts[edge] for edge in edges]
        return graph

    def extract(self, vertices: vec[i64], edges: vec[i64], scratch: vec[i64]) -> "Graph":
        """These vertices, numbered from 0, and these edges. `scratch` has room for every vertex."""
        for index in range(len(vertices)):
            scratch[vertices[index]] = index
        graph = self.select(edges)
        graph.size = len(vertices)
        graph.tails, graph.heads = picked(scratch, graph.tails), picked(scratch, graph.heads)
        return graph


def numbered(size: int, directed: bool, tails: Any, heads: Any, weights: list[int]) -> Graph:
    """A graph whose parts are its own edges."""
    graph = Graph(size, directed)
    graph.tails, graph.heads = _as_vec(tails), _as_vec(heads)
    graph._parts, graph._numbers = None, counting(len(weights))
    graph._weights = Weights(filled(len(weights), 0))
    for edge in range(len(graph.tails)):
        graph._weights.put(edge, weights[edge])
    return graph


def with_halves(weights: list[int], tails: Any, heads: Any, halves: list[int]) -> list[int]:
    """Each edge's weight, counted in halves, with those of its two ends."""
    ones, others = _as_vec(tails), _as_vec(heads)
    return [(weights[e] << 1) + halves[ones[e]] + halves[others[e]] for e in range(len(ones))]


def _as_vec(numbers: Any) -> vec[i64]:
    """A `vec` is shared, since fresh memory takes longer to get than to fill."""
    if type(numbers) is not _VEC:
        return vec[i64](numbers)
    shared: vec[i64] = numbers
    return shared


def walk_along(graph: Graph, edges: list[int], start: i64) -> tuple[list[int], list[int]]:
    """The vertices and the edges of a path or trail in order, by Hierholzer's method.

    `start` is its first vertex, or -1 to take either end.
    """
    if not edges:
        return [max(start, 0)], []
    chosen = graph.select(vec[i64](edges))
    exits = chosen.exits()
    if start < 0:
        start = _loose_end(chosen)
    cursor, used = exits.first[:], filled(len(edges), 0)
    vertices: list[int] = []
    order: list[int] = []
    stack: list[int] = [start]
    via: list[int] = []
    while stack:
        vertex: i64 = stack[-1]
        if cursor[vertex] == exits.first[vertex + 1]:
            vertices.append(stack.pop())
            if via:
                order.append(edges[via.pop()])
            continue
        edge = exits.items[cursor[vertex]]
        cursor[vertex] += 1
        if not used[edge]:
            used[edge] = 1
            stack.append(chosen.across(edge, vertex))
            via.append(edge)
    return vertices[::-1], order[::-1]


def _loose_end(graph: Graph) -> i64:
    surplus = filled(graph.size, 0)
    for edge in range(len(graph.tails)):
        surplus[graph.tails[edge]] += 1
        surplus[graph.heads[edge]] -= 1
    for vertex in range(graph.size):
        if surplus[vertex] % 2 and (surplus[vertex] > 0 or not graph.directed):
            return vertex
    return graph.tails[0]
