"""Headless browsers that reach no network."""

import os

import pytest
from selenium import webdriver

from tests.drawing.page import Page
from tests.support import program


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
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
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.enable_bidi = True  # for a viewport narrower than any window
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture(scope="session")
def firefox():
    with start_firefox() as driver:
        yield driver


@pytest.fixture(params=["chromium", "firefox"])
def page(request, tmp_path):
    """A tab of each browser. The test fails if its page has an error."""
    page = Page(request.getfixturevalue(request.param), tmp_path)
    yield page
    assert page.errors() == []
