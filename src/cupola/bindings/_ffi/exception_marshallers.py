"""The marshallers that only the exception-based API uses."""

from __future__ import annotations

import cython
from cython.cimports.cpython.long import PyLong_Check
from cython.cimports.cpython.memoryview import PyMemoryView_FromObject
from cython.cimports.cpython.object import PyObject
from cython.cimports.cpython.ref import Py_INCREF, Py_XDECREF
from cython.cimports.libc.errno import errno

from cupola.bindings._ffi.cdata import SizeError

if not cython.compiled:
    from cupola.bindings._ffi.buffer_structs import BufferStruct, allocate_struct, create_array_view
    from cupola.bindings._ffi.c_types import CharArrayType, create_type_error
    from cupola.bindings._ffi.call_interface import Marshaller
    from cupola.bindings._ffi.cdata import CData, CType, acquire_buffer, allocate_block
    from cupola.bindings._ffi.marshallers import ReturnValue
    from cupola.bindings._ffi.structs import StructType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_NVML_INSUFFICIENT_SIZE = cython.declare(cython.int, 7)
_NVML_VERSION_MISMATCH = cython.declare(cython.int, 25)


def replace_keepalive(frame: Any, marshaller: Marshaller, referent: object) -> None:
    Py_INCREF(referent)
    Py_XDECREF(frame.keepalive[marshaller.index])
    frame.keepalive[marshaller.index] = cython.cast(cython.pointer[PyObject], referent)


class ConstantInput(Marshaller):
    """A C parameter that always has the same value."""

    def __init__(self, name: str, value: int) -> None:
        Marshaller.__init__(self, name, None)
        self.value = value

    def marshal(self, frame: Any, value: Any) -> object:
        frame.slots[self.slot] = self.value
        return None


class ScratchBuffer(Marshaller):
    """A pointer to `size` temporary bytes, which are zero after the 32-bit `first_word`."""

    def __init__(self, name: str, size: int, first_word: int) -> None:
        Marshaller.__init__(self, name, None)
        self.size, self.first_word = max(size, 8), first_word

    def marshal(self, frame: Any, value: Any) -> object:
        block = allocate_block(self.size, 8)
        cython.cast(cython.p_uint, block.data)[0] = self.first_word
        frame.slots[self.slot] = cython.cast(cython.size_t, block.data)
        return block


class StructOutput(Marshaller):
    """A struct that C fills. If the driver rejects its version, the call is retried with `fallback_type`."""

    def __init__(self, name: str, ctype: CType, fallback_type: Any) -> None:
        Marshaller.__init__(self, name, ctype, is_output=True)
        self.fallback_type = fallback_type
        self.has_post_call = fallback_type is not None

    def pass_new_struct(self, frame: Any, struct_type: StructType) -> int:
        struct = allocate_struct(struct_type)
        if struct_type.version:
            cython.cast(cython.p_uint, struct.data)[0] = struct_type.version
        frame.slots[self.slot] = cython.cast(cython.size_t, struct.data)
        replace_keepalive(frame, self, struct)
        return 0

    def marshal(self, frame: Any, value: Any) -> object:
        self.pass_new_struct(frame, cython.cast(StructType, self.ctype))
        return None

    def run_post_call(self, frame: Any) -> bool:
        is_fallback = cython.cast(CData, frame.keepalive[self.index]).ctype is self.fallback_type
        if is_fallback or cython.cast(cython.int, frame.return_value) != _NVML_VERSION_MISMATCH:
            return False
        self.pass_new_struct(frame, self.fallback_type)
        return True

    def unmarshal(self, frame: Any) -> Any:
        return cython.cast(object, frame.keepalive[self.index])


class MemberMarshaller(Marshaller):
    """An input or an output at `offset` in the memory that the parameter `parent` points to."""

    def __init__(
        self,
        name: str,
        ctype: CType,
        parent: Any,
        offset: int,
        *,
        is_input: bool = False,
        is_output: bool = False,
    ) -> None:
        Marshaller.__init__(self, name, ctype, is_input=is_input, is_output=is_output)
        self.parent, self.offset = parent, offset
        self.stage = 1

    def classify_argument(self) -> tuple[str, int]:
        return ("integer", 1) if self.parent is None else ("none", 0)

    def get_address(self, frame: Any) -> Any:
        if self.parent is None:
            return cython.cast(cython.p_char, frame.slots + self.slot)
        return cython.cast(cython.p_char, frame.slots[self.parent.slot]) + self.offset

    def marshal(self, frame: Any, value: Any) -> object:
        return self.ctype.store(value, self.get_address(frame)) if self.is_input else None

    def unmarshal(self, frame: Any) -> Any:
        return self.ctype.load(self.get_address(frame), None)

    def get_integer(self, frame: Any) -> Any:
        return cython.cast(cython.p_uint, self.get_address(frame))[0]


