"""Structs and vectors as arguments, by value and through pointers."""

import collections
import ctypes
import gc

import numpy as np
import pytest

import cupola
from tests.support.blocked_stream import BlockedStream
from tests.support.frameworks import create_library_array, import_torch

SOURCE = """
struct Settings { int count; float scale; };
struct Point { float x, y; };
struct alignas(16) Padded { float x, y, z; };
struct Span { float* output; const float* input; int3 origin; };
struct Flags { unsigned mode : 3; int offset : 7; bool is_set; union { int integer; float real; }; };
struct Wrapper { float* data; };
struct Empty {};

template <class T> __global__ void store(void* output, T value) { memcpy(output, &value, sizeof(T)); }
template <class T> __global__ void accept_pointer(const T*) {}
__global__ void shift(Span span) { span.output[threadIdx.x] = span.input[threadIdx.x] + span.origin.z; }
__global__ void unwrap(Wrapper wrapper, Empty) { *wrapper.data = 4; }
__global__ void read_flags(double* y, Flags flags) {
    y[0] = flags.mode, y[1] = flags.offset, y[2] = flags.is_set, y[3] = flags.real;
}
"""
SETTINGS = np.dtype([("count", "i4"), ("scale", "f4")])


@pytest.fixture(scope="module")
def kernels():
    names = [f"store<{name}>" for name in ("Settings", "Point", "float3")]
    return cupola.compile(
        SOURCE, names=[*names, *(f"accept_pointer<{name}>" for name in ("Point", "Padded", "float3"))]
    )


def create_ctypes_struct(*fields, base_class=ctypes.Structure):
    return type("HostStruct", (base_class,), {"_fields_": fields})


def pass_by_value(kernels, c_type, value, dtype):
    output = cupola.zeros((), dtype)
    kernels[f"store<{c_type}>"][1, 1](output, value)
    return output.numpy().tolist()


@pytest.mark.parametrize(
    "value",
    [
        (3, 1.5),
        [np.int64(3), np.float64(1.5)],
        {"scale": 1.5, "count": 3},
        collections.namedtuple("Reversed", "scale count")(1.5, 3),
        np.array((3, 1.5), SETTINGS),
        np.array((3, 1.5), "u4,f4")[()],
        np.array((3, 1.5), SETTINGS).tobytes(),
        create_ctypes_struct(("n", ctypes.c_int), ("scale", ctypes.c_float))(3, 1.5),
    ],
    ids=lambda value: type(value).__name__,
)
def test_struct_accepts_each_representation(kernels, value):
    assert pass_by_value(kernels, "Settings", value, SETTINGS) == (3, 1.5)


@pytest.mark.parametrize(
    ("c_type", "value", "message"),
    [
        ("Settings", np.zeros((), [("scale", "f4"), ("count", "i4")]), "count is at offset 0"),
        ("Settings", np.zeros((), "f4,f4"), "count at offset 0 is int, but the argument has float32"),
        ("Settings", np.zeros((), ">i4,>f4"), "big-endian"),
        ("Settings", np.array([{"count": 3}]), "Python objects"),
        ("Settings", np.zeros(2, np.int32), "scale at offset 4 is float"),
        ("Settings", np.float64(1), "has float64"),
        ("Settings", (3,), "has 1 values, but Settings takes 2"),
        ("Settings", {"count": 3}, r"each of \['count', 'scale'\]"),
        ("Settings", {"count": 3, "scale": 1, "bias": 0}, "'bias'"),
        ("Settings", (3, "1"), "argument 2, member scale, is of type str"),
        ("Point", np.zeros((), [("y", "f4"), ("x", "f4")]), "field x is at offset 4"),
        ("Point", create_ctypes_struct(("y", ctypes.c_float), ("x", ctypes.c_float))(), "field x"),
        (
            "Point",
            create_ctypes_struct(("x", ctypes.c_float * 2), base_class=ctypes.BigEndianStructure)(),
            "big-endian",
        ),
        ("float3", np.zeros(3, np.int32), "is float, but the argument has int32"),
        ("float3", 1.0, "Pass a tuple"),
    ],
)
def test_mismatched_value_is_rejected(kernels, c_type, value, message):
    with pytest.raises(TypeError, match=message):
        pass_by_value(kernels, c_type, value, "3f4")


