"""Creates the Python function for a table entry of the tuple API."""

from __future__ import annotations

from cupola.bindings import _schema, _symbols
from cupola.bindings._ffi import marshallers
from cupola.bindings._ffi.c_types import IntegerType
from cupola.bindings._ffi.call_interface import CallInterface
from cupola.bindings._ffi.enums import get_enum_class, get_status_member
from cupola.bindings._ffi.marshallers import DependentMarshaller, Extent
from cupola.bindings._ffi.type_registry import get_type_registry
from cupola.bindings.errors import create_status_error

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each role's marshaller class, whether it is an input, and whether it is an output.
ROLES: dict[str, tuple[type[DependentMarshaller], bool, bool]] = {
    "in": (marshallers.ValueInput, True, False),
    "fill": (marshallers.StringOutputBuffer, True, False),
    "ref": (marshallers.ReferenceInput, True, False),
    "copy": (marshallers.CopiedInput, True, False),
    "options": (marshallers.OptionValues, True, False),
    "release": (marshallers.DestroyedHandle, True, False),
    "refrelease": (marshallers.DestroyedHandleReference, True, False),
    "inout": (marshallers.InputOutput, True, True),
    "out": (marshallers.Output, False, True),
    "owner": (marshallers.RetainingHandleOutput, False, True),
    "values": (marshallers.AttributeOutputs, False, True),
    "returns": (marshallers.ReturnValue, False, True),
    "field": (marshallers.ConstructorField, True, False),
    "constructed": (marshallers.Output, False, True),
    "sizeof": (marshallers.VariantSize, False, False),
}
_TYPE_DESCRIPTIONS = {
    "ptr": "address or buffer",
    "wptr": "address or writable buffer",
    "kernel": "address, buffer, or (values, ctypes types)",
    "str": "bytes",
    "char": "bytes",
    "f32": "float",
}
_SIGNED_LENGTH_TYPE = IntegerType("length", 4, True, minimum=0)


def _create_marshaller(library: str, parameter: _schema.Parameter, is_length: bool) -> DependentMarshaller:
    cls, is_input, is_output = ROLES[parameter.role]
    ctype = get_type_registry(library).get_declared_type(parameter)
    if is_length and parameter.type == "i32":
        ctype = _SIGNED_LENGTH_TYPE
    if parameter.role == "in":
        is_sized = parameter.options.keys() & {"size", "query"}
        cls = marshallers.SizedInput if is_sized else marshallers.select_value_marshaller(ctype)
    elif parameter.type == "char[]":
        cls = marshallers.BytesOutput
    marshaller = cls(parameter.name, ctype, is_input=is_input, is_output=is_output)
    marshaller.is_optional = "optional" in parameter.options
    marshaller.stage = 3 if parameter.role == "owner" else 0
    marshaller.has_post_call = parameter.role == "release"
    if "default" in parameter.options:
        marshaller.default = int(parameter.options["default"])
    return marshaller


def _create_extent(library: str, options: dict[str, str], siblings: dict[str, DependentMarshaller]) -> Extent:
    if "query" in options:
        query = create_function(library, options["query"], _symbols.get_table(library).MODULE)
        return Extent(query=query, query_takes_handle=len(siblings) > 1)
    if options["size"].isdigit():
        return Extent(int(options["size"]))
    count_name, _, subtrahend = options["size"].partition("-")
    return Extent(
        int(options.get("unit_size", 0)) - int(subtrahend or 0),
        siblings[count_name],
        pitch=siblings.get(options.get("pitch", "")),
        row_count=siblings.get(options.get("rows", "")),
        granularity=siblings.get(options.get("granularity", "")),
    )


def _link_dependencies(
    library: str, parameter: _schema.Parameter, siblings: dict[str, DependentMarshaller]
) -> None:
    """Link the marshaller of `parameter` to those that determine its length and its type."""
    marshaller, options = siblings[parameter.name], parameter.options
    if options.keys() & {"size", "query"}:
        marshaller.extent, marshaller.stage = _create_extent(library, options, siblings), 1
    if "selector" in options:
        marshaller.selector, marshaller.stage = siblings[options["selector"]], 2
        key_enum = get_enum_class(library, marshaller.selector.ctype.name.rstrip("*"))
        registry, types_by_key, size_keys = get_type_registry(library), {}, {}
        for key_name, variant in _schema.parse_variants(library, key_enum.__name__).items():
            type_name, _, size_key_name = variant.partition("@")
            types_by_key[int(key_enum[key_name])] = registry.get_type(type_name)
            if size_key_name:
                size_keys[int(key_enum[key_name])] = int(key_enum[size_key_name])
        marshaller.variants = tuple(types_by_key.get(key) for key in range(max(types_by_key) + 1))
        if isinstance(marshaller, marshallers.OptionValues):
            marshaller.size_keys = size_keys
    if isinstance(marshaller, marshallers.ConstructorField):
        marshaller.selector, marshaller.stage = siblings["result"], 1
        marshaller.offset = int(options["offset"])
    if "size_parameter" in options:
        marshaller.size_parameter = siblings[options["size_parameter"]]


def _describe_parameter(parameter: _schema.Parameter) -> str:
    element_name = parameter.type.partition("[")[0].rstrip("*")
    description = _TYPE_DESCRIPTIONS.get(element_name, element_name)
    if element_name != parameter.type and element_name not in ("char", "text"):
        description = f"list of {description}"
    if "selector" in parameter.options:
        description = f"type depends on {parameter.options['selector']}"
    return f"{parameter.name} ({description})"


def _format_docstring(library: str, name: str, parameters: list[_schema.Parameter], raises: bool) -> str:
    table = _symbols.get_table(library)
    inputs = [_describe_parameter(parameter) for parameter in parameters if ROLES[parameter.role][1]]
    outputs = [_describe_parameter(parameter) for parameter in parameters if ROLES[parameter.role][2]]
    if raises:
        result = f"Returns {', '.join(outputs) or 'None'}. Raises CUDAError on failure."
    else:
        result = f"Returns a tuple: {', '.join([f'status ({table.STATUS})', *outputs])}."
    return f"Takes {', '.join(inputs) or 'no arguments'}.\n{result}\n\nSee {name} in {table.MANUAL}"


def create_function(library: str, name: str, module_name: str, *, checked: bool = False) -> Any:
    """Return the function `name`. If `checked`, it raises on failure instead of returning a status."""
    table, parameters = _symbols.get_table(library), _schema.parse_parameters(library, name)
    length_names = {parameter.options.get("size") for parameter in parameters}
    marshallers_by_name = {
        parameter.name: _create_marshaller(library, parameter, parameter.name in length_names)
        for parameter in parameters
    }
    for parameter in parameters:
        _link_dependencies(library, parameter, marshallers_by_name)
    roles = {parameter.role for parameter in parameters}
    is_constructor = "constructed" in roles
    raises = checked or name.startswith("make_")  # The make_* constructors return no status.
    interface = CallInterface(
        module_name,
        name,
        list(marshallers_by_name.values()),
        marshallers.get_no_op_address
        if is_constructor
        else lambda: _symbols.get_function_address(library, name),
        get_status=None if raises else lambda code: get_status_member(library, code),
        create_error=lambda _, return_value: create_status_error(library, name, return_value & 0xFFFFFFFF),
        is_lock_free=is_constructor or name in table.LOCK_FREE,
        is_non_blocking=name in table.NON_BLOCKING,
        has_status="returns" not in roles,
    )
    return interface.create_function(_format_docstring(library, name, parameters, raises))
