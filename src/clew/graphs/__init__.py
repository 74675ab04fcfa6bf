"""A user's graph: its edges and weights, a reader for each format, and its picture."""
