"""Maps the C types of an exception-based library to the names in its table."""

from __future__ import annotations

import re

from tools.bindgen.exception_api import names
from tools.bindgen.headers import Declaration, Headers
from tools.bindgen.overlay import Overlay


class TypeMapper:
    """Maps C types to table type names, and collects the structs that are used."""

    def __init__(self, headers: Headers, overlay: Overlay) -> None:
        self.headers, self.overlay = headers, overlay
        self.prefix: str = overlay.settings["prefix"]
        self.structs: dict[str, str] = {}
        self.versions: dict[str, int] = {}
        self.arrays: set[str] = set()

    def resolve_alias(self, c_name: str) -> str:
        """Return the canonical name of the type `c_name`."""
        return self.headers.aliases.get(c_name, c_name)

    def get_class_name(self, c_name: str) -> str:
        """Return the class name of an enum or a struct. A versioned typedef takes precedence."""
        if renamed := self.overlay.find_entry("names", c_name):
            return str(renamed)
        if c_name.startswith("anon_"):
            return f"_{c_name}"
        spellings = [c_name, *(alias for alias, target in self.headers.aliases.items() if target == c_name)]
        versioned_name = max(spellings, key=lambda spelling: bool(re.search(r"_v\d+_t$", spelling)))
        return names.remove_library_prefix(versioned_name, self.prefix).removesuffix("_t")

    def compute_version(self, struct: str) -> int:
        """Return NVML's version field for `struct` (its size, with the version in the top byte), or 0."""
        record, version_match = (
            self.headers.records[struct],
            re.search(r"_v(\d+)$", self.get_class_name(struct)),
        )
        return (
            record.size | int(version_match[1]) << 24
            if version_match and record.fields[0].name == "version"
            else 0
        )

    def map_scalar(self, type_name: str) -> str:
        """Return the table's type name for a number, an enum, a handle or a pointer."""
        type_name = self.headers.handles[type_name].type if type_name in self.headers.handles else type_name
        if type_name in self.headers.enums:
            return "enum"
        return "handle" if type_name == "ptr" or type_name.endswith("*") else type_name

    def register_struct(self, c_name: str, *, array: bool = False) -> str:
        """Add the struct `c_name` to the table, and return its class name."""
        name, record = self.get_class_name(c_name), self.headers.records[c_name]
        if array or self.overlay.matches("arrays", name):
            self.arrays.add(name)
        if name not in self.structs:
            fields = [self._describe_field(name, field) for field in record.fields]
            self.structs[name] = ", ".join([f"{record.size} {record.alignment}", *fields])
            if version := self.compute_version(c_name):
                self.versions[name] = version
        return name

    def map_element(self, type_name: str) -> str:
        """Return the table's type name for the elements of an array."""
        return (
            self.register_struct(type_name, array=True)
            if type_name in self.headers.records
            else self.map_scalar(type_name)
        )

    def _describe_field(self, struct: str, field: Declaration) -> str:
        element, bracket, length = field.type.partition("[")
        count_field = (
            self.overlay.find_entry("counts", f"{struct}.{field.name}") if field.type[-1] in "*]" else None
        )
        if field.type == "char*":
            type_name = "utf8"
        elif bracket:
            type_name = f"{'text' if element == 'char' else self.map_element(element)}[{length}"
        elif count_field:
            type_name = f"{self.map_element(field.type[:-1])}*"
        else:
            type_name = (
                self.register_struct(element) if element in self.headers.records else self.map_scalar(element)
            )
        option = f" count={names.convert_field_name(count_field)}" if count_field else ""
        name = self.overlay.find_entry("names", field.name) or names.convert_field_name(field.name)
        return f"{type_name} {name} {field.offset}{option}"

    def describe_enums(self) -> dict[str, str]:
        """Return the library's enums, including those that the header defines as macros."""
        enums = {}
        for c_name, values in self.headers.enums.items():
            is_public = names.remove_library_prefix(c_name, self.prefix) != c_name or self.overlay.find_entry(
                "names", c_name
            )
            if is_public and not self.overlay.matches("skip", c_name):
                name = self.get_class_name(c_name)
                enums[name] = names.convert_enum_members(
                    name, values, self.prefix, self.overlay.find_entry("members", name) or {}
                )
        constants = self.headers.constants | {
            name: value for values in self.headers.enums.values() for name, value in values.items()
        }
        for name, pattern in self.overlay.settings.get("macros", {}).items():
            enums[name] = names.collect_macro_members(
                constants, pattern, self.overlay.find_entry("members", name) or {}
            )
        for name, newest in self.overlay.settings.get("excluded_members", {}).items():
            enums[name] = names.exclude_member(enums[name], newest)
        return {
            name: " ".join(f"{name}={value}" for name, value in members.items())
            for name, members in enums.items()
        }
