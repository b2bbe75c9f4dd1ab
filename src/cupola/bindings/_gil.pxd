# Decides whether a thread may keep the GIL during a driver call.
#
# The driver can hold its locks while it waits for a host function, and a Python host function waits for
# the GIL. A thread that waits for one of those locks with the GIL held would therefore deadlock.

cdef extern from "Python.h":
    ctypedef struct ThreadState "PyThreadState":
        ThreadState* prev
        ThreadState* next

    ThreadState* PyThreadState_Get()

cdef extern from * nogil:
    int __ATOMIC_SEQ_CST
    Py_ssize_t __atomic_load_n(Py_ssize_t*, int)
    Py_ssize_t __atomic_add_fetch(Py_ssize_t*, Py_ssize_t, int)

cdef Py_ssize_t pending_callback_count

cdef inline void add_pending_callbacks(Py_ssize_t delta) noexcept nogil:
    """Add 1 before submitting a callback that takes the GIL, and -1 once it can no longer take it."""
    __atomic_add_fetch(&pending_callback_count, delta, __ATOMIC_SEQ_CST)

cdef inline bint can_keep_gil() noexcept:
    """Return whether this is the only Python thread and no callback is pending."""
    cdef ThreadState* thread = PyThreadState_Get()
    return not (thread.next or thread.prev or __atomic_load_n(&pending_callback_count, __ATOMIC_SEQ_CST))
