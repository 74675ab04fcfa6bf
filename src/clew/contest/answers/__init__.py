"""Judges programs that read a board or a layout, and print a number.

`boards` and `layouts` choose the cases, `asking` runs the program on one, and `trials` compares
its answers with clew's and shrinks a failure.
"""
