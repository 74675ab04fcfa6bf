"""Runs solvers on mazes, and sums up how they did."""
