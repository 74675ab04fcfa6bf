"""Loads the distance table. `make table` builds it anew."""

import os
import zlib
from functools import cache

from clew.elevator.solver.table import Table

PATH = os.path.join(os.path.dirname(__file__), "table.bin")


@cache
def table() -> Table:
    with open(PATH, "rb") as file:
        return Table(zlib.decompress(file.read()))


def rebuild() -> None:
    from clew.elevator.solver.certificate import build, certify

    entries = build()
    checked, violations = certify(entries)
    if violations:
        raise SystemExit(f"{violations:,} of {checked:,} states break the equation")
    with open(PATH, "wb") as file:
        file.write(zlib.compress(entries, 9))
    print(f"wrote {len(entries):,} entries, certified on {checked:,} states")
