"""Calls of every public function, constructor, method and setter of `core`, with one invalid argument."""

import enum
import inspect

from tests.robustness.bad_input import objects, values
from tests.robustness.bad_input.case_runner import SeededSample
from tests.robustness.bad_input.objects import ADDRESS_PARAMETERS, CONFIG, KERNEL, STREAM, VALID_ARGUMENTS

SPECIAL_METHODS = (
    "__getitem__ __setitem__ __delitem__ __contains__ __call__ __sub__ __eq__ __dlpack__ __array__"
)
BUILTIN_OPERATIONS = (
    "repr(%s); hash(%s); len(%s); int(%s); list(%s); __import__('copy').copy(%s); %s.__enter__()"
)
# The first changes the import system, and the second registers any class as a handle.
SKIPPED_FUNCTIONS = ("cupola.alias", "binding_utils.register_handle_type")
# As a count, these would create too many branches.
LARGE_INTEGERS = [repr(number) for number in values.INTEGERS if number > 1000]
NAMESPACE = values.NAMESPACE | objects.NAMESPACE


def _get_parameters(function):
    try:
        signature = inspect.signature(function)
    except ValueError:  # A compiled class.
        try:
            signature = inspect.signature(function.__init__)
        except ValueError:
            return []
    return [
        parameter
        for parameter in signature.parameters.values()
        if parameter.name != "self" and parameter.kind != parameter.VAR_KEYWORD
    ]


def _format_call(callee, parameters, invalid_parameter=None, invalid_value=None):
    argument_texts = []
    for parameter in parameters:
        value = invalid_value if parameter is invalid_parameter else VALID_ARGUMENTS.get(parameter.name)
        if parameter.kind == parameter.VAR_POSITIONAL:
            argument_texts.append(
                f"{invalid_value}, {invalid_value}" if parameter is invalid_parameter else f"*{value or ()}"
            )
        elif parameter.kind == parameter.KEYWORD_ONLY or parameter.default is not parameter.empty:
            is_passed = (
                parameter is invalid_parameter
                or parameter.default is parameter.empty
                or parameter.name in ("grid", "block", "dtype", "stream_ptr")
            )
            argument_texts += [f"{parameter.name}={value}"] * is_passed
        else:
            argument_texts.append(str(value))
    return f"{callee}({', '.join(argument_texts)})"


def _generate_calls(callee, function, invalid_values):
    parameters = _get_parameters(function)
    yield _format_call(callee, parameters)
    for parameter in parameters:
        is_address = parameter.name in ADDRESS_PARAMETERS or (
            parameter.name == "stream" and callee.endswith("__dlpack__")
        )
        for invalid_value in invalid_values:
            if not is_address or invalid_value in values.NON_INTEGERS or "(" in invalid_value:
                yield _format_call(
                    callee,
                    parameters,
                    parameter,
                    "9" if parameter.name == "count" and invalid_value in LARGE_INTEGERS else invalid_value,
                )


def _generate_operations(expression, sample, invalid_values):
    """Yield every operation on `expression`, an object of the same type as `sample`."""
    yield from (template % expression for template in BUILTIN_OPERATIONS.split("; "))
    for name in dir(type(sample)):
        if name[0] == "_" and name not in SPECIAL_METHODS.split():
            continue
        member = inspect.getattr_static(type(sample), name, None)
        if inspect.isdatadescriptor(member) or not callable(getattr(type(sample), name)):
            yield f"{expression}.{name}"
            yield f"delattr({expression}, {name!r})"
            if inspect.isdatadescriptor(member) and getattr(member, "fset", True):
                yield from (
                    f"setattr({expression}, {name!r}, {invalid_value})" for invalid_value in invalid_values
                )
        elif member is not vars(object).get(name):
            yield from _generate_calls(f"{expression}.{name}", getattr(sample, name), invalid_values)


def _generate_invalid_instances(expression, sample):
    """Yield the closed object, and an instance on which only `__new__` has run."""
    if hasattr(type(sample), "close") or hasattr(type(sample), "destroy"):
        yield f"close_object({expression})"
    yield f"create_uninitialized(type({expression}))"


def create_uninitialized(cls):
    try:
        return cls.__new__(cls)
    except TypeError:
        return object.__new__(cls)


def _generate_launches(invalid_values):
    for invalid_value in invalid_values:
        for position in range(4):
            for kernel in (
                KERNEL,
                "compile_code('ptx').get_kernel('put')",
                f"core.Kernel.from_handle({KERNEL}.handle)",
            ):
                argument_list = (
                    f"*create_arguments()[:{position}], {invalid_value}, *create_arguments()[{position + 1}:]"
                )
                yield f"{kernel}[1, 1]({argument_list})"
            yield f"graph.GraphDefinition().launch({CONFIG}, {KERNEL}, {argument_list})"
            shape = ["1", "1", STREAM, "0"]
            shape[position] = invalid_value
            yield f"{KERNEL}[{', '.join(shape)}](*create_arguments())"


def generate_cases(expressions, modules):
    """Each of `expressions` creates an object, which is tested and is also an invalid argument for the
    others.
    """
    samples = {expression: eval(expression, NAMESPACE) for expression in expressions}
    invalid_instances = {
        variant: sample
        for expression, sample in samples.items()
        for variant in _generate_invalid_instances(expression, sample)
    }
    mocks = [f"Mock(spec=type({expression}))" for expression in samples]
    invalid_values, basic_values = (
        SeededSample([*values.INVALID_VALUES, *samples, *invalid_instances, *mocks]),
        SeededSample(values.INVALID_VALUES),
    )
    for expression, sample in samples.items():
        yield from _generate_operations(expression, sample, invalid_values)
    for expression, sample in invalid_instances.items():
        yield from _generate_operations(expression, sample, ["None"])
    if "core" in modules:
        yield from _generate_launches(invalid_values)
    for module in modules:
        for name in NAMESPACE[module].__all__:
            function = getattr(NAMESPACE[module], name)
            is_data = isinstance(function, type) and issubclass(function, (enum.Enum, BaseException))
            if (
                callable(function)
                and not is_data
                and f"{module}.{name}" not in SKIPPED_FUNCTIONS
                and not name.isupper()
            ):
                is_options = hasattr(function, "_fields")
                yield from _generate_calls(
                    f"{module}.{name}", function, basic_values if is_options else invalid_values
                )


def reset_device():
    """Undo the effects of a successful call on later calls."""
    device = NAMESPACE["core"].Device(0)
    device._memory_resource = None
    device.set_current()


NAMESPACE |= {"create_uninitialized": create_uninitialized, "reset_device": reset_device}
