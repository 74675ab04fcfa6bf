"""Directed trails: a minimum-cost flow, and ways to make it connected."""
