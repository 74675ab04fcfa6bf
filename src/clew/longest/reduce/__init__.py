"""Finds the structure of a graph, and shrinks it without changing the answer."""
