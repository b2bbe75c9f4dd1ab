"""Reads the types of kernel parameters and module variables from the DWARF in debug PTX."""

from __future__ import annotations

import inspect
import io
import re
from collections.abc import Iterator

from elftools.dwarf.die import DIE
from elftools.dwarf.dwarf_expr import DWARFExprParser
from elftools.dwarf.dwarfinfo import DebugSectionDescriptor, DwarfConfig, DWARFInfo

from cupola.core._launch._signature import DataType, Member
from cupola.core.compiler.reflection._cxx_types import (
    POINTER_SIZE,
    create_array_type,
    find_builtin_type,
    format_type_name,
)
from cupola.core.compiler.reflection._declarations import get_declaration

_SECTION = re.compile(rb"^\s*\.section\s+\.(debug_(?:info|abbrev|str))\s*\{([^}]*)\}", re.MULTILINE)
_LABEL_OR_DATA = re.compile(rb"^[ \t]*(?:([\w$]+):|\.b(8|16|32|64)[ \t]+([^/\n]+))", re.MULTILINE)
_SCOPE_TAGS = ("DW_TAG_namespace", "DW_TAG_structure_type", "DW_TAG_class_type")
_CLASS_KINDS = {
    "DW_TAG_structure_type": "struct",
    "DW_TAG_class_type": "struct",
    "DW_TAG_union_type": "union",
}
_POINTER_SUFFIXES = {
    "DW_TAG_pointer_type": "*",
    "DW_TAG_reference_type": "&",
    "DW_TAG_rvalue_reference_type": "&&",
    "DW_TAG_ptr_to_member_type": "::*",
}
_KINDS_BY_ENCODING = {2: "bool", 3: "complex", 4: "float", 5: "signed", 6: "signed"}
# The DWARF has no namespaces, so these library types are recognized by name and by their first member.
_QUALIFIED_NAMES = {
    ("Half", "x"): "c10::Half",
    ("BFloat16", "x"): "c10::BFloat16",
    **{
        (f"complex<{scalar}>", member): f"cuda::std::complex<{scalar}>"
        for scalar in ("float", "double")
        for member in ("__re_", "data", "real_")
    },
}
_BASE_CLASS_PREFIX = "__b_"
_VOID = DataType("void", "void", 0)


