"""Builds a `DataType` from the demangler's spelling of a C++ type."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from cupola.core._launch._signature import DataType, Parameter, Signature, create_parameter
from cupola.core.compiler.reflection._declarations import split_kernel_symbol

POINTER_SIZE = 8
_FP8_FORMATS = ("e4m3", "e5m2", "e8m0")
_COMPLEX_NAMESPACES = ("cuda::std", "thrust", "c10")
_SCALARS = {
    "void": ("void", 0),
    "bool": ("bool", 1),
    "char": ("char", 1),
    "std::byte": ("byte", 1),
    "cuda::std::byte": ("byte", 1),
    "signed char": ("signed", 1),
    "unsigned char": ("unsigned", 1),
    "char8_t": ("unsigned", 1),
    "short": ("signed", 2),
    "unsigned short": ("unsigned", 2),
    "char16_t": ("unsigned", 2),
    "int": ("signed", 4),
    "wchar_t": ("signed", 4),
    "unsigned int": ("unsigned", 4),
    "char32_t": ("unsigned", 4),
    "long": ("signed", 8),
    "unsigned long": ("unsigned", 8),
    "long long": ("signed", 8),
    "unsigned long long": ("unsigned", 8),
    "__int128": ("signed", 16),
    "unsigned __int128": ("unsigned", 16),
    **{f"__nv_fp8_{name}": (f"float8_{name}", 1) for name in _FP8_FORMATS},
    **dict.fromkeys(("__half", "c10::Half", "at::Half"), ("float", 2)),
    **dict.fromkeys(("__nv_bfloat16", "c10::BFloat16", "at::BFloat16"), ("bfloat", 2)),
    "float": ("float", 4),
    "double": ("float", 8),
    **{f"{scope}::complex<float>": ("complex", 8) for scope in _COMPLEX_NAMESPACES},
    **{f"{scope}::complex<double>": ("complex", 16) for scope in _COMPLEX_NAMESPACES},
}
_VECTOR = re.compile(
    r"(u?)(char|short|int|long|longlong|float|double|__half|__nv_bfloat16)([1-4])(?:_(16|32)a)?"
)
_FP8_VECTOR = re.compile(rf"__nv_fp8x([24])_({'|'.join(_FP8_FORMATS)})")
_QUALIFIERS = re.compile(r"(?: const| volatile| restrict)+$")
_ARRAY = re.compile(r"(.*?) ?((?:\[\d{0,18}\]){1,64})")
_POINTER = re.compile(r"(.*)[*&]|(?=.*[\])]\Z)(.*?) ?\([*&]\)( ?[\[(].*[\])])")
_TRAILING_CONST = re.compile(r"((?:[^*&(]*>)?+[^*&(<>]*?) const\b")
_INLINE_NAMESPACE = re.compile(
    r"(?<=cuda::std::)__\d+::|(?<=thrust::)\w+_NS::|(?:(?<=cub::)|(?<=thrust::))(?>\w+_SM_)\w+::"
)
_MAX_POINTER_DEPTH = 2


def format_type_name(c_type: str) -> str:
    """Return the conventional spelling of a demangled type: `const float*` for `float const*`."""
    c_type = _INLINE_NAMESPACE.sub("", c_type)
    match = _TRAILING_CONST.match(c_type)
    if match and match[1].count("<") == match[1].count(">"):
        return f"const {match[1]}{c_type[match.end() :]}"
    return c_type


def find_builtin_type(name: str) -> DataType | None:
    """Return the scalar or vector type `name` of C++ or of CUDA's headers, or `None` if there is none."""
    if name in _SCALARS:
        kind, size = _SCALARS[name]
        return DataType(name, kind, size, max(size, 1))
    if vector := _VECTOR.fullmatch(name):
        sign = "unsigned " if vector[1] else "signed " if vector[2] == "char" else ""
        scalar_name, length = sign + vector[2].replace("longlong", "long long"), int(vector[3])
        explicit_alignment = int(vector[4] or 0)
    elif vector := _FP8_VECTOR.fullmatch(name):
        scalar_name, length, explicit_alignment = f"__nv_fp8_{vector[2]}", int(vector[1]), 0
    else:
        return None
    if (scalar := find_builtin_type(scalar_name)) is None:
        return None
    size = scalar.size * length
    alignment = explicit_alignment or (scalar.size if length == 3 else min(size, 16))
    return DataType(name, "vector", size, alignment, target=scalar, length=length)


