from cupola.bindings._ffi.buffer_structs cimport BufferStruct, allocate_struct, create_array_view
from cupola.bindings._ffi.c_types cimport CharArrayType, create_type_error
from cupola.bindings._ffi.call_interface cimport Marshaller
from cupola.bindings._ffi.cdata cimport CData, CType, acquire_buffer, allocate_block
from cupola.bindings._ffi.frame cimport Frame
from cupola.bindings._ffi.marshallers cimport ReturnValue
from cupola.bindings._ffi.structs cimport StructType

cdef class ConstantInput(Marshaller):
    cdef size_t value

cdef class ScratchBuffer(Marshaller):
    cdef Py_ssize_t size
    cdef unsigned int first_word

cdef class StructOutput(Marshaller):
    cdef StructType fallback_type
    cdef int pass_new_struct(self, Frame* frame, StructType struct_type) except -1

cdef class MemberMarshaller(Marshaller):
    cdef Marshaller parent
    cdef Py_ssize_t offset
    cdef inline char* get_address(self, Frame* frame) noexcept

cdef class StructInput(Marshaller):
    cdef Marshaller count
    cdef bint is_writable

cdef class ArrayLength(Marshaller):
    cdef Marshaller array

cdef class ArrayOutput(MemberMarshaller):
    cdef public Marshaller count, capacity
    cdef public ArrayOutput parallel_array
    cdef public Py_ssize_t initial_capacity
    cdef int pass_new_array(self, Frame* frame, Py_ssize_t length) except -1

cdef class TransferSize(ReturnValue):
    cdef object create_error

cdef void replace_keepalive(Frame* frame, Marshaller marshaller, object referent) noexcept
