"""How allocations, copies, fills and exports change which memory counts as initialized."""

import numpy as np
import pytest

from cupola.bindings import _symbols
from cupola.bindings import driver as cu
from cupola.cpu.selection import uses_cpu
from tests.support.driver_api import BlockingHostFunction, get_status_name, launch, load_function, unwrap
from tests.support.driver_fixtures import *  # noqa: F403

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")

SOURCE = 'extern "C" __global__ void increment(int* y, const int* x) { *y = *x + 1; }'


@pytest.fixture
def get_initialized_words(memory, stream, monkeypatch):
    """A function that returns, for each of `count` words, whether a kernel may use its value."""
    monkeypatch.setenv("CUPOLA_CHECKS", "all")
    increment = load_function(SOURCE, "increment")

    def is_initialized(address):
        unwrap(launch(increment, stream, memory, address))
        return {"SUCCESS": 1, "LAUNCH_FAILED": 0}[get_status_name(cu.cuStreamSynchronize(stream))]

    return lambda address, count: [is_initialized(address + 4 * index) for index in range(count)]


@pytest.fixture
def block(stream):
    address = int(unwrap(cu.cuMemAllocAsync(32, stream)))
    yield address
    unwrap(cu.cuMemFreeAsync(address, stream))


def test_writes_initialize_only_their_range(get_initialized_words, block, stream):
    unwrap(cu.cuMemsetD32Async(block, 1, 1, stream))
    unwrap(cu.cuMemcpyHtoDAsync(block + 8, np.zeros(1, np.int32), 4, stream))
    unwrap(cu.cuStreamWriteValue32(stream, block + 16, 1, 0))
    assert get_initialized_words(block, 6) == [1, 0, 1, 0, 1, 0]


def test_device_copy_transfers_state(get_initialized_words, block, stream):
    unwrap(cu.cuMemsetD32Async(block, 1, 1, stream))
    unwrap(cu.cuMemcpyDtoDAsync(block + 16, block, 8, stream))
    assert get_initialized_words(block + 16, 2) == [1, 0]


def test_pinned_and_managed_memory_count_as_initialized(get_initialized_words):
    pinned, managed = int(unwrap(cu.cuMemAllocHost(4))), int(unwrap(cu.cuMemAllocManaged(4, 1)))
    assert get_initialized_words(pinned, 1) == get_initialized_words(managed, 1) == [1]
    unwrap(cu.cuMemFreeHost(pinned))
    unwrap(cu.cuMemFree(managed))


@pytest.mark.parametrize("is_exported", [False, True])
def test_reused_block_is_uninitialized_unless_exported(get_initialized_words, block, stream, is_exported):
    provider = _symbols.get_provider("driver")
    with BlockingHostFunction(stream):
        unwrap(cu.cuMemsetD8Async(block, 1, 32, stream))
        provider.mark_block_released(block, 32, int(stream))
        provider.mark_block_reused(block, 8, int(stream))
        if is_exported:
            provider.mark_initialized(block, 8)
    assert get_initialized_words(block, 2) == [is_exported] * 2
