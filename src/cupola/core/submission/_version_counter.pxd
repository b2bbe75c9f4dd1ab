from cpython.object cimport PyObject

cdef void** (*_get_version_counter)(void*) noexcept
cdef void (*_bump_version)(void*) noexcept
cdef object _increment_version_slowly

cdef int increment_version(object tensor) except -1
cdef void* get_native_tensor(object tensor) noexcept
cdef int _bind_functions(object tensor) except -1
