cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize

from cupola.core.submission._access_set cimport ALLOCATION, Access, AccessSet

@cython.final
cdef class CountedAccess:
    cdef object owner
    cdef Access access
    cdef Py_ssize_t count

@cython.final
cdef class AccessUnion:
    cdef dict access_sets
    cdef dict _counted_accesses, _counted_variable_lists
    cdef Py_ssize_t _variable_count
    cdef AccessSet cached_union
    cdef AccessSet replace(self, object node_id, AccessSet access_set)
    cdef AccessSet get_union(self)
    cdef int _update_counts(self, AccessSet access_set, int delta) except -1
    cdef int _count_access(self, dict counts, object owner, Access access, int delta) except -1

cdef bint _has_same_contents(AccessSet first, AccessSet second) except -1
