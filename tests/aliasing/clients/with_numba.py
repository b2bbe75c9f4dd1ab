"""numba-cuda, which compiles, links, loads and launches through all three packages."""

import gc
import math

import numpy as np

# numba-cuda 0.30 imports functions that NumPy has removed, independently of cupola.
vars(np).setdefault("row_stack", np.vstack)
vars(np).setdefault("trapz", np.trapezoid)

from cuda.core import Device  # noqa: E402
from numba import cuda  # noqa: E402

assert cuda.is_available()


@cuda.jit
def block_sums(x, sums):
    tile = cuda.shared.array(64, np.float32)
    tile[cuda.threadIdx.x] = math.sqrt(x[cuda.grid(1)])
    cuda.syncthreads()
    cuda.atomic.add(sums, cuda.blockIdx.x, tile[63 - cuda.threadIdx.x])


host_array = np.arange(256, dtype=np.float32)
stream = cuda.stream()
x, sums = cuda.to_device(host_array**2, stream), cuda.to_device(np.zeros(4, np.float32), stream)
start, end = cuda.event(), cuda.event()
start.record(stream)
block_sums[4, 64, stream](x, sums)
end.record(stream)
stream.synchronize()
np.testing.assert_allclose(sums.copy_to_host(), host_array.reshape(4, 64).sum(1), rtol=1e-5)
assert start.elapsed_time(end) >= 0


@cuda.jit
def scalars(out, flag, small, large, single, double, pair):
    out[0] = flag + small + large + single + double + pair.imag


out = cuda.mapped_array(1, np.float64)
scalars[1, 1](out, True, np.int8(-2), 2**40, np.float32(0.5), 0.25, 3j)
cuda.synchronize()
assert out[0] == 2**40 + 2.75

twice = cuda.declare_device(
    "twice",
    "float32(float32)",
    link=cuda.CUSource('extern "C" __device__ int twice(float* y, float x) { *y = 2 * x; return 0; }'),
)


@cuda.jit
def double_all(x):
    i = cuda.grid(1)
    if i < len(x):
        x[i] = twice(x[i])


double_all.forall(len(x))(x)
core_stream = Device().create_stream()
cuda.synchronize()
double_all[4, 64, core_stream](x)
core_stream.sync()
np.testing.assert_array_equal(x.copy_to_host(), 4 * host_array**2)

# numba-cuda unloads its modules explicitly.
cuda.current_context().reset()
del block_sums, scalars, double_all
gc.collect()
