"""Errors that the CPU device reports where a GPU has undefined behaviour or more features."""

import gc
import mmap

import numpy as np
import pytest

from cupola.bindings import _symbols
from cupola.bindings import driver as cu
from cupola.bindings.checked import driver as checked
from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu
from tests.support.driver_api import (
    BlockingHostFunction,
    compile_image,
    create_host_function,
    create_location,
    create_struct,
    download,
    get_status_name,
    launch,
    unwrap,
)
from tests.support.driver_fixtures import *  # noqa: F403

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")


def test_fault_is_reported_once_with_source_line(stream, append, memory):
    with BlockingHostFunction(stream):
        unwrap(launch(append, stream, memory + 1024, 1))
    with pytest.raises(CUDAError, match=r"(?s)ILLEGAL_ADDRESS.*append.*test\.cu(:|, line )1\b"):
        checked.cuStreamSynchronize(stream)
    unwrap(launch(append, stream, memory, 1))
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [1]


def test_query_and_free_do_not_consume_fault(append, memory):
    unwrap(launch(append, 0, memory + 1, 1))
    unwrap(cu.cuMemFree(unwrap(cu.cuMemAlloc(4))))
    assert get_status_name(cu.cuStreamQuery(0)) == "MISALIGNED_ADDRESS"
    (status,) = cu.cuMemcpyDtoH(np.zeros(1), memory, 4)
    assert b"append" in unwrap(cu.cuGetErrorString(status))


@pytest.mark.parametrize("operation", ["kernel", "fill"])
def test_free_before_work_on_other_stream_faults(stream, other_stream, append, operation):
    address = unwrap(cu.cuMemAllocAsync(4, stream))
    with BlockingHostFunction(other_stream):
        unwrap(
            launch(append, other_stream, address, 1)
            if operation == "kernel"
            else cu.cuMemsetD8Async(address, 0, 4, other_stream)
        )
        unwrap(cu.cuMemFreeAsync(address, stream))
        unwrap(cu.cuStreamSynchronize(stream))
    with pytest.raises(CUDAError, match=r"(?s)ILLEGAL_ADDRESS.*free"):
        checked.cuCtxSynchronize()


def test_invalid_copy_names_allocation(memory):
    freed = checked.cuMemAlloc(100)
    checked.cuMemFree(freed)
    with pytest.raises(CUDAError, match=r"allocation of 100 bytes .* has been freed"):
        checked.cuMemcpy(memory, freed, 4)
    with pytest.raises(
        CUDAError, match="8 bytes at offset 1,020 do not fit in the device allocation of 1,024"
    ):
        checked.cuMemcpy(memory, memory + 1020, 8)


def test_host_range_applies_to_one_launch(append):
    array, provider = np.array([4], np.int32), _symbols.get_provider("driver")
    for writable, status in ((True, "SUCCESS"), (None, "ILLEGAL_ADDRESS"), (False, "ILLEGAL_ADDRESS")):
        if writable is not None:
            provider.register_host_range(array.ctypes.data, array.nbytes, writable)
        unwrap(launch(append, 0, array.ctypes.data, 2))
        assert (get_status_name(cu.cuCtxSynchronize()), array[0]) == (status, 42)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: checked.cuTexRefCreate(), "NOT_SUPPORTED.*texture and surface references"),
        (lambda: checked.cuEventCreate(6), "NOT_SUPPORTED.*between processes"),
        (lambda: checked.cuCtxAttach(0), "NOT_SUPPORTED.*support cuCtxAttach"),
        (
            lambda: checked.cuModuleLoadData(compile_image("", architecture="sm_90")),
            "NO_BINARY.*compiled elsewhere",
        ),
        (lambda: checked.cuModuleLoadData(b"\x50\xed\x55\xba\1\0"), "NO_BINARY.*fatbin"),
        (lambda: checked.cuStreamSynchronize(0xBAD0), "INVALID_HANDLE.*stream handle 0xbad0"),
    ],
)
def test_error_message_names_cause(call, message):
    with pytest.raises(CUDAError, match=message):
        call()


def test_every_driver_function_has_address():
    assert all(
        _symbols.get_function_address("driver", name) for name in _symbols.get_table("driver").FUNCTIONS
    )


