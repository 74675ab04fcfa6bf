"""Inexact methods. They only offer circuits, which lets the exact methods prune."""
