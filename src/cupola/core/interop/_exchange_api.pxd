from cpython.object cimport PyObject
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New, PyCapsule_SetName
from cpython.ref cimport Py_INCREF
from libc.stdint cimport int32_t

from cupola.core.interop._dlpack_abi cimport DLExchange, DLTensor, DLVersionedTensor
from cupola.core.interop._export cimport wrap_versioned_tensor

ctypedef void (*ErrorSetter)(void*, const char*, const char*) noexcept nogil

cdef DLExchange _table

cdef int _allocate_tensor(DLTensor* prototype, DLVersionedTensor** result, void* error_context, ErrorSetter set_error) noexcept nogil
cdef int _export_tensor(PyObject* view, DLVersionedTensor** result) except -1
cdef int _import_tensor(DLVersionedTensor* managed, void** result) except -1
cdef int _describe_tensor(PyObject* view, DLTensor* result) except -1
cdef int _get_current_stream(int32_t device_type, int32_t device_id, void** result) except -1
