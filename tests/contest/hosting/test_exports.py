import ast
import sys

import pytest

from clew import contest, maze
from clew.contest.hosting import export
from clew.maze.strategies.depth_first import DepthFirst
from tests.maze import shapes
from tests.support import clew

EXPORTS = {
    "solution": export.solution(),
    "weak solution": export.weak_solution(DepthFirst),
    "interactor": export.interactor("plain"),
    "validator": export.input_validator(),
}


@pytest.mark.parametrize("source", EXPORTS.values(), ids=EXPORTS)
def test_an_export_is_standard_python_with_no_name_defined_twice(source):
    tree = ast.parse(source, feature_version=(3, 8))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", None) or node.names[0].name for node in imports}
    assert modules <= sys.stdlib_module_names
    defined = [
        getattr(node, "name", None) or ast.unparse(getattr(node, "target", None) or node.targets)
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign)
    ]
    assert len(defined) == len(set(defined))


def test_the_exported_solution_makes_the_navigators_moves(tmp_path, oldest_python):
    (tmp_path / "solution.py").write_text(clew("maze", "export", "solution").stdout)
    for grid in maze.generate(200, 1), maze.generate(37, 2), shapes.perfect(40):
        assert contest.run([*oldest_python, tmp_path / "solution.py"], grid) == maze.solve(grid)


def test_a_weak_solution_carries_only_its_own_strategy():
    classes = {"class DepthFirst", "class RightHand", "class Explorer"}
    assert {name for name in classes if name in EXPORTS["weak solution"]} == {"class DepthFirst"}
