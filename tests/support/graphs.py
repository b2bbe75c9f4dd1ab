"""Fixtures for the graph tests. They use only NVIDIA's API."""

import ctypes
import gc
import time
from types import SimpleNamespace

import numpy as np
import pytest

from cupola.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch

ONE_THREAD = LaunchConfig(grid=1, block=1)
HostFunctionType = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_live_cells = []

SOURCE = """
extern "C" {
__device__ void cudaGraphSetConditional(unsigned long long handle, unsigned value);
__global__ void do_nothing() {}
__global__ void add(int* cell, int amount) { atomicAdd(cell, amount); }
__global__ void append_digit(int* cell, int last) { *cell = *cell * 10 + last; }
__global__ void copy(const int* from, int* to) { *to = *from; }
__global__ void set_condition(unsigned long long condition, const int* cell) {
    cudaGraphSetConditional(condition, *cell);
}
}
"""


@pytest.fixture(scope="session")
def kernels():
    """`append_digit` appends a decimal digit, so the result shows the order in which nodes ran."""
    device = Device(0)
    device.set_current()
    code = Program(SOURCE, "c++", ProgramOptions(arch=f"sm_{device.arch}")).compile("cubin")
    loaded_kernels = SimpleNamespace(
        **{
            name: code.get_kernel(name)
            for name in ["do_nothing", "add", "append_digit", "copy", "set_condition"]
        }
    )
    # A GPU waits for all streams when it loads a kernel, so load each before a test blocks a stream.
    cell, stream = PinnedIntegers(), device.create_stream()
    launch(stream, ONE_THREAD, loaded_kernels.do_nothing)
    launch(stream, ONE_THREAD, loaded_kernels.add, cell.buffer, 0)
    launch(stream, ONE_THREAD, loaded_kernels.append_digit, cell.buffer, 0)
    launch(stream, ONE_THREAD, loaded_kernels.copy, cell.buffer, cell.buffer)
    stream.sync()
    return loaded_kernels


class PinnedIntegers:
    """Sixteen integers in pinned memory. `value` is the first."""

    def __init__(self, value=0):
        self.buffer = LegacyPinnedMemoryResource().allocate(64)
        self.address = int(self.buffer.handle)
        self.values = np.ctypeslib.as_array((ctypes.c_int32 * 16).from_address(self.address))
        self.values[:] = value
        # A free would synchronize the device, possibly while a test blocks a stream.
        _live_cells.append(self)

    @property
    def value(self):
        return int(self.values[0])


@pytest.fixture
def cell(device):
    return PinnedIntegers()


class WeakReferenceTarget:
    """An object that supports weak references, and is also a callback."""

    def __call__(self):
        pass


def launch_and_sync(graph, stream, times=1):
    for _ in range(times):
        graph.launch(stream)
    stream.sync()


def wait_until_released(reference, stream):
    """Return whether `reference` is cleared soon. The driver releases a graph's objects on its own thread."""
    for attempt in range(50):
        stream.sync()
        if reference() is None:
            return True
        time.sleep(0.01)
        if attempt == 10:
            gc.collect()
    return False
