"""Writes the stub of an exception-based module, from its table and its source."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tools.bindgen.table_writer import BANNER

SOURCE_DIRECTORY = Path(__file__).parents[3] / "src"
IMPORTS = """
import builtins
from collections.abc import Iterable, Sequence
from enum import IntEnum
from os import PathLike
from typing import Any, SupportsIndex, SupportsInt

import numpy
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer

from cupola.bindings._exception_api import LibraryError
from cupola.bindings._ffi.buffer_structs import BufferStruct, StructArray
"""
INPUT_ANNOTATIONS = {
    "handle": "SupportsInt",
    "bool": "bool",
    "str": "str | bytes | PathLike[str]",
    "option": "str | bytes | int",
    "options": "Sequence[str | bytes | int] | int",
    "ptr": "Buffer | int | None",
    "wptr": "Buffer | int | None",
}


def _format_output_type(table: Mapping[str, Any], type_name: str) -> str:
    """Return the annotation for an output of the type `type_name`."""
    element = type_name.partition("[")[0].removesuffix("*")
    if element in table["STRUCTS"]:
        return element
    annotations = {
        "text": "str",
        "utf8": "str",
        "char": "bytes",
        "bool": "bool",
        "f32": "float",
        "f64": "float",
    }
    return annotations.get(element, "int" if element == type_name else "NDArray[Any]")


def _format_function(table: Mapping[str, Any], name: str, row: str) -> str:
    inputs, outputs = [], []
    for role, type_name, parameter, *options in (text.split() for text in row.split(",") if text):
        value = _format_output_type(table, type_name)
        if role == "struct_in":
            inputs.append(f"{parameter}: {value} | Buffer | int")
        elif role in ("in", "member_in", "sized"):
            default = "".join(f" = {option[8:]}" for option in options if option.startswith("default="))
            annotation = INPUT_ANNOTATIONS.get(type_name, value.replace("int", "SupportsIndex"))
            inputs.append(f"{parameter}: {annotation}{default}")
        elif (
            role in ("out", "member_out", "struct_out", "array_out", "returns", "transfer_size")
            and type_name != "void"
        ):
            fallback = "".join(f" | {option[9:]}" for option in options if option.startswith("fallback="))
            outputs.append("memoryview" if role == "array_out" and value == "int" else value + fallback)
    result = f"tuple[{', '.join(outputs)}]" if len(outputs) > 1 else "".join(outputs) or "None"
    return f"def {name}({', '.join(inputs)}) -> {result}: ..."


def _format_enum(name: str, text: str) -> Iterator[str]:
    yield f"class {name}(IntEnum):"
    canonical: dict[str, str] = {}
    for member, _, value in (token.partition("=") for token in text.split()):
        yield f"    {member} = {canonical.get(value, value)}"
        canonical.setdefault(value, member)


def _format_struct(table: Mapping[str, Any], name: str, text: str) -> Iterator[str]:
    is_array = name in table["ARRAYS"].split()
    yield f"class {name}({'StructArray' if is_array else 'BufferStruct'}):"
    for type_name, field, *options in (field.split() for field in text.split(",")[1:]):
        value = _format_output_type(table, type_name)
        if is_array:  # A number if the length is 1, and otherwise an array.
            value = "Any" if value in ("int", "float") or len(options) > 1 else "NDArray[Any]"
        yield f"    {field}: {value}"


def _format_source_definitions(module: str) -> Iterator[str]:
    """Yield the stubs of the public functions and classes in the source of `module`."""
    for node in ast.parse((SOURCE_DIRECTORY / f"{module.replace('.', '/')}.py").read_text()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_":
            for descendant in ast.walk(node):
                if isinstance(descendant, ast.FunctionDef):
                    descendant.body = [ast.Expr(ast.Constant(...))]
            yield ast.unparse(node)


def _format_status_errors(table: Mapping[str, Any]) -> Iterator[str]:
    for name, target in table.get("STATUS_ERRORS", {}).items():
        yield f"class {name}({table['ERROR']}): ..." if isinstance(target, int) else f"{name} = {target}"


def render_stub(table: Mapping[str, Any]) -> str:
    """Return the text of the stub."""
    lines = [f"{name}: int" for name in table["CONSTANTS"]]
    lines += [f"{name}: numpy.dtype[numpy.void]" for name in table["DTYPES"]]
    for name, text in table["ENUMS"].items():
        lines += _format_enum(name, text)
    for name, text in table["STRUCTS"].items():
        lines += _format_struct(table, name, text)
    lines += [
        _format_function(table, name, table["FUNCTIONS"][symbol])
        for name, symbol in table["NAMES"].items()
        if name[0] != "_"
    ]
    lines += [*_format_source_definitions(table["MODULE"]), *_format_status_errors(table)]
    return "\n".join([f"{BANNER}# ruff: noqa\n# fmt: off{IMPORTS}", *lines, ""])
