cimport cython

from cupola.core.memory._buffer cimport Buffer
from cupola.core.submission._access_set cimport AccessSet
from cupola.core.submission._allocation cimport Allocation

@cython.final
cdef class Operand:
    cdef readonly size_t address
    cdef str name
    cdef object owner, capacity
    cdef int add_access(self, AccessSet access_set, object size) except -1
