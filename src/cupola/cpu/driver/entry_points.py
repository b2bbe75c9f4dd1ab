"""Wraps handlers as C entry points that decode the arguments, store the outputs and return a status code.

A handler has the name of its API function. It receives that function's inputs in order, each decoded
according to its annotation, returns the scalar outputs, and fails by raising `DriverError`.
"""

import ctypes
import inspect
import threading
import types
from collections.abc import Callable
from functools import cache, partial
from typing import Any, get_args

from cupola.bindings import _schema
from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import CType, Pointer, Struct
from cupola.cpu.driver.c_callbacks import create_c_function, driver_lock
from cupola.cpu.driver.status import DriverError, Status, require

Handler = Callable[..., object]
Decoder = Callable[[Any], object]

_STREAM_TYPES = ("CUstream", "cudaStream_t")


class HandlerTable(dict[str, Handler]):
    """The handlers of one library, by API function name."""

    def register(self, function_names: str, handler: Handler) -> None:
        """Use `handler` for each of the space-separated `function_names`."""
        self.update(dict.fromkeys(function_names.split(), handler))

    def implements[F: Handler](self, handler: F) -> F:
        """Decorator: use `handler` for the API function with the same name."""
        self.register(handler.__name__, handler)
        return handler

    def also_implements[F: Handler](self, function_names: str) -> Callable[[F], F]:
        """Like `implements`, and also for `function_names`. A function may omit trailing parameters."""

        def register_handler(handler: F) -> F:
            self.register(function_names, handler)
            return self.implements(handler)

        return register_handler


driver_handlers = HandlerTable()
implements, also_implements = driver_handlers.implements, driver_handlers.also_implements


class _ThreadState(threading.local):
    def __init__(self) -> None:
        self.error_details: dict[int, str | None] = {}


_thread_state = _ThreadState()


def record_error(error: DriverError, code: int | None = None) -> int:
    """Save the detail of `error` for the calling thread under `code`, by default its `CUresult`."""
    code = code or error.status.code
    _thread_state.error_details[code] = error.detail
    return code


def get_error_detail(code: int) -> str | None:
    """Return the detail of the calling thread's last error with status `code`."""
    return _thread_state.error_details.get(code)


def _is_scalar_output(library: str, parameter: _schema.Parameter) -> bool:
    """Return whether the handler returns `parameter`. It writes all other outputs through pointers."""
    if parameter.role not in ("out", "owner") or "[" in parameter.type or parameter.type == "void":
        return False
    return not issubclass(abi.get_c_type(parameter.type, library), Struct)


def _get_parameter_type(library: str, parameter: _schema.Parameter) -> CType:
    c_type = abi.get_c_type(parameter.type, library) if parameter.is_by_value else ctypes.c_uint64
    if not issubclass(c_type, Struct):
        return c_type
    # ctypes cannot pass a union by value. The structs that the APIs pass by value hold only integers.
    fields = [(f"word{index}", ctypes.c_uint32) for index in range(ctypes.sizeof(c_type) // 4)]
    return type(parameter.type, (ctypes.Structure,), {"_fields_": fields})


def _decode_string(address: int) -> bytes:
    require(address, "a string argument is null")
    return ctypes.string_at(address)


def _decode_struct(struct_type: CType, address: int) -> object:
    require(address, f"the pointer to a {struct_type.__name__} is null")
    return struct_type.from_address(address)


def _create_decoder(library: str, annotation: Any, parameter: _schema.Parameter) -> Decoder:
    """Return the function that converts the C argument for `parameter` to the type `annotation`."""
    if isinstance(annotation, types.UnionType):
        decode = _create_decoder(library, get_args(annotation)[0], parameter)
        # A null stream is the default stream. `None` means that the function has no stream parameter.
        return decode if parameter.type in _STREAM_TYPES else lambda value: decode(value) if value else None
    if annotation is int:
        return int
    if annotation is bytes:
        return _decode_string
    if hasattr(annotation, "from_handle"):
        return annotation.from_handle  # type: ignore[no-any-return]
    c_type = abi.get_c_type(parameter.type.removesuffix("*").partition("[")[0], library)
    if annotation is Pointer:
        return lambda address: Pointer(address, c_type)
    if parameter.is_by_value:
        return c_type.from_buffer_copy  # type: ignore[no-any-return]
    return partial(_decode_struct, c_type)


@cache
def _intern_c_string(text: str) -> ctypes.Array[ctypes.c_char]:
    return ctypes.create_string_buffer(text.encode())


def _encode_output(output: Any) -> Any:
    if isinstance(output, str):
        return ctypes.addressof(_intern_c_string(output))
    return getattr(output, "handle", output) or 0


def _get_annotations(handler: Handler, count: int) -> list[Any]:
    """Return the annotation for each of the first `count` positional arguments of `handler`."""
    parameters = list(inspect.signature(handler, eval_str=True).parameters.values())
    if parameters and parameters[-1].kind is inspect.Parameter.VAR_POSITIONAL:
        parameters += parameters[-1:] * count
    return [parameter.annotation for parameter in parameters[:count]]


def create_c_entry_point(
    library: str,
    function_name: str,
    handler: Handler,
    prologue: Callable[[], object],
    handle_error: Callable[[DriverError], int] = record_error,
) -> int:
    """Return the address of a C function with the prototype of `function_name` in `library`.

    The function calls `prologue` and then `handler`. If either fails, it returns `handle_error(error)`.
    """
    parameters = _schema.parse_parameters(library, function_name)
    inputs, outputs = [], []
    for index, parameter in enumerate(parameters):
        if _is_scalar_output(library, parameter):
            outputs.append((index, abi.get_c_type(parameter.type, library)))
        else:
            inputs.append((index, parameter))
    decoders = [
        (index, _create_decoder(library, annotation, parameter))
        for (index, parameter), annotation in zip(inputs, _get_annotations(handler, len(inputs)), strict=True)
    ]

    def call_handler(*arguments: Any) -> int:
        with driver_lock:
            try:
                prologue()
                result: Any = handler(*[decode(arguments[index]) for index, decode in decoders])
            except DriverError as error:
                return handle_error(error)
            except MemoryError as error:
                return handle_error(DriverError(Status.OUT_OF_MEMORY, str(error)))
        if outputs:
            for (index, c_type), value in zip(
                outputs, result if len(outputs) > 1 else (result,), strict=True
            ):
                if arguments[index]:
                    c_type.from_address(arguments[index]).value = _encode_output(value)
        return 0

    parameter_types = [_get_parameter_type(library, parameter) for parameter in parameters]
    return create_c_function(call_handler, parameter_types, Status.UNKNOWN.code)


def create_failing_entry_point(
    error: DriverError, handle_error: Callable[[DriverError], int] = record_error
) -> int:
    """Return the address of a C function that ignores its arguments and fails with `error`."""
    return create_c_function(lambda: handle_error(error), [], Status.UNKNOWN.code)
