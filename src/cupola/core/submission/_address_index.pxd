from cpython.mem cimport PyMem_Realloc
from libc.string cimport memmove

cdef struct IndexEntry:
    size_t start, end
    void* target

cdef IndexEntry* _entries
cdef Py_ssize_t indexed_range_count, _capacity
cdef object _guard

cdef Py_ssize_t _find_first_ending_after(size_t address) noexcept
cdef int add_indexed_range(size_t start, size_t end, object target) except -1
cdef int remove_indexed_range(size_t start, object target) except -1
cdef list find_overlapping_ranges(size_t start, size_t end)
