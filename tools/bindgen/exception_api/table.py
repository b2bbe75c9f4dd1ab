"""Classifies the parameters of an exception-based library, and builds its table.

An entry in `[parameters]` starts with one of these kinds. `bindings._exception_api` reads the result.

    in, out, constant    an input, an output, or a parameter that is always `value`
    copy, address        a number that is passed by pointer; a pointer that is passed as an integer
    buffer, options      the caller's bytes or strings, checked against `size` or the function `query`
    text                 an output string of at most `size` bytes
    array_out            an output array, with the in/out parameter `count` or the input `capacity`
    struct_in            the caller's struct, `count` structs, or an array whose length is passed as `length`
    struct_out           an output struct. The options `in` and `array` name its fields
    scratch_struct       a temporary struct. The options `in`, `out` and `array` name its fields
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from tools.bindgen import table_writer
from tools.bindgen.exception_api import names, stubs
from tools.bindgen.exception_api.type_mapper import TypeMapper
from tools.bindgen.headers import Declaration, Function
from tools.bindgen.overlay import Overlay

# The function's name determines the direction of a non-const pointer to a struct.
STRUCT_OUTPUT_PATTERN = re.compile(r"Get|Wait")
STRUCT_INPUT_PATTERN = re.compile(r"Set|Lock|Smoothing")
Options = dict[str, str]


def _format_row(role: str, type_name: str, name: str, **options: object) -> str:
    return " ".join([role, type_name, name, *(f"{key}={value}" for key, value in options.items() if value)])


class ParameterClassifier:
    """Generates the table rows for the parameters of one function."""

    def __init__(self, types: TypeMapper, function: Function) -> None:
        self.types, self.function = types, function
        self.records = types.headers.records
        self.entries = {
            parameter.name: self._classify_parameter(parameter) for parameter in function.parameters
        }

    def _infer_kind(self, parameter: Declaration) -> str:
        target = parameter.type.removesuffix("*")
        if target == parameter.type or (target == "char" and parameter.const):
            return "in"
        if target in self.records:
            if not parameter.const and STRUCT_OUTPUT_PATTERN.search(self.function.symbol):
                return "struct_out"
            if parameter.const or STRUCT_INPUT_PATTERN.search(self.function.symbol):
                return "struct_in"
        elif not parameter.const and target not in ("void", "char") and not target.endswith("*"):
            return "out"
        raise SystemExit(
            f"Add {self.function.symbol}.{parameter.name} to overlays/{self.types.overlay.name}.toml"
        )

    def _classify_parameter(self, parameter: Declaration) -> tuple[str, Options]:
        entry = self.types.overlay.find_entry("parameters", f"{self.function.symbol}.{parameter.name}")
        kind, *tokens = (entry or self._infer_kind(parameter)).split()
        return kind, {key: value or "1" for key, _, value in (token.partition("=") for token in tokens)}

    def generate_rows(self) -> Iterator[str]:
        """Yield one row for each marshaller, in the order of the C parameters."""
        for parameter in self.function.parameters:
            kind, options = self.entries[parameter.name]
            name = options.get("name", names.to_snake_case(parameter.name))
            yield from self._describe_implied(parameter, name) or getattr(self, f"_describe_{kind}")(
                parameter, name, options
            )
        result = self.function.result
        status = self.types.resolve_alias(self.types.overlay.settings["status"])
        role = self.types.overlay.find_entry("results", self.function.symbol)
        if role or not (result == status or result in self.records):
            yield _format_row(
                role or "returns", "utf8" if result == "char*" else self.types.map_scalar(result), "returned"
            )

    def _describe_implied(self, parameter: Declaration, name: str) -> list[str]:
        """Return the rows of `parameter` if another parameter's entry determines them."""
        for other in self.function.parameters:
            kind, options = self.entries[other.name]
            if kind == "text" and parameter.name in ("length", "size"):
                return [_format_row("constant", "u32", name, value=options["size"])]
            if kind == "array_out" and options.get("count") == parameter.name:
                counter = _format_row("count", "u32", name, parent=f"_{name}")
                return [
                    _format_row("scratch", "4", f"_{name}", first_word=options.get("initial_capacity")),
                    counter,
                ]
            if kind == "struct_out" and options.get("size") == parameter.name:
                return [_format_row("scratch", "4", name, first_word=self.records[other.type[:-1]].size)]
            if options.get("length") == parameter.name:
                return [_format_row("length", "u64", name, array=names.to_snake_case(other.name))]
        return []

    def _describe_in(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        type_name = "str" if parameter.type == "char*" else self.types.map_scalar(parameter.type)
        yield _format_row("in", options.get("type", type_name), name, default=options.get("default"))

    def _describe_address(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("in", "handle", name)

    def _describe_constant(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("constant", parameter.type, name, value=options["value"])

    def _describe_out(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("out", self.types.map_scalar(parameter.type[:-1]), name)

    def _describe_copy(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("scratch", "8", f"_{name}")
        yield _format_row("member_in", self.types.map_scalar(parameter.type[:-1]), name, parent=f"_{name}")

    def _describe_buffer(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        size = names.to_snake_case(options.get("size", ""))
        yield _format_row(
            "sized", "ptr" if parameter.const else "wptr", name, size=size, query=options.get("query")
        )

    def _describe_options(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("sized", "options", name, size=names.to_snake_case(options["size"]))

    def _describe_text(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        yield _format_row("scratch", options["size"], f"_{name}")
        yield _format_row("member_out", f"text[{options['size']}]", name, parent=f"_{name}")

    def _describe_array_out(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        type_name = "text[1]" if parameter.type == "char*" else self.types.map_element(parameter.type[:-1])
        count, capacity = (names.to_snake_case(options.get(key, "")) for key in ("count", "capacity"))
        yield _format_row(
            "array_out",
            type_name,
            name,
            count=count,
            capacity=capacity,
            initial_capacity=options.get("initial_capacity"),
        )

    def _describe_struct_in(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        count = names.to_snake_case(options.get("count", ""))
        const = int(parameter.const or "const" in options)
        yield _format_row(
            "struct_in", self.types.register_struct(parameter.type[:-1]), name, count=count, const=const
        )

    def _describe_struct_out(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        struct = self.types.resolve_alias(options.get("type", parameter.type[:-1]))
        fallback = "fallback" in options and self.types.register_struct(
            self.types.resolve_alias(options["fallback"])
        )
        yield _format_row("struct_out", self.types.register_struct(struct), name, fallback=fallback)
        yield from self._describe_fields(struct, name, options, "member_array")

    def _describe_scratch_struct(self, parameter: Declaration, name: str, options: Options) -> Iterator[str]:
        struct = parameter.type[:-1]
        yield _format_row(
            "scratch",
            str(self.records[struct].size),
            f"_{name}",
            first_word=self.types.compute_version(struct),
        )
        yield from self._describe_fields(struct, f"_{name}", options, "array_out")

    def _describe_fields(self, struct: str, parent: str, options: Options, array_role: str) -> Iterator[str]:
        fields = {field.name: field for field in self.records[struct].fields}
        for role, key in (("member_in", "in"), ("member_out", "out")):
            for item in options[key].split(",") if key in options else ():
                field, _, name = item.partition(":")
                name = name or (
                    names.to_snake_case(field) if role == "member_in" else f"{parent[1:]}.{field}"
                )
                yield _format_row(
                    role,
                    self._map_field_type(fields[field]),
                    name,
                    parent=parent,
                    offset=fields[field].offset,
                )
        if "array" in options:
            items = fields[options["array"]]
            count = options.get("count") or self.types.overlay.find_entry("counts", f"{struct}.{items.name}")
            type_name = "char[1]" if items.type == "void*" else self.types.map_element(items.type[:-1])
            yield _format_row("count", "u32", "count", parent=parent, offset=fields[count].offset)
            yield _format_row(
                array_role,
                type_name,
                "items",
                parent=parent,
                offset=items.offset,
                count="count",
                capacity=options.get("capacity"),
            )

    def _map_field_type(self, field: Declaration) -> str:
        if field.type in self.records:
            return f"char[{self.records[field.type].size}]"
        return self.types.map_scalar(field.type).replace("char[", "text[").replace("u8[", "char[")


def _describe_status_errors(statuses: str, renamed: dict[str, str]) -> dict[str, int | str]:
    """Map each exception class name to its status, or to the new name if the class is `renamed`."""
    errors: dict[str, int | str] = {}
    for member, status in re.findall(r"ERROR_(\w+)=(\d+)", statuses):
        name = f"{member.title().replace('_', '')}Error"
        errors |= (
            {renamed[name]: int(status), name: renamed[name]} if name in renamed else {name: int(status)}
        )
    return errors


def build_table(overlay: Overlay, name: str) -> dict[str, Any]:
    """Return the table `name`."""
    headers, settings = overlay.parse_headers(name), overlay.settings
    types, prefix = TypeMapper(headers, overlay), settings["prefix"]
    functions = {
        function.symbol: function
        for function in headers.functions.values()
        if function.symbol.startswith(prefix) and not overlay.matches("skip", function.symbol)
    }
    rows = {
        symbol: ", ".join(ParameterClassifier(types, function).generate_rows())
        for symbol, function in functions.items()
    }
    for struct in settings.get("structs", ()):
        types.register_struct(types.resolve_alias(struct))

    def get_python_name(symbol: str) -> str:
        public = overlay.find_entry("names", symbol) or names.to_snake_case(
            names.remove_library_prefix(symbol, prefix)
        )
        return f"_{public}" if overlay.matches("private", symbol) else public

    def get_dtype_name(struct: str) -> str:
        name = f"{names.to_snake_case(struct)}_dtype"
        return str(overlay.find_entry("names", name) or name)

    enums, status = types.describe_enums(), types.get_class_name(types.resolve_alias(settings["status"]))
    errors = (
        _describe_status_errors(enums[status], settings["status_errors"])
        if "status_errors" in settings
        else {}
    )
    return {
        "MODULE": f"cupola.bindings.{name}",
        **{key.upper(): settings[key] for key in ("shared_library", "error", "manual")},
        "STATUS": status,
        "STATUS_ERRORS": errors,
        "LOCK_FREE": [symbol for symbol in functions if overlay.matches("lock_free", symbol)],
        "NAMES": {get_python_name(symbol): symbol for symbol in functions},
        "FUNCTIONS": rows,
        "ENUMS": enums,
        "STRUCTS": types.structs,
        "ARRAYS": " ".join(sorted(types.arrays)),
        "VERSIONS": types.versions,
        "DTYPES": {get_dtype_name(struct): struct for struct in types.structs if struct[0] != "_"},
        "CONSTANTS": {
            key: headers.constants.get(value, value) for key, value in settings.get("constants", {}).items()
        },
        **{key: {} for key in ("SYMBOLS", "PER_THREAD_SYMBOLS", "FALLBACK_SYMBOLS", "ALIASES")},
    }


def render_files(overlay: Overlay, name: str) -> dict[str, str]:
    """Return the table module and the stub of `name`, by their paths in the `bindings` package."""
    table = build_table(overlay, name)
    return {f"_tables/{name}.py": table_writer.render_table(table), f"{name}.pyi": stubs.render_stub(table)}
