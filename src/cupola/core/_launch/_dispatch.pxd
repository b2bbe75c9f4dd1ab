from cpython.object cimport PyObject

from cupola.core._launch._launchable cimport Launchable
from cupola.core.device._stream cimport Stream
from cupola.core.submission._driver cimport CUlaunchConfig

cdef class Dispatcher(Launchable):
    cdef tuple _argument_indices, _last_entry
    cdef dict _entries
    cdef int _launch_with_values(self, CUlaunchConfig config, Stream stream, PyObject** values, Py_ssize_t count, bint is_strict=*) except -1
    cdef bint _matches_entry(self, tuple entry, PyObject** values, Py_ssize_t count) except -1
    cdef tuple _find_entry(self, PyObject** values, Py_ssize_t count)

cpdef get_dtype(value)
