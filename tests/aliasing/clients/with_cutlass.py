"""nvidia-cutlass-dsl, which queries devices through the bindings and launches from its own runtime."""

import cupy
import cutlass.cute as cute
from cutlass.cute.runtime import from_dlpack


@cute.kernel
def double_kernel(values: cute.Tensor):
    index, _, _ = cute.arch.thread_idx()
    values[index] = 2 * values[index]


@cute.jit
def double_values(values: cute.Tensor):
    double_kernel(values).launch(grid=(1, 1, 1), block=(64, 1, 1))


values = cupy.arange(64, dtype=cupy.float32)
double_values(from_dlpack(values))
cupy.cuda.Device().synchronize()
assert values.tolist() == list(range(0, 128, 2))
