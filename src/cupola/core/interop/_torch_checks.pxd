from libc.stdint cimport int64_t

from cupola.core.submission._version_counter cimport get_native_tensor

cdef extern from *:
    ctypedef bint CBool "_Bool"

ctypedef CBool (*FlagGetter)(void*) noexcept
ctypedef int (*SizeGetter)(void*, int64_t*) noexcept

cdef size_t _functions[4]
cdef bint _is_bound

cdef int check_tensor(object tensor, bint is_complex, size_t address, int64_t itemsize, int64_t span) except -1
cdef int _bind_functions(object tensor) except -1
