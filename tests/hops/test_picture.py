import pytest

from clew import InputError, Result, Status, hops
from tests.drawing.samples import placed_texts, solved, texts


@pytest.mark.parametrize("rules", hops.RULES)
@pytest.mark.parametrize("seed", range(8))
def test_each_number_is_nearest_to_the_hole_where_its_hop_lands(rules, seed):
    board, result = solved(hops, hops.generate(pieces=20 + 3 * seed, seed=seed), rules=rules)
    named, labels = (dict(placed_texts(hops.draw(board, move))) for move in (None, result))
    names = [board.star.name(hole) for hole in range(121)]
    both = next(name for name in names if name in labels)
    holes = [named[name] - named[both] + labels[both] for name in names]
    for hop, landing in enumerate(result.path[1:], 1):
        assert min(holes, key=lambda hole: abs(hole - labels[str(hop)])) == holes[landing]


def test_a_caption_names_the_piece_that_a_long_hop_jumps():
    board = hops.Board("".join("01"[hole in (10, 13)] for hole in range(121)))
    picture = hops.replay(board, ["E1", "E7"])
    assert picture.timeline.captions[1] == "Hop 1: E1 to E7, over the piece on E4."
    assert picture.notes[0].startswith("Rules: long")
    assert {"start", "end", "the piece that it jumps"} <= picture.legend.keys()


@pytest.mark.parametrize("rules", hops.RULES)
def test_the_rules_are_those_of_the_search_even_if_others_allow_the_move(rules):
    picture = hops.draw(*solved(hops, hops.parse("1010000000000"), rules=rules))
    assert picture.notes[0].startswith(f"Rules: {rules}")


def test_a_stopped_search_is_marked_unproved():
    board = hops.parse("1010000000000")
    picture = hops.draw(board, Result(Status.STOPPED, [0, 5], 1, 2, reason="time ran out"))
    assert picture.title.endswith("(unproved)")
    assert picture.alert.endswith("The longest is at most 2.")
    assert hops.draw(board, Result(Status.STOPPED, [], 0, 2)).title == "2 pieces"


def test_a_board_without_a_hop_says_so():
    assert "No hop is possible" in texts(hops.draw(*solved(hops, hops.parse("0" * 13))))


def test_an_illegal_move_is_refused():
    with pytest.raises(InputError, match="there is no piece on A1"):
        hops.draw(hops.parse("0" * 13), [0, 5])
