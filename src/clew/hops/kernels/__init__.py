"""The inner loops of generating and solving boards."""
