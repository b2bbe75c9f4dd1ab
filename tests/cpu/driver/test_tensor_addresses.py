"""Addresses of PyTorch CPU tensors that a kernel receives without the tensor."""

import numpy as np
import pytest

from cupola.bindings import driver as cu
from cupola.cpu.selection import uses_cpu
from tests.support.driver_api import download, get_status_name, launch, load_function, unwrap
from tests.support.driver_fixtures import *  # noqa: F403

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")

SOURCE = """
extern "C" __global__ void read_at(int* y, const int* x, long long index) { *y = x[index]; }
extern "C" __global__ void read_row(int* y, const int* const* rows) { *y = rows[0][1]; }
"""


@pytest.fixture
def tensor():
    torch = pytest.importorskip("torch")
    return torch.tensor([4, 5], dtype=torch.int32)


def test_integer_address_has_bounds_of_storage(tensor, memory):
    read_at = load_function(SOURCE, "read_at")
    unwrap(launch(read_at, 0, memory, tensor.data_ptr(), 1))
    assert download(memory) == [5]
    unwrap(launch(read_at, 0, memory, tensor.data_ptr(), 2))
    assert get_status_name(cu.cuCtxSynchronize()) == "ILLEGAL_ADDRESS"


def test_address_in_device_table(tensor, memory):
    unwrap(cu.cuMemcpyHtoD(memory + 8, np.array([tensor.data_ptr()], np.uint64), 8))
    unwrap(launch(load_function(SOURCE, "read_row"), 0, memory, memory + 8))
    assert download(memory) == [5]


def test_out_of_bounds_access_that_hits_tensor_faults(tensor, memory):
    index = (tensor.data_ptr() - memory) // 4 % 2**64
    unwrap(launch(load_function(SOURCE, "read_at"), 0, memory, memory, index))
    assert get_status_name(cu.cuCtxSynchronize()) == "ILLEGAL_ADDRESS"
