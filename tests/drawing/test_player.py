"""The web page, in real browsers."""

from itertools import combinations

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from clew import contest, elevator, hops, maze
from clew.contest.judging import plot
from clew.graphs import picture as graph_picture
from tests.drawing.page import PHONE, SMALL_PHONE, holds, overlap
from tests.drawing.samples import HOSTILE, KINDS, looping, replayed, walked

# What lies uppermost at points along the blue lines that are on the stage.
ON_THE_PATH = """
const seen = new Set();
for (const path of scene.querySelectorAll('[stroke="#0072b2"] path')) {
  for (let n = 0; n < 500; n++) {
    const point = path.getPointAtLength((path.getTotalLength() * n) / 500);
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(path.getScreenCTM());
    const top = document.elementFromPoint(x, y);
    if (top && scene.contains(top)) seen.add(top.closest(".label") ? "label" : top.tagName);
  }
}
return [...seen];
"""


IN_FIREFOX_TOO = ["maze", "hops", "part two", "graph"]  # the others differ only in size


@pytest.mark.parametrize(
    ("page", "kind"),
    [*(("chromium", kind) for kind in KINDS), *(("firefox", kind) for kind in IN_FIREFOX_TOO)],
    indirect=["page"],
)
def test_a_replay_fits_a_phone_with_no_small_text_and_reaches_its_end(kind, page):
    picture = replayed(kind)
    page.open(picture, PHONE)
    at_first = page.run("return scene.innerHTML")
    assert page.run("return document.documentElement.scrollWidth") == PHONE[0]
    assert all(left >= 0 for _, left, *_ in page.boxes("button"))
    page.press(Keys.END)
    assert f"{page.step():,} " in picture.title
    assert page.run("return scene.innerHTML") != at_first
    page.press(Keys.HOME)
    assert page.run("return scene.innerHTML") == at_first
    for key in Keys.RIGHT, "0", "+":
        page.press(key)
        assert page.smallest_text() >= 11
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


def test_a_focused_control_keeps_its_own_keys(page):
    page.open(replayed("large maze"))
    page.stop_the_clock()
    page.seek(400)
    page["forward"].send_keys(" ")
    assert (page.step(), page["play"].text) == (401, "Play")
    page["follow"].send_keys(" ")
    assert (page["follow"].is_selected(), page["play"].text) == (False, "Play")
    view = page.under(600, 300)
    page["slider"].send_keys(Keys.UP, Keys.UP, Keys.LEFT)
    assert (page.step(), page.under(600, 300)) == (402, view)
    page["speed"].send_keys(Keys.END)
    assert (page.step(), page["speed"].get_property("value")) == (402, "1000")
    page["play"].send_keys(" ", Keys.RIGHT)  # an arrow is nothing to a button
    assert (page.step(), page["play"].text) == (404, "Play")


def test_space_plays_and_a_change_of_speed_skips_no_step(page):
    page.open(replayed("maze"))
    page.stop_the_clock()
    page.press(" ", "]", "]", "[")
    page.next_frame()
    assert (page.step(), page["play"].text, page["speed"].get_property("value")) == (
        1,
        "Pause",
        "2",
    )
    page.run("window.clock += 1600")
    page.next_frame()
    page.press(" ")
    assert (page.step(), page["play"].text) == (4, "Play")


def test_the_keys_zoom(page):
    page.open(replayed("large maze"))
    opening = page.zoom()
    assert page.run("return document.querySelector('.marker circle').r.baseVal.value") < 6 * 0.4
    assert 6 * opening >= 19  # a cell
    page.press("+", "+", "-")
    assert page.zoom() == pytest.approx(1.5 * opening, rel=0.001)
    assert page["follow"].is_selected() and page.sees(".marker circle")
    assert not page.sees("#scene rect")
    page.press("0")
    assert page.sees("#scene rect")


@pytest.mark.parametrize("step", [0, -1], ids=["entrance", "exit"])
def test_the_wheel_keeps_a_corner_under_the_pointer(step, page):
    page.open(picture := replayed("large maze"))
    page.press("0")
    fitting, pointer = page.zoom(), list(map(round, page.on_screen(*picture.timeline.foci[step])))
    point = page.under(*pointer)
    page.turn_wheel(*pointer, 10)
    assert page.zoom() > 4 * fitting
    assert page.on_screen(*point) == pytest.approx(pointer, abs=1)


@pytest.mark.parametrize("gesture", ["wheel", "pinch"])
def test_after_a_wheel_or_a_pinch_the_view_stays_where_it_was_put(gesture, page):
    page.open(replayed("large maze"), PHONE)
    page.seek(400)
    opening = page.zoom()
    if gesture == "wheel":
        page.turn_wheel(100, 150, 3)
    else:
        page.pinch(100, 150, 40, 60, 80)
        page.wait(lambda: page.zoom() == pytest.approx(2 * opening, rel=0.01))
    assert not page["follow"].is_selected()
    view = page.under(200, 300)
    page["forward"].click()
    assert (page.step(), page.under(200, 300)) == (401, view)


def test_following_a_long_hop_shows_both_its_ends(page):
    star = hops.generate(tip=8, pieces=0, seed=0).star
    cells = ["0"] * len(star.places)
    cells[star.hole("I1")] = cells[star.hole("I13")] = "1"
    picture = hops.replay(hops.parse("".join(cells)), ["I1", "I25"])
    page.open(picture, PHONE)
    opening = page.zoom()
    page.press(Keys.RIGHT)
    for x, y in (page.on_screen(*focus) for focus in picture.timeline.foci):
        assert holds(page.boxes("#stage")[0], ["", x, y, x, y])
    page.press(Keys.LEFT)
    assert page.zoom() == opening


