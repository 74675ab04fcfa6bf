import pytest

from tests.longest.methods import METHODS, only


@pytest.fixture(autouse=True)
def no_graph_is_tiny(request, monkeypatch):
    """Graphs within reach of brute force would else be solved before they met any other code."""
    if "tiny" not in request.node.name:
        monkeypatch.setattr("clew.longest.engine.tiny_graph", -1)


@pytest.fixture(params=METHODS)
def method(request):
    """Runs the test once for each way to solve a problem."""
    with only(request.param):
        yield request.param
