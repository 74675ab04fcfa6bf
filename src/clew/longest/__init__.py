"""Exact longest paths and trails in any graph. This engine knows no puzzle."""

from clew.longest.solve import longest_path, longest_trail

__all__ = ["longest_path", "longest_trail"]
