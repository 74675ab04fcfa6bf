"""Exact longest paths, trails and cycles in any graph. It knows no puzzle.

Users come in by `solving`. A puzzle that numbers its own vertices uses the names here, and no more.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["ANYWHERE", "BitsetSearch", "Engine", "Graph", "Part", "filled"]

if TYPE_CHECKING:
    from clew.longest.bitset_search import BitsetSearch
    from clew.longest.engine import ANYWHERE, Engine
    from clew.longest.graph import Graph, Part, filled
else:

    def __getattr__(name: str) -> object:
        """Import the engine only when it is used: a small graph needs just `BitsetSearch`."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = {"BitsetSearch": "bitset_search", "ANYWHERE": "engine", "Engine": "engine"}
        return getattr(import_module(f"{__name__}.{homes.get(name, 'graph')}"), name)
