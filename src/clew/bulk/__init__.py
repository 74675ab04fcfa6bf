"""Breadth-first search among millions of states, with the rules written over NumPy arrays.

A state is a whole number from 0 to 2⁶³ − 1. The rules are called for thousands of states at once,
which makes these searches many times as fast as those that call Python for each.
"""

from clew.bulk.solving import layers, shortest_path

__all__ = ["layers", "shortest_path"]
