cimport cython

from cupola.core.compiler._compiled cimport CompiledImage

@cython.final
cdef class Library:
    cdef readonly CompiledImage image
    cdef readonly object metadata
    cdef readonly list variable_allocations
    cdef public object object_code
    cdef object _handle, _name_index, _load_lock
    cdef dict _signatures
    cdef bint _owns_handle
    cpdef get_handle(self)
    cpdef tuple find_kernel(self, str name)
    cdef tuple _get_kernel_by_symbol(self, str symbol)
    cpdef get_signature(self, kernel_handle, str symbol)
