"""SVG files, and what all pictures have in common."""

import subprocess
import sys
from base64 import b64encode
from itertools import combinations
from xml.etree import ElementTree

import networkx
import pytest

from clew import InputError, elevator, hops, maze
from clew.graphs import picture as graph_picture
from tests.drawing.page import overlap
from tests.drawing.samples import (
    KINDS,
    SMALL_GRAPHS,
    drawn,
    from_networkx,
    looping,
    replayed,
    solved,
)
from tests.support import DATA, clew, program

BOXES = """
return [...document.querySelectorAll("text")].map((text) => {
  const { left, right, top, bottom, height } = text.getBoundingClientRect();
  return [text.textContent, left, top + height / 6, right, bottom - height / 6];
});
"""
# The largest difference in the mean colour of any square of 16 pixels, from 0 to 255.
DIFFERENCE = """
const [sources, done] = arguments;
Promise.all(sources.map(async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
})).then((images) => {
  const [width, height] = [images[0].width - 2, images[0].height - 2];
  const [one, other] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  });
  const sums = new Float64Array(4 * 300 * 300);
  for (let i = 0; i < one.length; i++) {
    const [x, y] = [(i >> 2) % width, (i >> 2) / width];
    sums[4 * (300 * Math.floor(y / 16) + Math.floor(x / 16)) + (i & 3)] += one[i] - other[i];
  }
  done(sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / 16 ** 2);
});
"""


def board(rules, pieces, seed, tip=4):
    return hops.draw(*solved(hops, hops.generate(tip=tip, pieces=pieces, seed=seed), rules=rules))


LABELLED = {name: lambda g=graph: graph_picture.draw(*g()) for name, graph in SMALL_GRAPHS.items()}
LABELLED |= {kind: lambda kind=kind: drawn(kind) for kind in KINDS if kind != "graph"}
LABELLED |= {
    f"{rules} board {seed}": lambda rules=rules, seed=seed: board(rules, 15 + 10 * seed, seed)
    for rules in hops.RULES
    for seed in (1, 2, 3)
}


@pytest.mark.parametrize("name", LABELLED)
def test_no_label_overlaps_another_or_leaves_the_paper(name, chromium, tmp_path):
    picture = LABELLED[name]()
    assert "labels" not in " ".join(picture.notes)  # none was left out to make room
    (path := tmp_path / "picture.svg").write_text(picture.svg(), "utf-8")
    chromium.get(path.as_uri())
    boxes = chromium.execute_script(BOXES)
    assert [two for two in combinations(boxes, 2) if overlap(*two)] == []
    paper = ElementTree.parse(path).getroot()
    width, height = float(paper.get("width")), float(paper.get("height"))
    assert [box for box in boxes if min(box[1:]) < 0 or box[3] > width or box[4] > height] == []


TALL = {kind: lambda kind=kind: drawn(kind) for kind in ("large maze", "large star", "large graph")}
TALL["tall graph"] = lambda: graph_picture.draw(*from_networkx(networkx.grid_2d_graph(4, 14)))
TALL["looping run"] = lambda: maze.draw(*looping())


@pytest.mark.parametrize("page", ["chromium"], indirect=True)
@pytest.mark.parametrize("name", TALL)
def test_a_tall_picture_can_be_read_on_a_slide(name, page):
    head = "<link rel=icon href=data:,><style>svg { width: 1280px; height: 720px }</style>"
    page.load(f"<!doctype html>{head}<title>A slide</title>{TALL[name]().svg()}")
    assert page.smallest_text() >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_rsvg_draws_what_a_browser_does(kind, chromium):
    svg = drawn(kind).svg().encode()
    command = [program("rsvg-convert")]
    png = subprocess.run(command, input=svg, capture_output=True, check=True, timeout=120).stdout
    images = ("svg+xml", svg), ("png", png)
    sources = [f"data:image/{form};base64,{b64encode(data).decode()}" for form, data in images]
    chromium.get("about:blank")
    chromium.set_script_timeout(120)
    assert chromium.execute_async_script(DIFFERENCE, sources) < 30  # edges alone differ by about 20


def test_a_notebook_draws_models_and_pictures_and_plays_replays():
    assert "10 × 10 maze" in maze.generate(10, 1)._repr_svg_()
    assert "7 pieces" in hops.generate(pieces=7, seed=1)._repr_svg_()
    assert "3 pairs on 4 floors" in elevator.generate(3, 1)._repr_svg_()
    still, replay = drawn("hops"), replayed("hops")
    assert (still._repr_svg_(), still._repr_html_()) == (still.svg(), None)
    assert replay._repr_html_().startswith('<iframe srcdoc="&lt;!doctype html&gt;')


@pytest.mark.parametrize("puzzle", ["maze", "hops", "elevator"])
def test_pictures_are_imported_when_first_used(puzzle):
    script = (
        f"import sys, clew; clew.{puzzle}.solve; assert 'clew.drawing' not in sys.modules;"
        f"assert clew.{puzzle}.picture.draw is clew.{puzzle}.draw"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


@pytest.mark.parametrize("puzzle", [maze, hops, elevator], ids=["maze", "hops", "elevator"])
def test_text_in_place_of_a_model_is_refused(puzzle):
    with pytest.raises(InputError, match=r"not a str; parse\(\) makes one"):
        puzzle.draw("1010000000000")


COMMANDS = {
    "maze": (["maze", "run", "--size", 10, "--seed", 1], "", "10 × 10 maze: accepted"),
    "hops": (["hops", "solve", "--rules", "revisit"], "1010000000000", "Rules: revisit"),
    "elevator": (["elevator", "solve", DATA / "typed" / "elevator_real.txt"], "", "31 steps"),
    "graph": (["longest"], "a b 2\nb c 0.5\n", "Weight 2.5, over 2 edges"),
    "batch": (["maze", "judge", "--count", 1], "", "budget, 5n + 300"),
    "failed batch": (["maze", "judge", "--count", 2, "--", "true"], "", "0 of 2 runs accepted"),
}


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize(("ending", "opening"), [("svg", "<svg"), ("html", "<!doctype")], ids=str)
def test_a_command_writes_its_picture(name, ending, opening, tmp_path):
    (words, stdin, expected), out = COMMANDS[name], tmp_path / f"out.{ending}"
    clew(*words[:2], "--picture", out, *words[2:], stdin=stdin)
    assert out.read_text("utf-8").startswith(opening)
    assert expected in out.read_text("utf-8")
