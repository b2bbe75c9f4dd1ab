from cpython.exc cimport PyErr_CheckSignals, PyErr_SetInterruptEx
from cpython.pythread cimport PyThread_get_thread_ident
from libc.string cimport memset
from posix.signal cimport sigaction, sigaction_t

cdef extern from "<signal.h>" nogil:
    int raise_signal "raise"(int)

cdef extern from *:
    ctypedef int VolatileFlag "volatile sig_atomic_t"

cdef enum:
    SIGNAL_LIMIT = 32

cdef sigaction_t _saved_actions[SIGNAL_LIMIT]
cdef bint _is_intercepted[SIGNAL_LIMIT]
cdef VolatileFlag _is_pending[SIGNAL_LIMIT]
cdef VolatileFlag _is_deferring
cdef long _main_thread_id
cdef int _depth
cdef list _exceptions
cdef tuple _DEFERRED_SIGNALS
cdef object _getsignal

cdef void _record_signal(int signal_number) noexcept nogil
cdef int _run_handlers() except -1
cdef int _intercept_signals() except -1
cdef int _restore_signals() except -1
cdef bint is_main_thread() noexcept
cdef int begin_deferral() except -1
cdef int end_deferral() except -1
cdef int defer_exception(object exception) except -1