@pytest.mark.parametrize(
    "value", [(1, 2, 3), {"z": 3, "y": 2, "x": 1}, np.float32([1, 9, 2, 9, 3])[::2]], ids=repr
)
def test_vector_accepts_its_components(kernels, value):
    assert pass_by_value(kernels, "float3", value, "3f4") == [1, 2, 3]


def test_struct_pointer_checks_the_array_layout(kernels):
    accept_points, accept_padded = (kernels[f"accept_pointer<{name}>"][1, 1] for name in ("Point", "Padded"))
    for dtype in (kernels.get_dtype("Point"), np.float32, np.complex64):
        accept_points(cupola.zeros((4, 2), dtype))
    accept_points(cupola.zeros((4, 2)).buffer)
    accept_padded(cupola.zeros((3, 4), np.float32))
    for launch_kernel, array, message in [
        (accept_points, cupola.zeros((4, 2)), r'float64 array.*get_dtype\("Point"\)'),
        (accept_points, cupola.zeros(4, [("y", "f4"), ("x", "f4")]), "field x"),
        (accept_points, cupola.zeros(4, SETTINGS), "has int32"),
        (accept_points, cupola.zeros(3, np.float32), "12 bytes in total"),
        (accept_padded, cupola.zeros((4, 3), np.float32), "12 bytes per row"),
    ]:
        with pytest.raises(TypeError, match=message):
            launch_kernel(array)


def test_three_component_vector_requires_whole_rows(kernels):
    accept_vectors = kernels["accept_pointer<float3>"][1, 1]
    for shape in [6, (4, 3), (2, 5, 3), (0, 4)]:
        accept_vectors(cupola.zeros(shape, np.float32))
    for shape in [7, (3, 4)]:
        with pytest.raises(TypeError, match="12 bytes including padding"):
            accept_vectors(cupola.zeros(shape, np.float32))


def test_bit_fields_and_anonymous_union(kernels):
    output, flags = cupola.zeros(4), {"mode": 5, "offset": -9, "is_set": True, "real": 0.5}
    fields = [("mode", ctypes.c_uint, 3), ("offset", ctypes.c_int, 7)]
    tail = [("is_set", ctypes.c_bool), ("real", ctypes.c_float)]
    for value in (flags, create_ctypes_struct(*fields, *tail)(**flags)):
        if isinstance(value, ctypes.Structure) and type(value).is_set.offset != 2:
            continue  # ctypes packs bit fields as GCC does only from Python 3.14.
        output.fill(0)
        kernels.read_flags[1, 1](output, value)
        assert output.numpy().tolist() == [5, -9, 1, 0.5]
    with pytest.raises(OverflowError, match=r"member mode.*unsigned int : 3"):
        kernels.read_flags[1, 1](output, flags | {"mode": 8})
    with pytest.raises(TypeError, match="exactly one"):
        kernels.read_flags[1, 1](output, flags | {"integer": 1})


def test_single_member_struct_accepts_its_member(kernels):
    output = cupola.zeros(1, np.float32)
    kernels.unwrap[1, 1](output, ())
    assert output.item() == 4


def test_array_members_are_validated_ordered_and_retained(kernels, device, stream):
    output, other_stream = cupola.zeros(4, np.float32), device.create_stream()
    with pytest.raises(TypeError, match="member input, is a float64 array"):
        kernels.shift[1, 4]((output, cupola.zeros(4), (0, 0, 0)))
    source = cupola.full(4, 1, np.float32)
    kernels.shift[1, 4, stream]((output, source, (0, 0, 0)))
    output.copy(stream=other_stream)
    with BlockedStream(stream.handle):
        kernels.shift[1, 4, stream]({"output": output, "input": source.copy(), "origin": (0, 0, 2)})
        gc.collect()
        snapshot = output.copy(stream=other_stream)
    assert snapshot.numpy().tolist() == [3] * 4


def test_only_written_members_must_be_writable(kernels):
    torch, device_name = import_torch()
    output, source = torch.zeros(4, device=device_name), create_library_array("jax", np.ones(4, np.float32))
    kernels.shift[1, 4]((output, source, (0, 0, 1)))
    assert (output.tolist(), output._version) == ([2] * 4, 1)
    with pytest.raises(TypeError, match="member output, is a read-only array"):
        kernels.shift[1, 4]((source, output, (0, 0, 1)))
