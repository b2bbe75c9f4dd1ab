"""Calls of every function of a library's bindings, and operations on every class, with one invalid value."""

import importlib
import inspect

from cupola.bindings import _schema, _symbols, nvrtc
from cupola.bindings.checked import driver as checked
from tests.robustness.bad_input import values
from tests.robustness.bad_input.case_runner import SeededSample

NUMERIC_TYPES = ("i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f32", "f64", "bool", "bool32", "enum")
OPERATION_TEMPLATES = """
repr(%s); bytes(%s); int(%s); list(%s); %s == %s; %s[0]; memoryview(%s); __import__('copy').copy(%s)
"""
# These handles are valid for the real libraries and for their mocks.
LIVE_HANDLES = {
    "nvrtc nvrtcProgram": "create_compiled_program()",
    "driver CUdeviceptr": "checked.cuMemAlloc(4096)",
    "driver CUevent": "checked.cuEventCreate(0)",
    "driver CUgraph": "checked.cuGraphCreate(0)",
    "nvvm handle": "module.create_program()",
    "nvjitlink handle": "module.create(1, ['-arch=sm_80'])",
    "nvfatbin handle": "module.create([], 0)",
}
INVALID_NUMBERS, INVALID_NON_NUMBERS = SeededSample(values.INVALID_VALUES), SeededSample(values.NON_INTEGERS)


def set_and_read_field(instance, name, value):
    """Read a struct after an assignment to its field, whether or not the assignment raised."""
    try:
        setattr(instance, name, value)
    finally:
        repr(instance)
        getattr(instance, name)


def create_compiled_program():
    _, program = nvrtc.nvrtcCreateProgram(b"", b"empty.cu", 0, [], [])
    nvrtc.nvrtcCompileProgram(program, 0, [])
    return program


def _get_valid_argument(module, table, type_name):
    if expression := LIVE_HANDLES.get(f"{table.MODULE.rpartition('.')[2]} {type_name}"):
        return expression
    if type_name.endswith("*"):
        return f"[{_get_valid_argument(module, table, type_name[:-1])}] * 4"
    if type_name in ("ptr", "wptr", "kernel") or type_name.endswith("]"):
        return "bytearray(4096)"
    if type_name in ("str", "utf8", "option", "options"):
        return "['text']" if type_name == "options" else "'text'"
    return f"module.{type_name}()" if type_name not in table.ENUMS and hasattr(module, type_name) else "1"


def _generate_calls(module, table, library):
    for name in dir(module):
        function = getattr(module, name)
        if name[0] == "_" or not inspect.isroutine(function):
            continue
        symbol = getattr(table, "NAMES", {}).get(name, name)
        type_names = (
            {parameter.name: parameter.type for parameter in _schema.parse_parameters(library, symbol)}
            if symbol in table.FUNCTIONS
            else {}
        )
        parameter_types = {
            parameter_name: type_names.get(parameter_name, "ptr")
            for parameter_name in inspect.signature(function).parameters
        }
        valid_arguments = {
            parameter_name: _get_valid_argument(module, table, type_name)
            for parameter_name, type_name in parameter_types.items()
        }
        yield f"module.{name}({', '.join(valid_arguments.values())})"
        for invalid_parameter, type_name in parameter_types.items():
            for invalid_value in (
                INVALID_NUMBERS
                if type_name in NUMERIC_TYPES or type_name in table.ENUMS
                else INVALID_NON_NUMBERS
            ):
                arguments = valid_arguments | {invalid_parameter: invalid_value}
                yield f"module.{name}({', '.join(arguments.values())})"


def _generate_operations(module):
    for name in dir(module):
        cls = getattr(module, name)
        if not (hasattr(cls, "_ctype") and isinstance(cls, type)):
            continue
        constructed, uninitialized = f"module.{name}()", f"module.{name}.__new__(module.{name})"
        for instance in (constructed, uninitialized):
            yield from (
                template.replace("%s", instance) for template in OPERATION_TEMPLATES.strip().split("; ")
            )
        factories = [
            f".{method}" for method in ("from_ptr", "from_buffer", "from_data") if hasattr(cls, method)
        ]
        for factory in ("", *factories):
            yield from (
                f"repr(module.{name}{factory}({invalid_value}))" for invalid_value in INVALID_NON_NUMBERS
            )
        if not factories:
            yield from (f"repr(module.{name}(_ptr={invalid_value}))" for invalid_value in INVALID_NON_NUMBERS)
        if hasattr(cls, "__len__"):
            yield from (f"module.{name}({invalid_value})[-1]" for invalid_value in INVALID_NUMBERS)
            yield from (f"{constructed}[{invalid_value}]" for invalid_value in INVALID_NUMBERS)
            yield from (f"{constructed}.__setitem__(0, {invalid_value})" for invalid_value in INVALID_NUMBERS)
        for field, member in vars(cls).items():
            if hasattr(member, "offset"):
                yield from (
                    f"{uninitialized}.{field}",
                    f"setattr({uninitialized}, {field!r}, 1)",
                    f"delattr({constructed}, {field!r})",
                )
                is_address = member.ctype.name.endswith(("*", "[]")) or member.ctype.name in ("str", "utf8")
                for invalid_value in INVALID_NON_NUMBERS if is_address else INVALID_NUMBERS:
                    yield f"set_and_read_field({constructed}, {field!r}, {invalid_value})"
                if member.ctype.cls is not None:
                    mock = f"Mock(spec=module.{name}.{field}.ctype.cls)"
                    yield f"set_and_read_field({constructed}, {field!r}, {mock})"


def prepare_cases(module_name):
    """Return the cases for `cupola.bindings.<module_name>`, and the namespace that they use."""
    library = module_name.rpartition(".")[2]
    module = importlib.import_module(f"cupola.bindings.{module_name}")
    calls = _generate_calls(module, _symbols.get_table(library), library)
    cases = calls if module_name.startswith("checked") else (*calls, *_generate_operations(module))
    helpers = {
        "set_and_read_field": set_and_read_field,
        "create_compiled_program": create_compiled_program,
        "checked": checked,
    }
    return cases, {"module": module, **helpers}
