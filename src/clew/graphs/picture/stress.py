"""Lays out a connected graph so that distances on paper match distances in edges.

*Stress* is the sum over pairs of vertices of ((distance on paper − d) / d)², where d is their
distance in edges. Pivot MDS gives a first layout, and stress majorization improves it. In a large
graph the far pairs are stood in for by a few *pivots*, which is the sparse stress model. So the
work is bounded whatever the graph's shape, which is not so for networkx's layouts.

Points are complex numbers, and an edge is about 1 long.
"""

from typing import Any

import numpy
from numpy.typing import NDArray
from scipy.sparse.csgraph import dijkstra  # type: ignore[import-untyped]

Points = NDArray[numpy.complex128]

MOST_PAIRS = 120_000  # in a round: with pivots, and again with near vertices
FEWEST_PIVOTS = 24
MOST_ROUNDS = 300
MOST_WORK = 20_000_000  # pairs, over all rounds
SETTLED = 0.0005  # the largest move in a round, at which it stops
DAMPING = 0.8  # all vertices move at once, and would otherwise overshoot


def stress_layout(adjacency: Any, fraction: float) -> Points:
    """A point for each vertex, for this fraction of the work that a whole picture may take."""
    count = adjacency.shape[0]
    if count <= 2:
        return numpy.arange(count, dtype=complex)
    pivots, distances = _pivots(adjacency, max(FEWEST_PIVOTS, int(fraction * MOST_PAIRS / count)))
    # A pivot stands for the vertices that are nearest to it, but seen from close by, for few.
    followers = numpy.bincount(distances.argmin(axis=0), minlength=len(pivots))[:, None]
    weights = numpy.minimum(followers, distances) / numpy.maximum(distances, 1) ** 2
    most_near = fraction * MOST_PAIRS if len(pivots) < count else 0
    ones, others, gaps = _near_pairs(adjacency, most_near)

    def summed(values: NDArray[numpy.float64]) -> Any:
        return numpy.bincount(ones, values / gaps**2, count)

    points = _pivot_mds(distances)
    points *= distances.sum() / abs(points - points[pivots, None]).sum()
    # Vertices with the same neighbours start on one spot, and would stay there.
    _, spots, sharers = numpy.unique(points.round(2), return_inverse=True, return_counts=True)
    nudges = numpy.random.default_rng(0).normal(size=(count, 2)) @ [1, 1j]
    points += nudges * numpy.where(sharers[spots] > 1, 0.8, 0.005)
    total, pulls = weights.sum(axis=0) + summed(numpy.ones(len(ones))), weights * distances
    for _ in range(min(MOST_ROUNDS, 10 + int(fraction * MOST_WORK / (weights.size + len(ones))))):
        # Each pair would have the vertex at the right distance, in the direction where it is now.
        wanted = (weights * points[pivots, None]).sum(axis=0)
        wanted += (pulls * numpy.sign(points - points[pivots, None])).sum(axis=0)
        near = points[others] + gaps * numpy.sign(points[ones] - points[others])
        moves = (wanted + summed(near.real) + 1j * summed(near.imag)) / total - points
        points += DAMPING * moves
        if abs(moves).max() < SETTLED:
            break
    return points


def _pivots(adjacency: Any, most: int) -> tuple[list[int], NDArray[numpy.float64]]:
    """Pivots, each as far as can be from those before; and a row of distances from each."""
    if adjacency.shape[0] <= most:
        return list(range(adjacency.shape[0])), dijkstra(adjacency, unweighted=True)
    pivots, rows = [], []
    nearest = numpy.full(adjacency.shape[0], numpy.inf)
    for _ in range(most):
        pivots.append(int(nearest.argmax()))
        rows.append(dijkstra(adjacency, indices=pivots[-1], unweighted=True))
        nearest = numpy.minimum(nearest, rows[-1])
    return pivots, numpy.array(rows)


def _pivot_mds(distances: NDArray[numpy.float64]) -> Points:
    """Classical scaling, from the distances to the pivots alone."""
    squares = distances[:: 1 + len(distances) // 50] ** 2
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1)[:, None]
    _, lengths, axes = numpy.linalg.svd(squares, full_matrices=False)
    points: Points = lengths[0] ** 0.5 * axes[0] + 1j * lengths[1] ** 0.5 * axes[1]
    return points


def _near_pairs(adjacency: Any, most: float) -> tuple[Any, Any, Any]:
    """The pairs one edge apart, then two, while they are few enough; and how far apart they are."""
    if not most:
        return numpy.zeros(0, int), numpy.zeros(0, int), numpy.zeros(0)
    near = adjacency.astype(bool).astype(numpy.int8)
    if (numpy.diff(near.indptr).astype(float) ** 2).sum() <= 2 * most:
        near = (2 * near).maximum((adjacency @ adjacency).astype(bool).astype(numpy.int8)).tocoo()
        gaps = 3.0 - near.data
    else:
        near = near.tocoo()
        gaps = numpy.ones(near.nnz)
    is_pair = near.row != near.col
    return near.row[is_pair], near.col[is_pair], gaps[is_pair]
