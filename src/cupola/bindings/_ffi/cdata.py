"""The base classes for C types and for Python objects that represent C memory."""

from __future__ import annotations

import sys

import cython
from cython.cimports.cpython.buffer import PyBUF_ANY_CONTIGUOUS, PyBuffer_Release, PyObject_GetBuffer
from cython.cimports.cpython.object import PyObject
from cython.cimports.cupola.bindings._c import (
    Py_TPFLAGS_HAVE_GC,
    Py_TPFLAGS_HAVE_VECTORCALL,
    PyMem_Calloc,
    PyMem_Free,
    PyObject_Free,
    PyVectorcall_NARGS,
    TypeSlots,
    get_dict_item,
    is_int,
)
from cython.cimports.libc.string import memcpy

from cupola.bindings._addresses import contains_objects, convert_to_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, SupportsInt

if not cython.compiled:
    get_handle_bits: Any = None  # The .pxd file defines it, so that other modules can inline it.

_NO_ARGUMENTS = cython.declare(tuple, ())
_CTYPE_ATTRIBUTE = cython.declare(str, "_ctype")
_MEMBERS_ATTRIBUTE = cython.declare(str, "_value2member_map_")


class SizeError(ValueError, RuntimeError):
    """A buffer or a list is smaller than the size that was passed with it."""


class CType:
    """A C type, with the conversions between Python values and its memory representation.

    `cls` is the Python class of an enum, a handle or a struct. A type `is_scalar` if it fits in a word.
    """

    def __init__(self, name: str, size: int, alignment: int = 0, cls: Any = None) -> None:
        self.name = name
        self.size = size
        self.alignment = alignment or size
        self.cls = cls
        self.is_signed = self.contains_callback = False
        self.is_scalar = 0 < size <= 8

    def store(self, value: Any, target: Any) -> object:
        """Write `value` to `target`. Return the object that the written pointers refer to, or None."""
        raise NotImplementedError

    def load(self, source: Any, owner: CData | None) -> Any:
        """Return the value at `source`: a view if `owner` owns that memory, and a copy if it is None."""
        raise NotImplementedError

    def load_sized(self, source: Any, size: int, owner: CData | None) -> Any:
        """Like `load`, for `size` bytes. Only arrays of variable length depend on `size`."""
        return self.load(source, owner)

    def register_class(self, allocator_class: type | None = None) -> None:
        """Attach this type to `cls`, a new subclass of `CData` that has no instances yet.

        `allocator_class` is the extension base class of `cls`, if that adds C attributes to `CData`.
        """
        self.cls._ctype = self
        self.allocator_class = allocator_class or CData
        slots = cython.cast(cython.pointer[TypeSlots], self.cls)
        if allocator_class is None:
            slots.tp_vectorcall = cython.cast(cython.p_void, construct_instance)
        # Python enables garbage collection for every new class, but `cls` adds no references.
        slots.tp_flags &= ~Py_TPFLAGS_HAVE_GC
        slots.tp_free = cython.cast(cython.p_void, PyObject_Free)


