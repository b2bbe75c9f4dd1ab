# cython: boundscheck=False, wraparound=False, nonecheck=False
"""Calls a C function: binds the Python arguments, fills the argument slots and builds the result."""

from __future__ import annotations

import os
import sys

import cython
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.ref import Py_INCREF, Py_XDECREF
from cython.cimports.cpython.tuple import PyTuple_GET_ITEM, PyTuple_GET_SIZE, PyTuple_New, PyTuple_SET_ITEM
from cython.cimports.cupola.bindings._c import (
    METH_FASTCALL,
    METH_KEYWORDS,
    PyCFunction_NewEx,
    PyEval_RestoreThread,
    PyEval_SaveThread,
    is_uniquely_referenced,
    reset_tuple_hash,
)
from cython.cimports.cupola.bindings._ffi.frame import (
    INTEGER_INPUT,
    MAX_FLOAT_SLOTS,
    MAX_PARAMETERS,
    MAX_SLOTS,
    NO_FAST_PATH,
    SCALAR_OUTPUT,
    STRUCT_POINTER,
    VARIANT_OUTPUT,
    Frame,
    GeneralCall,
    RegisterCall,
    StackCall,
    StackWords,
)
from cython.cimports.libc.string import memset

if not cython.compiled:
    from cython.cimports.cupola.bindings._c import read_int
    from cython.cimports.libc.stdint import int64_t

    from cupola.bindings._deferred_work import flush_own_deferred_work
    from cupola.bindings._ffi.cdata import CData, CType, Handle, add_error_context, get_handle_bits
    from cupola.bindings._gil import can_keep_gil

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

IS_X86 = os.uname().machine == "x86_64"
_NO_DEFAULT = object()


class Marshaller:
    """Converts one C parameter.

    If it `is_input`, the Python function has a parameter for it, and if it `is_output`, a result.
    Marshallers run in order of `stage`, so each can read the values of earlier stages.
    """

    def __init__(self, name: str, ctype: Any, *, is_input: bool = False, is_output: bool = False) -> None:
        self.name = name
        self.ctype: CType = ctype
        self.is_input, self.is_output, self.has_post_call = is_input, is_output, False
        self.stage = 0
        self.default: object = _NO_DEFAULT
        self.index = self.slot = self.argument_index = -1

    def classify_argument(self) -> tuple[str, int]:
        """Return the ABI class ("integer", "float", "memory" or "none") and the size in words."""
        return "integer", 1

    def describe_fast_path(self, fast_path: Any) -> None:
        """Fill in `fast_path` if the call interface can handle the common case without `marshal`."""

    def marshal(self, frame: Any, value: Any) -> object:
        """Fill the slot. Return the object to keep alive during the call, or None."""
        raise NotImplementedError

    def unmarshal(self, frame: Any) -> Any:
        """Return the output of a successful call."""
        raise NotImplementedError

    def run_post_call(self, frame: Any) -> bool:
        """Run after each C call, if `has_post_call` is true. Return whether the call must be repeated."""
        return False

    def get_integer(self, frame: Any) -> Any:
        """Return the value, for a marshaller that uses this parameter as a size or a selector."""
        return frame.slots[self.slot]


def _assign_slots(marshallers: Sequence[Marshaller]) -> tuple[int, int]:
    """Assign each argument to a slot as the ABI does. Return the numbers of integer and float slots."""
    register_count = float_count = 0
    stack_end = max_register_count = 6 if IS_X86 else 8
    for marshaller in marshallers:
        abi_class, word_count = marshaller.classify_argument()
        if abi_class == "float":
            marshaller.slot = MAX_SLOTS + float_count  # `float_slots` follows `slots` in a frame.
            float_count += 1
        elif abi_class == "integer" and register_count + word_count <= max_register_count:
            marshaller.slot = register_count
            register_count += word_count
        elif abi_class != "none":
            marshaller.slot = stack_end
            stack_end += word_count
    if stack_end > MAX_SLOTS or float_count > MAX_FLOAT_SLOTS or len(marshallers) > MAX_PARAMETERS:
        raise NotImplementedError(f"{len(marshallers)} parameters in {stack_end} words exceed the call frame")
    return stack_end if stack_end > max_register_count else register_count, float_count


