# The binary interface of DLPack 1.x.

from cpython.object cimport PyObject
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

cdef enum:
    DL_CPU = 1
    DL_CUDA = 2
    DL_CUDA_HOST = 3
    DL_CUDA_MANAGED = 13
    DL_READ_ONLY = 1
    DL_COPIED = 2
    DL_PADDED = 4

cdef enum TypeCode:
    SIGNED
    UNSIGNED
    FLOAT
    RECORD
    BFLOAT
    COMPLEX
    BOOL
    OTHER = 255

cdef struct DLTensor:
    void* data
    int32_t device_type
    int32_t device_id
    int32_t ndim
    uint8_t code
    uint8_t bits
    uint16_t lanes
    int64_t* shape
    int64_t* strides
    uint64_t byte_offset

cdef struct DLManagedTensor:
    DLTensor tensor
    void* manager
    void (*deleter)(DLManagedTensor*) noexcept nogil

cdef struct DLVersionedTensor:
    uint32_t major
    uint32_t minor
    void* manager
    void (*deleter)(DLVersionedTensor*) noexcept nogil
    uint64_t flags
    DLTensor tensor

cdef struct DLExchange:
    uint32_t major
    uint32_t minor
    void* previous_table
    void* allocate_tensor
    int (*export_tensor)(PyObject*, DLVersionedTensor**) except -1
    int (*import_tensor)(DLVersionedTensor*, void**) except -1
    int (*describe_tensor)(PyObject*, DLTensor*) except -1
    int (*get_current_stream)(int32_t, int32_t, void**) except -1
