"""Which thread receives a fault, and how the outputs of a failed kernel are poisoned."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cupola.bindings import _symbols
from cupola.bindings import driver as cu
from cupola.bindings.checked import driver as checked
from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu
from tests.support.driver_api import (
    BlockingHostFunction,
    download,
    get_status_name,
    launch,
    load_function,
    unwrap,
)
from tests.support.driver_fixtures import *  # noqa: F403

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")

LEGACY = 1
STORE_SOURCE = 'extern "C" __global__ void store(int* y, const int* x, long long i) { y[i] = *x + 1; }'


@pytest.fixture
def provider():
    return _symbols.get_provider("driver")


@pytest.fixture
def store():
    return load_function(STORE_SOURCE, "store")


@pytest.fixture
def allocate():
    """A function that allocates two zero integers."""
    addresses = []

    def allocate_zeros():
        addresses.append(int(unwrap(cu.cuMemAlloc(8))))
        unwrap(cu.cuMemsetD32(addresses[-1], 0, 2))
        return addresses[-1]

    yield allocate_zeros
    for address in addresses:
        unwrap(cu.cuMemFree(address))


@pytest.fixture
def call_on_other_thread(context):
    """A function that makes a call on a second thread, which stays alive."""
    with ThreadPoolExecutor(1, initializer=cu.cuCtxSetCurrent, initargs=(context,)) as executor:
        yield lambda function, *arguments: executor.submit(function, *arguments).result()


def is_readable(address, count=1):
    return get_status_name(cu.cuMemcpyDtoH(np.zeros(count, np.int32), address, 4 * count)) == "SUCCESS"


def test_fault_is_delivered_to_launching_thread_only(store, allocate, call_on_other_thread):
    output, unrelated = allocate(), allocate()
    unwrap(launch(store, LEGACY, output, unrelated, 2))
    assert call_on_other_thread(download, unrelated) == [0]
    assert get_status_name(call_on_other_thread(cu.cuCtxSynchronize)) == "SUCCESS"
    assert not call_on_other_thread(is_readable, output)
    assert get_status_name(cu.cuCtxSynchronize()) == "ILLEGAL_ADDRESS"


def test_waiting_on_explicit_stream_receives_its_fault(
    store, memory, stream, other_stream, call_on_other_thread
):
    unwrap(call_on_other_thread(launch, store, stream, memory, memory, -1))
    assert get_status_name(cu.cuStreamSynchronize(other_stream)) == "SUCCESS"
    assert get_status_name(cu.cuStreamSynchronize(stream)) == "ILLEGAL_ADDRESS"
    assert get_status_name(call_on_other_thread(cu.cuCtxSynchronize)) == "SUCCESS"


def test_raise_pending_faults_collects_faults_of_all_threads(provider, store, memory, call_on_other_thread):
    unwrap(call_on_other_thread(launch, store, LEGACY, memory, memory, -1))
    with pytest.raises(CUDAError, match="store"):
        provider.raise_pending_faults()
    provider.raise_pending_faults()


def test_report_names_python_launch_line(store, memory):
    unwrap(launch(store, LEGACY, memory, memory, -1))
    with pytest.raises(CUDAError, match=r"launched at .*driver_api\.py:\d+: return cu\.cuLaunchKernel\("):
        checked.cuCtxSynchronize()


def test_output_of_failed_kernel_is_unreadable_until_overwritten(provider, store, allocate):
    output, source = allocate(), allocate()
    unwrap(launch(store, LEGACY, output, source, 2))
    assert get_status_name(cu.cuCtxSynchronize()) == "ILLEGAL_ADDRESS"
    with pytest.raises(CUDAError, match=r"(?s)incomplete.*out-of-bounds.*store"):
        checked.cuMemcpyDtoH(np.zeros(1, np.int32), output, 4)
    with pytest.raises(CUDAError, match="incomplete"):
        provider.raise_if_faulted(output, 4)
    assert download(source) == [0]
    unwrap(cu.cuMemsetD32(output, 7, 1))
    assert (download(output), is_readable(output, 2)) == ([7], False)
    unwrap(launch(store, LEGACY, output, source, 1))
    assert download(output, 2) == [7, 1]


def test_incomplete_data_propagates_through_kernels_and_copies(store, allocate):
    failed, computed, copied = allocate(), allocate(), allocate()
    unwrap(launch(store, LEGACY, failed, copied, 2))
    unwrap(launch(store, LEGACY, computed, failed, 0))
    unwrap(cu.cuMemcpyDtoD(copied, computed, 4))
    assert get_status_name(cu.cuCtxSynchronize()) == "ILLEGAL_ADDRESS"
    assert [is_readable(address) for address in (failed, computed, copied, copied + 4)] == [False] * 3 + [
        True
    ]


def test_cancelled_kernel_has_unreadable_output(provider, store, allocate, stream):
    output, source = allocate(), allocate()
    with BlockingHostFunction(stream):
        unwrap(launch(store, stream, output, source, 0))
        try:
            raise KeyboardInterrupt
        except KeyboardInterrupt:
            provider.cancel_kernels()
    unwrap(cu.cuStreamSynchronize(stream))
    with pytest.raises(CUDAError, match="cancelled by KeyboardInterrupt"):
        checked.cuMemcpyDtoH(np.zeros(1, np.int32), output, 4)


def test_cached_block_is_inaccessible_until_reused(provider, store, memory, stream):
    def store_at(index):
        unwrap(launch(store, stream, block, memory, index))
        return get_status_name(cu.cuStreamSynchronize(stream))

    block = int(unwrap(cu.cuMemAllocAsync(512, stream)))
    with BlockingHostFunction(stream):
        unwrap(launch(store, stream, block, memory, 100))
        provider.mark_block_released(block, 512, int(stream))
    unwrap(cu.cuStreamSynchronize(stream))
    assert store_at(0) == "ILLEGAL_ADDRESS"
    provider.mark_block_reused(block, 8, int(stream))
    assert (store_at(1), download(block + 4), store_at(2)) == ("SUCCESS", [1], "ILLEGAL_ADDRESS")
    unwrap(cu.cuMemFreeAsync(block, stream))


def test_block_reused_on_other_stream_ignores_pending_release(provider, store, memory, stream, other_stream):
    block = int(unwrap(cu.cuMemAllocAsync(512, stream)))
    provider.mark_block_reused(block, 4, int(stream))
    with BlockingHostFunction(stream):
        provider.mark_block_released(block, 4, int(stream))
        provider.mark_block_reused(block, 8, int(other_stream))
    unwrap(cu.cuStreamSynchronize(stream))
    unwrap(launch(store, other_stream, block, memory, 1))
    unwrap(cu.cuStreamSynchronize(other_stream))
    assert download(block + 4) == [1]
    unwrap(cu.cuMemFreeAsync(block, other_stream))


@pytest.mark.parametrize(
    ("ending", "expected_status"), [("", 1), ("sys.exit(3)", 3), ("cu.cuCtxSynchronize()", 0)]
)
def test_uncollected_fault_is_reported_at_exit(run_script, ending, expected_status):
    script = f"""
unwrap(launch(load_function({STORE_SOURCE!r}, "store"), 0, 0, 0, 0))
print("finished")
{ending}
"""
    result = run_script(script)
    assert (result.stdout, result.returncode) == ("finished\n", expected_status)
    assert ("null pointer" in result.stderr) == bool(expected_status)
