"""Layouts and plans from text.

    text -> words -> sentences, or diagram -> findings -> layouts
                  -> steps, and diagrams -> plans

`vocabulary` lists the known words of both languages. `titles` decides what may be passed over.
"""
