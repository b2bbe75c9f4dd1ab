"""The exception-based modules have all of NVIDIA's names, with the same parameters, values and fields."""

import enum
import importlib
import inspect
import pickle

import numpy as np
import pytest

from cupola.bindings import nvml

pytest.importorskip("cuda.bindings", minversion="13.5")
LIBRARIES = ["nvjitlink", "nvvm", "nvfatbin", "nvml", "cufile", "cudla"]


@pytest.fixture(params=LIBRARIES)
def pairs(request):
    """Return each public name of NVIDIA's module, with cupola's object and NVIDIA's."""
    actual, expected = (
        importlib.import_module(f"{package}.bindings.{request.param}") for package in ("cupola", "cuda")
    )
    names = [name for name in dir(expected) if name[0] != "_"]
    assert set(names) - set(dir(actual)) == set()
    return [(name, getattr(actual, name), getattr(expected, name)) for name in names]


def list_differences(pairs, applies, describe):
    descriptions = [
        (name, describe(actual), describe(expected)) for name, actual, expected in pairs if applies(expected)
    ]
    return [row for row in descriptions if row[1] != row[2]]


def test_functions_have_the_same_parameters(pairs):
    def list_parameters(function):
        return [
            (parameter.name, parameter.default, parameter.kind)
            for parameter in inspect.signature(function).parameters.values()
        ]

    assert (
        list_differences(pairs, lambda value: callable(value) and not inspect.isclass(value), list_parameters)
        == []
    )


def test_constants_and_exceptions_are_the_same(pairs):
    def list_base_names(cls):
        return [base.__name__ for base in cls.__mro__ if base.__name__ != "LibraryError"]

    assert list_differences(pairs, lambda value: isinstance(value, int), int) == []
    assert (
        list_differences(
            pairs, lambda value: inspect.isclass(value) and issubclass(value, Exception), list_base_names
        )
        == []
    )


def test_enums_have_the_same_names_values_and_aliases(pairs):
    mismatches = []
    for name, actual, expected in pairs:
        for spelling, member in getattr(expected, "__members__", {}).items():
            canonical = member.name.replace("SUPPORED", "SUPPORTED")
            actual_member = actual.__members__.get(spelling)
            if actual_member is None or (actual_member.name, actual_member.value) != (
                canonical,
                member.value,
            ):
                mismatches.append((name, spelling, member, actual_member))
    assert mismatches == []


def test_structs_have_the_same_attributes(pairs):
    def find_missing_attributes(actual, expected):
        special = {"__len__", "__getitem__", "__setitem__", "__int__"}
        return {
            attribute
            for attribute in vars(expected)
            if (attribute[0] != "_" or attribute in special) and not hasattr(actual, attribute)
        }

    structs = [(name, actual, expected) for name, actual, expected in pairs if hasattr(expected, "from_ptr")]
    assert [
        (name, find_missing_attributes(actual, expected))
        for name, actual, expected in structs
        if find_missing_attributes(actual, expected)
    ] == []
    kinds = list_differences(structs, bool, lambda cls: hasattr(cls, "__len__"))
    assert {name for name, _, _ in kinds} <= {"GpuFabricClique_v1", "Fence"}


def test_dtypes_are_the_same(pairs):
    def flatten_dtype(dtype, path="", start=0):
        if dtype.base.names is None:
            # NVIDIA's dtype covers only 4 bytes of this unsigned long.
            return {} if path.endswith("ul_val") else {path: (start, dtype)}
        fields = {path: (start, dtype.itemsize, dtype.shape)}
        for name, (field_dtype, offset) in dtype.base.fields.items():
            fields |= flatten_dtype(field_dtype, f"{path}.{name}", start + offset)
        return fields

    dtypes = [
        (name, flatten_dtype(actual), flatten_dtype(expected))
        for name, actual, expected in pairs
        if isinstance(expected, np.dtype)
    ]
    assert [
        (attribute, actual.items() ^ expected.items())
        for attribute, actual, expected in dtypes
        if actual != expected
    ] == []


def test_an_alias_is_the_same_member_and_is_not_listed():
    level = nvml.GpuTopologyLevel
    assert issubclass(level, enum.IntEnum)
    assert level.TOPOLOGY_INTERNAL is level.INTERNAL is level["TOPOLOGY_INTERNAL"] is level(0)
    assert [member.name for member in level] == [
        "INTERNAL",
        "SINGLE",
        "MULTIPLE",
        "HOSTBRIDGE",
        "NODE",
        "SYSTEM",
    ]
    assert (len(level), len(level.__members__)) == (6, 12)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(level.NODE, protocol)) is level.NODE
    with pytest.raises(AttributeError):
        level.NODE = 1


def test_misspelled_or_deprecated_name_is_never_canonical():
    assert nvml.GpuP2PStatus.CHIPSET_NOT_SUPPORED.name == "CHIPSET_NOT_SUPPORTED"
    assert nvml.GpuP2PCapsIndex.PROP.name == "PCI"
    assert nvml.FanControlPolicy(0).name == "TEMPERATURE_CONTINUOUS_SW"
