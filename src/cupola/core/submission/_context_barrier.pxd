from cupola.core.submission._captures cimport capture_lock, has_own_capture, has_visible_capture
from cupola.core.submission._context_state cimport ContextState, get_enclosing_context
from cupola.core.submission._driver cimport api, check_status
from cupola.core.submission._event_handle cimport DISABLE_TIMING, EventHandle, acquire_event, uses_blocking_sync
from cupola.core.submission._stream_state cimport StreamState, get_latest_serial
from cupola.core.submission._waiting cimport is_main_thread

cdef EventHandle _record_context_event(ContextState context)
cdef bint try_wait_for_context(StreamState stream) except -1
cdef bint try_make_context_wait(ContextState context, EventHandle event) except -1
cpdef int synchronize_context(ContextState context) except -1
