"""A perfect matching of least cost, by Edmonds's blossom algorithm, in whole numbers.

    arc       an edge in one direction: arcs 2k and 2k + 1 are edge k's, and `arc ^ 1` leads back
    blossom   an odd cycle of nodes or of smaller blossoms, which is treated as one node
    leader    the node that stands for an outermost blossom: that of its largest child
    price     a node's dual value, with those of the blossoms round it
    slack     an edge's cost less the prices of its ends. It is never negative, and 0 if matched

A tree grows from each unmatched node, along edges without slack. Its levels are in turn *outer*,
whose prices rise with the time, and *inner*, whose prices fall. An edge between two outer nodes of
a tree makes a blossom, and an inner blossom whose own dual value runs out is expanded. Where two
trees meet, their roots are matched and both are felled. In the end the prices prove the optimum.

All trees grow at once, which keeps each small. Blossoms still nest deeply. So making or expanding
one never touches the nodes of its largest child, and the matching within waits for its expansion.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import Groups, filled, grouped
from clew.pacer import Pacer

TURN: Final = 50_000  # work
PUTTING_WORK: Final = 6
NO_ARC: Final = -1
NEVER: Final = -1
OUTSIDE: Final = 0  # every tree
OUTER: Final = 1
INNER: Final = 2


@final
class _Blossom:
    """`arcs[i]` leads from `children[i]` to the next. Those are leaders."""

    def __init__(
        self, children: list[int], arcs: list[int], largest: "_Blossom | None", rise: int
    ) -> None:
        self.children = children
        self.arcs = arcs
        self.largest = largest  # the child that has the same leader, unless that is a single node
        self.first_rise = rise  # the leader's, when this was made. Its dual value is the rise since


@final
class Matching:
    """Arc a leaves the node `tails[a]`. Costs are by edge, and none is negative."""

    def __init__(self, size: i64, tails: vec[i64], costs: list[int], pacer: Pacer) -> None:
        self.tails = tails
        self.costs = [cost << 1 for cost in costs]  # so that half of a slack is whole
        self.pacer = pacer
        self.exits: Groups = grouped(size, tails)
        self.work: i64 = 0
        self.leaders = vec[i64](range(size))
        self.ring = self.leaders[:]  # leads round the nodes of an outermost blossom
        self.prices = [0] * size  # without the rise of the leader
        # The rest are for leaders. An arc leaves the blossom for which it is noted.
        self.matched = filled(size, NO_ARC)
        self.upward = filled(size, NO_ARC)  # to the parent in the tree
        self.levels = filled(size, OUTSIDE)
        self.rises = [0] * size  # as they would have been at time 0
        self.sizes = filled(size, 1)
        self.blossoms: list[_Blossom | None] = [None] * size
        self.marks = filled(size, 0)
        self.roots = filled(size, 0)
        self.trees: dict[int, list[int]] = {}  # by root, the leaders that are or have been in it
        # An event is an arc that may have lost its slack, or ~leader for a blossom's dual value.
        self.time = 0
        self.due = vec[i64]()  # events to look at now
        self.later: dict[int, list[int]] = {}  # events, each at its time or too soon
        self.times: list[int] = []  # a heap of those times
        self.alarms: list[int] = [NEVER] * len(costs)  # of each edge: its first time among those
        self.waiting: dict[int, list[int]] = {}  # by inner leader, the arcs to it from outer ones

    def match(self, arc: i64) -> None:
        """Match the ends of an arc that has no slack."""
        self.matched[self._tail(arc)], self.matched[self._tail(arc ^ 1)] = arc, arc ^ 1

    def turns(self) -> Iterator[int]:
        """Yields the work of each turn, until the matching is perfect or none can be."""
        for node in range(len(self.leaders)):
            if self.matched[node] == NO_ARC:
                self.trees[node] = []
                self._make_outer(node, node)
        while self.trees and (len(self.due) or self.later):
            self.pacer.step()
            reported = self.work
            self._run(reported + TURN)
            yield self.work - reported

    def finish(self) -> vec[i64]:
        """The arc by which each node is matched, or none if there is no perfect matching."""
        if self.trees:
            return vec[i64]()
        pending = [node for node in range(len(self.leaders)) if self.leaders[node] == node]
        while pending:
            leader = pending.pop()
            if self.blossoms[leader] is not None:
                pending += self._dissolve(leader)[0]
        return self.matched

    def _run(self, work: i64) -> None:
        while self.trees and self.work < work:
            if len(self.due):
                events, self.due = self.due, vec[i64]()
                for event in events:
                    self._look_at(event)
            elif self.times:
                self.time = heappop(self.times)
                self._sound(self.later.pop(self.time))
            else:
                return

    def _put_by(self, event: i64, time: int) -> None:
        self.work += PUTTING_WORK
        events = self.later.get(time)
        if events is None:
            self.later[time] = [event]
            heappush(self.times, time)
        else:
            events.append(event)

    def _sound(self, events: list[int]) -> None:
        for event in events:
            if event < 0:
                self._expand_if_spent(~event)
            elif self.alarms[event >> 1] == self.time:
                self.alarms[event >> 1] = NEVER
                self.due = append(self.due, event)

    def _look_at(self, arc: i64) -> None:
        """Take this edge into a tree if it has no slack, or put it by until it may have none."""
        self.pacer.tick()
        self.work += 2
        tail, head = self._tail(arc), self._tail(arc ^ 1)
        if self.levels[tail] != OUTER:
            arc, tail, head = arc ^ 1, head, tail
        if tail == head or self.levels[tail] != OUTER:
            return
        if self.levels[head] == INNER:
            self.waiting.setdefault(head, []).append(arc)
            return
        prices = self.prices[self.tails[arc]] + self.prices[self.tails[arc ^ 1]]
        slack = self.costs[arc >> 1] - prices - self._rise(tail) - self._rise(head)
        if slack:
            time = self.time + (slack >> 1 if self.levels[head] == OUTER else slack)
            if not NEVER < self.alarms[arc >> 1] <= time:
                self.alarms[arc >> 1] = time
                self._put_by(arc, time)
        elif self.levels[head] == OUTSIDE:
            self._grow(arc)
        elif self.roots[tail] == self.roots[head]:
            self._shrink(arc)
        else:
            self._augment(arc)
            self._augment(arc ^ 1)

    def _tail(self, arc: i64) -> i64:
        return self.leaders[self.tails[arc]]

    def _rise(self, leader: i64) -> int:
        level, rise = self.levels[leader], self.rises[leader]
        return (
            rise if level == OUTSIDE else rise + self.time if level == OUTER else rise - self.time
        )

    def _set_level(self, leader: i64, level: i64) -> None:
        if self.levels[leader] == INNER:
            for arc in self.waiting.pop(leader, []):
                self.due = append(self.due, arc)
        rise = self._rise(leader)
        self.levels[leader] = level
        self.rises[leader] += rise - self._rise(leader)

    def _members(self, leader: i64) -> vec[i64]:
        members, node = filled(self.sizes[leader], 0), leader
        for index in range(len(members)):
            members[index], node = node, self.ring[node]
        self.work += len(members)
        return members

    def _plant(self, leader: i64, level: i64, root: i64, upward: i64) -> None:
        self._set_level(leader, level)
        self.roots[leader], self.upward[leader] = root, upward
        self.trees[root].append(leader)

    def _make_outer(self, leader: i64, root: i64) -> None:
        self._plant(leader, OUTER, root, self.matched[leader])
        for node in self._members(leader):
            for index in range(self.exits.first[node], self.exits.first[node + 1]):
                if self._tail(self.exits.items[index] ^ 1) != leader:
                    self.due = append(self.due, self.exits.items[index])

    def _make_inner(self, arc: i64) -> i64:
        """Hang the head of this arc from its tail, and return its leader."""
        leader = self._tail(arc ^ 1)
        self._plant(leader, INNER, self.roots[self._tail(arc)], arc ^ 1)
        blossom = self.blossoms[leader]
        if blossom is not None:
            self._put_by(~leader, self.time + self._rise(leader) - blossom.first_rise)
        return leader

    def _grow(self, arc: i64) -> None:
        inner = self._make_inner(arc)
        self._make_outer(self._tail(self.matched[inner] ^ 1), self.roots[inner])

    def _augment(self, arc: i64) -> None:
        """Match the tail of this arc by it, mend the way up to its root, and fell that tree."""
        leader = self._tail(arc)
        self.matched[leader] = arc
        while self.upward[leader] != NO_ARC:
            arc = self.upward[self._tail(self.upward[leader] ^ 1)]
            self.match(arc)
            leader = self._tail(arc ^ 1)
        root = self.roots[leader]
        for member in self.trees.pop(root):
            if self.roots[member] == root:
                self._set_level(member, OUTSIDE)

    def _cycle(self, arc: i64) -> list[int]:
        """The arcs of the cycle that this one closes in the tree, from its highest node."""
        stamp, one, other = self.work, self._tail(arc), self._tail(arc ^ 1)
        while self.marks[one] != stamp:  # the two climb in turn, until one meets the other's way
            if self.upward[one] != NO_ARC:
                self.marks[one], one = stamp, self._tail(self.upward[one] ^ 1)
            elif one == other:
                break
            one, other = other, one
        down = [step ^ 1 for step in self._climb(self._tail(arc), one)]
        return [*down[::-1], arc, *self._climb(self._tail(arc ^ 1), one)]

    def _climb(self, leader: i64, top: i64) -> list[int]:
        arcs: list[int] = []
        while leader != top:
            arcs.append(self.upward[leader])
            leader = self._tail(self.upward[leader] ^ 1)
        return arcs

    def _shrink(self, arc: i64) -> None:
        arcs = self._cycle(arc)
        children: list[int] = [self._tail(step) for step in arcs]
        leader = base = i64(children[0])
        for child in children:
            if self.levels[child] == INNER:
                self._make_outer(child, self.roots[child])
            if self.sizes[child] > self.sizes[leader]:
                leader = child
        self.matched[leader] = self.upward[leader] = self.matched[base]
        self.blossoms[leader] = _Blossom(children, arcs, self.blossoms[leader], self._rise(leader))
        for child in children:
            if child != leader:
                self._set_level(child, OUTSIDE)
                self._relabel(child, leader, self._rise(child) - self._rise(leader))
                self._cross_rings(child, leader)
                self.sizes[leader] += self.sizes[child]
        self.work += 4 * len(children)

    def _relabel(self, child: i64, leader: i64, price_change: int) -> None:
        for node in self._members(child):
            self.leaders[node] = leader
            self.prices[node] += price_change

    def _cross_rings(self, one: i64, other: i64) -> None:
        """Join two rings, or undo that."""
        self.ring[one], self.ring[other] = self.ring[other], self.ring[one]

    def _dissolve(self, leader: i64) -> tuple[list[int], list[int]]:
        """Free a blossom's children, and match them. Returns them and its arcs, from its base."""
        blossom, matched = self.blossoms[leader], self.matched[leader]
        assert blossom is not None
        self.pacer.tick()
        self.blossoms[leader] = blossom.largest
        for child in blossom.children[::-1]:
            if child != leader:
                self._cross_rings(child, leader)
                self._relabel(child, child, blossom.first_rise - self._rise(child))
                self.sizes[leader] -= self.sizes[child]
        base = blossom.children.index(self._tail(matched))
        arcs = blossom.arcs[base:] + blossom.arcs[:base]
        self.matched[self._tail(matched)] = matched
        for arc in arcs[1::2]:
            self.match(arc)
        self.work += 4 * len(arcs)
        return blossom.children[base:] + blossom.children[:base], arcs

    def _expand_if_spent(self, leader: i64) -> None:
        """The tree keeps the even way round the blossom, from where it enters to the base."""
        blossom = self.blossoms[leader]
        if (
            self.levels[leader] != INNER
            or blossom is None
            or self._rise(leader) > blossom.first_rise
        ):
            return
        arc = self.upward[leader] ^ 1
        self._set_level(leader, OUTSIDE)
        children, arcs = self._dissolve(leader)
        entry = children.index(self._tail(arc ^ 1))
        onward = arcs[entry + 1 :: 2] if entry % 2 else [step ^ 1 for step in arcs[:entry:2]][::-1]
        for step in onward:
            self._grow(arc)
            arc = step
        self._make_inner(arc)