@cython.final
@cython.cclass
class CallInterface:
    """The prepared signature of one C function. `resolve_address()` runs at the first call.

    A function that `is_lock_free` never waits, and keeps the GIL. One that `is_non_blocking` can wait
    for a lock but not for the device, and keeps the GIL if `can_keep_gil()`. All others release it.

    With `get_status`, which maps a code to its enum member, a call returns `(status, *outputs)`.
    Otherwise it returns the outputs, and raises `create_error(name, return_value)` on failure.
    """

    if not cython.compiled:
        method_definition: Any
        fast_paths: Any
        output_indexes: Any
        cached_result: Any
        function_address: Any

    def __init__(
        self,
        module_name: str,
        name: str,
        marshallers: Sequence[Marshaller],
        resolve_address: Callable[[], int],
        *,
        get_status: Callable[[int], Any] | None = None,
        create_error: Callable[[str, int], BaseException] | None = None,
        is_lock_free: bool = False,
        is_non_blocking: bool = False,
        has_status: bool = True,
    ) -> None:
        self.module_name, self.name, self.resolve_address = module_name, name, resolve_address
        self.get_status: Any = get_status
        self.create_error: Any = create_error
        self.is_lock_free, self.is_non_blocking, self.has_status = is_lock_free, is_non_blocking, has_status
        self.slot_count, float_count = _assign_slots(marshallers)
        self.needs_general_call = float_count > 0 or self.slot_count > 16
        self.inputs = tuple([marshaller for marshaller in marshallers if marshaller.is_input])
        self.input_names = tuple([sys.intern(marshaller.name) for marshaller in self.inputs])
        self.marshallers = tuple(sorted(marshallers, key=lambda marshaller: marshaller.stage))
        self.input_count, self.marshaller_count = len(self.inputs), len(marshallers)
        self.post_call_marshaller: Marshaller | None = None
        for index in range(self.marshaller_count):
            current = cython.declare(Marshaller, self.marshallers[index])
            current.index = index
            current.argument_index = self.input_names.index(current.name) if current.is_input else -1
            if current.has_post_call:
                self.post_call_marshaller = current
            fast_path = cython.address(self.fast_paths[index])
            fast_path.kind, fast_path.slot = NO_FAST_PATH, current.slot
            fast_path.argument_index = current.argument_index
            current.describe_fast_path(fast_path)
        self.output_count, self.caches_result = 0, True
        for output in [marshaller for marshaller in marshallers if marshaller.is_output]:
            self.output_indexes[self.output_count] = output.index
            self.output_count += 1
            # The cache must not retain large objects.
            self.caches_result &= self.fast_paths[output.index].kind != NO_FAST_PATH
        self.returns_status = get_status is not None
        self.returns_tuple = self.returns_status or self.output_count > 1
        if get_status is not None:
            self.success_status: Any = get_status(0)
            self.empty_result = (self.success_status,)
            self.known_statuses: dict[int, object] = self.success_status.__class__._value2member_map_

    def create_function(self, doc: str) -> Any:
        """Return a builtin function for this interface. Builtins have the interpreter's fastest call path."""
        parameters = [
            marshaller.name
            if marshaller.default is _NO_DEFAULT
            else f"{marshaller.name}={marshaller.default!r}"
            for marshaller in self.inputs
        ]
        self.encoded_name = self.name.encode()
        self.encoded_doc = f"{self.name}({', '.join(['$self', '/', *parameters])})\n--\n\n{doc}".encode()
        self.method_definition.ml_name = self.encoded_name
        self.method_definition.ml_doc = self.encoded_doc
        self.method_definition.ml_meth = cython.cast(cython.p_void, call_from_python)
        self.method_definition.ml_flags = METH_FASTCALL | METH_KEYWORDS
        return PyCFunction_NewEx(cython.address(self.method_definition), self, self.module_name)

    def __reduce__(self) -> tuple[Any, ...]:
        # A builtin is pickled as getattr(function.__self__, name), so this must unpickle as the module.
        from importlib import import_module

        return import_module, (self.module_name,)

    def bind_arguments(self, bound: Any, args: Any, count: int, keywords: Any) -> int:
        """Write the positional arguments, keyword arguments and defaults to `bound` in parameter order."""
        position = cython.declare(cython.int)
        if count > self.input_count:
            names = ", ".join(self.input_names)
            raise TypeError(f"{self.name}() takes {self.input_count} arguments ({names}), not {count}")
        for position in range(self.input_count):
            bound[position] = args[position] if position < count else cython.NULL
        for index in range(len(cython.cast(tuple, keywords)) if keywords else 0):
            position = self.find_keyword(PyTuple_GET_ITEM(cython.cast(tuple, keywords), index))
            if bound[position]:
                name = self.input_names[position]
                raise TypeError(f"{self.name}() got multiple values for argument {name!r}")
            bound[position] = args[count + index]
        for position in range(self.input_count):
            if not bound[position]:
                marshaller = cython.cast(Marshaller, self.inputs[position])
                if marshaller.default is _NO_DEFAULT:
                    raise TypeError(f"{self.name}() is missing the argument {marshaller.name!r}")
                bound[position] = cython.cast(cython.pointer[PyObject], marshaller.default)
        return 0

    def find_keyword(self, keyword: Any) -> int:
        for position in range(self.input_count):
            if PyTuple_GET_ITEM(self.input_names, position) == keyword:
                return position
        name = cython.cast(object, keyword)  # A keyword that is not interned must be compared by value.
        if name not in self.input_names:
            raise TypeError(f"{self.name}() got an unexpected keyword argument {name!r}")
        return self.input_names.index(name)

    def apply_fast_paths(self, frame: Any, args: Any, index: int) -> int:
        """Fill the slots from `index` on. Return the first index that needs its marshaller, or the count."""
        word = cython.declare(int64_t)
        while index < self.marshaller_count:
            fast_path = cython.address(self.fast_paths[index])
            if fast_path.kind == INTEGER_INPUT:
                value = args[fast_path.argument_index]
                if cython.cast(cython.p_void, value.ob_type) == fast_path.cls:
                    word = get_handle_bits(cython.cast(Handle, value))
                elif not read_int(value, cython.address(word)) or not (
                    fast_path.minimum <= word <= fast_path.maximum
                ):
                    break
            elif fast_path.kind == STRUCT_POINTER:
                value = args[fast_path.argument_index]
                if (
                    cython.cast(cython.p_void, value.ob_type) != fast_path.cls
                    or cython.cast(CData, value).keepalive is not None
                    or cython.cast(CData, value).owner is not None
                ):
                    break
                word = cython.cast(cython.size_t, cython.cast(CData, value).data)
            else:
                if fast_path.kind == SCALAR_OUTPUT:
                    frame.output_types[index] = fast_path.ctype
                elif fast_path.kind == VARIANT_OUTPUT:
                    word = frame.slots[fast_path.selector_slot]
                    if not 0 <= word < PyTuple_GET_SIZE(cython.cast(object, fast_path.variants)):
                        break
                    value = PyTuple_GET_ITEM(cython.cast(object, fast_path.variants), word)
                    if cython.cast(object, value) is None or not cython.cast(CType, value).is_scalar:
                        break
                    frame.output_types[index] = value
                else:
                    break
                frame.scalars[index] = 0
                word = cython.cast(cython.size_t, frame.scalars + index)
            frame.slots[fast_path.slot] = word
            index += 1
        return index

    def call_with_marshallers(self, frame: Any, args: Any, index: int) -> object:
        """Continue a call whose parameters before `index` took their fast paths."""
        memset(frame.keepalive, 0, 8 * 8)  # The compiler inlines a constant size, which covers most calls.
        if self.marshaller_count > 8:
            memset(frame.keepalive, 0, 8 * self.marshaller_count)
        try:
            while index < self.marshaller_count:
                position = self.fast_paths[index].argument_index
                frame.output_types[index] = cython.NULL
                referent = cython.cast(Marshaller, PyTuple_GET_ITEM(self.marshallers, index)).marshal(
                    frame, None if position < 0 else cython.cast(object, args[position])
                )
                if referent is not None:
                    Py_INCREF(referent)
                    frame.keepalive[index] = cython.cast(cython.pointer[PyObject], referent)
                index = self.apply_fast_paths(frame, args, index + 1)
            if not self.function_address:
                self.function_address = cython.cast(
                    cython.p_void, cython.cast(cython.size_t, self.resolve_address())
                )
            self.call_c_function(frame)
            while self.post_call_marshaller is not None and self.post_call_marshaller.run_post_call(frame):
                self.call_c_function(frame)
            return self.build_result(frame)
        finally:
            for position in range(self.marshaller_count):
                Py_XDECREF(frame.keepalive[position])
            if index < self.marshaller_count:
                add_error_context(f"{self.name}(): {self.marshallers[index].name}")

    def call_c_function(self, frame: Any) -> None:
        releases_gil = not (self.is_lock_free or (self.is_non_blocking and can_keep_gil()))
        thread_state = PyEval_SaveThread() if releases_gil else cython.NULL
        if self.slot_count > 6 or self.needs_general_call:
            frame.return_value = call_with_stack_arguments(
                self.function_address, self.needs_general_call, frame
            )
        else:
            slots = cython.cast(cython.p_ulonglong, frame.slots)
            function = cython.cast(RegisterCall, self.function_address)
            frame.return_value = function(slots[0], slots[1], slots[2], slots[3], slots[4], slots[5])
        if releases_gil:
            PyEval_RestoreThread(thread_state)

    def build_result(self, frame: Any) -> object:
        """Convert the return value and the outputs to the result of the Python function.

        Like `zip`, this reuses the previous tuple or handle if `cached_result` is the only reference to
        it. Nothing else can then observe the change: neither type supports weak references.
        """
        if self.has_status and cython.cast(cython.int, frame.return_value):
            return self.handle_failure(frame)
        if not self.output_count:
            return self.empty_result
        with cython.critical_section(self):
            if self.returns_tuple:
                result = self.build_result_tuple(frame)
            else:
                previous = cython.cast(cython.pointer[PyObject], self.cached_result)
                result = self.load_output(frame, self.output_indexes[0], previous)
            if self.caches_result and result is not self.cached_result:
                self.cached_result = result
        return result

    def handle_failure(self, frame: Any) -> object:
        if self.returns_status:
            code = cython.cast(cython.int, frame.return_value)
            return (self.known_statuses.get(code) or self.get_status(code),) + (None,) * self.output_count
        raise self.create_error(self.name, cython.cast(cython.longlong, frame.return_value))

    def build_result_tuple(self, frame: Any) -> object:
        cached_tuple = cython.cast(cython.pointer[PyObject], self.cached_result)
        if is_uniquely_referenced(cached_tuple):
            result = self.cached_result  # This second reference stops a reentrant call from reusing it.
            reset_tuple_hash(cached_tuple)
        else:
            result = PyTuple_New(self.returns_status + self.output_count)
            if self.returns_status:
                Py_INCREF(self.success_status)
                PyTuple_SET_ITEM(result, 0, self.success_status)
        for position in range(self.output_count):
            previous = PyTuple_GET_ITEM(result, self.returns_status + position)
            output = self.load_output(frame, self.output_indexes[position], previous)
            Py_INCREF(output)
            PyTuple_SET_ITEM(result, self.returns_status + position, output)
            Py_XDECREF(previous)
        return result

    def load_output(self, frame: Any, index: int, previous: Any) -> object:
        """Return the output at `index`, in the handle `previous` if that can be reused."""
        ctype = frame.output_types[index]
        if not ctype:
            return cython.cast(Marshaller, PyTuple_GET_ITEM(self.marshallers, index)).unmarshal(frame)
        if (
            previous
            and cython.cast(cython.p_void, previous.ob_type)
            == cython.cast(cython.p_void, cython.cast(CType, ctype).cls)
            and cython.cast(CType, ctype).allocator_class is not None
            and is_uniquely_referenced(previous)
        ):
            cython.cast(Handle, previous).inline_storage[0] = frame.scalars[index]
            return cython.cast(object, previous)
        return cython.cast(CType, ctype).load(cython.cast(cython.p_char, frame.scalars + index), None)


