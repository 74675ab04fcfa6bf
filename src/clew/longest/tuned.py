"""The portfolio's tickets and delays. `benchmarks/tune_portfolio.py` writes this module."""

TICKETS = {
    "minor": 0.12,
    "exact": 1.0,
    "favoured": 5.0,
}
DELAYS = {
    "early": 50.0,
    "late": 300.0,
}
