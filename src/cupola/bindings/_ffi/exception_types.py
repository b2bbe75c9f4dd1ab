"""The type registry of the exception-based API, whose structs have NumPy dtypes."""

from __future__ import annotations

from functools import cache

from cupola.bindings import _schema
from cupola.bindings._ffi import c_types
from cupola.bindings._ffi.buffer_structs import ArrayViewType, BufferStruct, ColumnField, StructArray
from cupola.bindings._ffi.structs import Field, StructType
from cupola.bindings._ffi.type_registry import TypeRegistry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import numpy

    from cupola.bindings._ffi.cdata import CType

# Handles and enums are plain ints. They are loaded as signed, and accept signed and unsigned values.
_PRIMITIVE_TYPES: dict[str, CType] = {
    "handle": c_types.IntegerType("handle", 8, True, maximum=2**64 - 1),
    "enum": c_types.IntegerType("enum", 4, True, maximum=2**32 - 1),
    "option": c_types.StringOrAddressType("option"),
    "options": c_types.ArrayPointerType(c_types.StringOrAddressType("option")),
    "utf8": c_types.StringOrAddressType("utf8", decodes=True),
}
_NUMPY_FORMATS = {"handle": "i8", "enum": "i4", "utf8": "i8", "text": "i1", "bool": "u1"}


class ExceptionApiTypeRegistry(TypeRegistry):
    """The types of one library of the exception-based API."""

    def _create_type(self, name: str) -> CType:
        if name.startswith("text["):
            size = _schema.parse_array_type(name)[1]
            return c_types.CharArrayType(name, size, is_string=True, requires_terminator=True, decodes=True)
        return _PRIMITIVE_TYPES.get(name) or super()._create_type(name)

    def _declare_struct(
        self, name: str, size: int, alignment: int, members: list[_schema.Member]
    ) -> StructType:
        array_class = StructArray if name in self.table.ARRAYS.split() else None
        base_class = array_class or BufferStruct
        cls = self._create_struct_class(
            name,
            base_class,
            f"{base_class.__doc__}\n\nFields: {', '.join(member.name for member in members)}.",
            _get_dtype=staticmethod(cache(lambda: self._create_dtype(size, members))),
        )
        return StructType(cls, size, alignment, self.table.VERSIONS.get(name, 0), array_class)

    def _create_field(
        self, struct_type: StructType, member: _schema.Member, count_field: c_types.CountField | None
    ) -> Field:
        element_name, length = _schema.parse_array_type(member.type.removesuffix("*"))
        if count_field is not None or (length and element_name != "text"):
            ctype: CType = ArrayViewType(self.get_type(element_name), length, count_field)
        else:
            ctype = self.get_type(member.type)
        if not struct_type.is_array:
            return Field(struct_type.cls, member.name, ctype, member.offset)
        is_always_column = count_field is None and (length > 0 or element_name in self.table.STRUCTS)
        return ColumnField(struct_type.cls, member.name, ctype, member.offset, is_always_column)

    def _get_numpy_format(self, name: str) -> Any:
        if name.endswith("]"):
            element_name, length = _schema.parse_array_type(name)
            return self._get_numpy_format(element_name), length
        if name in self.table.STRUCTS:
            return self.get_type(name).cls._get_dtype()
        return "i8" if name.endswith("*") else _NUMPY_FORMATS.get(name) or f"{name[0]}{int(name[1:]) // 8}"

    def _create_dtype(self, size: int, members: list[_schema.Member]) -> numpy.dtype[Any]:
        import numpy

        return numpy.dtype(
            {
                "names": [member.name for member in members],
                "formats": [self._get_numpy_format(member.type) for member in members],
                "offsets": [member.offset for member in members],
                "itemsize": size,
            }
        )