def create_array_type(element: DataType, lengths: Sequence[int]) -> DataType:
    """Return the type `element[lengths[0]][lengths[1]]...`."""
    array, suffix = element, ""
    for length in reversed(lengths):
        suffix = f"[{length}]{suffix}"
        name, size = f"{element.name} {suffix}", array.size * length
        array = DataType(name, "array", size, element.alignment, element.is_const, array, length)
    return array


def parse_type(c_type: str, pointer_depth: int = 0) -> DataType:
    """Return the type that the demangler spells `c_type`. An unknown name yields an opaque struct."""
    unqualified = _QUALIFIERS.sub("", c_type)
    is_const, name = " const" in c_type[len(unqualified) :], format_type_name(unqualified)
    if pointer := _POINTER.fullmatch(unqualified):
        pointee = "".join(pointer.groups("")) if pointer_depth < _MAX_POINTER_DEPTH else "void"
        target = parse_type(pointee, pointer_depth + 1)
        return DataType(name, "pointer", POINTER_SIZE, POINTER_SIZE, is_const, target)
    if name == "decltype(nullptr)":
        return parse_type("void*").replace(name=name, is_const=is_const)
    if (array := _ARRAY.fullmatch(unqualified)) and not array[1].endswith(("]", ")")):
        lengths = [int(length or 1) for length in array[2][1:-1].split("][")]
        return create_array_type(parse_type(array[1], pointer_depth), lengths)
    if name.endswith(")"):
        return DataType(name, "void", 0)
    data_type = find_builtin_type(name) or DataType(name, "struct", 0)
    return data_type.replace(is_const=True) if is_const else data_type


def get_value_type(data_type: DataType) -> DataType:
    """Return the type of the data that a parameter passes: its pointee, or else its own type."""
    return data_type.target if data_type.kind == "pointer" and data_type.target else data_type


def replace_value_type(data_type: DataType, value_type: DataType) -> DataType:
    """Return `data_type` with its value type replaced. The name and the qualifier of that type remain."""
    previous = get_value_type(data_type)
    value_type = value_type.replace(name=previous.name, is_const=previous.is_const)
    return value_type if previous is data_type else data_type.replace(target=value_type)


def is_opaque(data_type: DataType) -> bool:
    """Return whether `data_type` is a struct with unknown members, or an array of such."""
    while data_type.kind == "array" and data_type.target:
        data_type = data_type.target
    return data_type.kind == "struct" and data_type.members is None


@lru_cache(1024)
def describe_parameter(c_type: str, measurement: tuple[str, int, int] | None = None) -> Parameter:
    """Return a parameter of the demangled type `c_type`.

    `measurement` is the compiler's description of the value type: its spelling with an enum replaced by
    the underlying type, its size, and its alignment.
    """
    data_type = parse_type(c_type)
    if measurement and is_opaque(get_value_type(data_type)):
        underlying_name, size, alignment = measurement
        value_type = parse_type(underlying_name)
        if is_opaque(value_type):
            value_type = DataType("", "struct", size, alignment)
        data_type = replace_value_type(data_type, value_type)
    return create_parameter(data_type)


def build_signature_from_symbol(symbol: str, untyped_parameters: Sequence[Parameter]) -> Signature:
    """Return the signature of a kernel with parameters of known sizes, and the types in its symbol."""
    name, type_names = split_kernel_symbol(symbol)
    if type_names is None or len(type_names) != len(untyped_parameters):
        return Signature(format_type_name(name), tuple(untyped_parameters))
    parameters = []
    for c_type, untyped in zip(type_names, untyped_parameters, strict=True):
        typed = describe_parameter(c_type)
        parameters.append(
            typed if typed.size == untyped.size else Parameter(typed.c_type, untyped.kind, untyped.size)
        )
    return Signature(format_type_name(name), tuple(parameters))
