"""The colours of every picture.

The hues are Okabe and Ito's, which readers with any common colour blindness can tell apart; some
are darkened to carry text. A picture paints its own paper, so it is legible on any page, and turns
dark with the reader's theme.
"""

PAPER = "#ffffff"
PANEL = "#f1f3f6"  # areas, barely off the paper
FAINT = "#c9ced6"  # grids and outlines
GREY = "#a3abb8"  # whatever is not part of the answer
MUTED = "#626b78"  # secondary text and shapes
INK = "#1c2129"
BLUE = "#0072b2"  # the answer
ORANGE = "#e69f00"  # what it is compared with, or the thing that moves
ON_ORANGE = "#1a1200"  # text on orange, which is the same in both themes
RED = "#c44f00"  # faults and failures
GREEN = "#008560"  # the start
PURPLE = "#a8437c"  # the end

DARK = {
    PAPER: "#11151c",
    PANEL: "#1e242e",
    FAINT: "#434c5a",
    GREY: "#667183",
    MUTED: "#9aa4b2",
    INK: "#e8ecf1",
    BLUE: "#56b4e9",
    RED: "#ff7a33",
    GREEN: "#1fc496",
    PURPLE: "#e592c0",
}


def dark_theme() -> str:
    """CSS that swaps the colours. Programs that ignore it still draw the light picture."""
    rules = "".join(
        f'.clew [{paint}="{light}"]{{{paint}:{dark}}}'
        for light, dark in DARK.items()
        for paint in ("fill", "stroke")
    )
    return f"@media (prefers-color-scheme:dark){{{rules}}}"
