import pytest

import cupola
from cupola.core.submission.batching._work_queue import get_graph_cache

SOURCE = """
__global__ void append_digit(unsigned* target, unsigned digit) { *target = *target * 10 + digit; }
__global__ void mix(const unsigned* source, unsigned* target, unsigned value, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) target[i] = source[i] * 31 + value;
}
__global__ void copy_at(const unsigned* source, int index, unsigned* target) { *target = source[index]; }
__global__ void copy_from_address(size_t address, unsigned* target) { *target = *(unsigned*)address; }
__global__ void store_to_address(size_t address, unsigned value) { *(unsigned*)address = value; }
__device__ unsigned total;
__global__ void add_to_total(const unsigned* source) { total += *source; }
"""


@pytest.fixture(scope="session")
def compiled_kernels():
    return cupola.compile(SOURCE)


@pytest.fixture
def kernels(compiled_kernels, device):
    """The kernels, after a first launch in a block, which is never deferred."""
    scratch = cupola.zeros(1, "u4")
    with cupola.batch():
        compiled_kernels.append_digit[1, 1](scratch, 0)
        compiled_kernels.mix[1, 1](scratch, scratch, 0, 1)
        compiled_kernels.copy_at[1, 1](scratch, 0, scratch)
    device.sync()
    return compiled_kernels


@pytest.fixture
def graph_cache(kernels):
    """The emptied cache of graphs."""
    get_graph_cache().clear()
    return get_graph_cache()
