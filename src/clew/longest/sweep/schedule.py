"""From an order of the vertices to the plan of a sweep."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import bit, lowest
from clew.longest.graph import filled, grouped
from clew.longest.links import Links
from clew.longest.problem import HUB
from clew.longest.sweep.states import SLOTS

# A link is decided when its later end is placed, and those of one vertex go in these phases. A link
# to the hub waits until its vertex is about to leave, and so adds states for the shortest time.
TO_THE_HUB: Final = 0
LETS_A_VERTEX_LEAVE: Final = 1
ANY_OTHER: Final = 2
PHASES: Final = 3


@final
class Schedule:
    """The `order` of the links, each vertex's slot, and the level at which it leaves that slot."""

    def __init__(self, links: Links, vertices: vec[i64]) -> None:
        size = len(vertices) + 1  # with the hub
        self.order = _link_order(links, vertices)
        self.departures = filled(size, 0)
        for level in range(links.count):
            tail = 2 * self.order[level]
            self.departures[links.vertices[tail]] = level
            self.departures[links.vertices[tail + 1]] = level
        self.departures[HUB] = links.count
        self.slots = filled(size, -1)
        self.slots[HUB] = 0
        self._assign_slots(links)

    def _assign_slots(self, links: Links) -> None:
        slots, free = self.slots, bit(SLOTS) - 2
        for level in range(links.count):
            tail = 2 * self.order[level]
            for half in range(tail, tail + 2):
                if slots[links.vertices[half]] < 0:
                    slots[links.vertices[half]] = lowest(free)
                    free &= free - 1
            for half in range(tail, tail + 2):
                if self.departures[links.vertices[half]] == level:
                    free |= bit(slots[links.vertices[half]])


def _link_order(links: Links, vertices: vec[i64]) -> vec[i64]:
    position = filled(len(vertices) + 1, 0)
    for index in range(len(vertices)):
        position[vertices[index]] = index
    last = position[:]  # the position of a vertex's last neighbour, or its own
    for half in range(2 * links.count):
        vertex, other = links.vertices[half], links.vertices[half ^ 1]
        if min(vertex, other) != HUB:
            last[vertex] = max(last[vertex], position[other])
    turns = filled(links.count, 0)
    for link in range(links.count):
        tail, head = links.vertices[2 * link], links.vertices[2 * link + 1]
        early, late = (tail, head) if position[tail] < position[head] else (head, tail)
        if min(tail, head) == HUB:
            turns[link] = PHASES * last[max(tail, head)] + TO_THE_HUB
        else:
            phase = LETS_A_VERTEX_LEAVE if last[early] == position[late] else ANY_OTHER
            turns[link] = PHASES * position[late] + phase
    return grouped(PHASES * len(vertices), turns).items
