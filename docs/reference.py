"""Writes the API reference from the docstrings: `python docs/reference.py FOLDER`."""

import sys
from pathlib import Path
from types import ModuleType

import pdoc

import clew


def import_everything(package):
    """clew imports most names only when they are used, and pdoc sees only those imported."""
    for name in package.__all__:
        member = vars(package)[name] = getattr(package, name)
        if isinstance(member, ModuleType):
            import_everything(member)


import_everything(clew)
pdoc.render.configure(docformat="google", show_source=False, footer_text=f"clew {clew.__version__}")
pdoc.pdoc("clew", output_directory=Path(sys.argv[1]))
