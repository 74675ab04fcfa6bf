"""`draw` and `replay` for the puzzles and for `clew.graphs`, imported when first used."""

from collections.abc import Callable
from importlib import import_module


def offer_pictures(package: str, model: type) -> Callable[[str], object]:
    """Let notebooks draw a model, and return the `__getattr__` for its package.

    The package joins the two, since a picture imports its model and so the model cannot import it.
    """

    def attribute(name: str) -> object:
        if name not in ("picture", "draw", "replay"):
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        picture = import_module(f"{package}.picture")
        return picture if name == "picture" else getattr(picture, name)

    def as_svg(self: object) -> object:
        return import_module(f"{package}.picture").draw(self).svg()

    model._repr_svg_ = as_svg  # type: ignore[attr-defined]
    return attribute
