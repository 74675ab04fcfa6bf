"""Union-find, also called disjoint sets, over the numbers from 0.

`parents` leads from each number towards the *root* of its set, which is the set's lowest member.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64


def singletons(count: i64) -> vec[i32]:
    """The parents that put each number in a set of its own."""
    parents = vec[i32]([0] * count)
    for member in range(count):
        parents[member] = i32(member)
    return parents


def root(parents: vec[i32], member: i64) -> i64:
    while i64(parents[member]) != member:
        parents[member] = parents[i64(parents[member])]  # path halving
        member = i64(parents[member])
    return member


def roots(parents: vec[i32]) -> vec[i64]:
    """The root of each number."""
    found = vec[i64]([0] * len(parents))
    for member in range(len(parents)):
        found[member] = root(parents, member)
    return found


def unite(parents: vec[i32], one: i64, other: i64) -> bool:
    """Join the sets of two numbers, and say whether they were apart."""
    one, other = root(parents, one), root(parents, other)
    parents[max(one, other)] = i32(min(one, other))
    return one != other
