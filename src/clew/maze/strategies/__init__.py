"""Textbook strategies. They find the exit, but often too slowly to pass."""
