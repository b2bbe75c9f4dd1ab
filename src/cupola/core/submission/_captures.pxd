from cupola.bindings._deferred_work cimport flush_deferred_work
from cupola.core.submission._context_state cimport ContextState, get_enclosing_context
from cupola.core.submission._driver cimport bind_function, check_status
from cupola.core.submission._frameworks cimport get_capturing_framework_stream
from cupola.core.submission._lockable cimport Lockable
from cupola.core.submission._stream_state cimport StreamState, get_legacy_stream, list_stable_streams

cdef class Capture:
    cdef readonly StreamState stream
    cdef readonly size_t id, graph_handle
    cdef public object access_set
    cdef public dict traced_nodes


cdef Lockable capture_lock
cdef dict _captures
cdef int (*_cuStreamGetCaptureInfo)(size_t, int*, size_t*, size_t*, void*, void*, void*) noexcept nogil

cdef (size_t, size_t) get_capture_info(StreamState stream) except *
cdef size_t get_last_captured_node(StreamState stream) except? 0
cpdef Capture find_capture(size_t capture_id)
cpdef list list_captures()
cpdef bint has_own_capture(ContextState context) except -1
cpdef bint has_visible_capture(ContextState context) except -1
