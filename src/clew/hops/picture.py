"""A board and a move on it, as a picture or a replay.

Every hole bears its name. A hop's arrow swerves into the lane between two lines of holes, so that
it covers no name, and its number stands in the hole where it lands, as in the command's text.
"""

from cmath import phase
from collections.abc import Sequence
from itertools import pairwise
from math import dist, pi, sqrt
from typing import Any, NamedTuple

from clew.drawing.palette import (
    BLUE,
    GREEN,
    GREY,
    INK,
    MUTED,
    ON_ORANGE,
    ORANGE,
    PANEL,
    PAPER,
    PURPLE,
)
from clew.drawing.picture import Picture, check_model, unproved
from clew.drawing.shapes import Layer, Point, arrowhead, pair, text_width
from clew.drawing.words import Mark
from clew.errors import InputError
from clew.hops.model import PIECE, RULES, Answer, Board, Rules, check_rules
from clew.hops.verifying import verify
from clew.result import Result
from clew.text import plural

AnswerOrMove = Result[int, Any] | Sequence[int | str]

NAME_SIZE = 14
STANDARD_TIP = 4
STANDARD_ZOOM = 0.53  # at which its grown names can be read, and a phone shows it whole
MOST_LISTED = 40  # holes of the move, under the title
RULES_NOTES = {
    "standard": "Rules: standard. A hop goes over a neighbour, and no hole is visited twice.",
    "long": "Rules: long. A hop may go over a distant piece, and no hole is visited twice.",
    "revisit": "Rules: revisit. A hole may be visited again, but no hop is made twice.",
}


class _Look(NamedTuple):
    """How a hole is drawn: a disc, and the lines of text on it."""

    fill: str
    outline: str
    colour: str
    lines: Sequence[str] = ()
    is_numbered: bool = False

    def saying(self, lines: Sequence[str]) -> "_Look":
        return _Look(self.fill, self.outline, self.colour, lines, self.is_numbered)


_EMPTY = _Look(PAPER, PAPER, MUTED)
_PIECE = _Look(GREY, MUTED, INK)
_START = _Look(GREEN, GREEN, PAPER)
_JUMPED = _Look(INK, INK, PAPER)
_LANDING = _Look(BLUE, BLUE, PAPER, ["n"], True)
_MOVER = _Look(ORANGE, ORANGE, ON_ORANGE, is_numbered=True)


def draw(
    board: Board, answer: AnswerOrMove | None = None, *, rules: Rules | None = None
) -> Picture:
    """The star and its pieces, with the hops of a move as numbered arrows.

    Args:
        board: the board.
        answer: what `solve` returned for it, or a move as its holes, by name or number.
        rules: by default those that it was solved under, or the strictest that allow the move.
    """
    sheet = _Sheet(board, answer, rules)
    scene = sheet.picture.scene
    sheet.other_holes(sheet.move)
    for hole in dict.fromkeys(sheet.move):
        sheet.hole(scene, hole, sheet.look(hole, sheet.hops))
    sheet.mark_end()
    for hop in range(1, sheet.hops + 1):
        sheet.arrow(scene, hop, BLUE, 2.5)
    return sheet.picture


def replay(board: Board, answer: AnswerOrMove, *, rules: Rules | None = None) -> Picture:
    """The move, a hop at a time, with the piece that each hop jumps. The arguments are `draw`'s."""
    sheet = _Sheet(board, answer, rules)
    if not sheet.hops:
        return draw(board, answer, rules=rules)
    picture, move, names = sheet.picture, sheet.move, sheet.names
    scene, timeline = picture.scene, picture.timeline
    timeline.add_step(f"The piece on {names[move[0]]} moves.", sheet.points[move[0]])
    changing = move + [sheet.jumped(*hop) for hop in pairwise(move)]
    looks = {hole: {0: sheet.look(hole, 0)} for hole in changing}  # from each step on
    for hop, (here, there) in enumerate(pairwise(move), 1):
        jumped = sheet.jumped(here, there)
        caption = f"Hop {hop}: {names[here]} to {names[there]}, over the piece on {names[jumped]}."
        timeline.add_step(caption, sheet.points[there])
        looks[there] |= {hop: _MOVER.saying([str(hop)]), hop + 1: sheet.look(there, hop)}
        looks[jumped] |= {hop: _JUMPED.saying([names[jumped]]), hop + 1: sheet.look(jumped, hop)}

    if board.star.tip <= STANDARD_TIP:
        picture.least_zoom = STANDARD_ZOOM
    sheet.other_holes(changing)
    for hole, changes in looks.items():
        for first, after in pairwise([*changes, sheet.hops + 1]):
            if first < after:
                layer = timeline.during(scene, first, after - 1) if len(changes) > 1 else scene
                sheet.hole(layer, hole, changes[first])
    sheet.mark_end()
    for hop in range(1, sheet.hops):
        sheet.arrow(timeline.during(scene, hop + 1), hop, BLUE, 2.5)
    for hop in range(1, sheet.hops + 1):
        sheet.arrow(timeline.during(scene, hop, hop), hop, ORANGE, 4)
    afar = scene.from_afar()
    for hop, hole in enumerate(move):  # as a hop lands there, and as the next one leaves
        shown = timeline.during(afar, hop, hop + 1 if hop + 1 < sheet.hops else None)
        shown.tag(sheet.points[hole], names[hole])
    picture.legend["this hop"] = lambda mark: _sample_arrow(mark, ORANGE, 4)
    picture.legend["the piece that it jumps"] = _sample(_JUMPED)
    return picture


