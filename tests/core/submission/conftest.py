import pytest

import cupola
from cupola.bindings.checked import driver

SOURCE = """
__global__ void store(int* target, int value) { *target = value; }
__global__ void increment(int* target) { *target += 1; }
__global__ void copy(const int* source, int* target) { *target = *source; }
__global__ void copy_without_const(int* source, int* target) { *target = *source; }
__global__ void store_through_cast(const int* target, int value) { *(int*)target = value; }
"""


@pytest.fixture(scope="session")
def compiled_kernels():
    return cupola.compile(SOURCE)


@pytest.fixture
def kernels(compiled_kernels, device):
    """The kernels, each launched once: a GPU synchronizes the context when it loads one."""
    scratch = cupola.zeros(1, "i4")
    for kernel in (compiled_kernels.store, compiled_kernels.store_through_cast):
        kernel[1, 1](scratch, 0)
    for kernel in (compiled_kernels.copy, compiled_kernels.copy_without_const):
        kernel[1, 1](scratch, scratch)
    compiled_kernels.increment[1, 1](scratch)
    device.sync()
    return compiled_kernels


@pytest.fixture
def raw_stream(device):
    """The handle of a non-blocking stream that cupola did not create."""
    handle = int(driver.cuStreamCreate(1))
    yield handle
    driver.cuStreamDestroy(handle)
