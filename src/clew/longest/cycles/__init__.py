"""The longest cycle, by reduction to problems."""