class _Sheet:
    """The picture, with the board on it."""

    def __init__(self, board: Board, answer: AnswerOrMove | None, rules: Rules | None) -> None:
        check_model(board, Board)
        self.board, star = board, board.star
        holes = answer.best_path if isinstance(answer, Result) else answer
        self.move = [] if holes is None else [star.hole(hole) for hole in holes]
        self.hops = len(self.move[1:])
        solved_under = answer.rules if isinstance(answer, Answer) else None
        rules = _rules_for(board, self.move, rules or solved_under)

        self.names = names = [star.name(hole) for hole in range(len(star.places))]
        widest = max(text_width(names[row[-1]], NAME_SIZE) for row in star.rows)
        self.radius = max(16, widest / 2)
        self.gap = gap = 2 * self.radius + 12  # between neighbouring holes
        # From afar names grow until they all but touch; `widest` is a generous guess.
        self.largest_text = NAME_SIZE * min(1.5, 1.04 * gap / widest)
        rise = gap * sqrt(3) / 2
        width, height = (3 * star.tip + 1) * gap, 4 * star.tip * rise + gap
        self.points = [
            (width / 2 + gap * (q + r / 2), height / 2 + rise * r) for q, r in star.places
        ]

        self.sides = _sides([complex(*self.points[hole]) for hole in self.move])

        self.picture = Picture(width, height, plural(board.cells.count(PIECE), "piece"))
        if answer is not None:
            self._describe(answer, rules)
        self._star()
        self._legend()

    def _describe(self, answer: AnswerOrMove, rules: Rules) -> None:
        picture, names = self.picture, [self.names[hole] for hole in self.move]
        picture.alert = unproved(answer, "longest") if isinstance(answer, Result) else ""
        picture.notes.append(RULES_NOTES[rules])
        if names:
            picture.title = f"{plural(self.hops, 'hop')}, {names[0]} to {names[-1]}"
            picture.title += " (unproved)" if picture.alert else ""
            picture.notes += [f"The move: {' '.join(names)}"] if len(names) <= MOST_LISTED else []
        elif not picture.alert:
            picture.title = "No hop is possible"

    def _star(self) -> None:
        star = self.board.star
        corners = [(star.tip, -2 * star.tip), (star.tip, star.tip), (-2 * star.tip, star.tip)]
        for sign in (1, -1):
            points = (self.points[star.hole_at[sign * q, sign * r]] for q, r in corners)
            triangle = f"M{' '.join(map(pair, points))}z"
            self.picture.scene.path(triangle, fill=PANEL, stroke=PANEL, stroke_width=self.gap)

    def _legend(self) -> None:
        legend = self.picture.legend
        if PIECE in self.board.cells:
            legend["piece"] = _sample(_PIECE)
        if self.move:
            legend["start"] = _sample(_START)
        if self.hops:
            legend["end"] = lambda mark: mark.ring((0, 0), 9, PURPLE, 3.5)
            legend["hop"] = lambda mark: _sample_arrow(mark, BLUE, 2.5)
            legend["where hop n lands"] = _sample(_LANDING)

    def look(self, hole: int, hops: int) -> _Look:
        """A hole after so many hops. Under `revisit`, as many as three may have landed in it."""
        if hole not in self.move:
            return (_PIECE if self.board.has_piece(hole) else _EMPTY).saying([self.names[hole]])
        landed = [str(hop) for hop in range(1, hops + 1) if self.move[hop] == hole]
        if hole == self.move[0]:
            return _START._replace(lines=landed or [self.names[hole]], is_numbered=bool(landed))
        return _LANDING.saying(landed) if landed else _EMPTY.saying([self.names[hole]])

    def hole(self, layer: Layer, hole: int, look: _Look) -> None:
        layer = layer.growing(self.largest_text) if len(look.lines) == 1 else layer
        _disc(layer, self.points[hole], self.radius, look)

    def other_holes(self, drawn: list[int]) -> None:
        """Draw all holes but these, each with its name."""
        scene, others = self.picture.scene, sorted({*range(len(self.names))}.difference(drawn))
        for look, has_piece in (_EMPTY, False), (_PIECE, True):
            holes = [hole for hole in others if self.board.has_piece(hole) == has_piece]
            points = [self.points[hole] for hole in holes]
            scene.discs(points, self.radius, fill=look.fill, stroke=look.outline)
            names = zip(points, map(self.names.__getitem__, holes), strict=True)
            scene.growing(self.largest_text).texts(names, NAME_SIZE, look.colour)

    def jumped(self, here: int, there: int) -> int:
        (q, r), (to_q, to_r) = self.board.star.places[here], self.board.star.places[there]
        return self.board.star.hole_at[(q + to_q) // 2, (r + to_r) // 2]

    def arrow(self, layer: Layer, hop: int, colour: str, width: float) -> None:
        (x, y), (to_x, to_y) = start, end = [self.points[self.move[n]] for n in (hop - 1, hop)]
        length, gap, rim = dist(start, end), self.gap, self.radius + 1
        dx, dy = (to_x - x) / length, (to_y - y) / length

        def point(along: float, aside: float) -> Point:
            aside *= self.sides[hop - 1]
            return x + along * dx - aside * dy, y + along * dy + aside * dx

        lane = self.radius + 4.5
        leaves, turns_in = point(0.87 * rim, 0.5 * rim), point(0.68 * gap, lane)
        enters, exits = point(gap, lane), point(length - gap, lane)
        turns_out, lands = point(length - 0.68 * gap, lane), point(length - 0.87 * rim, 0.5 * rim)
        neck = point(length - 0.87 * rim - 5, 0.5 * rim + 4)
        corners = map(pair, (leaves, turns_in, enters, exits, turns_out, neck))
        layer.pen(colour, width).path("M{}Q{} {}L{}Q{} {}".format(*corners))
        layer.path(arrowhead(lands, turns_out, 8 + 1.5 * width), fill=colour)

    def mark_end(self) -> None:
        if self.hops:
            self.picture.scene.ring(self.points[self.move[-1]], self.radius + 3.5, PURPLE, 3.5)


def _rules_for(board: Board, move: list[int], rules: Rules | None) -> Rules:
    """The rules to state. The move must be legal under them, or its picture would mislead."""
    if rules is not None:
        check_rules(rules)
    faults = {each: verify(board, move, rules=each) for each in ([rules] if rules else RULES)}
    for each, fault in faults.items():
        if fault is None:
            return each
    raise InputError(f"this is no move on this board: {next(iter(faults.values()))}")


def _sides(route: list[complex]) -> list[int]:
    """For each hop, the side to which it swerves: 1 is its right, and -1 its left.

    An arrow meets a hole at one of six *ports*, half way between two directions. It takes ports
    that no earlier arrow has if it can, and otherwise the outside of the turn that follows.
    """
    sides: list[int] = []
    taken: set[tuple[complex, int]] = set()
    for hop, (here, there) in enumerate(pairwise(route), 1):
        onward = route[hop + 1] - there if hop + 1 < len(route) else there - here
        outside = -1 if (onward / (there - here)).imag > 1e-6 else 1
        hour = round(phase(there - here) * 6 / pi)  # as on a clock, where the ports are odd
        ports = {
            side: {(here, (hour + side) % 12), (there, (hour + 6 - side) % 12)}
            for side in (outside, -outside)
        }
        sides.append(min(ports, key=lambda side: len(ports[side] & taken)))
        taken |= ports[sides[-1]]
    return sides


def _disc(layer: Layer, at: Point, radius: float, look: _Look) -> None:
    count = len(look.lines)
    size = (1.05 * radius, 14, 12)[count - 1] if look.is_numbered else NAME_SIZE
    layer.circle(at, radius + 3 if count > 2 else radius, fill=look.fill, stroke=look.outline)
    for index, line in enumerate(look.lines):
        y = at[1] + size * (index - (count - 1) / 2)
        layer.text((at[0], y), line, max(size, 12), look.colour, bold=look.is_numbered)


def _sample(look: _Look) -> Mark:
    return lambda mark: _disc(mark, (0, 0), 9, look)


def _sample_arrow(mark: Layer, colour: str, width: float) -> None:
    mark.line((-11, 0), (4, 0), colour, width)
    mark.path(arrowhead((13, 0), (0, 0), 8 + 1.5 * width), fill=colour)
