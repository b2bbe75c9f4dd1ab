"""Sample values for any type in a table, for our binding and NVIDIA's alike."""

import ctypes
import enum
import zlib

from cupola.bindings import _schema, _symbols

COUNT = 4
"""The value of every length, and the length of every list."""
INTEGER_SIZES = {f"{sign}{bits}": bits // 8 for sign in "iu" for bits in (8, 16, 32, 64)}


class SampleFactory:
    """Creates values for `module`, a binding of `library`. Equal seeds produce equal values in both."""

    def __init__(self, library, module, driver):
        self.library, self.table, self.module, self.driver = (
            library,
            _symbols.get_table(library),
            module,
            driver,
        )

    def get_class(self, type_name):
        return getattr(self.module, type_name, None) or getattr(self.driver, type_name)

    def create_value(self, type_name, seed):
        number = zlib.crc32(seed.encode())
        if type_name.endswith("*"):
            return [self.create_value(type_name[:-1], f"{seed}{index}") for index in range(COUNT)]
        if type_name.endswith("]"):
            element, _, length = type_name[:-1].partition("[")
            if element in ("char", "text"):
                return bytes(
                    65 + (number + i) % 26 for i in range(9 if element == "text" else int(length or COUNT))
                )
            return [self.create_value(element, f"{seed}{index}") for index in range(int(length or COUNT))]
        if type_name in INTEGER_SIZES:
            return (number * 0x100000001) % (1 << 8 * INTEGER_SIZES[type_name] - 1)
        if type_name in self.table.ENUMS:
            values = sorted(set(_schema.parse_enum_values(self.library, type_name).values()))
            return self.get_class(type_name)(values[number % len(values)])
        if (struct := self.table.ALIASES.get(type_name, type_name)) in self.table.STRUCTS:
            return self.fill_struct(self.get_class(type_name)(), struct, seed)
        if type_name in self.table.HANDLES or type_name == "cuuint64_t":
            return self.get_class(type_name)(number >> 1)
        primitive_values = {
            "f32": number % 1000 / 8,
            "str": f"text {number}".encode(),
            "bool": True,
            "bool32": True,
        }
        return primitive_values.get(type_name, number << 8)  # all other types are addresses

    def list_members(self, type_name):
        """Return the members that both bindings expose."""
        members = _schema.parse_layout(self.library, type_name)[2]
        return [member for member in members if "hidden" not in member.options and member.name != "pad"]

    def fill_struct(self, struct, type_name, seed):
        for member in self.list_members(type_name):
            if member.type in self.table.STRUCTS:
                self.fill_struct(getattr(struct, member.name), member.type, seed + member.name)
            elif member.name == "bytes":  # NVIDIA's CUuuid is read-only
                ctypes.memmove(struct.getPtr(), self.create_value(member.type, seed), 16)
            elif member.type.startswith("text"):  # NVIDIA's binding requires the full length
                setattr(struct, member.name, self.create_value(member.type, seed).ljust(256, b"\0"))
            elif not member.type.endswith("*") and member.name != "dstActBytes":
                setattr(struct, member.name, self.create_value(member.type, seed + member.name))
        return struct

    def to_comparable(self, value):
        """Convert a result to builtin data tagged with its type name, for comparison across bindings."""
        name = type(value).__name__
        type_name = self.table.ALIASES.get(name, name)
        if isinstance(value, (list, tuple)):
            return type(value)(self.to_comparable(item) for item in value)
        if type_name in self.table.STRUCTS:
            return type_name, ctypes.string_at(
                value.getPtr(), _schema.parse_layout(self.library, type_name)[0]
            )
        if isinstance(value, enum.Enum) or hasattr(value, "getPtr") or type_name in self.table.ENUMS:
            return type_name, int(value)
        return type_name, value
