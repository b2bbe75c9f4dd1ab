"""`cupola.core` lacks no public name, member, parameter or default of NVIDIA's `cuda.core`."""

import ast
import enum
import inspect
from inspect import Parameter

import pytest

from tests.support.api_introspection import (
    find_classes,
    find_definitions,
    find_exports,
    get_signature,
    list_members,
)

pytest.importorskip("cuda.core")

# Classes in NVIDIA's private modules that no public call takes or returns.
INTERNAL_CLASSES = {
    "DLDeviceType",
    "DocstringBackedExplanations",
    "IPCDataForBuffer",
    "IPCDataForMR",
    "ParamHolder",
}
INTERNAL_CLASSES |= {
    "PeerAccessPlan",
    "TensorMapIm2ColWideMode",
    "WeakHandle",
    "c_locale_guard",
    "cyGraphMemoryResource",
}
PROTOCOLS = (
    "__bool__ __call__ __contains__ __cuda_array_interface__ __cuda_stream__ __delitem__ __dlpack__ "
    "__dlpack_device__ __enter__ __exit__ __getitem__ __int__ __iter__ __len__ __setitem__"
)
POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def normalize_default(default):
    """Return `default` in a form that is comparable between the two packages."""
    return default.value if isinstance(default, enum.Enum) else default


def find_parameter_differences(cupola_object, nvidia_object):
    """Yield each way in which the signature of `cupola_object` is incompatible with NVIDIA's."""
    actual, expected = get_signature(cupola_object), get_signature(nvidia_object)
    if expected is None:
        return
    if actual is None:
        yield f"has no signature, where NVIDIA's has {expected}"
        return
    positional_names = [
        candidate.name for candidate in actual.parameters.values() if candidate.kind in POSITIONAL
    ]
    for position, parameter in enumerate(expected.parameters.values()):
        name, match = parameter.name, actual.parameters.get(parameter.name)
        if parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD):
            if parameter.kind not in [candidate.kind for candidate in actual.parameters.values()]:
                yield f"lacks {parameter}"
        elif name.startswith("_") or name == "self":
            continue
        elif match is None or (match.kind == Parameter.POSITIONAL_ONLY != parameter.kind):
            yield f"lacks the parameter {name}"
        elif parameter.kind in POSITIONAL and positional_names[position : position + 1] != [name]:
            yield f"does not take {name} in position {position}"
        elif parameter.default is not Parameter.empty and normalize_default(
            match.default
        ) != normalize_default(parameter.default):
            yield f"has {name}={match.default!r}, not {parameter.default!r}"
    for name, parameter in actual.parameters.items():
        is_required = parameter.default is Parameter.empty and "VAR_" not in parameter.kind.name
        if is_required and name not in expected.parameters and name != "self":
            yield f"requires {name}"


def has_setter(cls, name):
    member = inspect.getattr_static(cls, name, None)
    if isinstance(member, property):
        return member.fset is not None
    definitions = find_definitions(cls, name)
    return not definitions or any(
        ".setter" in ast.unparse(decorator)
        for definition in definitions
        for decorator in definition.decorator_list
    )


def find_member_differences(cupola_object, nvidia_object):
    if issubclass(nvidia_object, enum.Enum) or hasattr(nvidia_object, "__members__"):
        expected_values = {name: member.value for name, member in nvidia_object.__members__.items()}
        yield from (
            f"lacks {name}"
            for name, value in expected_values.items()
            if getattr(cupola_object, name, None) != value
        )
        return
    for name in list_members(nvidia_object):
        if name not in list_members(cupola_object):
            yield f"lacks {name}"
        elif inspect.isroutine(member := getattr(nvidia_object, name, None)):
            yield from (
                f"{name} {difference}"
                for difference in find_parameter_differences(getattr(cupola_object, name), member)
            )
        elif callable(getattr(cupola_object, name, None)) and not callable(member):
            yield f"{name} is a method"
        elif len(find_definitions(nvidia_object, name)) == 2 and not has_setter(cupola_object, name):
            yield f"{name} cannot be set"
    for name in PROTOCOLS.split():
        if find_definitions(nvidia_object, name) and name not in dir(cupola_object):
            yield f"lacks {name}"
        elif name == "__dlpack__" and name in dir(nvidia_object):
            yield from (
                f"{name} {difference}"
                for difference in find_parameter_differences(
                    cupola_object.__dlpack__, nvidia_object.__dlpack__
                )
            )
    for base in nvidia_object.__mro__:
        if base.__name__[0] != "_" and base.__name__ not in INTERNAL_CLASSES | {
            cupola_base.__name__ for cupola_base in cupola_object.__mro__
        }:
            yield f"is not a {base.__name__}"


def test_every_export_has_a_compatible_signature():
    cupola_exports, differences = find_exports("cupola"), []
    for name, nvidia_object in find_exports("cuda").items():
        if name not in cupola_exports:
            differences.append(f"{name} is missing")
        elif inspect.isroutine(nvidia_object) or (
            isinstance(nvidia_object, type) and not hasattr(nvidia_object, "__members__")
        ):
            differences += [
                f"{name} {difference}"
                for difference in find_parameter_differences(cupola_exports[name], nvidia_object)
            ]
    assert not differences, "\n".join(differences)
    assert len(cupola_exports) > 150


def test_every_class_has_every_member():
    cupola_classes, nvidia_classes = find_classes("cupola"), find_classes("cuda")
    differences = [
        f"{name} is missing" for name in nvidia_classes.keys() - cupola_classes.keys() - INTERNAL_CLASSES
    ]
    for name in nvidia_classes.keys() & cupola_classes.keys() - INTERNAL_CLASSES:
        differences += [
            f"{name} {difference}"
            for difference in find_member_differences(cupola_classes[name], nvidia_classes[name])
        ]
    assert not differences, "\n".join(sorted(differences))
    assert (
        {"DeviceProperties", "KernelOccupancy", "system.FanInfo"} <= nvidia_classes.keys() >= INTERNAL_CLASSES
    )
