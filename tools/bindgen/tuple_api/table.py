"""Classifies the parameters and fields of a tuple API library, and builds its table."""

from __future__ import annotations

import functools
import re
from typing import Any

from tools.bindgen import table_writer
from tools.bindgen.headers import Declaration, Function, Headers
from tools.bindgen.overlay import Overlay
from tools.bindgen.tuple_api import stubs

PARAMETER_RENAMES = {
    "len": "length",
    "format": "pformat",
    "type": "typename",
    "bytes": "numbytes",
    "from": "from_",
    "input": "input_",
}
# A non-const pointer to a struct is an output only in functions whose names match this pattern.
STRUCT_OUTPUT_PATTERN = re.compile(r"Get|Export|Encode|Install|Malloc3D$")
PADDING_PATTERN = re.compile(r"_*(reserved|unused|padding|internal_padding)\d*$")


class UnclassifiedError(Exception):
    """No rule and no overlay entry covers a parameter or a field."""


def _normalize_type(type_name: str) -> str:
    """Return the table's name for a value of the C type `type_name`."""
    type_name = re.sub(r"^u8\[", "char[", type_name)
    return re.sub(r"^char\*", "str", re.sub(r"^void\*", "ptr", type_name))


def _infer_role(headers: Headers, overlay: Overlay, function: str, parameter: Declaration) -> str | None:
    """Return the role of `parameter` if its C declaration determines it, and otherwise None."""
    if not parameter.type.endswith("*") or (parameter.type == "char*" and parameter.const):
        return "in"
    target = parameter.type[:-1]
    if target == "void" and overlay.matches("addresses", parameter.name):
        return "in"
    if target in headers.records:
        return "ref" if parameter.const else "out" if STRUCT_OUTPUT_PATTERN.search(function) else None
    return None if parameter.const or target in ("void", "char") else "out"


def _describe_parameter(headers: Headers, overlay: Overlay, function: str, parameter: Declaration) -> str:
    entry = None
    if parameter.type.endswith("*") or overlay.matches("by_value_entries", f"{function}.{parameter.name}"):
        entry = overlay.find_entry("parameters", f"{function}.{parameter.name}")
    entry = entry or _infer_role(headers, overlay, function, parameter)
    if entry is None:
        raise UnclassifiedError(f"{function}.{parameter.name} ({parameter.type})")
    role, *options = entry.split()
    type_overrides = [option.removeprefix("type=") for option in options if option.startswith("type=")]
    if type_overrides:
        type_name = type_overrides[0]
    elif role in ("in", "release"):
        type_name = _normalize_type(parameter.type)
    else:
        is_array = role == "out" and re.search(r"\b(size|query)=", entry) and "selector=" not in entry
        type_name = _normalize_type(parameter.type[:-1]) + ("[]" if is_array else "")
    options = [option for option in options if not option.startswith("type=")]
    if overlay.matches("grid_dimensions", f"{function}.{parameter.name}"):
        options.append("grid_dimension")
    return " ".join([role, type_name, PARAMETER_RENAMES.get(parameter.name, parameter.name), *options])


def _describe_function(headers: Headers, overlay: Overlay, name: str, function: Function) -> str:
    row = [_describe_parameter(headers, overlay, name, parameter) for parameter in function.parameters]
    if function.result != overlay.settings["status"]:
        row.append(f"returns {_normalize_type(function.result)} returned")
    names = {text.split()[2] for text in row}
    for dependency in re.findall(
        r"\b(?:size|selector|pitch|rows|granularity|size_parameter)=([A-Za-z]\w*)", " ".join(row)
    ):
        if dependency not in names:
            raise UnclassifiedError(f"{name} has no parameter {dependency}")
    return ", ".join(row)


def _describe_constructor(headers: Headers, entry: str) -> str:
    struct, *names = entry.split()
    fields = zip(names, headers.records[struct].fields, strict=True)
    field_parameters = [
        f"field {_normalize_type(field.type)} {name} offset={field.offset}" for name, field in fields
    ]
    return ", ".join([*field_parameters, f"constructed {struct} result"])


def _describe_field(overlay: Overlay, struct: str, field: Declaration) -> str:
    type_name, options = _normalize_type(field.type), ["hidden"] if PADDING_PATTERN.match(field.name) else []
    if field.type.endswith(("*", "]")) and (entry := overlay.find_entry("fields", f"{struct}.{field.name}")):
        type_name, options = (type_name, [entry]) if entry.startswith("count=") else (entry, options)
        if entry == "count=1":
            options = []
    elif type_name.endswith("*"):
        raise UnclassifiedError(f"{struct}.{field.name} ({field.type})")
    if overlay.matches("grid_dimensions", f"{struct}.{field.name}"):
        options.append("grid_dimension")
    return " ".join([type_name, field.name, str(field.offset), *options])


