"""Dynamic programming over a tree decomposition, for graphs that branch but are narrow."""
