"""Takes a graph apart and shrinks the pieces, without changing the answer."""
