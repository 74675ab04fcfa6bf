"""Branch and cut, for wide graphs."""
