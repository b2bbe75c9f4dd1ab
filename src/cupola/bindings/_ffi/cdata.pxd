cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint64_t

cdef class CType:
    cdef readonly str name
    cdef readonly Py_ssize_t size, alignment
    cdef readonly object cls
    cdef public bint contains_callback
    cdef bint is_signed, is_scalar
    cdef object allocator_class
    cdef object store(self, object value, char* target)
    cdef object load(self, char* source, CData owner)
    cdef object load_sized(self, char* source, Py_ssize_t size, CData owner)

@cython.no_gc
cdef class CData:
    cdef char* data
    cdef Py_ssize_t capacity
    cdef CType ctype
    cdef CData owner
    cdef dict keepalive
    cdef void* allocation
    cdef bint is_readonly
    cdef uint64_t inline_storage[8]
    cdef inline int allocate(self, Py_ssize_t size, Py_ssize_t alignment) except -1
    cdef inline int attach_or_allocate(self, object pointer) except -1
    cdef inline CData get_root(self)
    cdef inline int retain(self, char* address, Py_ssize_t size, object referent) except -1
    cdef inline CData find_pointee(self, char* address)
    cdef inline list list_referents(self, char* address, Py_ssize_t size)
    cdef inline void clear_array_pointers(self) noexcept

cdef class Handle(CData):
    pass

cdef class Struct(CData):
    pass

cdef class BufferExport(CData):
    cdef Py_buffer view

cdef inline int64_t get_handle_bits(Handle handle) noexcept:
    """Return the value of `handle`, extended to 64 bits."""
    if handle.ctype.size == 8:
        return (<int64_t*>handle.data)[0]
    if handle.ctype.is_signed:
        return (<int*>handle.data)[0]
    return (<unsigned int*>handle.data)[0]

cdef object get_handle_value(Handle handle)
cdef object construct_instance(object cls, PyObject** args, size_t flagged_count, PyObject* keywords)
cdef object find_enum_member(object cls, PyObject** args, size_t flagged_count, PyObject* keywords)
cdef object call_through_metaclass(object cls, PyObject** args, Py_ssize_t count, PyObject* keywords)
cdef object encode_range(char* address, Py_ssize_t size)
cdef CData allocate_block(Py_ssize_t size, Py_ssize_t alignment)
cdef CData create_instance(CType ctype, char* source, CData owner)
cdef BufferExport acquire_buffer(object value, bint writable)
cdef int add_error_context(str context) except -1
