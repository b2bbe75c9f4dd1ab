"""One marshaller class for each way in which a C function uses a parameter."""

from __future__ import annotations

import cython
from cython.cimports.cpython.bytes import PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cython.cimports.cpython.long import PyLong_Check
from cython.cimports.cpython.pyport import PY_SSIZE_T_MAX
from cython.cimports.cupola.bindings._ffi.frame import (
    INTEGER_INPUT,
    SCALAR_OUTPUT,
    STRUCT_POINTER,
    VARIANT_OUTPUT,
)
from cython.cimports.libc.string import memset, strlen

from cupola.bindings._ffi.call_interface import IS_X86
from cupola.bindings._ffi.cdata import SizeError

if not cython.compiled:
    from cupola.bindings._ffi.c_types import (
        ArrayPointerType,
        ArrayType,
        CharArrayType,
        FloatType,
        HandleType,
        IntegerType,
        load_elements,
    )
    from cupola.bindings._ffi.call_interface import Marshaller
    from cupola.bindings._ffi.cdata import CData, CType, add_error_context, allocate_block, create_instance
    from cupola.bindings._ffi.structs import StructType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The arguments that each live linker or program still points to.
_referents_by_handle = cython.declare(dict, {})


def clear_slot(frame: Any, marshaller: Marshaller) -> Any:
    """Zero the slot of `marshaller`, which a narrow value fills only partly, and return its address."""
    slot = cython.cast(cython.p_ulonglong, frame) + marshaller.slot
    slot[0] = 0
    return cython.cast(cython.p_char, slot)


