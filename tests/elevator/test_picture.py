from xml.etree import ElementTree

import pytest

from clew import InputError, Result, Status, elevator
from clew.elevator.picture.marks import MOST_SYMBOLS, symbols_of
from tests.drawing.samples import part_two, placed_texts, solved, texts


def test_part_two_is_one_chart_that_fits_a_slide_and_shows_every_load():
    layout, result = solved(elevator, part_two())
    picture = elevator.draw(layout, result)
    paper = ElementTree.fromstring(picture.svg())
    assert 1.5 * float(paper.get("height")) < float(paper.get("width")) < 1520

    labels = placed_texts(picture)
    where, symbols = dict(labels), dict(zip(layout.elements, symbols_of(layout), strict=True))
    origin = layout.elevator
    for number, (to, carry) in enumerate(result.path, 1):
        top, bottom = sorted(where[f"F{floor}"].imag for floor in (origin, to))
        x = where[str(number)].real
        load = [text for text, at in labels if at.real == x and top < at.imag < bottom]
        assert sorted(load) == sorted(symbols[name.split()[0]] for name in carry)
        origin = to


@pytest.mark.parametrize("show", [elevator.draw, elevator.replay], ids=["chart", "replay"])
def test_no_mark_is_an_e(show):
    words = texts(show(*solved(elevator, part_two())))
    assert "E" not in words
    assert words[words.index("elerium") - 1] == "El"


@pytest.mark.parametrize(
    "elements",
    [["e", "E1", "el"], ["mm", "mmm", "mmmm"], ["水素", "水銀"], [f"x{n}" for n in range(40)]],
    ids=["e", "wide", "Japanese", "many alike"],
)
def test_symbols_are_short_and_distinct(elements):
    symbols = symbols_of(elevator.Layout(elements, [(1, 1)] * len(elements)))
    assert len({symbol.casefold() for symbol in symbols} - {"e"}) == len(elements)
    assert max(map(len, symbols)) <= 2


def test_the_legend_has_only_what_is_drawn():
    layout = elevator.generate(2, 1)
    assert list(elevator.draw(layout).legend) == [
        *("elevator", "generator", "microchip"),
        *("helium", "lithium"),
    ]
    assert "just carried" in elevator.replay(layout, elevator.solve(layout)).legend
    assert list(elevator.draw(elevator.parse("F4 E")).legend) == ["elevator"]


def test_a_replay_of_many_pairs_ends_with_all_counted_on_top():
    pairs = MOST_SYMBOLS + 1
    words = texts(elevator.replay(*solved(elevator, elevator.generate(pairs, 1))))
    counts = [text for text in words if text.endswith("microchips")]
    assert counts == ["0 microchips"] * 3 + [f"{pairs} microchips"]


def test_a_very_long_plan_stays_small_and_says_what_it_left_out():
    layout, result = solved(elevator, elevator.generate(1200, 1))
    assert "too many steps to show each load" in elevator.draw(layout, result).svg()
    page = elevator.replay(layout, result).html()
    assert f"The last {result.cost - 10_000:,} steps are left out" in page
    assert len(page) < 2_500_000


def test_a_plan_that_is_not_proved_shortest_says_so():
    layout, result = solved(elevator, elevator.generate(3, 2))
    stopped = Result(Status.STOPPED, result.path, 11, 9, reason="time ran out")
    for show in elevator.draw, elevator.replay:
        assert show(layout, stopped).title.endswith("11 steps (unproved)")
        assert show(layout, stopped).alert.endswith("The shortest is at least 9.")


def test_a_layout_without_a_solution_says_why():
    picture = elevator.draw(*solved(elevator, elevator.parse("F4\nF3\nF2 HG\nF1 E HM NG NM")))
    assert (picture.title, picture.alert[:12]) == ("2 pairs on 4 floors", "No solution:")


def test_what_is_no_plan_for_the_layout_is_refused():
    layout = elevator.generate(3, 2)
    with pytest.raises(InputError, match="without plan=False"):
        elevator.draw(layout, elevator.solve(layout, plan=False))
    with pytest.raises(InputError, match="no plan for this layout: step 1"):
        elevator.draw(layout, elevator.solve(part_two()))
