import os
import signal
import sys
from itertools import count

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--interpreted", action="store_true", help="expect uncompiled kernels")


def pytest_configure():
    """Undo what the tests, and the commands that they start, would inherit from a shell.

    A background job, as in `make test &`, starts with Ctrl-C ignored.
    """
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    for name in "COLUMNS", "FORCE_COLOR", "NO_COLOR", "PYTHONIOENCODING", "PYTHONUNBUFFERED":
        os.environ.pop(name, None)


@pytest.fixture(scope="session", autouse=True)
def started_at_the_root(pytestconfig):
    os.chdir(pytestconfig.rootpath)


@pytest.fixture
def ticking(monkeypatch):
    """Gives budgets a clock that moves on by so many seconds at each reading, on any machine."""

    def start(tick):
        monkeypatch.setattr("clew.budget.perf_counter", count(0, tick).__next__)

    return start


@pytest.fixture
def most_edges(monkeypatch):
    """Lowers the limit on edges to 1,000, in the modules that are loaded."""
    for name, module in list(sys.modules.items()):
        for limit, value in ("MOST_EDGES", 1000), ("MOST_ARCS", 2000):
            if name.startswith("clew.") and limit in vars(module):
                monkeypatch.setattr(module, limit, value)
    return 1000
