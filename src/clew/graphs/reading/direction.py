"""Settles a graph's direction between what its file states and what the caller asks for."""

from collections.abc import Sequence

from clew.graphs.edge_list import EdgeList, merge_opposites
from clew.graphs.reading.options import OptionNeeded, Remedy


def directed_as(edges: EdgeList, one_way: Sequence[bool], directed: bool | None) -> EdgeList:
    """The graph whose file says of each edge whether it is `one_way`, unless `directed` overrules.

    Without their directions, two opposite arcs are one edge: they were a two-way street.
    """
    if not any(one_way):
        return edges._replace(directed=bool(directed))
    if not all(one_way):
        if directed is None:
            raise OptionNeeded(
                "some edges here are one-way and some two-way",
                edges.lines[one_way.index(not one_way[0])] if edges.lines else None,
                Remedy("to make each two-way edge two one-way edges", directed=True),
                Remedy("to make them all two-way", directed=False),
            )
        edges = with_opposites(edges, [edge for edge, is_arc in enumerate(one_way) if not is_arc])
    return merge_opposites(edges)[0] if directed is False else edges._replace(directed=True)


def with_opposites(edges: EdgeList, two_way: Sequence[int]) -> EdgeList:
    """The directed graph in which each of these edges is two arcs. A loop stays one."""
    added = [edge for edge in two_way if edges.tails[edge] != edges.heads[edge]]
    return edges.only([*range(len(edges.tails)), *added])._replace(
        tails=edges.tails + [edges.heads[edge] for edge in added],
        heads=edges.heads + [edges.tails[edge] for edge in added],
        directed=True,
    )
