"""Tunes the portfolio's tickets and delays, starting from the present ones, and rewrites them.

    python -m benchmarks.tune_portfolio FOLDER

FOLDER holds real graphs, as `networks.py` describes. Every third is held back. The others, and the
benchmark's own graphs, are each solved twice: with every number doubled or halved at random, and
then the other way. A number moves only as far as its effect stands out from the noise, and nothing
is written if the graphs that were held back do worse. Run it on a quiet machine.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from math import log, sqrt
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.baselines.graph_families import FAMILIES, edges
from benchmarks.longest import KINDS
from benchmarks.networks import Question, questions
from clew import Budget
from clew.longest import tuned

TABLES = {"TICKETS": tuned.TICKETS, "DELAYS": tuned.DELAYS}
SECONDS = 2
# For a search that is stopped, each of these is about as bad as taking e times as long.
GAP = 0.002
SHORTFALL = 0.005  # from the other run's route
LEAST_SECONDS = 0.02
NOISE = 2  # standard errors


def solve(question, numbers):
    import_module("clew.longest.cutting.branch_and_cut")
    for (table, name), number in numbers.items():
        TABLES[table][name] = number
    return question.solve(Budget(SECONDS))


def loss(result, heaviest):
    best, bound = result.best_cost or 0, result.bound
    stopped = log(1 + (1 - best / bound) / GAP) + log(1 + (1 - best / heaviest) / SHORTFALL)
    return log(result.seconds + LEAST_SECONDS) + stopped


def advantage(question, ours, theirs):
    """By how much the first numbers do better than the second."""
    first, second = solve(question, ours), solve(question, theirs)
    heaviest = max(first.best_cost or 1, second.best_cost or 1)
    return loss(second, heaviest) - loss(first, heaviest)


def scaled(numbers, powers, sign=1):
    return {key: number * 2 ** (sign * powers[key]) for key, number in numbers.items()}


def mean_and_error(values):
    return fmean(values), stdev(values) / sqrt(len(values))


def improved(numbers, trials, pool, rng):
    signs = [{key: rng.choice((-1, 1)) for key in numbers} for _ in trials]
    ups, downs = ([scaled(numbers, each, way) for each in signs] for way in (1, -1))
    gains, powers = list(pool.map(advantage, trials, ups, downs)), {}
    for key in numbers:
        mean, error = mean_and_error([g * each[key] for g, each in zip(gains, signs, strict=True)])
        powers[key] = max(-1, min(1, mean / error / 3)) if abs(mean) > NOISE * error else 0
        print(
            f"{' '.join(key):28} {numbers[key]:8.3g}  more is better by {mean:+.3f} ± {error:.3f}"
        )
    return scaled(numbers, powers)


def write(numbers):
    text = f'"""{tuned.__doc__}"""\n\n'
    for table, names in TABLES.items():
        lines = "".join(
            f'    "{name}": {float(f"{numbers[table, name]:.2g}")},\n' for name in names
        )
        text += f"{table} = {{\n{lines}}}\n"
    Path(tuned.__file__).write_text(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--shuffles", type=int, default=3, help="of each graph, in a round")
    args, rng = parser.parse_args(), random.Random(0)
    real = list(questions(args.folder))
    held_back = real[2::3]
    del real[2::3]
    first = numbers = {
        (table, name): number for table in TABLES for name, number in TABLES[table].items()
    }
    with ProcessPoolExecutor() as pool:
        for _ in range(args.rounds):
            trials = [question.shuffled(rng) for question in real * args.shuffles]
            for name, (make, directed, _) in list(KINDS.items()) * args.shuffles * 2:
                trials.append(Question(name, make(rng), directed))
            for name, (directed, _) in FAMILIES.items():
                trials.append(Question(name, edges(name, rng.random()), directed))
            numbers = improved(numbers, trials, pool, rng)
            print(flush=True)
        if numbers == first:
            return print("No number would do better at twice or half its value.")
        trials = [question.shuffled(rng) for question in held_back * args.shuffles]
        gains = pool.map(advantage, trials, [numbers] * len(trials), [first] * len(trials))
        mean, error = mean_and_error(list(gains))
    print(f"On the graphs held back, the new numbers are better by {mean:+.3f} ± {error:.3f}.")
    if mean >= 0:
        write(numbers)


if __name__ == "__main__":
    main()
