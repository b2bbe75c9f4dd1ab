# The parts of Python's C API that Cython does not declare.
from cpython.object cimport PyObject
from libc.stdint cimport int64_t

cdef extern from *:
    """
    #if PY_VERSION_HEX >= 0x030E0000
    #define reset_tuple_hash(tuple) (((PyTupleObject*)(tuple))->ob_hash = -1)
    #else
    #define reset_tuple_hash(tuple)
    #endif
    #ifdef Py_GIL_DISABLED
    #define is_uniquely_referenced(object) PyUnstable_Object_IsUniquelyReferenced(object)
    #else
    #define is_uniquely_referenced(object) (Py_REFCNT(object) == 1)
    #endif
    """
    void reset_tuple_hash(PyObject*)
    bint is_uniquely_referenced(PyObject*)

cdef extern from "Python.h":
    ctypedef struct PyLongObject:
        pass

    ctypedef struct PyMethodDef:
        const char* ml_name
        void* ml_meth
        int ml_flags
        const char* ml_doc

    ctypedef struct TypeSlots "PyTypeObject":
        object (*tp_new)(TypeSlots*, PyObject*, PyObject*)
        void* tp_vectorcall
        PyObject* tp_dict
        void* tp_free
        unsigned long tp_flags

    int METH_FASTCALL, METH_KEYWORDS
    unsigned long Py_TPFLAGS_HAVE_GC, Py_TPFLAGS_HAVE_VECTORCALL
    void* PyEval_SaveThread()
    void PyEval_RestoreThread(void*)
    void PyObject_Free(void*)
    object PyCFunction_NewEx(PyMethodDef*, object, object)
    Py_ssize_t PyVectorcall_NARGS(size_t)
    void* PyMem_Calloc(size_t, size_t)
    void PyMem_Free(void*)
    bint PyIndex_Check(object)
    PyObject* get_dict_item "PyDict_GetItemWithError"(PyObject*, PyObject*) except? NULL  # borrowed
    bint is_int "PyLong_Check"(PyObject*)
    bint PyUnstable_Long_IsCompact(PyLongObject*)
    Py_ssize_t PyUnstable_Long_CompactValue(PyLongObject*)
    long long PyLong_AsLongLongAndOverflow(PyObject*, int*)  # cannot fail for an int

cdef inline bint read_int(PyObject* value, int64_t* number) noexcept:
    """If `value` is an int in the range of int64_t, write it to `number` and return True."""
    cdef int overflow = 0
    if not is_int(value):
        return False
    if PyUnstable_Long_IsCompact(<PyLongObject*>value):
        number[0] = PyUnstable_Long_CompactValue(<PyLongObject*>value)
    else:
        number[0] = PyLong_AsLongLongAndOverflow(value, &overflow)
    return not overflow
