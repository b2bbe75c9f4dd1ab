"""Two bugs that a GPU does not report: the launch rejects one, and the CPU device detects the other."""

import os

import numpy as np

import cupola
from cupola.core import CUDAError

# The device is selected at the first CUDA call. From a shell: CUPOLA_DEVICE=cpu python program.py
os.environ["CUPOLA_DEVICE"] = "cpu"

kernels = cupola.compile("""
__global__ void compute_differences(const float* x, float* differences, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) differences[i] = x[i + 1] - x[i];  // The last thread reads past the end of x.
}""")
n = 1000
x, differences = cupola.to_device(np.arange(n, dtype=np.float32)), cupola.zeros(n, np.float32)

try:
    kernels.compute_differences[8, 128](x, differences)
except TypeError as error:
    print(f"An argument is missing:\n  {error}\n")
else:
    raise SystemExit("the launch should have been rejected")

kernels.compute_differences[8, 128](x, differences, n)
try:
    differences.numpy()
except CUDAError as error:
    print(f"The kernel is off by one:\n  {error}")
else:
    raise SystemExit("the read should have been detected")
