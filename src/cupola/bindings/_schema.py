"""Parses the generated tables.

A type name is one of `i8` to `u64`, `f32`, `f64`, `bool`, `bool32`, `ptr` (`void*`), `wptr` (a `void*` that
C writes through), `str`, `utf8` (decoded to str), `kernel` (kernel parameters), `char[N]`, `text[N]`
(NUL-terminated), the name of an enum, a handle or a struct, or any of these followed by `*`, `[N]` or `[]`.

A function is a list of `role type name option...`, in the order of the C parameters.
A struct is `size alignment`, followed by a list of `type name offset option...`.
"""

from __future__ import annotations

from cupola.bindings._symbols import get_table

# For all other roles, the C parameter is a pointer to the type.
_BY_VALUE_ROLES = frozenset(("in", "fill", "field", "release", "returns"))


def _parse_options(tokens: list[str]) -> dict[str, str]:
    return {key: value for key, _, value in (token.partition("=") for token in tokens)}


class Parameter:
    """One C parameter of a function."""

    __slots__ = ("name", "options", "role", "type")

    def __init__(self, text: str) -> None:
        self.role, self.type, self.name, *options = text.split()
        self.options = _parse_options(options)

    @property
    def is_by_value(self) -> bool:
        """Whether the C parameter has the type `type`, and is not a pointer to it."""
        return self.role in _BY_VALUE_ROLES


class Member:
    """One field of a struct. The fields of an anonymous union are members of the enclosing struct."""

    __slots__ = ("name", "offset", "options", "type")

    def __init__(self, text: str) -> None:
        self.type, self.name, offset, *options = text.split()
        self.offset = int(offset)
        self.options = _parse_options(options)


def parse_array_type(type_name: str) -> tuple[str, int]:
    """Return the element type and the length of `T[N]`. The length of `T[]` and of `T` is 0."""
    element_name, bracket, length = type_name.removesuffix("]").rpartition("[")
    return (element_name, int(length or 0)) if bracket else (type_name, 0)


def parse_parameters(library: str, function: str) -> list[Parameter]:
    """Return the parameters of the API function `function`."""
    return [Parameter(text) for text in get_table(library).FUNCTIONS[function].split(",") if text]


def parse_layout(library: str, struct: str) -> tuple[int, int, list[Member]]:
    """Return the size, the alignment and the members of `struct`."""
    table = get_table(library)
    header, *members = table.STRUCTS[table.ALIASES.get(struct, struct)].split(",")
    size, alignment = header.split()
    return int(size), int(alignment), [Member(text) for text in members]


def parse_enum_values(library: str, enum: str) -> dict[str, int]:
    """Return the members of `enum` in order. A name with the value of an earlier name is an alias."""
    table = get_table(library)
    text = table.ENUMS[table.ALIASES.get(enum, enum)]
    return {name: int(value) for name, value in _parse_options(text.split()).items()}


def parse_variants(library: str, enum: str) -> dict[str, str]:
    """Return the value type of each member of `enum`, an enum of attributes or options."""
    return _parse_options(get_table(library).VARIANTS[enum].split())