def test_the_view_follows_the_walker_until_it_is_dragged(page):
    page.open(replayed("large maze"))
    for step in (0, 200, 201, 600, 10_000, 400):
        page.seek(step)
        assert page.sees(".marker circle")
    held = page.under(600, 300)
    drag = page.actions().click_and_hold(page["stage"]).move_by_offset(90, -40)
    drag.release().perform()
    assert page.under(690, 260) == pytest.approx(held, abs=0.1)
    page.actions().key_down(Keys.SHIFT).send_keys(Keys.LEFT).key_up(Keys.SHIFT).perform()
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
    page["stage"].click()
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
    assert shown == page.run("return window.eval('[isFollowing, player.speed]')")


def test_the_switch_reveals_the_maze(page):
    page.open(replayed("maze"))
    secret = page.browser.find_element("css selector", "[data-secret]")
    assert not secret.is_displayed()
    page["reveal"].click()
    assert secret.is_displayed()
    page.press(Keys.ENTER)  # which must not send the form
    assert secret.is_displayed()
    page.press(" ")
    assert not secret.is_displayed()


def test_a_failed_run_shows_its_reason_at_once_with_its_lines(page):
    page.open(replayed("crashed run"), PHONE)
    assert (page.step(), page["alert"].text) == (
        0,
        'crashed: it exited; it said "ZeroDivisionError"',
    )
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
    assert page.smallest_text() >= 11
    opening = page.zoom()
    page.press(" ", "+")
    assert page.zoom() > opening


def test_names_stay_text(page):
    page.open(graph_picture.replay(*walked([("a", HOSTILE)], ["a", HOSTILE])))
    page.press(Keys.END)
    assert HOSTILE[:-1] in page["caption"].text
    assert page.browser.find_elements("tag name", "img") == []


def test_the_ends_and_the_current_vertex_are_named_from_afar_and_apart(page):
    page.open(picture := replayed("large graph"), PHONE)
    last = len(picture.timeline.captions) - 1
    for step in 1, 2, 40, 79, 80, last - 79, last - 2, last - 1:
        page.seek(step)
        name = picture.timeline.captions[step].split(" to ")[1].split(", weight")[0]
        start, end, current = boxes = page.boxes(".pin .label, .tag")
        assert (start[0], end[0][:6], current[0]) == ("start: (0, 0)", "end: (", name)
        assert not any(overlap(*two) for two in combinations(boxes, 2))
        assert holds(page.boxes("#stage")[0], current)


def test_zoomed_in_no_label_covers_the_path(page):
    page.open(replayed("large graph"))
    page.press(Keys.END, *"+++++")
    assert len(page.words()) > 1000
    assert "label" not in (uppermost := page.run(ON_THE_PATH)) and "path" in uppermost


@pytest.mark.parametrize("screen", [PHONE, SMALL_PHONE], ids=["phone", "small phone"])
def test_fit_keeps_the_names_of_holes(screen, page):
    page.open(replayed("hops"), screen)
    page.press("0")
    assert len(page.words()) == 121 and page.smallest_text() >= 11
    page.open(picture := replayed("large star"), screen)  # where there is no room for them all
    page.press(Keys.RIGHT, Keys.RIGHT, "0")
    assert "Hop 2: {} to {},".format(*page.words()) in picture.timeline.captions[2]


def test_every_control_is_large_enough_to_touch_and_on_the_screen(page):
    page.open(replayed("maze"), SMALL_PHONE)
    boxes = page.boxes("button, select, label, #slider")
    assert len(boxes) == 10 and all(holds(["", 0, 0, *SMALL_PHONE], box) for box in boxes)
    assert min(min(right - left, bottom - top) for _, left, top, right, bottom in boxes) > 43.9


def test_a_phone_shows_the_error_of_a_long_traceback(page):
    stack = "".join(f'\n    File "solver.py", line {n}, in step\n      step()' for n in range(6))
    detail = f"it exited\nits stderr:\n  Traceback:{stack}\n  KeyError: (3, 4)"
    run = maze.Run(maze.Verdict.CRASHED, 12, 2, "NE", detail)
    page.open(maze.replay(maze.generate(12, 1), run), SMALL_PHONE)
    (alert,), (header,) = page.boxes("#alert"), page.boxes("header")
    assert "KeyError: (3, 4)" in alert[0] and holds(header, alert)


def test_a_run_that_loops_says_so_and_marks_where_its_budget_ran_out(page):
    grid, run = looping()
    page.open(maze.replay(grid, run))
    assert "It loops: from step 15 on, it repeats 2 steps, SN." in page.boxes("header")[0][0]
    page.seek(grid.budget - 1)
    assert "looping" in page["caption"].text and "the budget ran out" not in page.words()
    page.press(Keys.RIGHT)
    assert holds(page.boxes(".marker circle")[0], page.boxes(".pin circle")[-1])
    assert "the budget ran out" in page.words()


def test_an_elevator_glides_between_steps_but_not_as_the_page_opens(page):
    page.open(replayed("short plan"))
    assert page.run("return transitions") == []
    page.press(Keys.RIGHT)
    page.wait(lambda: page.run("return transitions"))
