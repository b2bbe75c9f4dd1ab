"""Values that are invalid for most parameters. Each call gets a new one, because it may mutate it."""

import ctypes
import fractions
import pathlib
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np

INTEGERS = [-1, 0, 1, 3, 257, 2**31, -(2**31) - 1, 2**32 + 4, 2**62, 2**63, 2**64 - 1, 2**64, -(2**70), True]
HOST_ARRAY = np.zeros(64, np.int32)


class InvalidProtocols:
    """Implements the special methods of numbers and sequences. Each returns `return_value`."""

    def __init__(self, return_value):
        self.return_value = return_value

    def __index__(self, *_):
        return self.return_value

    __int__ = __float__ = __len__ = __iter__ = __fspath__ = __buffer__ = getPtr = keys = __index__


class WrongLengthList(list):
    """Reports a length that exceeds its item count."""

    def __len__(self):
        return 1000


class WrongDtypeArray(np.ndarray):
    """Reports a dtype that is wider than its elements."""

    dtype = np.dtype(np.int32)


def create_interface(**overrides):
    return {
        "version": 3,
        "data": (HOST_ARRAY.ctypes.data, False),
        "shape": (4,),
        "typestr": "<i4",
    } | overrides


def create_exporter(capsule, device=(1, 0)):
    methods = {"__dlpack__": lambda *_, **__: capsule, "__dlpack_device__": lambda _: device}
    return type("Exporter", (), methods)()


def create_consumed_capsule():
    capsule = HOST_ARRAY.__dlpack__()
    np.from_dlpack(create_exporter(capsule))
    return capsule


def create_released_view():
    with memoryview(bytearray(16)) as view:
        return view


def create_cyclic_list():
    items = []
    items.append(items)
    return items


MALFORMED_INTERFACES = [
    None,
    {},
    create_interface(data=None),
    create_interface(data=(0, False)),
    create_interface(data=("1", False)),
    create_interface(shape=(-4, -1)),
    create_interface(shape=(2**62 + 1, 4)),
    create_interface(shape=(1,) * 65),
    create_interface(shape=4),
    create_interface(shape=(2, 2), strides=(4,)),
    create_interface(typestr=""),
    create_interface(typestr="|O"),
    create_interface(typestr="|V0"),
    create_interface(stream="1"),
]
_EXPRESSIONS = r"""
None; ...; object(); int; len; 2.5; 4.0; float("nan"); float("inf"); 1j; fractions.Fraction(7, 2)
""; "text"; "4096"; "a\0b"; "\udcff"; "é" * 300; b""; b"4096"; b"\xff" * 16; bytearray(3)
create_released_view(); memoryview(bytearray(32))[::2]; pathlib.Path("no such/file")
(); []; {}; set(); (None,); [None, None]; ["a"]
[2.5]; [[]]; (1, 2, 3, 4, 5); [-1]; [2**64]; (2**40, 2**40); (0,) * 70; {"x": 1}; {1: 2}
create_cyclic_list(); iter([]); WrongLengthList(); InvalidProtocols(None); InvalidProtocols("1")
Mock(); np.float32(2.5); np.str_("1"); np.datetime64(5, "s")
np.zeros(0); np.zeros(()); np.zeros((4, 4), np.int32).T; np.zeros(2, object); np.zeros(4, ">i4")
np.zeros(4, "V0"); np.broadcast_to(np.int32(1), 4); np.ma.zeros(4)
np.zeros(4, np.int8).view(WrongDtypeArray)
np.dtype(object); np.dtype("V0"); ctypes.c_float(1); ctypes.c_void_p()
ctypes.CFUNCTYPE(None, ctypes.c_void_p)()
create_exporter(None); create_exporter(create_consumed_capsule())
create_exporter(HOST_ARRAY.__dlpack__(), None); create_exporter(b"", (2, 99))
SimpleNamespace(__cuda_stream__=None); SimpleNamespace(__cuda_stream__=lambda: (0, None))
SimpleNamespace(__cuda_stream__=lambda: (0, 4096.5)); SimpleNamespace(__cuda_stream__=lambda: (0, -1))
"""
NON_INTEGERS = [expression for line in _EXPRESSIONS.strip().splitlines() for expression in line.split("; ")]
NON_INTEGERS += [
    f"SimpleNamespace({protocol}=MALFORMED_INTERFACES[{index}])"
    for protocol in ("__array_interface__", "__cuda_array_interface__")
    for index in range(len(MALFORMED_INTERFACES))
]
INVALID_VALUES = [*map(repr, INTEGERS), "np.int64(-1)", *NON_INTEGERS]
"""Each value is an expression, so that a failure message shows how to reproduce it."""

NAMESPACE = {name: value for name, value in globals().items() if name[0] != "_"}
NAMESPACE |= {
    "fractions": fractions,
    "pathlib": pathlib,
    "ctypes": ctypes,
    "Mock": Mock,
    "SimpleNamespace": SimpleNamespace,
}
