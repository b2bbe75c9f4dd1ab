"""Compile three kernels, launch them, check them against NumPy, and time them."""

import time
from collections.abc import Callable

import numpy as np

import cupola
from cupola.core import Device

SOURCE = """
__global__ void saxpy(float a, const float* x, float* y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

// Each block reduces 256 elements in shared memory, and adds its sum to the total.
__global__ void sum(const float* x, double* total, int n) {
    __shared__ float partial_sums[256];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    partial_sums[threadIdx.x] = i < n ? x[i] : 0;
    __syncthreads();
    for (int stride = 128; stride > 0; stride /= 2) {
        if (threadIdx.x < stride) partial_sums[threadIdx.x] += partial_sums[threadIdx.x + stride];
        __syncthreads();
    }
    if (threadIdx.x == 0) atomicAdd(total, (double)partial_sums[0]);
}

// c = a @ b, through tiles in shared memory. n must be a multiple of 16.
__global__ void matmul(const float* a, const float* b, float* c, int n) {
    __shared__ float a_tile[16][16], b_tile[16][16];
    int row = blockIdx.y * 16 + threadIdx.y, column = blockIdx.x * 16 + threadIdx.x;
    float dot = 0;
    for (int start = 0; start < n; start += 16) {
        a_tile[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
        b_tile[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
        __syncthreads();
        for (int k = 0; k < 16; k++) dot += a_tile[threadIdx.y][k] * b_tile[k][threadIdx.x];
        __syncthreads();
    }
    c[row * n + column] = dot;
}
"""


def check_and_time(
    title: str, launch: Callable[[], None], output: cupola.Array, expected: np.ndarray
) -> None:
    """Launch once and check the output, then time a second launch."""
    launch()
    result = output.numpy()
    np.testing.assert_allclose(result, expected, rtol=1e-5)
    start_time = time.perf_counter()
    launch()
    Device().sync()
    milliseconds = (time.perf_counter() - start_time) * 1e3
    first_values = np.array2string(result.ravel()[:3], precision=3)
    print(f"{title:<28}{milliseconds:8.3f} ms   matches NumPy: {first_values}")


Device().set_current()
print(f"Running on {Device().name}")
start_time = time.perf_counter()
kernels = cupola.compile(SOURCE)
print(f"{'compile':<28}{(time.perf_counter() - start_time) * 1e3:8.3f} ms")

rng = np.random.default_rng(0)
n, width = 1_000_000, 256
block_count = (n + 255) // 256
x_host, y_host = rng.random((2, n), np.float32)
a_host, b_host = rng.random((2, width, width), np.float32)
x, y, a, b = map(cupola.to_device, (x_host, y_host, a_host, b_host))
total, c = cupola.zeros(1, np.float64), cupola.empty((width, width), np.float32)

check_and_time(
    "saxpy of a million floats", lambda: kernels.saxpy[block_count, 256](2.0, x, y, n), y, y_host + 2 * x_host
)
check_and_time(
    "sum of a million floats",
    lambda: kernels.sum[block_count, 256](x, total, n),
    total,
    x_host.sum(dtype=float),
)
tile_grid = (width // 16, width // 16)
check_and_time(
    "256 x 256 matrix product",
    lambda: kernels.matmul[tile_grid, (16, 16)](a, b, c, width),
    c,
    a_host @ b_host,
)

print("\nLaunches are checked. With a float64 array in place of x:")
try:
    kernels.saxpy[block_count, 256](2.0, cupola.zeros(n, np.float64), y, n)
except TypeError as error:
    print(f"TypeError: {error}")
else:
    raise SystemExit("the launch should have been rejected")
