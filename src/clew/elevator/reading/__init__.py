"""Layouts and plans from text."""
