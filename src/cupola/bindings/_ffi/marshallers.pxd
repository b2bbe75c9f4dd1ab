from libc.stdint cimport uint64_t

from cupola.bindings._ffi.c_types cimport (
    ArrayPointerType, ArrayType, CharArrayType, FloatType, HandleType, IntegerType, load_elements,
)
from cupola.bindings._ffi.call_interface cimport Marshaller
from cupola.bindings._ffi.cdata cimport CData, CType, add_error_context, allocate_block, create_instance
from cupola.bindings._ffi.frame cimport FastPath, Frame
from cupola.bindings._ffi.structs cimport StructType

cdef class Extent:
    cdef Py_ssize_t constant
    cdef Marshaller count, pitch, row_count, granularity
    cdef object query
    cdef bint query_takes_handle
    cdef Py_ssize_t evaluate(self, Frame* frame) except -1

cdef class DependentMarshaller(Marshaller):
    cdef public Extent extent
    cdef public Marshaller selector, size_parameter
    cdef public tuple variants
    cdef public bint is_optional
    cdef inline CType resolve_type(self, Frame* frame)
    cdef inline CType get_variant(self, uint64_t key)

cdef class ValueInput(DependentMarshaller):
    pass

cdef class CopiedInput(DependentMarshaller):
    pass

cdef class SizedInput(DependentMarshaller):
    pass

cdef class StringOutputBuffer(SizedInput):
    pass

cdef class ReferenceInput(DependentMarshaller):
    pass

cdef class Output(DependentMarshaller):
    cdef Py_ssize_t compute_size(self, Frame* frame, CType ctype) except -1

cdef class BytesOutput(DependentMarshaller):
    pass

cdef class InputOutput(Output):
    pass

cdef class VariantSize(DependentMarshaller):
    pass

cdef class OptionValues(DependentMarshaller):
    cdef public dict size_keys

cdef class AttributeOutputs(DependentMarshaller):
    pass

cdef class ReturnValue(DependentMarshaller):
    pass

cdef class RetainingHandleOutput(Output):
    pass

cdef class DestroyedHandle(DependentMarshaller):
    pass

cdef class DestroyedHandleReference(ReferenceInput):
    pass

cdef class ConstructorField(DependentMarshaller):
    cdef public Py_ssize_t offset

cdef char* clear_slot(Frame* frame, Marshaller marshaller) noexcept
cdef uint64_t return_success() noexcept nogil
