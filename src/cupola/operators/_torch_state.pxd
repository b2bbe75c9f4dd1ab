from cupola.core.interop._torch_checks cimport CBool, FlagGetter
from cupola.core.submission._version_counter cimport get_native_tensor

ctypedef CBool (*StateGetter)() noexcept
ctypedef CBool (*KeyGetter)(unsigned short) noexcept

cdef size_t _functions[4]
cdef unsigned short _mode_keys[4]
cdef object _torch
cdef dict _forward_ad_state

cpdef bint is_any_mode_active() except -1
cdef bint needs_gradient(object tensor) except -1
