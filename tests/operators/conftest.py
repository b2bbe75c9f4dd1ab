"""Operators that the tests of every framework share."""

from types import SimpleNamespace

import numpy as np
import pytest

import cupola

SOURCE = """
struct Pair { const float* source; float* destination; };
#define FOR_EACH(i, n) for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)

__global__ void multiply(float* x, float* y, const float* bias, float* z, float scale, int n) {
    FOR_EACH(i, n) z[i] = scale * x[i] * y[i] + (bias ? bias[i] : 0.0f);
}
__global__ void scale_in_place(const float* x, float scale, int n) {
    FOR_EACH(i, n) const_cast<float*>(x)[i] *= scale;
}
__global__ void accumulate(const float* x, double* total, int n) {
    FOR_EACH(i, n) atomicAdd(total, (double)x[i]);
}
__global__ void narrow(const double* total, float* y, int* sign) { *y = *total; *sign = *total > 0; }
__global__ void broadcast(const float* value, float* y, int n) { FOR_EACH(i, n) y[i] = *value; }
__global__ void copy_pair(Pair pair, int n) { FOR_EACH(i, n) pair.destination[i] = pair.source[i]; }
"""


@pytest.fixture(scope="session")
def kernels():
    return cupola.compile(SOURCE)


@pytest.fixture(scope="session")
def operators(kernels):
    @cupola.custom_op
    def multiply(x, y, bias=None, scale=1.0):
        z = cupola.empty_like(x)
        kernels.multiply[(x.size + 31) // 32, 32](x, y, bias, z, scale, x.size)
        return z

    @multiply.register_backward
    def multiply_backward(inputs, output, output_gradient):
        x, y, _, scale = inputs
        return (
            multiply(output_gradient, y, scale=scale),
            multiply(output_gradient, x, scale=scale),
            output_gradient,
        )

    @cupola.custom_op
    def total(x, *, start=0.0):
        accumulator = cupola.full(1, start, np.float64)
        result, sign = cupola.empty((), np.float32), cupola.empty(1, np.int32)
        kernels.accumulate[1, 32](x, accumulator, x.size)
        kernels.narrow[1, 1](accumulator, result, sign)
        return {"total": result, "sign": sign}

    @total.register_backward
    def total_backward(inputs, output, output_gradient):
        assert output_gradient["sign"] is None
        gradient = cupola.empty_like(inputs[0])
        kernels.broadcast[1, 32](output_gradient["total"], gradient, gradient.size)
        return gradient

    @cupola.custom_op
    def scale_in_place(x, scale):
        kernels.scale_in_place[1, 32](x, scale, x.size)
        return x

    @cupola.custom_op
    def swap_rows(x):
        y = cupola.empty_like(x)
        for row in range(2):
            kernels.multiply[1, 32](
                x[row], cupola.full(x.shape[1], 1, x.dtype), None, y[1 - row], 1, x.shape[1]
            )
        return y.reshape(-1)

    @cupola.custom_op
    def value_dependent(x):
        return cupola.zeros(int(x[0].item()), np.float32)

    return SimpleNamespace(**{name: value for name, value in locals().items() if name != "kernels"})
