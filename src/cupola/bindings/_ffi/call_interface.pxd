cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint64_t

from cupola.bindings._deferred_work cimport flush_own_deferred_work
from cupola.bindings._c cimport PyMethodDef, read_int
from cupola.bindings._ffi.cdata cimport CData, CType, Handle, add_error_context, get_handle_bits
from cupola.bindings._ffi.frame cimport MAX_PARAMETERS, FastPath, Frame
from cupola.bindings._gil cimport can_keep_gil

cdef class Marshaller:
    cdef readonly str name
    cdef readonly CType ctype
    cdef public int index, slot, argument_index, stage
    cdef public bint is_input, is_output, has_post_call
    cdef public object default
    cdef void describe_fast_path(self, FastPath* fast_path) noexcept
    cdef object marshal(self, Frame* frame, object value)
    cdef object unmarshal(self, Frame* frame)
    cdef bint run_post_call(self, Frame* frame) except -1
    cdef uint64_t get_integer(self, Frame* frame) noexcept

@cython.final
cdef class CallInterface:
    cdef void* function_address
    cdef int marshaller_count, input_count, output_count, slot_count
    cdef bint needs_general_call, is_lock_free, is_non_blocking, has_status, returns_status, returns_tuple
    cdef bint caches_result
    cdef object cached_result, empty_result, success_status
    cdef int output_indexes[MAX_PARAMETERS]
    cdef FastPath fast_paths[MAX_PARAMETERS]
    cdef tuple marshallers, inputs, input_names
    cdef dict known_statuses
    cdef Marshaller post_call_marshaller
    cdef object resolve_address, get_status, create_error
    cdef str module_name, name
    cdef bytes encoded_name, encoded_doc
    cdef PyMethodDef method_definition
    cdef int bind_arguments(self, PyObject** bound, PyObject** args, Py_ssize_t count, PyObject* keywords) except -1
    cdef inline int find_keyword(self, PyObject* keyword) except -1
    cdef inline int apply_fast_paths(self, Frame* frame, PyObject** args, int index) noexcept
    cdef object call_with_marshallers(self, Frame* frame, PyObject** args, int index)
    cdef inline void call_c_function(self, Frame* frame) noexcept
    cdef inline object build_result(self, Frame* frame)
    cdef object handle_failure(self, Frame* frame)
    cdef inline object build_result_tuple(self, Frame* frame)
    cdef inline object load_output(self, Frame* frame, int index, PyObject* previous)

cdef uint64_t call_with_stack_arguments(void* address, bint needs_general_call, Frame* frame) noexcept nogil
cdef object call_from_python(CallInterface interface, PyObject** args, Py_ssize_t count, PyObject* keywords)
