"""Graphs from text: `formats` tells which format a file has, and each format has a reader.

A file is read only under a format that accounts for every line. Where two readings fit, the reader
raises `OptionNeeded`, which names the options that settle it.
"""
