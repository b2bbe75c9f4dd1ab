from cpython.number cimport PyNumber_Index

cdef extern from "Python.h":
    int PySlice_GetIndicesEx(object, Py_ssize_t, Py_ssize_t*, Py_ssize_t*, Py_ssize_t*, Py_ssize_t*) except -1

cpdef tuple parse_shape(object shape)
cdef object count_elements(tuple shape)
cdef tuple compute_strides(tuple shape, Py_ssize_t itemsize)
cdef tuple infer_shape(tuple shape, object new_shape)
cdef tuple select_range(tuple shape, object index)
cdef tuple _expand_ellipsis(tuple indices, Py_ssize_t ndim)
cdef Py_ssize_t _normalize_index(object index, Py_ssize_t axis, Py_ssize_t extent) except -1
