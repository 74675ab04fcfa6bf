from xml.etree import ElementTree

import pytest

from clew import elevator, hops, maze
from clew.elevator import picture as elevator_picture
from clew.maze import picture as maze_picture
from tests.maze import shapes
from tests.support import DATA, clew

TYPED = DATA / "typed"
HOSTILE = "</script><img/src=x/onerror=console.error(1)>&\x01"
COMMANDS = {
    "maze": (["maze", "run", "--size", 200, "--seed", 1], ""),
    "hops": (["hops", "solve", TYPED / "hops_star.txt"], ""),
    "elevator": (["elevator", "solve", TYPED / "elevator_real.txt"], ""),
    "graph": (["longest", "--source", "a"], f"a b\nb {HOSTILE}\n{HOSTILE} c\nc c\n"),
}


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize(
    ("words", "stdin", "expected"),
    [
        (*COMMANDS["maze"], "route"),
        (*COMMANDS["hops"], "3"),
        (*COMMANDS["elevator"], "Step 31: up to floor 4"),
        (*COMMANDS["graph"], "</script><img/src=x/one…"),
        (["longest"], "a b -1", "Weight 0, over 0 edges"),
        (["hops", "solve"], "0" * 13, "No piece can hop"),
        (["elevator", "solve"], "F4 E", "0 pairs on 4 floors: 0 steps"),
        (["maze", "judge", "--count", 1], "", "budget, 5n + 300"),
        (
            ["maze", "judge", "--count", 2, "--picture", "{}", "--", "true"],
            "",
            "0 of 2 runs accepted",
        ),
    ],
    ids=range(9),
)
def test_pictures(words, stdin, expected, tmp_path):
    out = tmp_path / "out.svg"
    words = [out if word == "{}" else word for word in words]
    clew(*words, *([] if out in words else ["--picture", out]), stdin=stdin)
    assert expected in texts(out.read_text("utf-8"))


def test_models_draw_themselves():
    assert "10 × 10 maze" in texts(maze.generate(10, 1)._repr_svg_())
    assert "7 pieces" in texts(hops.generate(pieces=7, seed=1)._repr_svg_())
    assert "3 pairs on 4 floors" in texts(elevator.generate(3, 1)._repr_svg_())


def test_what_is_too_long_stays_small_and_says_what_it_left_out():
    grid = shapes.perfect(200)
    run = maze.solve(grid)
    page = maze_picture.replay(grid, run).html()
    assert "steps are left out" in page
    assert max(len(page), len(maze_picture.draw(grid, run).svg())) < 2_000_000
    layout = elevator.generate(200, 1)
    assert "left out" in elevator_picture.draw(layout, elevator.solve(layout).path).title


@pytest.mark.parametrize("name", COMMANDS)
def test_a_replay_steps_plays_and_seeks(name, browser, tmp_path):
    from selenium.webdriver import ActionChains, Keys
    from selenium.webdriver.support.wait import WebDriverWait

    def part(name):
        return browser.find_element("id", name)

    def showing():
        return browser.execute_script(
            "return [...document.querySelectorAll('[data-steps]')]"
            ".map(e => getComputedStyle(e).display)"
        )

    words, stdin = COMMANDS[name]
    last = int(clew(*words, "--picture", tmp_path / "out.html", stdin=stdin).stdout)
    browser.get((tmp_path / "out.html").as_uri())
    at_first = showing()
    assert part("counter").text == f"0 / {last}"

    ActionChains(browser).send_keys(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT).perform()
    assert part("caption").text.startswith(("Step 2", "Hop 2"))
    assert showing() != at_first
    assert (HOSTILE[:-1] in part("caption").text) is (name == "graph")

    part("play").click()
    WebDriverWait(browser, 30).until(lambda _: not part("counter").text.startswith("2 "))
    seek = "slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))"
    browser.execute_script(seek, last)
    assert (part("counter").text, part("play").text) == (f"{last} / {last}", "Play")
    browser.execute_script(seek, 0)
    assert showing() == at_first

    assert part("switch").is_displayed() is (name == "maze")
    if name == "maze":
        secret = browser.find_element("css selector", "[data-secret]")
        assert not secret.is_displayed()
        part("reveal").click()
        assert secret.is_displayed()
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
