"""Dynamic programming over a frontier, for narrow graphs."""
