"""The longest cycle or directed trail in a file of `u v weight` lines, with CP-SAT.

A cycle is its circuit constraint, in which a loop marks a vertex that is skipped; the graph must
have no loops or parallel edges of its own. A trail has a whole number for each bundle of like
edges. It is balanced except at its ends, and each vertex that it uses has a parent of lower depth.
Prints `OPTIMUM CPU_SECONDS`, or `timeout` in place of OPTIMUM.
"""

import argparse
import time
from collections import Counter, defaultdict

from ortools.sat.python import cp_model


def cycle(model, edges, directed):
    names = {end for edge in edges for end in edge[:2]}
    number = {name: index for index, name in enumerate(sorted(names))}
    arcs = [(vertex, vertex, model.new_bool_var("")) for vertex in number.values()]
    gains = []
    for tail, head, weight in edges:
        ways = [(tail, head)] if directed else [(tail, head), (head, tail)]
        used = [model.new_bool_var("") for _ in ways]
        model.add_at_most_one(used)
        arcs += [(number[u], number[v], flag) for (u, v), flag in zip(ways, used, strict=True)]
        gains += [weight * flag for flag in used]
    model.add_circuit(arcs)
    return gains


def directed_trail(model, edges):
    gains, between = [], defaultdict(list)
    for (tail, head, weight), count in Counter(edges).items():
        between[tail, head].append(used := model.new_int_var(0, count, ""))
        gains.append(weight * used)
    names = sorted({end for pair in between for end in pair})
    starts, ends = ({name: model.new_bool_var("") for name in names} for _ in range(2))
    depth = {name: model.new_int_var(0, len(names), "") for name in names}
    entering, leaving, parents = defaultdict(list), defaultdict(list), defaultdict(list)
    for (tail, head), flows in between.items():
        leaving[tail] += flows
        entering[head] += flows
        if tail != head:
            parents[head].append(is_parent := model.new_bool_var(""))
            model.add(sum(flows) >= is_parent)
            model.add(depth[head] > depth[tail]).only_enforce_if(is_parent)
    model.add_exactly_one(starts.values())
    for name in names:
        model.add(sum(entering[name]) + starts[name] == sum(leaving[name]) + ends[name])
        if leaving[name]:
            is_cut_off = [~flag for flag in (starts[name], *parents[name])]
            model.add(sum(leaving[name]) == 0).only_enforce_if(is_cut_off)
    return gains


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file")
    parser.add_argument("route", choices=["cycle", "directed-cycle", "directed-trail"])
    parser.add_argument("--limit", type=float, default=20.0, help="wall-clock seconds")
    args = parser.parse_args()
    with open(args.file) as lines:
        edges = [tuple(map(int, line.split())) for line in lines]
    start, model = time.process_time(), cp_model.CpModel()
    if args.route == "directed-trail":
        model.maximize(sum(directed_trail(model, edges)))
    else:
        model.maximize(sum(cycle(model, edges, args.route == "directed-cycle")))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2  # turns on the subtour cuts
    solver.parameters.max_time_in_seconds = args.limit
    is_proved = solver.solve(model) == cp_model.OPTIMAL
    answer = round(solver.objective_value) if is_proved else "timeout"
    print(answer, f"{time.process_time() - start:.3f}")


if __name__ == "__main__":
    main()
