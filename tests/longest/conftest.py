import pytest

from tests.longest.methods import METHODS, only


@pytest.fixture(params=METHODS)
def method(request):
    """Runs the test once for each way to solve a problem."""
    with only(request.param):
        yield request.param
