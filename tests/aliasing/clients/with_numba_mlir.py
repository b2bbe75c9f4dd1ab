"""numba-cuda-mlir, which compiles and links through the bindings and launches from its own C++ code."""

import numpy as np
from numba_cuda_mlir import cuda


@cuda.jit
def add_scaled(x, y, factor):
    index = cuda.grid(1)
    if index < x.size:
        y[index] += factor * x[index]


host_values = np.arange(1000, dtype=np.float32)
x, y = cuda.to_device(host_values), cuda.to_device(host_values)
add_scaled[4, 256](x, y, np.float32(2))
np.testing.assert_array_equal(y.copy_to_host(), 3 * host_values)
