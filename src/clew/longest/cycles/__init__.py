"""The longest cycle, by reduction to circuits."""
