"""Finds the allocations that another library's array may alias, by address range.

The index is a sorted array of disjoint ranges. It borrows its references, so a target removes itself.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from cython.cimports.cpython.mem import PyMem_Realloc
    from cython.cimports.cupola.core.submission._address_index import IndexEntry
    from cython.cimports.libc.string import memmove

    _entries: Any
    _capacity: int
    indexed_range_count: int

_guard = object()


def _find_first_ending_after(address: int) -> int:
    low, high = cython.declare(cython.Py_ssize_t, 0), indexed_range_count
    while low < high:
        middle = (low + high) >> 1
        if _entries[middle].end > address:
            high = middle
        else:
            low = middle + 1
    return low


def add_indexed_range(start: int, end: int, target: object) -> int:
    """Map [start, end) to `target`. Overlapping entries describe memory that was freed, and are replaced."""
    global _entries, _capacity, indexed_range_count
    with cython.critical_section(_guard):
        if indexed_range_count == _capacity:
            entries = PyMem_Realloc(_entries, (2 * _capacity + 16) * cython.sizeof(IndexEntry))
            if not entries:
                raise MemoryError
            _entries, _capacity = cython.cast(cython.pointer[IndexEntry], entries), 2 * _capacity + 16
        first = last = _find_first_ending_after(start)
        while last < indexed_range_count and _entries[last].start < end:
            last += 1
        tail_count = indexed_range_count - last
        memmove(_entries + first + 1, _entries + last, tail_count * cython.sizeof(IndexEntry))
        _entries[first] = IndexEntry(start, end, cython.cast(cython.p_void, target))
        indexed_range_count = first + 1 + tail_count
    return 0


def remove_indexed_range(start: int, target: object) -> int:
    global indexed_range_count
    with cython.critical_section(_guard):
        index = _find_first_ending_after(start)
        if index < indexed_range_count and _entries[index].target == cython.cast(cython.p_void, target):
            indexed_range_count -= 1
            memmove(
                _entries + index,
                _entries + index + 1,
                (indexed_range_count - index) * cython.sizeof(IndexEntry),
            )
    return 0


def find_overlapping_ranges(start: int, end: int) -> list[Any] | None:
    """Return the targets of the ranges that overlap [start, end) in address order, or `None`."""
    targets = cython.declare(list, None)
    with cython.critical_section(_guard):
        index = _find_first_ending_after(start)
        while index < indexed_range_count and _entries[index].start < end:
            targets = targets or []
            targets.append(cython.cast(object, _entries[index].target))
            index += 1
    return targets
