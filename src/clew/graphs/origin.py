"""What a result remembers, so that its picture shows the graph as the search saw it."""

from typing import Any, NamedTuple

from clew.graphs.sources import Walk
from clew.graphs.types import VertexWeight, Weight


class Origin(NamedTuple):
    """How `edge_list` read the graph, and the best path's edges in that list."""

    walk: Walk
    weight: Weight
    vertex_weight: VertexWeight
    directed: bool | None
    used: list[int]

    def __reduce__(self) -> tuple[Any, ...]:
        """A result must pickle even if its weight was a lambda; it then forgets the weights."""
        import pickle

        try:
            pickle.dumps((self.weight, self.vertex_weight))
        except (pickle.PicklingError, AttributeError, TypeError):
            return Origin, tuple(self._replace(weight="weight", vertex_weight=None))
        return Origin, tuple(self)
