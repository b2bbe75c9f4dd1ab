"""Partition an integral across all devices. With no GPU, CUPOLA_CPU_DEVICES=4 provides four."""

import math

import numpy as np

import cupola
from cupola.core import Device

SOURCE = """
// The midpoint rule for 4 / (1 + x * x), with one strip for each thread.
__global__ void integrate(double start, double width, double* area) {
    double x = start + (blockIdx.x * blockDim.x + threadIdx.x + 0.5) * width;
    double strip_area = 4 / (1 + x * x) * width;
    for (int offset = 16; offset > 0; offset /= 2) strip_area += __shfl_down_sync(~0u, strip_area, offset);
    if (threadIdx.x % 32 == 0) atomicAdd(area, strip_area);
}"""
BLOCK_COUNT, BLOCK_SIZE = 1024, 256

devices = Device.get_all_devices()
interval = 1 / len(devices)
areas = []
for index, device in enumerate(devices):
    # Compilation, allocation and launches use the current device. No launch blocks the host.
    device.set_current()
    areas.append(cupola.zeros(1, np.float64))
    cupola.compile(SOURCE).integrate[BLOCK_COUNT, BLOCK_SIZE](
        index * interval, interval / (BLOCK_COUNT * BLOCK_SIZE), areas[-1]
    )

partial_sums = [area.numpy()[0] for area in areas]
for device, partial_sum in zip(devices, partial_sums, strict=True):
    print(f"device {device.device_id} ({device.name}): {partial_sum:.10f}")
assert math.isclose(sum(partial_sums), math.pi, rel_tol=1e-11)
print(f"Their sum is pi: {sum(partial_sums):.10f}")
