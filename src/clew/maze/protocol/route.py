"""The shortest way through a maze whose walls are known. This module is portable."""

from __future__ import annotations


def shortest_way(size: int, walls: bytes) -> list[int]:
    """The cells from the entrance's to the exit's, as indexes of `walls`; [] if there is no way."""
    strides = list(enumerate((size, 1, -size, -1)))
    corner = size * size - 1
    onward, queue = {corner: corner}, [corner]
    for cell in queue:
        for direction, stride in strides:
            if not walls[cell] >> direction & 1 and cell + stride not in onward:
                onward[cell + stride] = cell
                queue.append(cell + stride)
    if 0 not in onward:
        return []
    way = [0]
    while way[-1] != corner:
        way.append(onward[way[-1]])
    return way
