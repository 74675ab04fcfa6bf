"""The moves, the lower bound, the table of distances and the search."""