class StructInput(Marshaller):
    """One struct, or `count` structs: an instance of the struct class, a buffer or an address."""

    def __init__(self, name: str, ctype: CType, count: Any, is_writable: bool) -> None:
        Marshaller.__init__(self, name, ctype, is_input=True)
        self.count, self.is_writable = count, is_writable
        self.stage = 1

    def marshal(self, frame: Any, value: Any) -> object:
        if value is None or PyLong_Check(value):
            frame.slots[self.slot] = cython.cast(cython.size_t, value or 0)
            return None
        structs = cython.declare(CData)
        if not isinstance(value, BufferStruct):
            structs = acquire_buffer(value, self.is_writable)
        elif cython.cast(CData, value).ctype is not self.ctype:
            raise create_type_error(value, f"a {self.ctype.name}")
        elif self.is_writable and cython.cast(CData, value).is_readonly:
            raise TypeError("is read-only, but the library writes to it")
        else:
            structs = value
        required_count = 1 if self.count is None else self.count.get_integer(frame)
        length = cython.cast(cython.size_t, structs.capacity // self.ctype.size)
        if length < required_count:
            raise SizeError(f"has {length} {self.ctype.name} structs, but the call needs {required_count}")
        version = cython.cast(StructType, self.ctype).version
        if version and self.is_writable and not cython.cast(cython.p_uint, structs.data)[0]:
            cython.cast(cython.p_uint, structs.data)[0] = version
        frame.slots[self.slot] = cython.cast(cython.size_t, structs.data)
        return structs


class ArrayLength(Marshaller):
    """The number of structs in the `StructInput` parameter `array`."""

    def __init__(self, name: str, array: Marshaller) -> None:
        Marshaller.__init__(self, name, None)
        self.array = array
        self.stage = 2

    def marshal(self, frame: Any, value: Any) -> object:
        structs = frame.keepalive[self.array.index]
        if not structs:
            raise TypeError(f"is the length of {self.array.name}, which must be a {self.array.ctype.name}")
        frame.slots[self.slot] = cython.cast(CData, structs).capacity // self.array.ctype.size
        return None


class ArrayOutput(MemberMarshaller):
    """An array or a string that C writes, through its own parameter or through a pointer in `parent`.

    The parameter `capacity`, or else `initial_capacity`, is the length to allocate, and C reports the
    actual length in `count`. With `has_post_call`, the call is retried with a larger array, and a
    larger `parallel_array`, until the elements fit.
    """

    if not cython.compiled:
        count: Any
        capacity: Any
        parallel_array: Any
        initial_capacity: int

    def pass_new_array(self, frame: Any, length: int) -> int:
        array = allocate_block(length * self.ctype.size, 8)
        pointer = self.get_address(frame)
        if isinstance(self.parent, StructOutput):
            cython.cast(CData, frame.keepalive[self.parent.index]).retain(pointer, 8, array)
        cython.cast(cython.pp_char, pointer)[0] = array.data if length else cython.NULL
        replace_keepalive(frame, self, array)
        return 0

    def marshal(self, frame: Any, value: Any) -> object:
        length = cython.declare(cython.longlong, self.initial_capacity)
        if self.capacity is not None:
            length = self.capacity.get_integer(frame)
        if length >> 28:
            raise ValueError(f"cannot hold {length} items")
        self.pass_new_array(frame, length)
        return None

    def run_post_call(self, frame: Any) -> bool:
        status = cython.cast(cython.int, frame.return_value)
        if status and status != _NVML_INSUFFICIENT_SIZE:
            return False
        length = cython.declare(cython.Py_ssize_t, self.count.get_integer(frame))
        if length * self.ctype.size <= cython.cast(CData, frame.keepalive[self.index]).capacity:
            if not length:
                frame.return_value = 0
            return False
        self.pass_new_array(frame, length)
        if self.parallel_array is not None:
            self.parallel_array.pass_new_array(frame, length)
        return True

    def unmarshal(self, frame: Any) -> Any:
        array = cython.cast(CData, frame.keepalive[self.index])
        length = array.capacity // self.ctype.size
        if self.count is not None:
            length = min(length, cython.cast(cython.Py_ssize_t, self.count.get_integer(frame)))
        if isinstance(self.ctype, CharArrayType):
            return self.ctype.load_sized(array.data, length, None)
        view = create_array_view(self.ctype, array.data, length, array)
        return view if isinstance(self.ctype, StructType) else PyMemoryView_FromObject(view)


class TransferSize(ReturnValue):
    """The byte count of a cuFile transfer, or its negated status. For -1, it raises `create_error(errno)`."""

    def __init__(self, name: str, create_error: Callable[[int], BaseException]) -> None:
        Marshaller.__init__(self, name, None, is_output=True)
        self.create_error = create_error

    def unmarshal(self, frame: Any) -> Any:
        byte_count = cython.cast(cython.longlong, frame.return_value)
        if byte_count == -1:
            raise self.create_error(errno)
        return byte_count
