"""Takes a graph apart into strong components and blocks, and puts their answers together."""
