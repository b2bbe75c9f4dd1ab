"""The abstract domain: what a 64-bit value may be the sum of.

A term is a bit in a mask. The low bits are the constants below, and each higher bit stands for one 64-bit
value in the kernel's parameters. Only additive operations preserve terms: a scaled value is an index.
"""

from __future__ import annotations

from collections import namedtuple

LOADED = 1
"""A value of unknown origin, which may be an address."""
NEGATED = 2
"""A possible address was subtracted, so any of the other terms may have been cancelled."""
MODULE_VARIABLE = 4
READ_ONLY_TABLE = 8
SHARED_MEMORY = 16
PRIVATE_MEMORY = 32
"""A local or parameter variable, whose contents are tracked."""
FIRST_PARAMETER_TERM = 64
PARAMETER_TERMS = -FIRST_PARAMETER_TERM

MAX_BASE_COUNT = 32
SMALL_LIMIT = 1 << 32

Value = namedtuple("Value", ("terms", "bases", "may_be_small", "locations"))
Value.__doc__ = """An element of the lattice.

`terms` is the union of the terms over all paths. `bases` has the minimal masks of terms that occur together
on one path; the mask 0 is a path with no known base. `may_be_small` adds a path on which the value is too
small to be a global address, such as a null pointer. `locations` has the (variable, byte offset) pairs in
private memory that the value may point to; the offset is None if it is not constant.
"""

_EMPTY: frozenset[int] = frozenset()
_NO_BASE = frozenset((0,))

UNDEFINED = Value(0, _EMPTY, False, _EMPTY)
SMALL = Value(0, _EMPTY, True, _EMPTY)
INTEGER = Value(0, _NO_BASE, False, _EMPTY)
UNKNOWN = Value(LOADED, _NO_BASE, False, _EMPTY)


def create_pointer(term: int, variable: object = None) -> Value:
    """Return the value that is exactly `term`. In private memory, it points to the start of `variable`."""
    return Value(term, frozenset((term,)), False, _EMPTY if variable is None else frozenset(((variable, 0),)))


def _minimize_bases(bases: frozenset[int]) -> frozenset[int]:
    if len(bases) < 2:
        return bases
    if len(bases) > MAX_BASE_COUNT:
        return _NO_BASE
    return frozenset(
        mask for mask in bases if not any(other != mask and other & mask == other for other in bases)
    )


def join_values(left: Value, right: Value) -> Value:
    """Return the least value that covers `left` and `right`."""
    if left is UNDEFINED or left == right:
        return right
    offsets = dict(left.locations)
    for variable, offset in right.locations:
        offsets[variable] = offset if offsets.get(variable, offset) == offset else None
    return Value(
        left.terms | right.terms,
        _minimize_bases(left.bases | right.bases),
        left.may_be_small or right.may_be_small,
        frozenset(offsets.items()),
    )


def displace_value(value: Value, displacement: int | None) -> Value:
    """Add a small `displacement`, which is None if it is not constant."""
    if not value.locations or displacement == 0:
        return value
    locations = frozenset(
        (variable, None if offset is None or displacement is None else offset + displacement)
        for variable, offset in value.locations
    )
    return Value(value.terms, value.bases, value.may_be_small, locations)


def add_values(left: Value, right: Value) -> Value:
    """Return the sum of two values that are not constants."""
    bases = frozenset([first | second for first in left.bases for second in right.bases])
    if right.may_be_small:
        bases |= left.bases
    if left.may_be_small:
        bases |= right.bases
    total = Value(
        left.terms | right.terms,
        _minimize_bases(bases),
        left.may_be_small and right.may_be_small,
        left.locations | right.locations,
    )
    return displace_value(total, None)


def negate_value(value: Value) -> Value:
    """Return `-value`. Its terms are dropped, so a second negation yields an unknown address."""
    if not value.terms:
        return value
    return Value(NEGATED | LOADED if value.terms & NEGATED else NEGATED, _NO_BASE, False, _EMPTY)


def subtract_values(left: Value, right: Value) -> Value:
    """Return `left - right`. The difference of two pointers with the same single base is an integer."""
    if left.terms.bit_count() == 1 and left[:3] == right[:3] == create_pointer(left.terms)[:3]:
        return INTEGER
    return add_values(left, negate_value(right))
