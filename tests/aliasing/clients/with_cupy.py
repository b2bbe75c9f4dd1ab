"""CuPy, which locates NVRTC, its headers and the math libraries through the pathfinder."""

import cupy
import numpy as np

host_array = np.random.default_rng(0).random((32, 32)) + 32 * np.eye(32)
x = cupy.asarray(host_array)
np.testing.assert_allclose((x @ x + 1).sum(0).get(), (host_array @ host_array + 1).sum(0))
np.testing.assert_allclose(cupy.fft.fft(x).get(), np.fft.fft(host_array), atol=1e-9)
np.testing.assert_allclose(cupy.linalg.inv(x).get(), np.linalg.inv(host_array), atol=1e-9)
assert 0.4 < cupy.random.rand(10_000).mean() < 0.6

source = '#include <cuda_fp16.h>\nextern "C" __global__ void fill(half* x) { x[threadIdx.x] = 1.5f; }'
halves = cupy.zeros(32, np.float16)
cupy.RawKernel(source, "fill")((1,), (32,), (halves,))
assert halves.sum() == 48
cupy.show_config()
