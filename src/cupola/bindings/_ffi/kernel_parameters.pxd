from cupola.bindings._ffi.c_types cimport AddressType, FloatType, IntegerType
from cupola.bindings._ffi.cdata cimport CData, CType, acquire_buffer, add_error_context, allocate_block

cdef class KernelParametersType(AddressType):
    pass

cdef CData pack_arguments(tuple values, tuple types)
cdef int store_scalar(object value, object ctypes_type, char* target) except -1