# An instance refers only to the memory that it uses, so the garbage collector need not track it.
@cython.no_gc
@cython.freelist(8)
@cython.cclass
class CData:
    """`capacity` bytes of C memory, or memory of unknown size if `capacity` is -1.

    A view has an `owner`. The owner's `keepalive` maps each range of its memory that contains pointers
    to the object that they refer to.
    """

    if not cython.compiled:
        _ctype: CType
        ctype: CType
        owner: CData | None
        keepalive: dict[int, object] | None
        is_readonly: bool
        inline_storage: Any

    def __dealloc__(self) -> None:
        if self.allocation:
            PyMem_Free(self.allocation)

    def allocate(self, size: int, alignment: int) -> int:
        """Point `data` to `size` zeroed bytes."""
        self.capacity = size
        if size <= cython.cast(cython.Py_ssize_t, cython.sizeof(self.inline_storage)) and alignment <= 8:
            self.data: Any = cython.cast(cython.p_char, self.inline_storage)
            return 0
        padding = alignment - 1 if alignment > 16 else 0
        self.allocation: Any = PyMem_Calloc(1, size + padding)
        if not self.allocation:
            raise MemoryError(f"cannot allocate {size} bytes")
        address = (cython.cast(cython.size_t, self.allocation) + padding) & ~padding
        self.data = cython.cast(cython.p_char, address)
        return 0

    def attach_or_allocate(self, pointer: int | None) -> int:
        """Initialize an instance of a registered class, as a view of the address `pointer` unless it is 0."""
        self.ctype = type(self)._ctype
        if pointer is None or not pointer:
            return self.allocate(self.ctype.size, self.ctype.alignment)
        self.data = cython.cast(
            cython.p_char, cython.cast(cython.size_t, convert_to_address(pointer, "_ptr"))
        )
        self.capacity = -1
        return 0

    def get_root(self) -> CData:
        return self if self.owner is None else self.owner

    def retain(self, address: Any, size: int, referent: object) -> int:
        """Keep `referent` alive, unless it is None, because the `size` bytes at `address` point into it."""
        if referent is None:
            return 0
        root = self.get_root()
        if root.keepalive is None:
            root.keepalive = {}
        root.keepalive[encode_range(address, size)] = referent
        return 0

    def find_pointee(self, address: Any) -> Any:
        """Return the retained `CData` of known size that the pointer at `address` points to, or None."""
        keepalive = self.get_root().keepalive
        referent = None if keepalive is None else keepalive.get(encode_range(address, 8))
        if not isinstance(referent, CData):
            return None
        pointee = cython.cast(CData, referent)
        is_current = pointee.data == cython.cast(cython.pp_char, address)[0]
        return pointee if is_current and pointee.capacity >= 0 else None

    def list_referents(self, address: Any, size: int) -> list[object] | None:
        """Return the objects that a copy of the `size` bytes at `address` must retain, or None."""
        keepalive = self.get_root().keepalive
        if keepalive is None:
            return None
        start = cython.cast(cython.size_t, address)
        referents = [
            referent
            for key, referent in keepalive.items()
            if start - (key & 0xFFFF) < key >> 16 < start + size
        ]
        return referents or None

    def clear_array_pointers(self) -> None:
        """Set to null each pointer that still points to an array that was allocated from a list."""
        for key, referent in (self.keepalive or {}).items():
            if type(referent) is CData and cython.cast(CData, referent).ctype is not None:
                pointer = cython.cast(cython.pp_char, cython.cast(cython.size_t, key >> 16))
                if pointer[0] == cython.cast(CData, referent).data:
                    pointer[0] = cython.NULL


class Handle(CData):
    """Mutable storage for a C handle. With `_ptr`, it is a view of the handle at that address."""

    def __cinit__(self, init_value: SupportsInt | None = None, _ptr: int | None = None) -> None:
        self.attach_or_allocate(_ptr)
        if init_value is not None and init_value:
            # The constructor converts between handle types, so it bypasses the family check.
            self.ctype.store(int(init_value) if isinstance(init_value, Handle) else init_value, self.data)

    def getPtr(self) -> int:
        """Return the address of the handle's storage."""
        address: int = cython.cast(cython.size_t, self.data)
        return address

    def __int__(self) -> int:
        return get_handle_value(self)

    def __index__(self) -> int:
        return get_handle_value(self)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Handle):
            return NotImplemented
        is_same_type = self.ctype.name is cython.cast(Handle, other).ctype.name
        return is_same_type and get_handle_bits(self) == get_handle_bits(other)

    def __hash__(self) -> int:
        return hash(get_handle_value(self))

    def __repr__(self) -> str:
        return f"<{self.ctype.name} {hex(self) if self._is_pointer else int(self)}>"  # type: ignore[attr-defined]


class Struct(CData):
    """The base class of all structs and unions."""


class BufferExport(CData):
    """The memory of a Python buffer, whose exporter cannot move or resize it while this object exists."""

    if not cython.compiled:
        view: Any

    def __dealloc__(self) -> None:
        PyBuffer_Release(cython.address(self.view))


def allocate_block(size: int, alignment: int) -> CData:
    """Return `size` zeroed bytes that have no type."""
    block = cython.declare(CData, CData.__new__(CData))
    block.allocate(size, alignment)
    result: CData = block
    return result


def create_instance(ctype: CType, source: Any, owner: CData | None) -> Any:
    """Return an instance of `ctype.cls`: a view of `source` in `owner`, or a copy if `owner` is None.

    The copy of a null `source` is zeroed. No `__cinit__` or `__init__` method runs.
    """
    cls = cython.cast(cython.pointer[TypeSlots], ctype.cls)
    allocator = cython.cast(cython.pointer[TypeSlots], ctype.allocator_class)
    arguments = cython.cast(cython.pointer[PyObject], _NO_ARGUMENTS)
    instance = cython.cast(CData, allocator.tp_new(cls, arguments, cython.NULL))
    instance.ctype = ctype
    if owner is not None:
        instance.data, instance.capacity = source, ctype.size
        instance.owner, instance.is_readonly = owner, owner.is_readonly
        return instance
    instance.allocate(ctype.size, ctype.alignment)
    if source:
        memcpy(instance.data, source, ctype.size)
    return instance


