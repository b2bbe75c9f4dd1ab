"""`core.typing` has NVIDIA's names and values."""

import enum
import typing

import pytest

from cupola.bindings import driver
from cupola.core import typing as cupola_typing


def get_enum_values(module):
    classes = {name: getattr(module, name) for name in module.__all__}
    return {
        name: {key: member.value for key, member in cls.__members__.items()}
        for name, cls in classes.items()
        if isinstance(cls, enum.EnumType) and issubclass(cls, enum.StrEnum)
    }


def test_enums_match_nvidia():
    nvidia_typing = pytest.importorskip("cuda.core.typing")
    assert dir(cupola_typing) == sorted(nvidia_typing.__all__)
    actual = get_enum_values(cupola_typing)
    assert set(actual.pop("ProcessStateType").values()) >= set(
        typing.get_args(nvidia_typing.ProcessStateType)
    )
    assert actual == get_enum_values(nvidia_typing) != {}


def test_type_aliases():
    assert set(typing.get_args(cupola_typing.DevicePointerType)) == {driver.CUdeviceptr, int, type(None)}
    assert "__cuda_stream__" in vars(cupola_typing.IsStreamType)
    assert not hasattr(cupola_typing, "NoSuchType")
