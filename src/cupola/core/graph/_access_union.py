"""The distinct memory accesses of an executable graph's nodes."""

from __future__ import annotations

import cython
from cython.cimports.cupola.core._launch._launchable import Launchable

if not cython.compiled:
    from typing import Any

    from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize
    from cython.cimports.cupola.core.submission._access_set import Access

    from cupola.core.submission._access_set import ALLOCATION, AccessSet


class CountedAccess:
    """An access set entry, and the number of times that it occurs."""

    owner: Any
    access: Any
    count: int


class AccessUnion:
    """`access_sets` by node ID, and their union, which is all that a launch needs.

    The entries are counted at the first launch. After that, replacing one node's access set takes constant
    time, and the union is rebuilt only if a distinct entry was added or removed.

    The union also has the module variables that the kernels may access. Each module's list of them grows when
    the user looks one up, which can happen after the graph was built.
    """

    access_sets: dict[int, AccessSet]
    _counted_accesses: Any
    _counted_variable_lists: Any
    _variable_count: int
    cached_union: AccessSet | None

    def replace(self, node_id: int, access_set: AccessSet | None) -> AccessSet | None:
        """Set or remove the access set of one node. Return the previous one, unless it is equivalent."""
        old_access_set = cython.declare(AccessSet, self.access_sets.get(node_id))
        if access_set is None:
            self.access_sets.pop(node_id, None)
        elif old_access_set is not None and _has_same_contents(old_access_set, access_set):
            return None
        else:
            self.access_sets[node_id] = access_set
        if self._counted_accesses is not None:
            self._update_counts(access_set, 1)
            self._update_counts(old_access_set, -1)
        return old_access_set

    def get_union(self) -> AccessSet:
        counted, variable_count = cython.declare(CountedAccess), cython.declare(cython.Py_ssize_t, 0)
        if self._counted_accesses is None:
            self._counted_accesses, self._counted_variable_lists = {}, {}
            for access_set in self.access_sets.values():
                self._update_counts(access_set, 1)
        for counted in self._counted_variable_lists.values():
            variable_count += len(counted.owner)
        if self.cached_union is None or variable_count != self._variable_count:
            union = AccessSet()
            for counted in self._counted_accesses.values():
                access = counted.access
                union.add_entry(counted.owner, access.address, access.size, access.flags)
            for counted in self._counted_variable_lists.values():
                for allocation in counted.owner:
                    union.add(allocation, True)
            self.cached_union, self._variable_count = union, variable_count
        return self.cached_union

    def _update_counts(self, access_set: AccessSet | None, delta: int) -> int:
        if access_set is None:
            return 0
        for index in range(access_set.count):
            entry = access_set.entries[index]
            if not (entry.flags & ALLOCATION and access_set.get_allocation(index).is_graph_memory):
                self._count_access(self._counted_accesses, access_set.owners[index], entry, delta)
        for retained in access_set.keepalive_objects:
            if isinstance(retained, Launchable) and cython.cast(Launchable, retained)._may_access_variables:
                variables = cython.cast(Launchable, retained)._variable_allocations
                if variables is not None:
                    self._count_access(self._counted_variable_lists, variables, Access(0, 0, 0), delta)
        return 0

    def _count_access(
        self, counts: dict[bytes, CountedAccess], owner: object, access: Any, delta: int
    ) -> int:
        fields = cython.declare(cython.size_t[4])  # type: ignore[misc, valid-type]
        fields[0] = cython.cast(cython.size_t, cython.cast(cython.p_void, owner))
        fields[1], fields[2], fields[3] = access.address, access.size, access.flags
        key = PyBytes_FromStringAndSize(cython.cast(cython.p_char, fields), cython.sizeof(fields))
        counted = cython.declare(CountedAccess, counts.get(key))
        if counted is None:
            counted = counts[key] = CountedAccess.__new__(CountedAccess)
            counted.owner, counted.access, self.cached_union = owner, access, None
        counted.count += delta
        if not counted.count:
            del counts[key]
            self.cached_union = None
        return 0


def _has_same_contents(first: AccessSet, second: AccessSet) -> bool:
    if first.count != second.count or len(first.keepalive_objects) != len(second.keepalive_objects):
        return False
    for index in range(first.count):
        first_entry, second_entry = first.entries + index, second.entries + index
        if (
            first.owners[index] is not second.owners[index]
            or first_entry.address != second_entry.address
            or first_entry.size != second_entry.size
            or first_entry.flags != second_entry.flags
        ):
            return False
    for index in range(len(first.keepalive_objects)):
        if first.keepalive_objects[index] is not second.keepalive_objects[index]:
            return False
    return True
