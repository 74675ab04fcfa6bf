"""Takes the problem to a contest system."""
