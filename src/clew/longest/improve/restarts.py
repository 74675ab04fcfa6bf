"""Anneals again and again, each time for longer, from the heaviest circuit known."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from clew.longest.dual_bound import DualBound
from clew.longest.improve.annealing import Worm
from clew.longest.improve.metropolis import BATCH, Metropolis
from clew.longest.improve.trail_annealing import TrailWorm
from clew.pacer import Pacer

FIRST_STEPS: Final = 24  # for each vertex
TUNING_ROUNDS: Final = 16
JOINING_WORK: Final = 3 * BATCH
SETUP_WORK: Final = 10  # for each edge


class _Run(NamedTuple):
    hot: float  # the first temperature
    cold: float
    fatigue: float
    cycle_price: float


# No one setting suits all graphs, so the runs take these in turn.
RUNS: Final = [
    _Run(0.06, 0.04, 0.1, 1.0),  # for a path through every vertex
    _Run(0.2, 0.03, 0.1, 1.0),  # for weights
    _Run(0.05, 0.02, 0.04, 0.2),  # for directions, where any change splits off a cycle
    _Run(0.1, 0.07, 0.3, 2.0),  # for bottlenecks
    _Run(0.1, 0.02, 0.05, 3.0),  # for small clusters
]


def anneal(dual: DualBound, pacer: Pacer) -> Iterator[int]:
    circuit, dice = dual.circuit, Metropolis()
    batches = FIRST_STEPS * int(circuit.graph.size) // BATCH + 1
    run = 0
    while True:
        setting = RUNS[run % len(RUNS)]
        hot, cold = setting.hot, setting.cold
        temperatures = [hot * (cold / hot) ** (batch / batches) for batch in range(batches)]
        if circuit.trail:
            yield from _anneal_trail(TrailWorm(dual, dice, pacer), temperatures, setting)
        else:
            # With equal weights, equal shares are right if some path visits every vertex.
            if run or max(dual.weights) > dual.typical:
                yield dual.tune_to(TUNING_ROUNDS, pacer)
            yield from _anneal_path(Worm(dual, dice, pacer), temperatures, setting)
        yield SETUP_WORK * len(circuit.weights)
        run, batches = run + 1, batches + batches // 2 + 1


def _anneal_path(worm: Worm, temperatures: list[float], setting: _Run) -> Iterator[int]:
    for temperature in temperatures:
        worm.wander(temperature, setting.fatigue)
        yield BATCH
    worm.start_joining(setting.cycle_price)
    idle = since_offer = 0
    while 2 * idle < len(temperatures):  # it goes on for as long as it finds better circuits
        record = worm.record
        worm.wander(setting.cold, setting.fatigue)
        idle = 0 if worm.record > record else idle + 1
        since_offer += BATCH
        if since_offer > worm.count or worm.may_be_optimal():
            worm.offer_record()
            since_offer = 0
        yield JOINING_WORK
    worm.offer_record()


def _anneal_trail(worm: TrailWorm, temperatures: list[float], setting: _Run) -> Iterator[int]:
    for temperature in temperatures:
        worm.cool(temperature, setting.fatigue)
        yield BATCH
    for _ in temperatures:
        if worm.close(setting.cold, setting.fatigue):
            return
        yield BATCH
