"""Populates the module of an exception-based library. Each attribute is created at its first use.

The roles `member_in`, `member_out`, `count`, `array_out` and `member_array` can have an `offset` in the
memory of a `parent` parameter, whose role is `scratch` or `struct_out`.
"""

from __future__ import annotations

from cupola.bindings import _schema, _symbols
from cupola.bindings._ffi import exception_marshallers, marshallers
from cupola.bindings._ffi.call_interface import CallInterface, Marshaller
from cupola.bindings._ffi.enums import get_enum_class, get_status_member
from cupola.bindings._ffi.exception_marshallers import ArrayOutput
from cupola.bindings._ffi.exception_types import ExceptionApiTypeRegistry
from cupola.bindings._lazy_module import install_lazy_attributes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# These roles can refer to later parameters, so their marshallers are created last, in this order.
_DEPENDENT_ROLES = ("sized", "struct_in", "array_out", "member_array", "length")


class LibraryError(Exception):
    """A call failed. `status` is the code that it returned."""

    _library: str

    def __init__(self, status: int) -> None:
        self.status = status
        super().__init__(self._format_message())

    def _format_message(self) -> str:
        return f"{get_status_member(self._library, self.status).name} ({int(self.status)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.status,), vars(self)


def populate_module(
    namespace: dict[str, Any], library: str, create_error: Callable[[int], Exception], status_bits: int = 32
) -> Any:
    """Export `library` from the module whose globals are `namespace`, and return that module.

    `create_error(status)` returns the exception for the low `status_bits` bits of a return value.
    """
    return _AttributeFactory(namespace, library, create_error, (1 << status_bits) - 1).module


class _AttributeFactory:
    """Creates the attributes of one library's module."""

    def __init__(
        self,
        namespace: dict[str, Any],
        library: str,
        create_error: Callable[[int], Exception],
        status_mask: int,
    ) -> None:
        self._library, self._create_error, self._status_mask = library, create_error, status_mask
        self._table = table = _symbols.get_table(library)
        self._types = ExceptionApiTypeRegistry(library)
        names = {
            *table.NAMES,
            *table.ENUMS,
            *table.STRUCTS,
            *table.DTYPES,
            *table.CONSTANTS,
            *table.STATUS_ERRORS,
        }
        self.module = install_lazy_attributes(namespace, names, self._create_attribute)

    def _create_attribute(self, name: str) -> Any:
        table = self._table
        if name in table.NAMES:
            return self._create_function(name, table.NAMES[name])
        if name in table.ENUMS:
            return get_enum_class(self._library, name)
        if name in table.STRUCTS:
            return self._types.get_type(name).cls
        if name in table.DTYPES:
            return getattr(self.module, table.DTYPES[name])._get_dtype()
        if name in table.CONSTANTS:
            return table.CONSTANTS[name]
        status = table.STATUS_ERRORS[name]
        if isinstance(status, str):  # an alias of another exception class
            return getattr(self.module, status)
        doc = f"The call returned {get_status_member(self._library, status).name}."
        return type(name, (getattr(self.module, table.ERROR),), {"__module__": table.MODULE, "__doc__": doc})

    def _create_function(self, name: str, symbol: str) -> Any:
        table, parameters = self._table, _schema.parse_parameters(self._library, symbol)
        by_name: dict[str, Marshaller] = {}
        for parameter in sorted(parameters, key=_get_creation_order):
            by_name[parameter.name] = self._create_marshaller(parameter, by_name)
        interface = CallInterface(
            table.MODULE,
            name.lstrip("_"),
            [by_name[parameter.name] for parameter in parameters],
            lambda: _symbols.get_function_address(self._library, symbol),
            create_error=lambda _, return_value: self._create_error(return_value & self._status_mask),
            is_lock_free=symbol in table.LOCK_FREE,
            has_status=not any(parameter.role in ("returns", "transfer_size") for parameter in parameters),
        )
        annotations = {
            by_name[parameter.name]: f"{parameter.name}: {parameter.type}" for parameter in parameters
        }
        inputs = ", ".join(text for marshaller, text in annotations.items() if marshaller.is_input)
        outputs = ", ".join(text for marshaller, text in annotations.items() if marshaller.is_output)
        return interface.create_function(
            f"Takes {inputs or 'no arguments'}.\nReturns {outputs or 'None'}. "
            f"Raises {table.ERROR} on failure.\n\nSee {symbol} in {table.MANUAL}"
        )

    def _create_marshaller(self, parameter: _schema.Parameter, siblings: dict[str, Any]) -> Marshaller:
        role, name, options = parameter.role, parameter.name, parameter.options
        if role == "scratch":
            return exception_marshallers.ScratchBuffer(
                name, int(parameter.type), int(options.get("first_word", 0))
            )
        if role == "constant":
            return exception_marshallers.ConstantInput(name, int(options["value"]))
        ctype = self._types.get_type(parameter.type)
        parent, offset = siblings.get(options.get("parent", "")), int(options.get("offset", 0))
        if role in ("member_in", "member_out", "count"):
            return exception_marshallers.MemberMarshaller(
                name, ctype, parent, offset, is_input=role == "member_in", is_output=role == "member_out"
            )
        if role in ("array_out", "member_array"):
            array = ArrayOutput(name, ctype, parent, offset, is_output=role == "array_out")
            _link_array_output(array, options, siblings)
            return array
        if role == "struct_out":
            fallback_type = self._types.get_type(options["fallback"]) if "fallback" in options else None
            return exception_marshallers.StructOutput(name, ctype, fallback_type)
        if role == "struct_in":
            count = siblings.get(options.get("count", ""))
            return exception_marshallers.StructInput(name, ctype, count, "const" not in options)
        if role == "length":
            return exception_marshallers.ArrayLength(name, siblings[options["array"]])
        if role == "transfer_size":
            return exception_marshallers.TransferSize(name, getattr(self.module, self._table.ERROR))
        if role == "sized":
            sized_input = marshallers.SizedInput(name, ctype, is_input=True)
            sized_input.extent, sized_input.stage = self._create_extent(options, siblings), 1
            return sized_input
        if role == "in":
            value_input = marshallers.ValueInput(name, ctype, is_input=True)
            if "default" in options:
                value_input.default = int(options["default"])
            return value_input
        cls = marshallers.Output if role == "out" else marshallers.ReturnValue
        return cls(name, ctype, is_output=parameter.type != "void")

    def _create_extent(self, options: dict[str, str], siblings: dict[str, Any]) -> marshallers.Extent:
        if "size" in options:
            return marshallers.Extent(0, siblings[options["size"]])
        query_name = next(name for name, symbol in self._table.NAMES.items() if symbol == options["query"])
        return marshallers.Extent(query=getattr(self.module, query_name))


def _get_creation_order(parameter: _schema.Parameter) -> int:
    return _DEPENDENT_ROLES.index(parameter.role) if parameter.role in _DEPENDENT_ROLES else -1


def _link_array_output(array: ArrayOutput, options: dict[str, str], siblings: dict[str, Any]) -> None:
    """Link `array` to its length parameters. A function's first array output controls the retries."""
    array.count, array.capacity = (siblings.get(options.get(key, "")) for key in ("count", "capacity"))
    array.initial_capacity, array.stage = int(options.get("initial_capacity", 0)), 2
    first_array = next((sibling for sibling in siblings.values() if isinstance(sibling, ArrayOutput)), None)
    if first_array is None:
        array.has_post_call = array.count is not None and array.capacity is None
    else:
        first_array.parallel_array = array
