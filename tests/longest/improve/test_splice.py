from clew.longest.graph import NO_EDGE, numbered
from clew.longest.improve.splice import splice
from clew.longest.problem import Problem
from tests.longest.circuits import pacer


def test_a_directed_circuit_is_never_cut_down_to_one_vertex():
    """The gains before and after that vertex might overlap, however much they weigh."""
    graph = numbered(3, True, [0, 1, 2, 0], [1, 2, 0, 2], [1, 1, 1, 9])
    problem = Problem(graph, NO_EDGE, False, None)
    splice(problem, [1.0, 1.0, 1.0, 0.0], 100, pacer())
    assert problem.chosen == [0, 1, 2]
