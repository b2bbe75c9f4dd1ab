# Lets lower layers submit the work that cupola.batch() has deferred, without importing it.

# Null unless work is deferred. With `is_own_only`, it ignores other threads' work and waits for no lock.
cdef int (*flush_function)(bint is_own_only) except -1

cdef void set_flush_function(void* function) noexcept

cdef inline int flush_deferred_work() except -1:
    """Submit the deferred work of every thread. The caller must hold no allocation's or stream's lock."""
    return flush_function(False) if flush_function else 0

cdef inline int flush_own_deferred_work() except -1:
    """Submit the work that this thread has deferred. This is safe in a finalizer."""
    return flush_function(True) if flush_function else 0