class DebugInfo:
    """The functions and variables of one PTX module that was compiled with `-G`."""

    def __init__(self, ptx: bytes) -> None:
        self._entries: dict[str, DIE] = {}
        self._types: dict[tuple[int, int], DataType] = {}
        sections = _assemble_sections(ptx)
        if "debug_info" not in sections:
            return
        arguments: dict[str, object] = dict.fromkeys(inspect.signature(DWARFInfo).parameters)
        arguments["config"] = DwarfConfig(True, "x64", POINTER_SIZE)
        for name, data in sections.items():
            arguments[f"{name}_sec"] = DebugSectionDescriptor(io.BytesIO(data), name, None, len(data), 0)
        for unit in DWARFInfo(**arguments).iter_CUs():  # type: ignore[arg-type]
            self._index_scope(unit.get_top_DIE())

    def _index_scope(self, scope: DIE) -> None:
        for entry in scope.iter_children():
            if entry.tag in _SCOPE_TAGS:
                self._index_scope(entry)
            elif entry.tag in ("DW_TAG_subprogram", "DW_TAG_variable"):
                symbol = _get_text(entry, "MIPS_linkage_name") or _get_text(entry, "linkage_name")
                if symbol and not _get_value(entry, "declaration"):
                    self._entries[get_declaration(symbol)] = entry
                if entry.tag == "DW_TAG_subprogram":
                    self._index_scope(entry)  # for its static variables

    def get_parameter_types(self, symbol: str) -> list[DataType] | None:
        """Return the parameter types of the function `symbol`, or `None` if it has no entry."""
        function = self._entries.get(get_declaration(symbol))
        if function is None:
            return None
        return [self._read_type_of(entry, 0) for entry in _iter_children(function, "formal_parameter")]

    def get_variable_type(self, symbol: str) -> DataType | None:
        """Return the type of the variable `symbol`, or `None` if it has no entry."""
        variable = self._entries.get(get_declaration(symbol))
        return None if variable is None else self._read_type_of(variable, 1)

    def _read_type_of(self, entry: DIE, pointer_depth: int) -> DataType:
        """Return the type that `entry` refers to, which is `pointer_depth` pointers from a parameter."""
        if "DW_AT_type" not in entry.attributes:
            return _VOID
        key = entry.attributes["DW_AT_type"].value, min(pointer_depth, 2)
        if key not in self._types:
            self._types[key] = self._read_type(entry.get_DIE_from_attribute("DW_AT_type"), key[1])
        return self._types[key]

    def _read_type(self, entry: DIE, pointer_depth: int) -> DataType:
        tag, name, size = entry.tag, _get_text(entry, "name"), _get_value(entry, "byte_size") or 0
        if tag in _POINTER_SUFFIXES:
            target = self._read_type_of(entry, pointer_depth + 1)
            name = format_type_name(f"{target.name}{' const' * target.is_const}{_POINTER_SUFFIXES[tag]}")
            return DataType(name, "pointer", POINTER_SIZE, POINTER_SIZE, target=target)
        if tag == "DW_TAG_const_type":
            return self._read_type_of(entry, pointer_depth).replace(is_const=True)
        if tag == "DW_TAG_array_type":
            lengths = [
                _get_value(subrange, "count") or (_get_value(subrange, "upper_bound") or -1) + 1
                for subrange in _iter_children(entry, "subrange_type")
            ]
            return create_array_type(self._read_type_of(entry, pointer_depth), lengths)
        if tag == "DW_TAG_base_type":
            kind = _KINDS_BY_ENCODING.get(_get_value(entry, "encoding") or 0, "unsigned")
            if size == 16 and kind != "float":
                name = "__int128" if kind == "signed" else "unsigned __int128"
            return find_builtin_type(name) or DataType(name, kind, size, size)
        if tag == "DW_TAG_enumeration_type":
            values = [_get_value(enumerator, "const_value") or 0 for enumerator in entry.iter_children()]
            kind = "signed" if all(value < 1 << 8 * size - 1 for value in values) else "unsigned"
            return DataType(get_declaration(name), kind, size, size)
        if tag in _CLASS_KINDS:
            return self._read_class(entry, name, size, pointer_depth)
        if tag == "DW_TAG_subroutine_type":
            return _VOID
        return self._read_type_of(entry, pointer_depth)  # a typedef or a qualifier

    def _read_class(self, entry: DIE, name: str, size: int, pointer_depth: int) -> DataType:
        builtin = find_builtin_type(name)
        if builtin and size in (0, builtin.size):
            return builtin
        # A struct behind a second pointer stays opaque, which also ends the recursion of linked types.
        if not size or pointer_depth > 1:
            return DataType(name, "struct", size)
        members: list[Member] = []
        for child in entry.iter_children():
            if child.tag in ("DW_TAG_member", "DW_TAG_inheritance") and not _get_value(child, "declaration"):
                members += self._read_members(child, pointer_depth)
        builtin = find_builtin_type(_QUALIFIED_NAMES.get((name, members[0].name), "")) if members else None
        if builtin and builtin.size == size:
            return builtin
        # The DWARF has no alignment. This lower bound also holds for a packed struct.
        alignment = max((member.type.alignment for member in members), default=1)
        while size % alignment or any(
            member.offset % min(alignment, member.type.alignment) for member in members if not member.bit_size
        ):
            alignment //= 2
        return DataType(name, _CLASS_KINDS[str(entry.tag)], size, alignment, members=tuple(members))

    def _read_members(self, entry: DIE, pointer_depth: int) -> list[Member]:
        """Return the member `entry`, or the members of the base class or anonymous struct that it is."""
        name, data_type = _get_text(entry, "name"), self._read_type_of(entry, pointer_depth)
        location = entry.attributes.get("DW_AT_data_member_location")
        offset = location.value if location else 0
        if not isinstance(offset, int):
            offset = DWARFExprParser(entry.cu.structs).parse_expr(offset)[0].args[0]
        if bit_size := _get_value(entry, "bit_size"):
            position = _get_value(entry, "data_bit_offset")
            if position is None:  # DWARF 2 counts from the most significant bit of the storage unit.
                unit_bits = 8 * (_get_value(entry, "byte_size") or data_type.size)
                position = 8 * offset + unit_bits - (_get_value(entry, "bit_offset") or 0) - bit_size
            position %= 1 << 32  # The bit offset is negative in a packed struct, and stored as unsigned.
            return [Member(name, position // 8, data_type, position % 8, bit_size)] if name else []
        if name.startswith(_BASE_CLASS_PREFIX):
            name = ""
        if not name and data_type.kind == "struct" and data_type.members is not None:
            return [member.replace(offset=offset + member.offset) for member in data_type.members]
        return [Member(name, offset, data_type)]


def _get_value(entry: DIE, name: str) -> int | None:
    attribute = entry.attributes.get(f"DW_AT_{name}")
    return None if attribute is None else int(attribute.value)


def _get_text(entry: DIE, name: str) -> str:
    attribute = entry.attributes.get(f"DW_AT_{name}")
    return "" if attribute is None else str(attribute.value.decode())


def _iter_children(entry: DIE, tag: str) -> Iterator[DIE]:
    return (child for child in entry.iter_children() if child.tag == f"DW_TAG_{tag}")


def _assemble_sections(ptx: bytes) -> dict[str, bytes]:
    """Return the DWARF sections of `ptx` as bytes. This avoids running ptxas on unoptimized code."""
    sections: dict[str, bytearray] = {}
    label_offsets: dict[bytes, int] = {}
    # The string table is first, because the other sections refer to its labels.
    for name, body in sorted(_SECTION.findall(ptx), reverse=True):
        data = sections.setdefault(name.decode(), bytearray())
        for label, bit_count, operands in _LABEL_OR_DATA.findall(body):
            if label:
                label_offsets[label] = len(data)
                continue
            for operand in map(bytes.strip, operands.split(b",")):
                # Any other label is an address in the code, which no type depends on.
                value = int(operand, 0) if operand[0] in b"-0123456789" else label_offsets.get(operand, 0)
                data += (value % (1 << int(bit_count))).to_bytes(int(bit_count) // 8, "little")
    return {name: bytes(data) for name, data in sections.items()}
