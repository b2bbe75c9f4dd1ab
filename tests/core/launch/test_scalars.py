"""Numbers and records are passed by value, or rejected."""

import ctypes
import enum
import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cupola
from cupola.bindings import driver
from cupola.core import LaunchConfig, ObjectCode, Program, launch

PAIR = np.dtype([("count", "i4"), ("weight", "f4")])
DTYPES = {
    "bool": np.bool_,
    "signed char": np.int8,
    "unsigned char": np.uint8,
    "short": np.int16,
    "unsigned short": np.uint16,
    "int": np.int32,
    "unsigned": np.uint32,
    "long long": np.int64,
    "unsigned long long": np.uint64,
    "float": np.float32,
    "double": np.float64,
    "__half": np.float16,
    "__nv_bfloat16": ml_dtypes.bfloat16,
    "__nv_fp8_e4m3": ml_dtypes.float8_e4m3fn,
    "Complex": np.complex128,
    "float2": np.complex64,
    "Pair": PAIR,
    "Mode": np.int16,
    "const float*": np.uint64,
}


class Pair(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("weight", ctypes.c_float))


class Color(enum.Enum):
    RED = 2


def pass_to_kernel(kernels, c_type, value):
    output = cupola.zeros((), DTYPES[c_type])
    kernels[f"store<{c_type}>"][1, 1](output, value)
    return output.numpy()[()]


@pytest.mark.parametrize(
    ("c_type", "value", "expected"),
    [
        ("float", 2, 2.0),
        ("float", 2.0, 2.0),
        ("float", True, 1.0),
        ("float", np.float64(0.1), np.float32(0.1)),
        ("float", np.int32(3), 3.0),
        ("float", np.array(1.5), 1.5),
        ("float", ctypes.c_double(1.5), 1.5),
        ("float", Fraction(1, 4), 0.25),
        ("float", -math.inf, -math.inf),
        ("double", np.float32(0.5), 0.5),
        ("double", 2**60, 2.0**60),
        ("__half", 1.5, 1.5),
        ("__half", 3, 3.0),
        ("__half", np.float16(0.1), np.float16(0.1)),
        ("__half", np.uint16(0x3C00), 1.0),
        ("__half", np.int16(3), 3.0),
        ("__nv_fp8_e4m3", 1.5, 1.5),
        ("float2", (1, 2), 1 + 2j),
        ("__nv_bfloat16", 1.5, 1.5),
        ("__nv_bfloat16", ml_dtypes.bfloat16(3), 3.0),
        ("__nv_bfloat16", np.uint16(0x3F80), 1.0),
        ("__nv_bfloat16", 1 + 2**-8 + 2**-40, 1 + 2**-7),
        ("__nv_bfloat16", 1 + 2**-8, 1.0),
        ("Complex", 1 + 2j, 1 + 2j),
        ("Complex", 2, 2),
        ("Complex", np.complex64(1j), 1j),
        ("float2", 1 - 2j, 1 - 2j),
        ("float2", np.array([1, 2], np.float32), 1 + 2j),
        ("long long", np.int32(-1), -1),
        ("long long", -(2**63), -(2**63)),
        ("unsigned long long", 2**64 - 1, 2**64 - 1),
        ("unsigned", np.int32(-1), 2**32 - 1),
        ("int", np.uint32(2**32 - 1), -1),
        ("int", np.int64(5), 5),
        ("int", ctypes.c_short(-5), -5),
        ("int", True, 1),
        ("int", driver.CUresult.CUDA_ERROR_NOT_READY, 600),
        ("Mode", Color.RED, 2),
        ("bool", True, True),
        ("bool", 0, False),
        ("bool", np.True_, True),
        ("signed char", b"a", 97),
        ("const float*", None, 0),
        ("const float*", 4096, 4096),
        ("const float*", np.intp(4096), 4096),
        ("const float*", driver.CUdeviceptr(4096), 4096),
        ("const float*", ctypes.c_void_p(4096), 4096),
        ("const float*", ctypes.c_void_p(), 0),
        ("Pair", np.array((3, 0.5), PAIR)[()], np.array((3, 0.5), PAIR)),
        ("Pair", np.array([(3, 0.5)], PAIR), np.array((3, 0.5), PAIR)),
        ("Pair", Pair(3, 0.5), np.array((3, 0.5), PAIR)),
    ],
)
def test_kernel_receives_converted_value(kernels, c_type, value, expected):
    assert pass_to_kernel(kernels, c_type, value) == expected