def test_host_function_cannot_call_driver(context, stream):
    address, statuses = unwrap(cu.cuMemAlloc(4)), []

    def call_driver(_):
        statuses.extend(
            [get_status_name(cu.cuMemFree(address)), get_status_name(cu.cuStreamSynchronize(stream))]
        )

    unwrap(cu.cuLaunchHostFunc(stream, create_host_function(call_driver), 0))
    unwrap(cu.cuStreamSynchronize(stream))
    assert statuses == ["NOT_PERMITTED"] * 2
    unwrap(cu.cuMemFree(address))


def test_finalizers_can_call_driver_during_other_calls(stream, append, memory):
    statuses = []

    class CyclicOwner:
        def __init__(self):
            self.cycle, self.address = self, unwrap(cu.cuMemAllocAsync(64, stream))

        def __del__(self):
            statuses.append(get_status_name(cu.cuMemFreeAsync(self.address, stream)))

    thresholds = gc.get_threshold()
    gc.set_threshold(1, 1, 1000)
    try:
        for _ in range(300):
            CyclicOwner()
            unwrap(launch(append, stream, memory, 0))
            unwrap(cu.cuStreamSynchronize(stream))
    finally:
        gc.set_threshold(*thresholds)
    gc.collect()
    assert statuses == ["SUCCESS"] * 300


def test_freed_memory_is_unmapped():
    def measure_virtual_bytes(count):
        for _ in range(count):
            unwrap(cu.cuMemFree(unwrap(cu.cuMemAlloc(1 << 20))))
        with open("/proc/self/statm") as statistics:
            return int(statistics.read().split()[0]) * mmap.PAGESIZE

    free = unwrap(cu.cuMemGetInfo())[0]
    before = measure_virtual_bytes(1100)
    assert measure_virtual_bytes(1100) - before < 256 << 20
    assert unwrap(cu.cuMemGetInfo())[0] >= free


def test_read_only_pages_reject_driver_writes():
    pages = np.frombuffer(mmap.mmap(-1, 4096, prot=mmap.PROT_READ), np.uint8)
    assert get_status_name(cu.cuMemHostRegister(pages.ctypes.data, 4096, 0)) == "INVALID_VALUE"
    unwrap(cu.cuMemHostRegister(pages.ctypes.data, 4096, cu.CU_MEMHOSTREGISTER_READ_ONLY))
    assert get_status_name(cu.cuMemsetD8(pages.ctypes.data, 1, 1)) == "INVALID_VALUE"
    unwrap(cu.cuMemHostUnregister(pages.ctypes.data))


def test_increasing_sizes_do_not_accumulate_in_pool(stream):
    pool = unwrap(
        cu.cuMemPoolCreate(create_struct(cu.CUmemPoolProps, allocType=1, location=create_location("DEVICE")))
    )
    for megabytes in range(1, 201):
        unwrap(cu.cuMemFreeAsync(unwrap(cu.cuMemAllocFromPoolAsync(megabytes << 20, pool, stream)), stream))
    reserved = unwrap(
        cu.cuMemPoolGetAttribute(pool, cu.CUmemPool_attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH)
    )
    unwrap(cu.cuMemPoolDestroy(pool))
    assert int(reserved) < 700 << 20


def test_destroyed_stream_handle_is_invalid():
    stream = unwrap(cu.cuStreamCreate(1))
    unwrap(cu.cuStreamDestroy(stream))
    assert get_status_name(cu.cuStreamQuery(stream)) == "INVALID_HANDLE"


def test_missing_graph_edge_changes_result(stream, other_stream, append, memory):
    event = unwrap(cu.cuEventCreate(2))
    unwrap(cu.cuStreamBeginCapture(stream, 0))
    unwrap(cu.cuEventRecord(event, stream))
    unwrap(cu.cuStreamWaitEvent(other_stream, event, 0))
    unwrap(launch(append, stream, memory, 1))
    unwrap(launch(append, other_stream, memory, 2))
    unwrap(cu.cuEventRecord(event, other_stream))
    unwrap(cu.cuStreamWaitEvent(stream, event, 0))
    unwrap(cu.cuGraphLaunch(unwrap(cu.cuGraphInstantiate(unwrap(cu.cuStreamEndCapture(stream)), 0)), 0))
    assert download(memory) == [21]
