"""The inner loops of generating a maze and of finding the way out."""
