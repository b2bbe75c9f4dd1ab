cimport cython

from cupola.core.device._stream cimport wrap_stream_state
from cupola.core.submission._allocation cimport Allocation, initialize_allocation, wrap_memory
from cupola.core.submission._driver cimport RELAXED_CAPTURE, swap_capture_mode
from cupola.core.submission._stream_state cimport StreamState

@cython.final
cdef class ResourceAllocation(Allocation):
    pass

cpdef Allocation create_allocation(size_t address, size_t size, object resource, object owner)
