from cupola.bindings._deferred_work cimport flush_deferred_work
from cupola.core.submission._access_set cimport AccessSet
from cupola.core.submission._scope cimport Scope, get_current_scope
from cupola.core.submission._stream_state cimport StreamState

cdef class Batch(Scope):
    cpdef int _before_submit(self, AccessSet access_set, StreamState stream) except -1
