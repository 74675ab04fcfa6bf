"""Breadth-first search, a batch of states at a time.

A *layer* is the states that lie equally many moves from the start, and a *batch* is a slice of one
that is expanded by a single call. A plan needs no link from each state: a parent is found by
expanding the layer before once more.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from clew.budget import Meter
from clew.bulk.rules import Rule, States, first_goal, successors_of
from clew.bulk.state_set import StateSet
from clew.errors import InputError

# A batch should give so many successors that NumPy's overhead is small, yet they fit the cache.
SUCCESSORS_PER_BATCH = 2**15
FIRST_BATCH = 16  # small, since nothing is known yet of the rules
SLOW_BATCH = 0.05  # seconds


class Search:
    def __init__(self, starts: States, successors: Rule, meter: Meter) -> None:
        self.bound = 0  # no goal is fewer moves away
        self._starts = starts
        self._successors = successors
        self._meter = meter
        self._seen = StateSet(meter)
        self._batch_size = FIRST_BATCH

    def layers(self) -> Iterator[States]:
        self._seen.add(self._starts)
        while len(layer := self._next_layer()):
            yield layer.copy()
            for _, children in self._expand(layer):
                self._seen.add(children)

    def plan(self, is_goal: Rule) -> list[int]:
        """The states from a start to a nearest goal, or none."""
        if (goal := first_goal(self._starts, is_goal)) is not None:
            return [goal]
        self.bound = 1
        self._seen.add(self._starts)
        earlier: list[States] = []
        while len(layer := self._next_layer()):
            for batch, children in self._expand(layer):
                if (goal := first_goal(children, is_goal)) is not None:
                    return self._trace_back(goal, [*earlier, batch])
                self._seen.add(children)
            earlier.append(layer)
            self.bound += 1
        return []

    def _next_layer(self) -> States:
        buffer: Any
        buffer, count = self._seen.take_new()
        if count > SUCCESSORS_PER_BATCH:  # asking takes longer than a narrow layer does
            self._meter.reserve(2 * 8 * count)  # for the layer, and the copy that its user gets
        return np.frombuffer(buffer, np.int64, count).copy()

    def _expand(self, layer: States) -> Iterator[tuple[States, States]]:
        """Each batch, with its successors."""
        meter, limit, done = self._meter, self._meter.budget.states, 0
        while done < len(layer):
            meter.charge()
            allowed = len(layer) if limit is None else limit - meter.expanded
            batch, began = layer[done : done + int(min(self._batch_size, allowed))], meter.seconds
            children = successors_of(batch, self._successors)
            meter.expanded, done = meter.expanded + len(batch), done + len(batch)
            yield batch, children
            self._fit_batch_size(len(batch), len(children), meter.seconds - began)

    def _fit_batch_size(self, size: int, children: int, seconds: float) -> None:
        """Only under a time limit may the clock have a say, since batches affect the plan."""
        if seconds > SLOW_BATCH and self._meter.budget.seconds is not None:
            self._batch_size = size // 4 + 1
        else:
            fitting = SUCCESSORS_PER_BATCH * size // max(children, size) + 1
            self._batch_size = min(fitting, max(self._batch_size, 4 * size))

    def _trace_back(self, goal: int, layers: list[States]) -> list[int]:
        plan = [goal]
        for layer in reversed(layers):
            plan.append(self._parent(plan[-1], layer))
        return plan[::-1]

    def _parent(self, child: int, states: States) -> int:
        """One of the states that has a move to `child`: first its batch is found, then halved."""
        while len(states):
            self._meter.check()
            some = states[: min((len(states) + 1) // 2, self._batch_size)]
            if child not in successors_of(some, self._successors):
                states = states[len(some) :]
            elif len(some) == 1:
                return int(some[0])
            else:
                states = some
        raise InputError(
            f"successors gave {child} once, but not when asked again; "
            "a state's successors must not depend on the other states in the array, or on chance"
        )