class Extent:
    """A length that is computed from other parameters. It is the first of these that applies:

    - the output of `query`, which receives the call's first argument if `query_takes_handle` is true
    - `constant * ceil(count / granularity)`
    - `(row_count - 1) * pitch + count`
    - `constant + count`
    """

    def __init__(
        self,
        constant: int = 0,
        count: Marshaller | None = None,
        *,
        pitch: Marshaller | None = None,
        row_count: Marshaller | None = None,
        granularity: Marshaller | None = None,
        query: Callable[..., Any] | None = None,
        query_takes_handle: bool = True,
    ) -> None:
        self.constant, self.count = constant, count
        self.pitch, self.row_count, self.granularity = pitch, row_count, granularity
        self.query, self.query_takes_handle = query, query_takes_handle

    def evaluate(self, frame: Any) -> Any:
        if self.query is not None:
            result = self.query(frame.slots[0]) if self.query_takes_handle else self.query()
            return (cython.cast(tuple, result)[1] or 0) if isinstance(result, tuple) else result
        if self.count is None:
            return self.constant
        # The limit exceeds every possible buffer, and keeps later products from overflowing.
        count = cython.declare(cython.Py_ssize_t, min(self.count.get_integer(frame), PY_SSIZE_T_MAX >> 12))
        if self.granularity is not None:
            granularity = cython.cast(cython.Py_ssize_t, self.granularity.get_integer(frame) or 1)
            return -(-count // granularity) * self.constant
        if self.row_count is None or self.pitch is None:
            return max(count + self.constant, 0)
        row_count: Any = cython.cast(object, self.row_count.get_integer(frame))  # An int cannot overflow.
        if not row_count or not count:
            return 0
        return min((row_count - 1) * self.pitch.get_integer(frame) + count, PY_SSIZE_T_MAX)


class DependentMarshaller(Marshaller):
    """A marshaller whose length can depend on `extent`, and whose type can be `variants[selector]`."""

    if not cython.compiled:
        extent: Extent
        selector: Marshaller
        size_parameter: Marshaller
        variants: tuple[CType | None, ...]
        is_optional: bool

    def resolve_type(self, frame: Any) -> CType:
        return self.ctype if self.variants is None else self.get_variant(self.selector.get_integer(frame))

    def get_variant(self, key: int) -> CType:
        ctype = self.variants[key] if key < cython.cast(cython.size_t, len(self.variants)) else None
        if ctype is None:
            raise ValueError(f"has no known type when {self.selector.name} is {key}")
        return ctype


class ValueInput(DependentMarshaller):
    """An input that is passed by value."""

    def classify_argument(self) -> tuple[str, int]:
        if isinstance(self.ctype, FloatType):
            return "float", 1
        return "integer" if self.ctype.size <= 16 else "memory", (self.ctype.size + 7) // 8

    def describe_fast_path(self, fast_path: Any) -> None:
        if isinstance(self.ctype, IntegerType) and not self.ctype.contains_callback:
            integer_type = cython.cast(IntegerType, self.ctype)
            fast_path.kind = INTEGER_INPUT
            fast_path.minimum = integer_type.minimum
            fast_path.maximum = min(integer_type.maximum, PY_SSIZE_T_MAX)
            if isinstance(integer_type, HandleType):
                fast_path.cls = cython.cast(cython.p_void, integer_type.cls)

    def marshal(self, frame: Any, value: Any) -> object:
        return self.ctype.store(value, clear_slot(frame, self))


class CopiedInput(DependentMarshaller):
    """An input that is passed as a pointer to a copy."""

    def marshal(self, frame: Any, value: Any) -> object:
        ctype = self.resolve_type(frame)
        copy = allocate_block(ctype.size, ctype.alignment)
        copy.retain(copy.data, 0, ctype.store(value, copy.data))
        frame.slots[self.slot] = cython.cast(cython.size_t, copy.data)
        return copy


def select_value_marshaller(ctype: CType) -> type[DependentMarshaller]:
    """Return the class for a by-value parameter. AArch64 passes a large struct as a pointer to a copy."""
    return ValueInput if IS_X86 or ctype.size <= 16 else CopiedInput


class SizedInput(DependentMarshaller):
    """A buffer or a list that is checked against `extent`. An integer address cannot be checked."""

    def describe_fast_path(self, fast_path: Any) -> None:
        if isinstance(self.ctype, IntegerType):
            fast_path.kind, fast_path.minimum, fast_path.maximum = INTEGER_INPUT, 1, PY_SSIZE_T_MAX

    def marshal(self, frame: Any, value: Any) -> object:
        pointee = cython.cast(CData, self.ctype.store(value, clear_slot(frame, self)))
        is_list = cython.declare(cython.bint, isinstance(self.ctype, ArrayPointerType))
        if pointee is None and (frame.slots[self.slot] or not is_list):
            return None
        capacity = 0 if pointee is None else pointee.capacity
        if capacity < 0 or (capacity == 0 and self.is_optional):
            return pointee
        element_size = cython.cast(ArrayPointerType, self.ctype).element_type.size if is_list else 1
        required_count = self.extent.evaluate(frame)
        if capacity < required_count * element_size:
            unit = "items" if is_list else "bytes"
            raise SizeError(f"has {capacity // element_size} {unit}, but the call needs {required_count}")
        return pointee


class StringOutputBuffer(SizedInput):
    """A caller's buffer that C writes a string to. As in NVIDIA's API, it may be a `bytes` object."""

    def marshal(self, frame: Any, value: Any) -> object:
        if isinstance(value, bytes) and len(value) <= 1:
            value = bytearray(value)  # These objects are singletons, so a write would change every b" ".
        return SizedInput.marshal(self, frame, value)


class ReferenceInput(DependentMarshaller):
    """A pointer to the caller's struct or handle. For a handle, an int is the address of its storage."""

    def describe_fast_path(self, fast_path: Any) -> None:
        if isinstance(self.ctype, StructType):
            fast_path.kind, fast_path.cls = STRUCT_POINTER, cython.cast(cython.p_void, self.ctype.cls)

    def marshal(self, frame: Any, value: Any) -> object:
        address = cython.declare(cython.p_char, cython.NULL)
        if value is None:
            pass
        elif isinstance(self.ctype, StructType):
            struct_type = cython.cast(StructType, self.ctype)
            address = struct_type.get_address(value)
            if struct_type.counted_fields and isinstance(value, CData):
                struct_type.validate_counts(value)
        else:
            if not PyLong_Check(value):
                self.ctype.store(value, clear_slot(frame, self))  # rejects a handle of another family
                if not hasattr(value, "getPtr"):
                    raise TypeError(f"must be a {self.ctype.name}, not {type(value).__name__}")
                value = value.getPtr()
            address = cython.cast(cython.p_char, cython.cast(cython.size_t, value))
        frame.slots[self.slot] = cython.cast(cython.size_t, address)
        return None


class Output(DependentMarshaller):
    """A pointer to storage that C writes to.

    `extent` counts the elements of a variable-length array, the bytes of a variant, or the elements of
    the array that C returns a pointer to.
    """

    def describe_fast_path(self, fast_path: Any) -> None:
        if type(self) is not Output or self.extent is not None:
            return
        if self.variants is not None:
            fast_path.kind, fast_path.selector_slot = VARIANT_OUTPUT, self.selector.slot
            fast_path.variants = cython.cast(cython.p_void, self.variants)
        elif self.ctype.is_scalar:
            fast_path.kind, fast_path.ctype = SCALAR_OUTPUT, cython.cast(cython.p_void, self.ctype)

    def compute_size(self, frame: Any, ctype: CType) -> Any:
        if self.extent is None or isinstance(ctype, ArrayPointerType):
            return ctype.size
        size = self.extent.evaluate(frame)
        if self.variants is None and isinstance(ctype, ArrayType):
            size *= cython.cast(ArrayType, ctype).element_type.size
        return max(size, ctype.size)

    def marshal(self, frame: Any, value: Any) -> object:
        ctype = self.resolve_type(frame)
        storage = cython.declare(CData)
        size = self.compute_size(frame, ctype)
        if ctype.is_scalar and size == ctype.size:
            frame.scalars[self.index] = 0
            frame.slots[self.slot] = cython.cast(cython.size_t, frame.scalars + self.index)
            return None
        if isinstance(ctype, StructType):
            storage = create_instance(ctype, cython.NULL, None)
        else:
            storage = allocate_block(size, ctype.alignment)
        frame.slots[self.slot] = cython.cast(cython.size_t, storage.data) if size else 0
        return storage

    def unmarshal(self, frame: Any) -> Any:
        ctype = self.resolve_type(frame)
        if frame.keepalive[self.index]:
            storage = cython.cast(CData, frame.keepalive[self.index])
            return (
                storage if storage.ctype is ctype else ctype.load_sized(storage.data, storage.capacity, None)
            )
        if self.extent is not None and isinstance(ctype, ArrayPointerType):
            pointer = cython.cast(cython.p_char, frame.scalars[self.index])
            count = self.extent.evaluate(frame) if pointer else 0
            return load_elements(cython.cast(ArrayPointerType, ctype).element_type, pointer, count, None)
        return ctype.load(cython.cast(cython.p_char, frame.scalars + self.index), None)

    def get_integer(self, frame: Any) -> Any:
        return frame.scalars[self.index]


class BytesOutput(DependentMarshaller):
    """A `char*` of `extent` bytes. C writes directly to the `bytes` object that is returned."""

    def marshal(self, frame: Any, value: Any) -> object:
        size = self.extent.evaluate(frame)
        data = PyBytes_FromStringAndSize(cython.NULL, size)
        frame.slots[self.slot] = cython.cast(cython.size_t, memset(PyBytes_AS_STRING(data), 0, size))
        return data

    def unmarshal(self, frame: Any) -> Any:
        return cython.cast(object, frame.keepalive[self.index])


class InputOutput(Output):
    """A number that C reads and overwrites. If it `is_optional`, None passes a null pointer."""

    def marshal(self, frame: Any, value: Any) -> object:
        Output.marshal(self, frame, value)
        if value is None and self.is_optional:
            frame.slots[self.slot] = 0
            return None
        return self.ctype.store(value, cython.cast(cython.p_char, frame.scalars + self.index))

    def unmarshal(self, frame: Any) -> Any:
        return Output.unmarshal(self, frame) if frame.slots[self.slot] else None


class VariantSize(DependentMarshaller):
    """A pointer to the size of the variant `size_parameter`. For an input string, that is its length."""

    def marshal(self, frame: Any, value: Any) -> object:
        ctype = self.resolve_type(frame)
        frame.scalars[self.index] = ctype.size
        if self.size_parameter.is_input and isinstance(ctype, CharArrayType):
            frame.scalars[self.index] = strlen(
                cython.cast(cython.p_char, frame.slots[self.size_parameter.slot])
            )
        frame.slots[self.slot] = cython.cast(cython.size_t, frame.scalars + self.index)
        return None


class OptionValues(DependentMarshaller):
    """An array with one `void*` for each key in the list `selector`, holding a value of that key's type.

    `size_keys` maps the key of a buffer option to the key of the option that specifies its size.
    """

    if not cython.compiled:
        size_keys: dict[int, int]

    def marshal(self, frame: Any, value: Any) -> object:
        count = self.extent.evaluate(frame)
        if value is not None and not isinstance(value, (list, tuple)):
            raise TypeError(f"must be a list, not {type(value).__name__}")
        values = () if value is None else tuple(value)
        if len(values) < count:
            raise SizeError(f"has {len(values)} items, but the call needs {count}")
        keys = cython.cast(cython.p_uint, frame.slots[self.selector.slot])
        array = allocate_block(8 * count, 8)
        for index in range(count):
            ctype = self.get_variant(keys[index])
            try:
                referent = ctype.store(values[index], array.data + 8 * index)
            except Exception:
                add_error_context(f"has an item, at index {index}, that")
                raise
            array.retain(array.data + 8 * index, 8, referent)
            size_key = None if referent is None else self.size_keys.get(keys[index])
            for size_index in range(0 if size_key is None else count):
                size = values[size_index]
                if keys[size_index] == size_key and int(size) > cython.cast(CData, referent).capacity >= 0:
                    raise SizeError(f"has a buffer, at index {index}, smaller than its size, {size}")
        frame.slots[self.slot] = cython.cast(cython.size_t, array.data) if count else 0
        return array


class AttributeOutputs(DependentMarshaller):
    """One output for each key in the list `selector`. The list `size_parameter`, if any, has their sizes."""

    def marshal(self, frame: Any, value: Any) -> object:
        count = self.extent.evaluate(frame)
        keys = cython.cast(cython.p_uint, frame.slots[self.selector.slot])
        pointers = allocate_block(8 * count, 8)
        blocks = []
        for index in range(count):
            ctype = self.get_variant(keys[index])
            size = cython.declare(cython.Py_ssize_t, ctype.size)
            if self.size_parameter is not None:
                size = max(
                    size, cython.cast(cython.p_Py_ssize_t, frame.slots[self.size_parameter.slot])[index]
                )
            block = allocate_block(size, 8)
            block.ctype = ctype
            cython.cast(cython.pp_char, pointers.data)[index] = block.data
            blocks.append(block)
        frame.slots[self.slot] = cython.cast(cython.size_t, pointers.data)
        return pointers, blocks

    def unmarshal(self, frame: Any) -> Any:
        block = cython.declare(CData)
        outputs = []
        for block in cython.cast(tuple, frame.keepalive[self.index])[1]:
            outputs.append(block.ctype.load_sized(block.data, block.capacity, None))
        return outputs


class ReturnValue(DependentMarshaller):
    """The return value of a function that does not return a status."""

    def classify_argument(self) -> tuple[str, int]:
        return "none", 0

    def marshal(self, frame: Any, value: Any) -> object:
        return None

    def unmarshal(self, frame: Any) -> Any:
        return self.ctype.load(cython.cast(cython.p_char, cython.address(frame.return_value)), None)


class RetainingHandleOutput(Output):
    """A new handle whose object uses the call's array arguments until the handle is destroyed."""

    def unmarshal(self, frame: Any) -> Any:
        _referents_by_handle[frame.scalars[self.index]] = [
            cython.cast(object, frame.keepalive[index])
            for index in range(self.index)
            if frame.keepalive[index]
        ]
        return Output.unmarshal(self, frame)


class DestroyedHandle(DependentMarshaller):
    """A handle that the call destroys."""

    def marshal(self, frame: Any, value: Any) -> object:
        self.ctype.store(value, clear_slot(frame, self))
        return _referents_by_handle.get(frame.slots[self.slot])

    def run_post_call(self, frame: Any) -> bool:
        if frame.keepalive[self.index] and not cython.cast(cython.int, frame.return_value):
            handle = cython.cast(object, frame.slots[self.slot])
            with cython.critical_section(_referents_by_handle):
                # The driver may already have reused the handle for another thread.
                if _referents_by_handle.get(handle) is cython.cast(object, frame.keepalive[self.index]):
                    del _referents_by_handle[handle]
        return False


class DestroyedHandleReference(ReferenceInput):
    """A pointer to a handle that the call destroys. The integer value of a live handle is accepted too."""

    def marshal(self, frame: Any, value: Any) -> object:
        if PyLong_Check(value) and value in _referents_by_handle:
            value = self.ctype.cls(value)
        ReferenceInput.marshal(self, frame, value)
        if frame.slots[self.slot]:
            _referents_by_handle.pop(cython.cast(cython.p_ulonglong, frame.slots[self.slot])[0], None)
        return value


class ConstructorField(DependentMarshaller):
    """A constructor argument, which is stored at `offset` in the output struct `selector`."""

    if not cython.compiled:
        offset: int

    def marshal(self, frame: Any, value: Any) -> object:
        struct = cython.cast(CData, frame.keepalive[self.selector.index])
        target = struct.data + self.offset
        struct.retain(target, self.ctype.size, self.ctype.store(value, target))
        return None


def return_success() -> int:
    return 0


def get_no_op_address() -> int:
    """Return the address of the C function that a struct constructor calls."""
    address: int = cython.cast(cython.size_t, return_success)
    return address
