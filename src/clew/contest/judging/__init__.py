"""Runs solvers on mazes, and sums up how they did.

`cases` chooses the mazes, `batch` deals them out, `runner` judges each, and `summary`, `records`
and `comparison` say what came of it.
"""
