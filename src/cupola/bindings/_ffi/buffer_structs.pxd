cimport cython

from cupola.bindings._ffi.c_types cimport CountField, create_type_error, store_elements
from cupola.bindings._ffi.cdata cimport CData, CType, Struct, acquire_buffer, allocate_block, create_instance
from cupola.bindings._ffi.structs cimport Field, StructType

@cython.no_gc
cdef class IntegerArray(CData):
    cdef Py_ssize_t length

@cython.no_gc
cdef class BufferStruct(Struct):
    pass

@cython.no_gc
cdef class StructArray(BufferStruct):
    cdef object cached_ndarray
    cdef object get_ndarray(self)

cdef class ColumnField(Field):
    cdef bint is_always_column

cdef class ArrayViewType(CType):
    cdef CType element_type
    cdef Py_ssize_t length
    cdef CountField count_field

cdef Py_ssize_t get_length(CData array) noexcept
cdef CData create_array_view(CType element_type, char* source, Py_ssize_t length, CData owner)
cdef CData allocate_struct(StructType struct_type)
cdef const char* get_buffer_format(CType integer_type) noexcept
