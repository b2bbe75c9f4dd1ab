"""Resolves the type names of a table to C types, and creates the handle and struct classes."""

from __future__ import annotations

from cupola.bindings import _schema
from cupola.bindings._ffi import c_types
from cupola.bindings._ffi.cdata import CType, Handle
from cupola.bindings._ffi.enums import get_enum_class
from cupola.bindings._ffi.structs import Field, PlainStruct, StructType
from cupola.bindings._symbols import get_table
from cupola.bindings.utils import register_handle_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

register_handle_type(Handle)

_PRIMITIVE_TYPES: dict[str, CType] = {
    **{
        f"{sign}{bits}": c_types.IntegerType(f"{sign}{bits}", bits // 8, sign == "i")
        for sign in "iu"
        for bits in (8, 16, 32, 64)
    },
    "f32": c_types.FloatType("f32", 4),
    "f64": c_types.FloatType("f64", 8),
    "bool": c_types.BoolType("bool", 1, False),
    "bool32": c_types.BoolType("bool32", 4, False),
    "ptr": c_types.AddressType("ptr"),
    "wptr": c_types.AddressType("wptr", is_writable=True),
    "str": c_types.CStringType("str"),
    "void": CType("void", 0),
}
_registries: dict[str, TypeRegistry] = {}


class TypeRegistry:
    """The types of one library of the tuple API, each created at its first use."""

    def __init__(self, library: str) -> None:
        self.library = library
        self.table = get_table(library)
        self._types = dict(_PRIMITIVE_TYPES)

    def get_type(self, name: str) -> CType:
        """Return the type `name`. For an enum, a handle or a struct, its `cls` is the Python class."""
        name = self.table.ALIASES.get(name, name)
        if name not in self._types:
            self._types.setdefault(name, self._create_type(name))  # If threads race, all use the first type.
        return self._types[name]

    def get_declared_type(self, declaration: _schema.Parameter | _schema.Member) -> CType:
        """Return the type of a parameter or a field, with its options applied."""
        ctype = self.get_type(declaration.type)
        if "grid_dimension" in declaration.options:
            return c_types.GridDimensionType(ctype.name, ctype.size, False)
        return ctype

    def _create_type(self, name: str) -> CType:
        if name in self.table.STRUCTS:
            return self._create_struct_type(name)
        if name in self.table.ENUMS:
            return c_types.EnumType(get_enum_class(self.library, name))
        if name == "kernel":
            from cupola.bindings._ffi.kernel_parameters import KernelParametersType

            return KernelParametersType(name)
        if name.endswith("*"):
            return c_types.ArrayPointerType(self.get_type(name[:-1]))
        if name.endswith("]"):
            element_name, length = _schema.parse_array_type(name)
            if element_name in ("char", "text"):
                is_string = element_name == "text"
                return c_types.CharArrayType(name, length, is_string=is_string, requires_terminator=is_string)
            return c_types.ArrayType(self.get_type(element_name), length)
        if name in self.table.HANDLES:
            return self._create_handle_type(name)
        return get_type_registry(self.table.DRIVER).get_type(name)  # The runtime uses cuuint64_t.

    def _create_handle_type(self, name: str) -> CType:
        entry = _schema.Parameter(f"handle {self.table.HANDLES[name]}")
        namespace = {
            "__slots__": (),
            "__module__": self.table.MODULE,
            "__doc__": f"Storage for a {name}. int() returns its value, and getPtr() its address.",
            "_is_pointer": entry.type == "ptr",
        }
        if name == "CUstream":
            namespace["__cuda_stream__"] = _get_stream_protocol_tuple
        base_class, canonical_name = Handle, name
        if "base" in entry.options:
            canonical_name = entry.options["base"]
            base_class = get_type_registry(self.table.DRIVER).get_type(canonical_name).cls
        cls = type(name, (base_class,), namespace)
        if "callback" in entry.options:
            return c_types.CallbackType(canonical_name, cls)
        size, is_signed = _PRIMITIVE_TYPES[entry.type].size, entry.type.startswith("i")
        return c_types.HandleType(canonical_name, cls, size, is_signed, entry.options.get("family"))

    def _create_struct_type(self, name: str) -> StructType:
        size, alignment, members = _schema.parse_layout(self.library, name)
        struct_type = self._declare_struct(name, size, alignment, members)
        members_by_name = {member.name: member for member in members}
        for member in members:
            count_field = None
            if count_member := members_by_name.get(member.options.get("count", "")):
                count_field = c_types.CountField(
                    self.get_type(count_member.type), count_member.offset - member.offset
                )
            field = self._create_field(struct_type, member, count_field)
            setattr(struct_type.cls, member.name, field)
            struct_type.contains_callback |= field.ctype.contains_callback
        return struct_type

    def _create_struct_class(self, name: str, base_class: type, doc: str, **attributes: object) -> type:
        namespace = {"__slots__": (), "__module__": self.table.MODULE, "__doc__": doc}
        return type(name, (base_class,), namespace | attributes)

    def _declare_struct(
        self, name: str, size: int, alignment: int, members: list[_schema.Member]
    ) -> StructType:
        """Return a struct type whose class has no fields yet."""
        cls: Any = self._create_struct_class(
            name,
            PlainStruct,
            f"The C struct {name}, zeroed. With _ptr, a view of the struct at that address.",
            _c_names={name, *(alias for alias, target in self.table.ALIASES.items() if target == name)},
            _members=members,
        )
        if name == "CUDA_MEMCPY_BATCH_NODE_PARAMS":
            cls.set_dsts_srcs = _set_dsts_srcs
        return StructType(cls, size, alignment)

    def _create_field(
        self, struct_type: StructType, member: _schema.Member, count_field: c_types.CountField | None
    ) -> Field:
        ctype: CType
        if member.type == f"{struct_type.name}*":
            ctype = c_types.ArrayPointerType(struct_type)
        elif member.type.startswith("text["):
            ctype = c_types.CharArrayType(
                member.type, _schema.parse_array_type(member.type)[1], is_string=True
            )
        elif count_field is not None:
            ctype = c_types.ArrayPointerType(
                self.get_type(member.type[:-1]),
                count_field,
                updates_count="updates_count" in member.options,
                is_output="output" in member.options,
            )
        else:
            ctype = self.get_declared_type(member)
        field = Field(struct_type.cls, member.name, ctype, member.offset)
        if count_field is not None:
            struct_type.counted_fields.append(field)
        return field


def get_type_registry(library: str) -> TypeRegistry:
    """Return the registry of a library of the tuple API."""
    if library not in _registries:
        _registries.setdefault(library, TypeRegistry(library))
    return _registries[library]


def _get_stream_protocol_tuple(stream: Handle) -> tuple[int, int]:
    """Return the version of the stream protocol and the stream's handle."""
    return 0, int(stream)


def _set_dsts_srcs(batch: Any, dsts: Sequence[int], srcs: Sequence[int]) -> None:
    """Set the destinations, the sources and their common count."""
    if len(dsts) != len(srcs):
        raise ValueError(f"set_dsts_srcs(): there are {len(dsts)} dsts but {len(srcs)} srcs")
    batch.dsts, batch.srcs, batch.count = dsts, srcs, len(dsts)