def _describe_handle(headers: Headers, overlay: Overlay, name: str) -> str:
    handle = headers.handles[name]
    tokens = [handle.type, name]
    if handle.target:
        tokens.append(f"family={overlay.settings.get('families', {}).get(handle.target, handle.target)}")
    if handle.is_callback:
        tokens.append("callback")
    if base := overlay.settings.get("bases", {}).get(name):
        tokens.append(f"base={base}")
    return " ".join(tokens)


def _describe_variants(headers: Headers, overlay: Overlay, enum: str) -> str:
    value_types = {member: overlay.find_entry("values", member) for member in headers.enums[enum]}
    if missing := [member for member, type_name in value_types.items() if type_name is None]:
        raise UnclassifiedError(f"the value type of {', '.join(missing)}")
    return " ".join(f"{member}={type_name}" for member, type_name in value_types.items() if type_name)


def _list_used_records(headers: Headers, overlay: Overlay) -> list[str]:
    """Return the named structs, and the anonymous structs that are the type of a field."""
    used_names = [
        name for name in headers.records if not name.startswith("anon_") and not overlay.matches("skip", name)
    ]
    for name in used_names:
        used_names += [field.type for field in headers.records[name].fields if field.type.startswith("anon_")]
    return [name for name in headers.records if name in used_names]


@functools.cache
def build_table(overlay: Overlay, name: str) -> dict[str, Any]:
    """Return the table `name`, or exit with a list of the unclassified declarations."""
    headers, settings, errors = overlay.parse_headers(name), overlay.settings, []

    def describe_all(describe: Any, keys: Any) -> dict[str, str]:
        descriptions = {}
        for key in keys:
            try:
                descriptions[key] = describe(key) if not overlay.matches("skip", key) else None
            except UnclassifiedError as error:
                errors.append(str(error))
        return {key: text for key, text in descriptions.items() if text is not None}

    def describe_struct(key: str) -> str:
        record = headers.records[key]
        return ", ".join(
            [
                f"{record.size} {record.alignment}",
                *(_describe_field(overlay, key, field) for field in record.fields),
            ]
        )

    constructors = settings.get("constructors", {})
    declared = {key: function for key, function in headers.functions.items() if key not in constructors}
    declared |= {key: declared[other] for key, other in settings.get("synonyms", {}).items()}
    functions = describe_all(lambda key: _describe_function(headers, overlay, key, declared[key]), declared)
    selectors = {
        re.findall(rf"(\w+)\*? {selector}\b", row)[0]
        for row in functions.values()
        for selector in re.findall(r"selector=(\w+)", row)
    }
    symbols = {key: declared[key].symbol for key in functions}
    per_thread = headers.expand_macros(list(functions), ["CUDA_API_PER_THREAD_DEFAULT_STREAM"])
    table = {
        **{key.upper(): value for key, value in settings["tables"][name].items() if key != "wheels"},
        **{key.upper(): settings[key] for key in ("shared_library", "status", "manual")},
        "LOCK_FREE": [key for key in functions if overlay.matches("lock_free", key)],
        "NON_BLOCKING": [key for key in functions if overlay.matches("non_blocking", key)],
        "FUNCTIONS": functions
        | {key: _describe_constructor(headers, entry) for key, entry in constructors.items()},
        "SYMBOLS": {key: symbol for key, symbol in symbols.items() if symbol != key},
        "PER_THREAD_SYMBOLS": {
            key: symbol for key, symbol in per_thread.items() if symbol not in (key, symbols[key])
        },
        "FALLBACK_SYMBOLS": {
            symbol: fallback
            for symbol, fallback in settings.get("fallback_symbols", {}).items()
            if symbol in symbols.values()
        },
        "ENUMS": describe_all(
            lambda key: " ".join(f"{name}={value}" for name, value in headers.enums[key].items()),
            headers.enums,
        ),
        "VARIANTS": describe_all(lambda key: _describe_variants(headers, overlay, key), sorted(selectors)),
        "HANDLES": describe_all(lambda key: _describe_handle(headers, overlay, key), headers.handles),
        "STRUCTS": describe_all(describe_struct, _list_used_records(headers, overlay)),
        "CONSTANTS": {
            key: value for key, value in headers.constants.items() if not overlay.matches("skip", key)
        },
    }
    type_names = {*table["ENUMS"], *table["HANDLES"], *table["STRUCTS"]}
    table["ALIASES"] = {alias: target for alias, target in headers.aliases.items() if target in type_names}
    if errors:
        raise SystemExit(f"Add these to overlays/{overlay.name}.toml for {name}:\n  " + "\n  ".join(errors))
    return table


def render_files(overlay: Overlay, name: str) -> dict[str, str]:
    """Return the table module and the stubs of `name`, by their paths in the `bindings` package."""
    table = build_table(overlay, name)
    newest = build_table(overlay, table["NEWEST"]) if "NEWEST" in table else None
    return {f"_tables/{name}.py": table_writer.render_table(table, newest), **stubs.render_stubs(table)}
