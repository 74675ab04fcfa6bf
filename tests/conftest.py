import os
import signal
import sys
from itertools import count

import pytest
from hypothesis import settings

from tests.support import program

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


@pytest.fixture(scope="session")
def chromium():
    programs = program("chromium"), program("chromedriver")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in (
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root otherwise
    with webdriver.Chrome(options, webdriver.ChromeService(programs[1])) as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    """Headless Chromium. The test fails if a page writes to the console."""
    yield chromium
    assert chromium.get_log("browser") == []
