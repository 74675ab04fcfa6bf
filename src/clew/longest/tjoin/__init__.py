"""Undirected trails: the heaviest edges that leave every degree even, by a T-join."""
