from libc.stdint cimport int64_t, uint64_t

from cupola.bindings._c cimport read_int
from cupola.bindings._ffi.cdata cimport (
    CData, CType, Handle, Struct, acquire_buffer, add_error_context, allocate_block, create_instance,
    get_handle_bits, get_handle_value,
)

cdef class IntegerType(CType):
    cdef int64_t minimum
    cdef uint64_t maximum
    cdef object convert_to_int(self, object value)
    cdef inline uint64_t convert_to_bits(self, object value) except? 0
    cdef inline object load_int(self, char* source)

cdef class GridDimensionType(IntegerType):
    pass

cdef class BoolType(IntegerType):
    pass

cdef class EnumType(IntegerType):
    cdef dict members

cdef class HandleType(IntegerType):
    cdef str family

cdef class CallbackType(HandleType):
    pass

cdef class FloatType(CType):
    pass

cdef class AddressType(IntegerType):
    cdef bint is_writable

cdef class CStringType(CType):
    cdef bint decodes

cdef class StringOrAddressType(CStringType):
    pass

cdef class CharArrayType(CType):
    cdef bint is_string, requires_terminator, decodes

cdef class ArrayType(CType):
    cdef readonly CType element_type

cdef class CountField:
    cdef IntegerType ctype
    cdef Py_ssize_t relative_offset
    cdef inline object load_count(self, char* array_field)
    cdef inline object store_count(self, Py_ssize_t count, char* array_field)

cdef class ArrayPointerType(AddressType):
    cdef readonly CType element_type
    cdef CountField count_field
    cdef bint updates_count, is_output

cdef int store_elements(CType element_type, tuple values, CData block) except -1
cdef list load_elements(CType element_type, char* source, Py_ssize_t count, CData owner)
cdef object create_type_error(object value, str expected)
