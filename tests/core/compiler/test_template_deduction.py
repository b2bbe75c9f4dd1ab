"""Kernel templates deduce their type arguments from the arguments of a launch."""

import pickle

import numpy as np
import pytest

import cupola
from cupola.core import LaunchConfig, launch
from cupola.core.compiler.reflection._template_parameters import parse_template_head

SOURCE = """
#define RESTRICT __restrict__
template <class T> __global__ void scale(const T* RESTRICT x, T* y, T factor) { *y = *x * factor; }
namespace ops {
template <typename To, int OFFSET = (2 > 1), typename From = int>
__global__ void __launch_bounds__(32) convert(To out[], From const* in) { *out = *in + OFFSET; }
}
template <int N, class T> __global__ void fill(T* y) { *y = N; }
template <class Output, class Value> __global__ void store(Output out, Value value) { *out = value; }
template <int N> __global__ void constant(int* out) { *out = N; }"""


@pytest.fixture(scope="module")
def kernels():
    return cupola.compile(SOURCE)


def create_array(value, dtype):
    return cupola.to_device(np.array([value], dtype))


def test_each_dtype_selects_its_instance(kernels, compiler_runs):
    cases = [(np.float32, 1.5, 4.5), (np.float64, 0.1, 0.1 * 3), (np.int8, -4, -12), (np.float16, 0.5, 1.5)]
    for repetition in range(2):
        compiler_runs.clear()
        for dtype, value, expected in cases:
            y = create_array(0, dtype)
            kernels.scale[1, 1](create_array(value, dtype), y, 3)
            assert y.numpy()[0] == expected
        assert not (repetition and compiler_runs)


def test_signedness_selects_the_instance(kernels):
    output = create_array(0, np.float64)
    for dtype, expected in ((np.int32, -1), (np.uint32, 2**32 - 1)):
        kernels.convert[1, 1](output, cupola.to_device(np.array([-2], np.int32).view(dtype)))
        assert output.numpy()[0] == expected


def test_explicit_leading_arguments_and_core_launch(kernels, stream):
    y = create_array(0, np.int16)
    launch(stream, LaunchConfig(grid=1, block=1), pickle.loads(pickle.dumps(kernels["fill<7>"])), y)
    assert y.numpy()[0] == 7


def test_parameter_by_value_takes_an_array_or_a_numpy_scalar(kernels):
    output = create_array(0, np.float64)
    kernels.store[1, 1](output, np.float32(0.1))
    assert output.numpy()[0] == np.float32(0.1)
    with pytest.raises(TypeError, match="cannot deduce Value from argument 2, which has type float"):
        kernels.store[1, 1](output, 0.1)


def test_deduction_errors(kernels):
    x = create_array(1, np.float32)
    with pytest.raises(TypeError, match="float64"):
        kernels.scale[1, 1](x, create_array(0, np.float64), 1)
    with pytest.raises(TypeError, match="at least 2 arguments, but got 1"):
        kernels.convert[1, 1](x)
    with pytest.raises(TypeError, match=r"cannot deduce T from argument 1.*kernels\['fill<\.\.\.>'\]"):
        kernels["fill<1>"][1, 1](cupola.zeros(1, "i4,f4"))
    with pytest.raises(AttributeError, match=r"cannot be deduced.*constant<\.\.\.>"):
        _ = kernels.constant


def test_listed_instance_is_used_without_compiling(compiler_runs):
    kernels = cupola.compile(SOURCE, names=["scale<__half>"])
    compiler_runs.clear()
    kernels.scale[1, 1](create_array(1, np.float16), create_array(0, np.float16), 1)
    assert not compiler_runs


@pytest.mark.parametrize(
    ("head", "expected_indices"),
    [
        ("template <class T> __global__ void k(T** a, Box<T>* b, T& c)", [None]),
        (
            "template <class T, class U = Pair<T, int>> __global__ void k(T a, volatile T *const b, U)",
            [1, 2],
        ),
        ("template <unsigned N, class... Rest> __global__ void k(int N, Rest... rest)", [None, None]),
    ],
)
def test_only_plain_pointers_and_values_are_deduced(head, expected_indices):
    assert [parameter.argument_index for parameter in parse_template_head(head)] == expected_indices


@pytest.mark.parametrize("host_code", ["", "#include <vector>\nint main() {}"])
def test_int64_selects_the_specialization_for_int64_t(host_code):
    kernels = cupola.compile(f"""#include <cstdint>\n{host_code}
        template <class T> __global__ void mark(T* y) {{ *y = 1; }}
        template <> __global__ void mark<int64_t>(int64_t* y) {{ *y = 2; }}""")
    y = create_array(0, np.int64)
    kernels.mark[1, 1](y)
    assert y.item() == 2


def test_int64_is_ambiguous_only_if_long_and_long_long_differ():
    kernels = cupola.compile("""
        template <class T> __global__ void same(T* y, long count) { assert(count); *y = count; }
        template <class T> __global__ void mark(T* y) { *y = 1; }
        template <> __global__ void mark<long>(long* y) { *y = 2; }""")
    y = create_array(0, np.int64)
    kernels.same[1, 1](y, 5)
    assert y.item() == 5
    with pytest.raises(TypeError, match="long and long long differ"):
        kernels.mark[1, 1](y)
