from cupola.bindings._ffi.c_types cimport ArrayPointerType, CStringType, create_type_error
from cupola.bindings._ffi.cdata cimport CData, CType, Struct, add_error_context, create_instance

cdef class StructType(CType):
    cdef readonly unsigned int version
    cdef readonly bint is_array
    cdef public list counted_fields
    cdef int validate_counts(self, CData struct) except -1
    cdef char* get_address(self, object value) except NULL

cdef class Field:
    cdef readonly str name
    cdef readonly Py_ssize_t offset
    cdef readonly CType ctype
    cdef type cls
    cdef inline char* get_address(self, object struct) except NULL
    cdef inline object load(self, object struct)
    cdef inline int store(self, object struct, object value) except -1

cdef class PlainStruct(Struct):
    pass
