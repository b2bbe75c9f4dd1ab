cimport cython

@cython.final
cdef class CompiledImage:
    cdef readonly object code, code_type, name
    cdef public dict symbols
    cdef object _metadata
    cdef bytes _encoded_metadata
    cpdef bint has_metadata(self)
    cpdef bytes encode_metadata(self)

cpdef CompiledImage create_image(code, code_type, name, dict symbols=*, metadata=*)