def get_handle_value(handle: Handle) -> int:
    bits = get_handle_bits(handle)
    if bits >= 0 or handle.ctype.is_signed:
        return bits  # type: ignore[no-any-return]
    return cython.cast(cython.ulonglong, bits)  # type: ignore[no-any-return]


def encode_range(address: Any, size: int) -> Any:
    """Pack a 48-bit address and a 16-bit size into a key of `CData.keepalive`."""
    return cython.cast(cython.size_t, address) << 16 | size & 0xFFFF


def call_through_metaclass(cls: Any, args: Any, count: int, keywords: Any) -> object:
    """Call `cls` with vectorcall arguments, bypassing its `tp_vectorcall` slot."""
    names = cython.cast(tuple, keywords) if keywords else ()
    values = [cython.cast(object, args[index]) for index in range(count + len(names))]
    return type(cls).__call__(cls, *values[:count], **dict(zip(names, values[count:], strict=True)))


def construct_instance(cls: Any, args: Any, flagged_count: int, keywords: Any) -> object:
    """The `tp_vectorcall` slot of a registered class, with fast paths for `cls()` and `cls(int)`."""
    count = PyVectorcall_NARGS(flagged_count)
    namespace = cython.cast(cython.pointer[TypeSlots], cls).tp_dict
    ctype = get_dict_item(namespace, cython.cast(cython.pointer[PyObject], _CTYPE_ATTRIBUTE))
    if keywords or count > 1 or not ctype:
        return call_through_metaclass(cls, args, count, keywords)
    instance = create_instance(cython.cast(CType, ctype), cython.NULL, None)
    if count:
        if type(cython.cast(object, args[0])) is not int or not isinstance(instance, Handle):
            return call_through_metaclass(cls, args, count, keywords)
        instance.ctype.store(cython.cast(object, args[0]), instance.data)
    return instance


def find_enum_member(cls: Any, args: Any, flagged_count: int, keywords: Any) -> object:
    """The `tp_vectorcall` slot of an enum class, with a fast path for the value of a member."""
    count = PyVectorcall_NARGS(flagged_count)
    if count == 1 and not keywords and is_int(args[0]):
        namespace = cython.cast(cython.pointer[TypeSlots], cls).tp_dict
        members = get_dict_item(namespace, cython.cast(cython.pointer[PyObject], _MEMBERS_ATTRIBUTE))
        member = get_dict_item(members, args[0]) if members else members
        if member:
            return cython.cast(object, member)
    return call_through_metaclass(cls, args, count, keywords)


def register_enum_class(cls: type) -> None:
    """Make `cls(value)` look up its member in C. This modifies the metaclass, which must be private."""
    cython.cast(cython.pointer[TypeSlots], cls).tp_vectorcall = cython.cast(cython.p_void, find_enum_member)
    metaclass = type(cls)
    cython.cast(cython.pointer[TypeSlots], metaclass).tp_flags |= Py_TPFLAGS_HAVE_VECTORCALL


def acquire_buffer(value: Any, writable: bool) -> Any:
    """Return a `BufferExport` of `value`, which must be contiguous."""
    export = cython.declare(BufferExport, BufferExport.__new__(BufferExport))
    has_failed = cython.declare(cython.bint, True)
    try:
        PyObject_GetBuffer(value, cython.address(export.view), PyBUF_ANY_CONTIGUOUS)
        has_failed = False
    finally:
        if has_failed and isinstance(sys.exception(), (BufferError, ValueError)):
            raise SizeError(f"must be a contiguous buffer: {sys.exception()}") from None
    if writable and export.view.readonly:
        raise TypeError(
            f"is a read-only {type(value).__name__}, but CUDA writes to it. Pass a writable buffer"
        )
    if export.view.itemsize >= 8 and contains_objects(value):
        raise TypeError("is an array of Python objects, which cannot be passed to C")
    export.data = cython.cast(cython.p_char, export.view.buf)
    export.capacity, export.is_readonly = export.view.len, export.view.readonly
    return export


def add_error_context(context: str) -> int:
    """Re-raise the conversion error that is being handled, with `context` before its message.

    Call it from a `finally` clause: in Cython, an `except` clause also slows down the successful path.
    """
    error = sys.exception()
    if isinstance(error, (TypeError, ValueError, OverflowError)):
        error_type = type(error) if type(error) in (TypeError, OverflowError, SizeError) else ValueError
        raise error_type(f"{context} {error}") from None
    return 0
