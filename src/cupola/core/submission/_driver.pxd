cimport cython
from cpython.exc cimport PyErr_CheckSignals

from cupola.bindings._gil cimport can_keep_gil

cdef extern from "Python.h" nogil:
    int PyThread_tss_create(Py_tss_t*)
    void* PyThread_tss_get(Py_tss_t*)
    int PyThread_tss_set(Py_tss_t*, void*)
    void* PyEval_SaveThread()
    void PyEval_RestoreThread(void*)

cdef enum:
    ERROR_NOT_INITIALIZED = 3
    ERROR_NOT_READY = 600
    ERROR_STREAM_CAPTURE_IMPLICIT = 906
    LEGACY_STREAM = 1
    PER_THREAD_STREAM = 2
    RELAXED_CAPTURE = 2

cdef struct CUlaunchConfig:
    unsigned int grid[3]
    unsigned int block[3]
    unsigned int shared_bytes
    size_t stream
    void* attributes
    unsigned int attribute_count

cdef struct DriverFunctions:
    # These only read thread-local state or a field of their argument, so they may be called with the GIL.
    int (*cuCtxGetCurrent)(size_t*) noexcept nogil
    int (*cuCtxGetId)(size_t, size_t*) noexcept nogil
    int (*cuStreamGetId)(size_t, size_t*) noexcept nogil
    int (*cuStreamIsCapturing)(size_t, int*) noexcept nogil
    int (*cuThreadExchangeStreamCaptureMode)(int*) noexcept nogil
    # These can take a driver lock. Call them between release_gil() and restore_gil().
    int (*cuCtxGetFlags)(unsigned int*) noexcept nogil
    int (*cuCtxPopCurrent)(size_t*) noexcept nogil
    int (*cuCtxPushCurrent)(size_t) noexcept nogil
    int (*cuEventCreate)(size_t*, unsigned int) noexcept nogil
    int (*cuEventDestroy)(size_t) noexcept nogil
    int (*cuEventQuery)(size_t) noexcept nogil
    int (*cuPointerGetAttributes)(unsigned int, int*, void**, size_t) noexcept nogil
    int (*cuStreamQuery)(size_t) noexcept nogil
    # These can wait for the device, and so for another library's Python callback. Call them without the GIL.
    int (*cuCtxSynchronize)() noexcept nogil
    int (*cuEventRecord)(size_t, size_t) noexcept nogil
    int (*cuEventSynchronize)(size_t) noexcept nogil
    int (*cuLaunchKernelEx)(CUlaunchConfig*, size_t, void**, void**) noexcept nogil
    int (*cuMemAllocFromPoolAsync)(size_t*, size_t, size_t, size_t) noexcept nogil
    int (*cuMemFreeAsync)(size_t, size_t) noexcept nogil
    int (*cuMemcpyAsync)(size_t, size_t, size_t, size_t) noexcept nogil
    int (*cuStreamDestroy)(size_t) noexcept nogil
    int (*cuStreamSynchronize)(size_t) noexcept nogil
    int (*cuStreamWaitEvent)(size_t, size_t, unsigned int) noexcept nogil

@cython.final
cdef class relaxed_capture_mode:
    cdef int previous_mode

cdef DriverFunctions api
cdef bint is_initialized, is_finalizing
cdef object host_device
cdef Py_tss_t _host_function_key

cdef int bind_function(void* function_pointer, str function_name) except -1
cpdef int initialize_driver() except -1
cpdef bint is_running() noexcept
cdef void set_in_host_function(bint is_inside) noexcept nogil
cpdef bint is_in_host_function() noexcept
cpdef object get_host_device()
cpdef bint shares_host_memory() except -1
cdef int _fail_after_fork() noexcept nogil
cdef int raise_driver_error(int status, const char* function_name) except -1

cdef inline int check_status(int status, const char* function_name) except -1:
    return raise_driver_error(status, function_name) if status else 0

cdef inline void* release_gil() noexcept:
    """Release the GIL unless no other thread can need it. Use no Python object until restore_gil()."""
    return NULL if can_keep_gil() else PyEval_SaveThread()

cdef inline void restore_gil(void* thread_state) noexcept nogil:
    if thread_state:
        PyEval_RestoreThread(thread_state)

cdef inline int swap_capture_mode(int mode) noexcept nogil:
    """Set this thread's stream capture mode, and return the previous one."""
    api.cuThreadExchangeStreamCaptureMode(&mode)
    return mode
