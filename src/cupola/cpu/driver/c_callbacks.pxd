from libc.stdio cimport fflush

from cupola.cpu.driver.signal_deferral cimport begin_deferral, defer_exception, end_deferral, is_main_thread

cdef extern from "Python.h":
    int PyGC_Disable()
    int PyGC_Enable()

cdef extern from "<stdlib.h>":
    int on_exit(void (*)(int, void*) noexcept, void*)

cdef extern from "<unistd.h>":
    void _exit(int)

cdef void _replace_success_status(int status, void* _) noexcept

cdef class CallbackTrampoline:
    cdef object _function, _failure_code, _is_finalizing

cdef class DriverLock:
    cdef object _lock
    cdef int _depth
    cdef bint _gc_was_enabled