def call_with_stack_arguments(address: Any, needs_general_call: bool, frame: Any) -> Any:
    """Call a function that has float arguments, or more than six words of arguments."""
    s = cython.cast(cython.p_ulonglong, frame.slots)
    # fmt: off
    if needs_general_call:
        return cython.cast(GeneralCall, address)(
            frame.float_slots[0], frame.float_slots[1], s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8],
            s[9], s[10], s[11], s[12], s[13], s[14], s[15], cython.cast(cython.pointer[StackWords], s + 16)[0]
        )
    return cython.cast(StackCall, address)(
        s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9], s[10], s[11], s[12], s[13], s[14], s[15]
    )
    # fmt: on


def call_from_python(interface: CallInterface, args: Any, count: int, keywords: Any) -> object:
    """The METH_FASTCALL entry point of every function."""
    frame = cython.declare(Frame)
    bound = cython.declare(cython.pointer[PyObject][MAX_PARAMETERS])
    if not interface.is_lock_free:
        flush_own_deferred_work()
    if keywords or count != interface.input_count:
        interface.bind_arguments(bound, args, count, keywords)
        args = bound
    index = interface.apply_fast_paths(cython.address(frame), args, 0)
    if index < interface.marshaller_count or not interface.function_address:
        return interface.call_with_marshallers(cython.address(frame), args, index)
    interface.call_c_function(cython.address(frame))
    return interface.build_result(cython.address(frame))
