"""The web page, in a real browser."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from clew import contest, elevator, hops, maze
from clew.contest.judging import plot
from clew.graphs import picture as graph_picture
from tests.drawing.samples import HOSTILE, KINDS, replayed, walked

PHONE, DESKTOP = (390, 720), (1280, 720)
TEXT_SIZES = """
const sizes = [];
for (const element of document.querySelectorAll("body *:not(script, option)")) {
  const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!hasText || !element.getBoundingClientRect().width) continue;
  const scale = element.getScreenCTM?.().a ?? 1;
  sizes.push(parseFloat(getComputedStyle(element).fontSize) * scale);
}
return sizes;
"""


class Page:
    def __init__(self, browser, path):
        self.browser, self.path, self.run = browser, path, browser.execute_script

    def open(self, picture, screen=DESKTOP):
        size = {"width": screen[0], "height": screen[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.path.write_text(picture.html(), "utf-8")
        self.browser.get(self.path.as_uri())
        self.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def __getitem__(self, name):
        return self.browser.find_element("id", name)

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def wait(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def seek(self, step):
        self.run("slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))", step)

    def step(self):
        return int(self["counter"].text.split()[0])

    def zoom(self):
        return self.run("return scene.getScreenCTM().a")

    def under(self, x, y):
        """The point of the scene at a point of the screen."""
        point = "new DOMPoint(...arguments).matrixTransform(scene.getScreenCTM().inverse())"
        return self.run(f"const p = {point}; return [p.x, p.y]", x, y)

    def sees(self, selector):
        return self.run(
            "const a = document.querySelector(arguments[0]).getBoundingClientRect();"
            "const b = stage.getBoundingClientRect();"
            "return a.left >= b.left && a.right <= b.right"
            "  && a.top >= b.top && a.bottom <= b.bottom",
            selector,
        )

    def words(self):
        """The texts of the scene that show."""
        return self.run(
            "return [...scene.querySelectorAll('text')]"
            ".filter((text) => text.getBoundingClientRect().width).map((text) => text.textContent)"
        )


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path / "page.html")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


@pytest.fixture(scope="module")
def large_maze():
    return replayed("large maze")


@pytest.mark.parametrize("kind", KINDS)
def test_a_replay_fits_a_phone_with_no_small_text_and_reaches_its_end(kind, page):
    picture = replayed(kind)
    page.open(picture, PHONE)
    at_first = page.run("return scene.innerHTML")
    assert page.run("return document.documentElement.scrollWidth") == PHONE[0]
    assert all(part.rect["x"] >= 0 for part in page.browser.find_elements("tag name", "button"))
    page.press(Keys.END)
    assert f"{page.step():,} " in picture.title
    assert page.run("return scene.innerHTML") != at_first
    page.press(Keys.HOME)
    assert page.run("return scene.innerHTML") == at_first
    for key in Keys.RIGHT, "0", "+":
        page.press(key)
        assert min(page.run(TEXT_SIZES)) >= 11
    assert page.run("return performance.getEntriesByType('resource')") == []


@pytest.mark.parametrize("kind", ["hops", "30 pairs", "graph"])
def test_a_phone_opens_with_the_labels_showing(kind, page):
    page.open(replayed(kind), PHONE)
    assert page.words()
    assert page.browser.find_elements("css selector", ".too-small") == []


def test_the_keys_step_and_seek(page):
    page.open(replayed("hops"))
    page.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert page["caption"].text == "Hop 2: E7 to E9, over the piece on E8."
    assert {"1", "2", "E8", "G7"} <= set(page.words())
    assert {"3", "E7", "E9"}.isdisjoint(page.words())
    page.press(Keys.END, Keys.RIGHT)
    assert page["counter"].text == "10 / 10"
    page.press(Keys.HOME, Keys.LEFT)
    assert page.step() == 0


def test_it_plays_to_the_end_at_the_chosen_speed(page):
    page.open(replayed("30 pairs"))
    page.press(*"[" * 9)
    assert page["speed"].get_property("value") == "0.5"  # at which it would take eleven minutes
    page["play"].click()
    Select(page["speed"]).select_by_value("1000")
    page.wait(lambda: page["counter"].text == "331 / 331")
    assert page["play"].text == "Play"


@pytest.mark.parametrize(
    "clicked", ["forward", "back", "play", "slider", "zoom-in", "fit", "follow", "reveal", "speed"]
)
def test_space_plays_and_pauses_whatever_was_clicked(clicked, page):
    page.open(replayed("maze"))
    page.press("[")
    if clicked == "speed":
        page["speed"].send_keys(Keys.DOWN, Keys.UP)
    else:
        page[clicked].click()
    # Time stands still, so that the replay cannot end by itself.
    page.run("const now = performance.now(); performance.now = () => now")

    def rest():
        return page.zoom(), page["follow"].is_selected(), page["reveal"].is_selected()

    before, label = rest(), page["play"].text
    page.press(" ")
    assert page["play"].text != label
    page.press(" ")
    assert (page["play"].text, rest()) == (label, before)


def test_the_wheel_and_the_keys_zoom(page, large_maze):
    page.open(large_maze)
    page.seek(400)
    opening, point = page.zoom(), page.under(700, 300)
    assert page.run("return document.querySelector('.marker circle').r.baseVal.value") < 6 * 0.4
    assert 6 * opening >= 19  # a cell
    wheel = ActionChains(page.browser).scroll_from_origin(
        ScrollOrigin.from_viewport(700, 300), 0, -200
    )
    wheel.perform()
    page.wait(lambda: page.zoom() > 1.2 * opening)
    assert page.under(700, 300) == pytest.approx(point, abs=0.1)

    closer = page.zoom()
    page.press("+", "+", "-")
    assert page.zoom() == pytest.approx(1.5 * closer, rel=0.001)
    assert not page.sees("#scene rect")
    page.press("0")
    assert page.sees("#scene rect")


def test_two_fingers_pinch(page, large_maze):
    page.open(large_maze, PHONE)
    opening = page.zoom()
    for phase, reach in ("Start", 40), ("Move", 60), ("Move", 80), ("End", 0):
        fingers = [{"id": n, "x": 195 + reach * (-1) ** n, "y": 300} for n in (0, 1) if reach]
        page.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": fingers}
        )
    page.wait(lambda: page.zoom() == pytest.approx(2 * opening, rel=0.01))


def test_the_view_follows_the_walker_until_it_is_dragged(page, large_maze):
    page.open(large_maze)
    for step in (0, 200, 201, 600, 10_000, 400):
        page.seek(step)
        assert page.sees(".marker circle")
    held = page.under(600, 300)
    drag = ActionChains(page.browser).click_and_hold(page["stage"]).move_by_offset(90, -40)
    drag.release().perform()
    assert page.under(690, 260) == pytest.approx(held, abs=0.1)
    ActionChains(page.browser).key_down(Keys.SHIFT).send_keys(Keys.LEFT).key_up(
        Keys.SHIFT
    ).perform()
    assert (page.step(), page.under(770, 260)) == (400, pytest.approx(held, abs=0.1))

    page.seek(800)
    assert not page["follow"].is_selected()
    assert not page.sees(".marker circle")
    page.press("f")
    assert page.sees(".marker circle")


@pytest.mark.parametrize("is_cached", [True, False], ids=["kept in memory", "loaded again"])
def test_after_back_the_controls_agree_with_the_picture(is_cached, page, tmp_path):
    picture = replayed("maze")
    page.open(picture)
    page["reveal"].click()
    page["follow"].click()
    page.seek(7)
    page.press("]", " ")
    if not is_cached:
        page.run("onunload = () => {}")
    (tmp_path / "other.html").write_text("<link rel=icon href=data:,>")
    page.browser.get((tmp_path / "other.html").as_uri())
    page.browser.back()
    page.wait(lambda: page["play"].text == "Play")
    assert page["slider"].get_property("value") == str(page.step())
    assert page["caption"].text == picture.timeline.captions[page.step()]
    secret = page.browser.find_element("css selector", "[data-secret]")
    assert page["reveal"].is_selected() == secret.is_displayed()
    shown = [page["follow"].is_selected(), float(page["speed"].get_property("value"))]
    assert shown == page.run("return [isFollowing, player.speed]")


def test_the_switch_reveals_the_maze(page):
    page.open(replayed("maze"))
    secret = page.browser.find_element("css selector", "[data-secret]")
    assert not secret.is_displayed()
    page["reveal"].click()
    assert secret.is_displayed()
    page.press(Keys.ENTER)
    assert not secret.is_displayed()


def test_a_failed_run_shows_its_reason_at_once_with_its_lines(page):
    page.open(replayed("crashed run"), PHONE)
    assert (page.step(), page["alert"].text) == (0, "crashed: it exited")
    lines = page.browser.find_element("tag name", "pre").text.splitlines()
    assert lines[1:] == ['  File "a.py", line 1', "    f(<b>)", "ZeroDivisionError"]


STILL = {
    "no hop": lambda: hops.replay(hops.parse("0" * 13), []),
    "no step": lambda: elevator.replay(elevator.parse("F4 E"), []),
    "no move": lambda: maze.replay(grid := maze.generate(10, 1), maze.verify(grid, "")),
    "no edge": lambda: graph_picture.replay(*walked("a b -1", "a")),
    "a batch": lambda: plot.draw(contest.judge(maze.Navigator, count=3)),
}


@pytest.mark.parametrize("name", STILL)
def test_a_page_with_nothing_to_play_has_no_controls(name, page):
    page.open(STILL[name](), PHONE)
    assert page.browser.find_elements("css selector", "button, input, select") == []
    assert page.words()
    assert min(page.run(TEXT_SIZES)) >= 11
    opening = page.zoom()
    page.press(" ", "+")
    assert page.zoom() > opening


def test_names_stay_text(page):
    page.open(graph_picture.replay(*walked([("a", HOSTILE)], ["a", HOSTILE])))
    page.press(Keys.END)
    assert HOSTILE[:-1] in page["caption"].text
    assert page.browser.find_elements("tag name", "img") == []


def test_the_ends_and_the_current_vertex_are_named_from_afar(page):
    page.open(replayed("large graph"), PHONE)
    page.seek(31)
    name = page["caption"].text.split(" to ")[1].split(", weight")[0]
    start, end, current = page.words()
    assert (start, end[:6], current) == ("start: (0, 0)", "end: (", name)
