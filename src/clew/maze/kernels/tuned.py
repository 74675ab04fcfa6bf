"""The navigator's weights. `benchmarks/tune_navigator.py` writes this module, which is portable."""

WEIGHTS = {
    "progress": 1.492,
    "progress_at_border": 1.312,
    "off_diagonal": 0.095,
    "off_diagonal_at_border": 0.068,
    "detour": 4.539,
    "detour_at_border": 3.065,
    "rim": 3.085,
    "rim_at_border": 1.767,
    "walking": 1.426,
    "wall_ahead": 1.662,
    "visited_ahead": 0.903,
    "visited_diagonal": 0.592,
    "second_chance": 1.158,
    "backward": 0.996,
    "along_wall": 0.126,
    "exit": 3.076,
    "border_odds": 4.096,
}
