"""A board and a move on it, as a picture or a replay."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, sqrt

from clew.drawing import Canvas, Layer
from clew.drawing.canvas import MARGIN, Point, number
from clew.drawing.palette import BLUE, FAINT, INK, MUTED, ORANGE, PANEL, PAPER
from clew.hops.model import PIECE, Board
from clew.result import Result
from clew.text import plural

GAP = 44  # between neighbouring holes
RADIUS = 12
BEND = 18
ROW_HEIGHT = GAP * sqrt(3) / 2


def draw(
    board: Board, answer: Result[int] | Sequence[int] | None = None, *, rules: str | None = None
) -> Canvas:
    """The star and its pieces, with the hops of a move as numbered arcs."""
    move = answer.best_path if isinstance(answer, Result) else answer
    sheet = _Sheet(board, move)
    arcs, badges = sheet.canvas.group(), sheet.canvas.group()
    for count, (here, there) in enumerate(pairwise(move or []), 1):
        sheet.hop(arcs, badges, here, there, count)
    if move:
        sheet.mover(arcs, move[0])
    return sheet.canvas


def replay(
    board: Board, answer: Result[int] | Sequence[int], *, rules: str | None = None
) -> Canvas:
    """The move, a hop at a time."""
    move = answer.best_path if isinstance(answer, Result) else answer
    sheet, name = _Sheet(board, move), board.star.name
    canvas = sheet.canvas
    canvas.captions = [f"The piece on {name(move[0])} moves." if move else "No piece can hop."]
    arcs, badges = canvas.group(), canvas.group()
    for count, (here, there) in enumerate(pairwise(move), 1):
        sheet.hop(arcs.during(count), badges.during(count), here, there, count)
        canvas.captions.append(f"Hop {count}: {name(here)} to {name(there)}.")
    for count, hole in enumerate(move):
        sheet.mover(canvas.during(count, count), hole)
    return canvas


class _Sheet:
    def __init__(self, board: Board, move: Sequence[int] | None) -> None:
        star, tip = board.star, board.star.tip
        width = max((3 * tip + 2) * GAP + 3 * MARGIN, 320)
        middle = Canvas.TOP + GAP + 2 * tip * ROW_HEIGHT
        height = middle + 2 * tip * ROW_HEIGHT + GAP + (40 if move else 10)
        title = plural(board.cells.count(PIECE), "piece")
        if move:
            title = f"{plural(len(move) - 1, 'hop')}, {star.name(move[0])} to {star.name(move[-1])}"
        elif move is not None:
            title = "No piece can hop"
        self.canvas = canvas = Canvas(width, height, title)
        self.badges: list[Point] = []
        centre = (width + MARGIN) / 2
        self.points = [
            (centre + GAP * (q + r / 2), middle + ROW_HEIGHT * r) for q, r in star.places
        ]

        for sign in (1, -1):
            corners = [(tip, -2 * tip), (tip, tip), (-2 * tip, tip), (tip, -2 * tip)]
            outline = [self.points[star.hole_at[sign * q, sign * r]] for q, r in corners]
            canvas.line(outline, PANEL, GAP, fill=PANEL)
        for row in star.rows:
            canvas.text((MARGIN, self.points[row.start][1]), star.name(row.start)[:-1], 12, MUTED)
        for hole, point in enumerate(self.points):
            if board.has_piece(hole) and not (move and hole == move[0]):
                canvas.circle(point, RADIUS, fill=MUTED)
            else:
                canvas.circle(point, RADIUS / 2, fill=PAPER, stroke=FAINT, stroke_width=1.5)
        if move:
            canvas.legend((MARGIN, height - 22), [(ORANGE, "the piece that moves"), (BLUE, "hops")])

    def mover(self, layer: Layer, hole: int) -> None:
        layer.circle(self.points[hole], RADIUS + 1, fill=ORANGE, stroke=INK, stroke_width=1.5)

    def hop(self, arcs: Layer, badges: Layer, here: int, there: int, count: int) -> None:
        (x, y), (to_x, to_y) = start, end = self.points[here], self.points[there]
        bend = BEND * sqrt(dist(start, end) / (2 * GAP)) / dist(start, end)
        control = (x + to_x) / 2 + bend * (to_y - y), (y + to_y) / 2 - bend * (to_x - x)

        def along(t: float) -> Point:
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
            return a * x + b * control[0] + c * to_x, a * y + b * control[1] + c * to_y

        short, tip = (along(1 - gap / dist(start, end)) for gap in (10, 4))
        curve = "M{} {}Q{} {} {} {}".format(*map(number, (*start, *control, *short)))
        arcs.add("path", d=curve, fill="none", stroke=BLUE, stroke_width=2.2)
        arcs.arrowhead(tip, control, 12, BLUE)
        # The number sits on the piece that is passed, unless another hop's is there already.
        spots = [along(t) for t in (0.5, 0.33, 0.67, 0.2, 0.8)]
        free = (spot for spot in spots if all(dist(spot, other) > 20 for other in self.badges))
        self.badges.append(spot := next(free, spots[0]))
        badges.circle(spot, 9 if count < 100 else 11, fill=BLUE, stroke=PAPER)
        badges.text(spot, str(count), 10.5, PAPER, "middle", font_weight="700")
