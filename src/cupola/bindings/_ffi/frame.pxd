# The C types that describe one foreign call.
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint64_t

cdef enum:
    MAX_PARAMETERS = 20
    MAX_SLOTS = 48
    MAX_FLOAT_SLOTS = 2

# The state of one call. The arrays of MAX_PARAMETERS entries are indexed by `Marshaller.index`.
cdef struct Frame:
    uint64_t slots[MAX_SLOTS]  # the integer registers, then the stack words
    double float_slots[MAX_FLOAT_SLOTS]
    uint64_t scalars[MAX_PARAMETERS]  # storage for scalars that are passed by pointer
    void* output_types[MAX_PARAMETERS]  # the CType of each output that took the fast path, else NULL
    PyObject* keepalive[MAX_PARAMETERS]  # references that are released when the call returns
    uint64_t return_value

cdef enum FastPathKind:
    NO_FAST_PATH
    INTEGER_INPUT  # an int from `minimum` to `maximum`, or a handle of the class `cls`
    STRUCT_POINTER  # a struct of the class `cls` that retains no arrays
    SCALAR_OUTPUT  # an output of the type `ctype`
    VARIANT_OUTPUT  # an output of the type `variants[slots[selector_slot]]`, if that is a scalar

# The common case of a parameter, which the call interface handles without calling its marshaller.
cdef struct FastPath:
    FastPathKind kind
    int slot, argument_index, selector_slot
    int64_t minimum, maximum
    void* cls
    void* ctype
    void* variants

cdef struct StackWords:
    uint64_t words[32]

# Both supported ABIs pass integers and pointers as 64-bit words and floats in separate registers,
# and a callee ignores surplus arguments, so three prototypes cover every function.
ctypedef uint64_t word
ctypedef word (*RegisterCall)(word, word, word, word, word, word) noexcept nogil
ctypedef word (*StackCall)(
    word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word
) noexcept nogil
ctypedef word (*GeneralCall)(
    double, double,
    word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, word, StackWords
) noexcept nogil
