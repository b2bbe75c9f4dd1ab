from cupola.core.submission._access_set cimport AccessSet
from cupola.core.submission._driver cimport api, bind_function, check_status
from cupola.core.submission._stream_state cimport StreamState
from cupola.core.submission.batching._operations cimport NodeParameters, Operation, OperationType
from cupola.core.submission.batching._work_queue cimport try_defer

cdef enum:
    MEMCPY_NODE = 1
    MEMSET_NODE = 2
    UNIFIED_MEMORY = 4
    # A larger operation takes far longer than its launch.
    MAX_DEFERRED_BYTES = 1 << 28

# A copy from `source`, or with a nonzero `element_size` a fill with `pattern`.
cdef struct Transfer:
    size_t destination, source, size
    unsigned int pattern, element_size

# The source or the destination half of a CUDA_MEMCPY3D.
cdef struct CopyOperand:
    size_t position[4]
    int memory_type
    size_t host, device, array, reserved, pitch, height

cdef struct MemcpyNodeParameters:
    int flags, reserved
    size_t context
    CopyOperand source, destination
    size_t width, height, depth

cdef struct MemsetNodeParameters:
    size_t destination, pitch
    unsigned int value, element_size
    size_t width, height, context

cdef class TransferType(OperationType):
    cdef int issue(self, char* data, StreamState stream) except -1
    cdef int describe_node(self, char* data, StreamState stream, NodeParameters* node) except -1

cdef TransferType _transfer_type
cdef int (*_cuMemsetD8Async)(size_t, unsigned char, size_t, size_t) noexcept nogil
cdef int (*_cuMemsetD16Async)(size_t, unsigned short, size_t, size_t) noexcept nogil
cdef int (*_cuMemsetD32Async)(size_t, unsigned int, size_t, size_t) noexcept nogil

cdef int issue_transfer(Transfer* transfer, StreamState stream) except -1
cdef bint try_defer_transfer(Transfer* transfer, AccessSet access_set, StreamState stream) except -1
