"""Exact longest paths and trails in any graph; `solve` is the way in. It knows no puzzle."""
