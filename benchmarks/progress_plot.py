"""Plots the best path and the bound against time, for the searches that were stopped."""

from matplotlib import rc_context
from matplotlib.figure import Figure

COLUMNS = 4
SHOWN = 4.0  # per cent, either side of the last bound
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "clew", "font.size": 9}


def save(curves, path):
    """`curves` has a list of (seconds, best, bound) for each graph's name."""
    if not curves:
        return
    with rc_context(STYLE):
        rows = -(-len(curves) // COLUMNS)
        figure = Figure((2.4 * COLUMNS, 2.0 * rows + 0.5), layout="constrained")
        panels = figure.subplots(rows, COLUMNS, sharex=True, sharey=True, squeeze=False).flatten()
        for panel, (name, points) in zip(panels, curves.items(), strict=False):
            seconds, bests, bounds = zip(*points, strict=True)
            for label, values, colour in ("bound", bounds, "#d55e00"), ("best", bests, "#0072b2"):
                shares = [100 * value / bounds[-1] for value in values]
                panel.step(seconds, shares, colour, where="post", label=label)
            panel.set(title=name, xlim=(0, None), ylim=(100 - SHOWN, 100 + SHOWN / 2))
        for panel in panels[len(curves) :]:
            panel.remove()
        panels[0].legend(loc="lower right", frameon=False)
        figure.supxlabel("seconds")
        figure.supylabel("per cent of the last bound")
        figure.savefig(path, metadata={"Date": None, "Creator": None})
