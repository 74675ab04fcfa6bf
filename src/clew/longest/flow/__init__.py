"""Directed trails: a minimum-cost flow, and branch and bound to make it connected."""