@pytest.mark.parametrize(
    ("c_type", "value", "error", "message"),
    [
        ("int", 2**32 + 4, OverflowError, "4294967300"),
        ("int", np.int64(2**31), OverflowError, "2147483648"),
        ("unsigned", -1, OverflowError, "-1"),
        ("unsigned long long", 2**64, OverflowError, "does not fit"),
        ("long long", 2**63, OverflowError, "does not fit"),
        pytest.param("long long", 10**5000, OverflowError, "bits", id="huge"),
        ("bool", 2, OverflowError, "bool"),
        ("float", 1e39, OverflowError, "float"),
        pytest.param("double", 10**400, OverflowError, "double", id="past-double"),
        ("__half", 65520, OverflowError, "__half"),
        ("__nv_bfloat16", 3.4e38, OverflowError, "bfloat16"),
        ("const float*", -1, OverflowError, "-1"),
        ("int", 2.5, TypeError, "float 2.5"),
        ("int", 2.0, TypeError, "Pass an integer"),
        ("int", np.float32(2), TypeError, "numpy.float32"),
        ("int", None, TypeError, "None"),
        ("int", "3", TypeError, "str"),
        ("float", 1j, TypeError, "complex"),
        ("float", [1.0], TypeError, "list"),
        ("float", driver.CUdeviceptr(4), TypeError, "CUdeviceptr"),
        ("const float*", 2.0, TypeError, "device array"),
        ("const float*", True, TypeError, "bool"),
        ("const float*", np.int32(4), TypeError, "4 bytes"),
        ("const float*", b"12345678", TypeError, "bytes"),
        ("Pair", 2.0, TypeError, "NumPy record"),
        ("Pair", np.int32(1), TypeError, "has 4 bytes"),
        ("Pair", (3.5, 0.5), TypeError, "member count"),
        ("__nv_fp8_e4m3", 1000, OverflowError, "1000"),
    ],
)
def test_invalid_value_error_names_the_argument(kernels, c_type, value, error, message):
    with pytest.raises(error, match=r"store<.*\(void\*, .*\): argument 2\b") as error_info:
        pass_to_kernel(kernels, c_type, value)
    assert message in str(error_info.value)


@given(st.sampled_from([name for name, dtype in DTYPES.items() if np.dtype(dtype).kind in "iu"]), st.data())
def test_integer_is_accepted_if_and_only_if_in_range(kernels, c_type, data):
    limits = np.iinfo(DTYPES[c_type])
    value = data.draw(st.sampled_from([limits.min, limits.max, 0])) + data.draw(st.integers(-2, 2))
    if limits.min <= value <= limits.max:
        assert pass_to_kernel(kernels, c_type, value) == value
    else:
        with pytest.raises(OverflowError):
            pass_to_kernel(kernels, c_type, value)


@given(st.sampled_from(["__half", "__nv_bfloat16"]), st.floats(-6e4, 6e4, width=32))
def test_narrow_floats_round_as_numpy_does(kernels, c_type, value):
    assert pass_to_kernel(kernels, c_type, value).tobytes() == DTYPES[c_type](np.float32(value)).tobytes()


@pytest.mark.parametrize("arguments", [(None, 1.0), (None, 1.0, 0, 0)])
@pytest.mark.parametrize("name", ["fill", "plain"])
def test_argument_count_error_shows_signature(kernels, name, arguments):
    with pytest.raises(TypeError, match=rf"{name}\(float\*, float, int\) takes 3 arguments, but got"):
        kernels[name][1, 1](*arguments)


def test_rejected_launch_has_no_side_effects(kernels, stream):
    y, config = cupola.zeros(4, np.float32), LaunchConfig(grid=1, block=4)
    with pytest.raises(TypeError):
        launch(stream, config, kernels.plain, y, 1.0, 2.5)
    assert y.numpy().tolist() == [0] * 4
    launch(stream, config, kernels.plain, y, 2, 4)
    assert y.numpy().tolist() == [2] * 4


C_LINKAGE_SOURCE = 'extern "C" __global__ void k(float* y, float a, unsigned n) { *y = a + n; }'


def test_ptx_signature_distinguishes_floats_from_integers(device):
    ptx = Program(C_LINKAGE_SOURCE, "c++", {"arch": f"compute_{device.arch}"}).compile("ptx").code
    kernel, y = ObjectCode.from_ptx(bytes(bytearray(ptx))).get_kernel("k"), cupola.zeros(1, np.float32)
    kernel[1, 1](y, np.float32(2), np.int64(3))
    assert y.numpy() == 5
    with pytest.raises(TypeError, match="argument 3"):
        kernel[1, 1](y, np.float32(2), 2.5)
    with pytest.raises(OverflowError):
        kernel[1, 1](y, np.float32(2), 2**32)


@pytest.mark.gpu
def test_external_cubin_is_checked_by_size(device):
    cubin = Program(C_LINKAGE_SOURCE, "c++", {"arch": f"sm_{device.arch}"}).compile("cubin").code
    kernel, y = ObjectCode.from_cubin(bytes(bytearray(cubin))).get_kernel("k"), cupola.zeros(1, np.float32)
    kernel[1, 1](y, np.float32(2), np.uint32(3))
    assert y.numpy() == 5
    with pytest.raises(TypeError, match=r"np\.float32"):
        kernel[1, 1](y, 2.0, np.uint32(3))
    with pytest.raises(TypeError, match="has 8 bytes"):
        kernel[1, 1](y, np.float64(2), 3)


def test_masked_scalar_is_rejected(kernels):
    with pytest.raises(TypeError, match="masked"):
        pass_to_kernel(kernels, "float", np.ma.masked)


UNTYPED_PTX = b"""
.version 8.0
.target sm_75
.address_size 64
.visible .entry store(.param .b64 output, .param .b64 value) {
    .reg .b64 %rd<2>;
    ld.param.b64 %rd0, [output];
    ld.param.b64 %rd1, [value];
    st.b64 [%rd0], %rd1;
    ret;
}
"""


def test_ambiguous_python_number_is_rejected_except_by_core_launch(stream):
    kernel, output = ObjectCode.from_ptx(UNTYPED_PTX).get_kernel("store"), cupola.zeros((), np.float64)
    for number in (2, 2.0):
        with pytest.raises(TypeError, match=r"argument 2 .*np\.int64\(value\) or np\.float64"):
            kernel[1, 1](output, number)
    for value in (np.float64(2), 0):
        kernel[1, 1](output.handle, value)
        assert output.item() == value
    launch(stream, LaunchConfig(grid=1, block=1), kernel, output, 3.0)
    assert output.item() == 3
