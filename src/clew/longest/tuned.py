"""The portfolio's tickets and delays. `benchmarks/tune_portfolio.py` writes this module."""

TICKETS = {
    "sweep": 0.08,
    "unordered sweep": 1.0,
    "long sweep": 0.3,
    "short sweep": 5.0,
    "t-join": 5.0,
    "tree": 5.0,
    "annealing": 0.17,
    "cutting": 0.7,
    "rins": 0.17,
    "dual": 0.08,
    "windows": 0.08,
    "promising windows": 6.0,
}
DELAYS = {
    "tree": 50.0,
    "cutting": 60.0,
    "dual": 300.0,
    "windows": 300.0,
}
