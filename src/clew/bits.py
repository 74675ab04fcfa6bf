"""Sets as the bits of a word.

A word is a non-negative `i64`, so it holds 63 members. Staying clear of the sign bit is what makes
compiled and interpreted code agree.
"""

from typing import Final

from mypy_extensions import i64, u64

WORD_BITS: Final = 63
SHIFT: Final = 63  # a shift by `count & SHIFT` compiles with no check for too large a count


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << (index & SHIFT)


def bits_below(index: i64) -> i64:
    """The set of 0 to `index` - 1. `index` is from 1 to WORD_BITS."""
    return 2 * (bit(index - 1) - 1) + 1


def bit_at(word: i64, index: i64) -> i64:
    """1 if the bit is set, else 0."""
    return (word >> (index & SHIFT)) & 1


def without(word: i64, index: i64) -> i64:
    return word & ~bit(index)


def only_lowest(word: i64) -> i64:
    return word & -word


def without_lowest(word: i64) -> i64:
    return word & (word - 1)


def count(word: i64) -> i64:
    """How many bits are set. C compilers know this sum, and emit one instruction for it."""
    x = u64(word)
    x -= (x >> 1) & 0x5555555555555555
    x = (x & 0x3333333333333333) + ((x >> 2) & 0x3333333333333333)
    x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F
    return i64(((x * 0x0101010101010101) & 0xFFFFFFFFFFFFFFFF) >> 56)


def lowest(word: i64) -> i64:
    """The index of the lowest set bit. The word must not be 0."""
    return count(~word & (word - 1))


def mix(word: i64) -> i64:
    """A hash of a word, to be read from its high bits. Folding first lets those count too."""
    x = u64(word ^ (word >> 29))
    return i64(((x * 0x9E3779B97F4A7C15) & 0xFFFFFFFFFFFFFFFF) >> 1)
