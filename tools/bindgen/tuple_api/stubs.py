"""Writes the `.pyi` stubs of a tuple API table."""

from __future__ import annotations

import re
import textwrap
from typing import Any

from tools.bindgen.table_writer import BANNER, LINE_WIDTH

IMPORTS = """\
import builtins
from collections.abc import Sequence
from typing import Any

from cupola.bindings import _typing as _t
from cupola.bindings._ffi.enums import CEnum
"""
# The output and input annotations of each primitive type.
PRIMITIVE_ANNOTATIONS = {
    "f32": ("float", "float"),
    "f64": ("float", "float"),
    "ptr": ("int", "_t.Address"),
    "wptr": ("int", "_t.Address"),
    "kernel": ("int", "_t.KernelParameters"),
    "str": ("bytes", "_t.Text"),
    "void": ("Any", "Any"),
}
INPUT_ROLES = {"in", "fill", "ref", "copy", "options", "release", "refrelease", "inout", "field"}
OUTPUT_ROLES = {"inout", "out", "owner", "values", "returns", "constructed"}


def _find_option(tokens: list[str], key: str) -> str | None:
    return next((token.partition("=")[2] for token in tokens if token.startswith(f"{key}=")), None)


class StubWriter:
    """Formats the stubs of one table."""

    def __init__(self, table: dict[str, Any]) -> None:
        self.table = table
        self.handles = {name: entry.split() for name, entry in table["HANDLES"].items()}

    def format_output_type(self, type_name: str) -> str:
        """Return the annotation for an output of the type `type_name`."""
        if type_name.startswith(("char[", "text[")):
            return "builtins.bytes"
        if type_name.endswith(("*", "]")):
            element = type_name[:-1] if type_name.endswith("*") else type_name.rpartition("[")[0]
            return f"list[{self.format_output_type(element)}]"
        return (
            "int"
            if re.fullmatch(r"[iu]\d+", type_name)
            else PRIMITIVE_ANNOTATIONS.get(type_name, (type_name,))[0]
        )

    def format_input_type(self, type_name: str) -> str:
        """Return the annotation for an input of the type `type_name`."""
        if type_name.endswith("*"):
            element_annotation = (
                f"{type_name[:-1]} | "
                if type_name[:-1] in self.handles or type_name[:-1] in self.table["STRUCTS"]
                else ""
            )
            return f"Sequence[{self.format_input_type(type_name[:-1])}] | {element_annotation}int | None"
        if type_name.endswith("]") and not type_name.startswith(("char[", "text[")):
            return f"Sequence[{self.format_input_type(type_name.rpartition('[')[0])}]"
        if type_name in self.handles:
            family, base = (
                _find_option(self.handles[type_name], "family"),
                _find_option(self.handles[type_name], "base"),
            )
            family_members = [
                name
                for name, entry in self.handles.items()
                if family and _find_option(entry, "family") == family
            ]
            names = dict.fromkeys(
                [
                    f"_driver.{base}" if base else type_name,
                    *(name for name in family_members if name != type_name),
                ]
            )
            return " | ".join([*names, "int", *["None"] * (self.handles[type_name][0] == "ptr")])
        if type_name in self.table["ENUMS"]:
            return f"{type_name} | int"
        return (
            PRIMITIVE_ANNOTATIONS[type_name][1]
            if type_name in PRIMITIVE_ANNOTATIONS
            else self.format_output_type(type_name)
        )

    def format_function(self, name: str, checked: bool) -> str:
        """Return the stub of the function `name`."""
        inputs, outputs = [], []
        for role, type_name, parameter, *options in (
            text.split() for text in self.table["FUNCTIONS"][name].split(",") if text
        ):
            is_nullable = role in ("ref", "refrelease") or (role == "inout" and "optional" in options)
            if role in INPUT_ROLES:
                annotation = (
                    "Sequence[Any] | None" if role == "options" else self.format_input_type(type_name)
                )
                default = _find_option(options, "default")
                annotation += " | None" * (is_nullable and not annotation.endswith("None"))
                inputs.append(f"{parameter}: {annotation}{f' = {default}' if default else ''}")
            if role in OUTPUT_ROLES:
                outputs.append("list[Any]" if role == "values" else self.format_output_type(type_name))
        if not checked and not name.startswith("make_"):
            result = f"tuple[{', '.join([self.table['STATUS'], *outputs])}]"
        else:
            result = f"tuple[{', '.join(outputs)}]" if len(outputs) > 1 else outputs[0] if outputs else "None"
        return f"def {name}({', '.join(inputs)}) -> {result.replace('builtins.', '')}: ..."

    def format_classes(self) -> list[str]:
        """Return the stubs of the enums, handles, structs and constants."""
        lines = []
        for name, members in self.table["ENUMS"].items():
            lines += [
                f"class {name}(CEnum):",
                *(f"    {member.replace('=', ' = ')}" for member in members.split()),
                "",
            ]
        for name, entry in self.handles.items():
            base = _find_option(entry, "base")
            lines.append(f"class {name}({f'_driver.{base}' if base else '_t.Handle'}):")
            lines += [
                "    def __cuda_stream__(self) -> tuple[int, int]: ..." if name == "CUstream" else "    ...",
                "",
            ]
        for name, entry in self.table["STRUCTS"].items():
            lines.append(f"class {name}(_t.Struct):")
            for type_name, field, *_ in (text.split() for text in entry.split(",")[1:]):
                output_type, input_type = (
                    self.format_output_type(type_name),
                    self.format_input_type(type_name),
                )
                annotation = (
                    output_type if output_type == input_type else f"_t.Field[{output_type}, {input_type}]"
                )
                lines.append(f"    {field}: {annotation}")
            if name == "CUDA_MEMCPY_BATCH_NODE_PARAMS":
                addresses = f"Sequence[{self.format_input_type('CUdeviceptr')}]"
                lines.append(
                    f"    def set_dsts_srcs(self, dsts: {addresses}, srcs: {addresses}) -> None: ..."
                )
            lines.append("")
        lines += [f"{alias} = {target}" for alias, target in self.table["ALIASES"].items()]
        return lines + [f"{name}: {type(value).__name__}" for name, value in self.table["CONSTANTS"].items()]

    def format_module(self, checked: bool) -> str:
        """Return the stub file. The `checked` stub imports its classes from the unchecked one."""
        module = self.table["MODULE"]
        lines = [BANNER + IMPORTS]
        if "DRIVER" in self.table:
            lines.append(f"from {module.rpartition('.')[0]} import driver as _driver\n")
        if checked:
            groups = ("ENUMS", "HANDLES", "STRUCTS", "ALIASES", "CONSTANTS")
            names = ", ".join(f"{name}~as~{name}" for group in groups for name in self.table[group])
            wrapped = textwrap.fill(
                names, LINE_WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 4, break_long_words=False
            )
            lines += [f"from {module} import (", wrapped.replace("~", " "), ")"]
        else:
            lines += self.format_classes()
        lines += ["", "def sizeof(objType: type[_t.Handle | _t.Struct]) -> int: ..."]
        return (
            "\n".join(lines + [self.format_function(name, checked) for name in self.table["FUNCTIONS"]])
            + "\n"
        )


def render_stubs(table: dict[str, Any]) -> dict[str, str]:
    """Return the stub files of `table`, by their paths in the `bindings` package."""
    writer, path = (
        StubWriter(table),
        table["MODULE"].removeprefix("cupola.bindings.").replace(".", "/") + ".pyi",
    )
    files = {path: writer.format_module(checked=False)}
    return files if "NEWEST" in table else files | {f"checked/{path}": writer.format_module(checked=True)}
