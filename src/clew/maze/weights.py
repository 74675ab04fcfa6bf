"""The navigator's weights. `benchmarks/tune_navigator.py` writes this module, which is portable."""

WEIGHTS = {
    "progress": 1.55,
    "progress_at_border": 2.05,
    "off_diagonal": 0.08,
    "off_diagonal_at_border": 0.075,
    "detour": 5.3,
    "detour_at_border": 3.1,
    "rim": 2.8,
    "rim_at_border": 1.6,
    "walking": 0.9,
    "wall_ahead": 1.25,
    "trodden_ahead": 0.42,
    "trodden_diagonal": 1.0,
    "second_chance": 1.1,
    "backward": 0.5,
    "along_wall": 0.45,
    "exit": 4.0,
    "border_odds": 3.0,
}
