"""The types of a kernel's parameters, against which a launch checks its arguments.

`Parameter.type` is the full C++ type, as a tree of `DataType`. The other attributes of a `Parameter`, with
its `Element`, are a flat summary of that tree. All of these objects are immutable and may be shared.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from cupola.ptx.accesses import KernelAccesses

_SUMMARY_KINDS = {
    **{kind: kind for kind in ("bool", "signed", "unsigned", "float", "bfloat", "complex")},
    **{kind: kind for kind in ("pointer", "integer", "bytes")},
    "char": "signed",
    "byte": "unsigned",
}


class _Record:
    """Implements equality, hashing, pickling and `repr` over the slots, in the constructor's order."""

    __slots__: tuple[str, ...] = ()

    def _get_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__slots__}

    def replace(self, **changes: object) -> Self:
        """Return a copy in which the fields named in `changes` have new values."""
        return type(self)(**self._get_fields() | changes)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), tuple(self._get_fields().values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Record) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.__reduce__()[1]!r}"


class DataType(_Record):
    """A C++ type. `name` is its spelling, without a top-level `const`; `size` and `alignment` are in bytes.

    | `kind` | C++ types | further attributes |
    |---|---|---|
    | "bool", "signed", "unsigned" | integers, `int8_t` and `uint8_t` included; enums | |
    | "char", "byte" | plain `char`; `std::byte` | |
    | "float", "bfloat" | `__half`, `float`, `double`; `__nv_bfloat16` | |
    | "float8_e4m3", "float8_e5m2", "float8_e8m0" | `__nv_fp8_e4m3` and so on | |
    | "complex" | `complex<float>`, `complex<double>` | |
    | "void" | `void` and functions, as the target of a pointer | |
    | "pointer" | pointers and references | `target` is the pointee |
    | "array" | `T[length]`; `T[2][3]` is an array of arrays | `target`, `length` |
    | "vector" | `float4`, `__half2`, `__nv_fp8x4_e4m3`, ... | `target`, `length` |
    | "struct", "union" | class types | `members` |
    | "integer", "bytes" | unknown: an integer or an address; any value of `size` bytes | |

    `is_const` is the type's own qualifier, so a pointer to const has `target.is_const`. An array is const
    if its elements are.

    `members` is in declaration order, and includes those of base classes and of anonymous structs. It is
    `None` for an opaque struct, of which only `size` is known, and that is 0 if it is unknown too. A struct
    is opaque if it is incomplete, if the code has no type information (a format-1 pickle, another
    compiler's cubin), or if it is the pointee of a pointer that itself resides in device memory.
    """

    __slots__ = ("name", "kind", "size", "alignment", "is_const", "target", "length", "members")  # noqa: RUF023

    def __init__(
        self,
        name: str,
        kind: str,
        size: int,
        alignment: int = 1,
        is_const: bool = False,
        target: DataType | None = None,
        length: int = 0,
        members: tuple[Member, ...] | None = None,
    ) -> None:
        self.name = name
        self.kind = kind
        self.size = size
        self.alignment = alignment
        self.is_const = is_const
        self.target = target
        self.length = length
        self.members = members


class Member(_Record):
    """A non-static data member, `offset` bytes into its struct. An anonymous union's `name` is "".

    A bit field has a nonzero `bit_size`, and starts `bit_offset` (0 to 7) bits above the least significant
    bit of the byte at `offset`.
    """

    __slots__ = ("name", "offset", "type", "bit_offset", "bit_size")  # noqa: RUF023

    def __init__(
        self, name: str, offset: int, type: DataType, bit_offset: int = 0, bit_size: int = 0
    ) -> None:
        self.name = name
        self.offset = offset
        self.type = type
        self.bit_offset = bit_offset
        self.bit_size = bit_size


class Element(_Record):
    """The summary of a pointee.

    `kind` is a scalar kind of `Parameter`, "pointer" or "struct". `size` is that of one scalar or struct,
    0 if unknown, and the pointee has `lanes` of them (4 for `float4` or `float[4]`).
    """

    __slots__ = ("kind", "size", "lanes", "alignment")  # noqa: RUF023

    def __init__(self, kind: str, size: int, lanes: int = 1, alignment: int = 1) -> None:
        self.kind = kind
        self.size = size
        self.lanes = lanes
        self.alignment = alignment


class Parameter(_Record):
    """One parameter of a kernel, with its full `type`.

    `kind` is "bool", "signed", "unsigned", "float", "bfloat", "complex", "pointer", "integer" or "bytes",
    as in `DataType`, or "struct" for any other type. `const` is true for a pointer to const. `element`
    summarizes the pointee, and is `None` for `void*` and for pointers to one-byte integers.
    """

    __slots__ = ("c_type", "kind", "size", "const", "element", "type")  # noqa: RUF023

    def __init__(
        self,
        c_type: str,
        kind: str,
        size: int,
        const: bool = False,
        element: Element | None = None,
        type: DataType | None = None,
    ) -> None:
        self.c_type = c_type
        self.kind = kind
        self.size = size
        self.const = const
        self.element = element
        self.type = type or _expand_summary(c_type, kind, size, const, element)


def create_parameter(data_type: DataType) -> Parameter:
    """Return a parameter of type `data_type`."""
    name, pointee = data_type.name, data_type.target
    if data_type.kind != "pointer" or pointee is None:
        kind = "complex" if name in ("float2", "double2") else _SUMMARY_KINDS.get(data_type.kind, "struct")
        return Parameter(name, kind, data_type.size, type=data_type)
    scalar, lanes = pointee, 1
    while scalar.target is not None and scalar.kind != "pointer":
        scalar, lanes = scalar.target, lanes * scalar.length
    element = Element(_SUMMARY_KINDS.get(scalar.kind, "struct"), scalar.size, lanes, pointee.alignment)
    is_untyped = scalar.kind == "void" or (pointee.size == 1 and element.kind in ("signed", "unsigned"))
    return Parameter(
        name, "pointer", data_type.size, pointee.is_const, None if is_untyped else element, data_type
    )


def _expand_summary(c_type: str, kind: str, size: int, is_const: bool, element: Element | None) -> DataType:
    """Return the most precise type that a summary implies. Format-1 pickles store nothing else."""
    if kind != "pointer":
        return DataType(c_type, kind, size)
    if element is None:
        return DataType(c_type, kind, size, size, target=DataType("void", "void", 0, 1, is_const))
    name = c_type.removeprefix("const ").removesuffix("*")
    pointee = DataType(name, element.kind, element.size, element.alignment, is_const)
    if element.lanes != 1:
        scalar = pointee.replace(alignment=1)
        pointee = pointee.replace(
            kind="vector", size=element.size * element.lanes, target=scalar, length=element.lanes
        )
    return DataType(c_type, kind, size, size, target=pointee)


class Signature(_Record):
    """A kernel's name and parameters. Its `str()` has the form `saxpy(float, const float*, float*, int)`.

    `accesses` is the result of the PTX access analysis, or `None` if the kernel's PTX is unavailable.
    """

    __slots__ = ("name", "parameters", "accesses")  # noqa: RUF023

    def __init__(
        self, name: str, parameters: tuple[Parameter, ...], accesses: KernelAccesses | None = None
    ) -> None:
        self.name = name
        self.parameters = parameters
        self.accesses = accesses

    def __str__(self) -> str:
        return f"{self.name}({', '.join(parameter.c_type for parameter in self.parameters)})"
