"""Devices and contexts."""

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import call_on_new_thread, get_device_attribute, get_status_name, unwrap


def test_device_queries():
    assert (get_device_attribute("WARP_SIZE"), get_device_attribute("MAX_THREADS_PER_BLOCK")) == (32, 1024)
    assert get_device_attribute("UNIFIED_ADDRESSING") == get_device_attribute("MEMORY_POOLS_SUPPORTED") == 1
    assert unwrap(cu.cuDeviceGetName(64, 0)).index(b"\0") > 0
    assert any(unwrap(cu.cuDeviceGetUuid(0)).bytes)
    assert int(unwrap(cu.cuDeviceGetByPCIBusId(unwrap(cu.cuDeviceGetPCIBusId(16, 0))))) == 0
    free, total = unwrap(cu.cuMemGetInfo())
    assert 0 < free <= total == unwrap(cu.cuDeviceTotalMem(0))


def test_invalid_device_ordinal():
    assert get_status_name(cu.cuDeviceGet(unwrap(cu.cuDeviceGetCount()))) == "INVALID_DEVICE"
    assert get_status_name(cu.cuDevicePrimaryCtxRetain(-1)) == "INVALID_DEVICE"


def test_status_names_and_descriptions():
    status = cu.CUresult.CUDA_ERROR_OUT_OF_MEMORY
    assert unwrap(cu.cuGetErrorName(status)) == b"CUDA_ERROR_OUT_OF_MEMORY"
    assert b"memory" in unwrap(cu.cuGetErrorString(status))


@pytest.mark.parametrize(
    "call",
    [
        lambda: cu.cuCtxGetDevice(),
        lambda: cu.cuCtxPopCurrent(),
        lambda: cu.cuCtxSynchronize(),
        lambda: cu.cuMemAlloc(8),
        lambda: cu.cuStreamCreate(0),
        lambda: cu.cuStreamQuery(0),
        lambda: cu.cuEventCreate(0),
    ],
)
def test_new_thread_has_no_context(call):
    assert int(unwrap(call_on_new_thread(cu.cuCtxGetCurrent))) == 0
    assert get_status_name(call_on_new_thread(call)) == "INVALID_CONTEXT"


def test_created_context_is_pushed_and_owns_its_resources(context, stream):
    created = unwrap(cu.cuCtxCreate(None, 0, 0))
    try:
        assert unwrap(cu.cuCtxGetCurrent()) == created
        assert unwrap(cu.cuCtxGetId(created)) != unwrap(cu.cuCtxGetId(context))
        assert unwrap(cu.cuStreamGetCtx(stream)) == context
        assert unwrap(cu.cuStreamGetCtx(0)) == created
        assert get_status_name(cu.cuEventRecord(unwrap(cu.cuEventCreate(0)), stream)) == "INVALID_HANDLE"
        address = unwrap(cu.cuMemAlloc(64))
    finally:
        unwrap(cu.cuCtxDestroy(created))
    assert unwrap(cu.cuCtxGetCurrent()) == context
    assert get_status_name(cu.cuMemGetAddressRange(address)) == "NOT_FOUND"


def test_primary_context_is_shared(context):
    assert unwrap(cu.cuDevicePrimaryCtxRetain(0)) == context
    unwrap(cu.cuDevicePrimaryCtxRelease(0))
    assert unwrap(cu.cuDevicePrimaryCtxGetState(0))[1] == 1


def test_limits_can_be_set():
    stack = cu.CUlimit.CU_LIMIT_STACK_SIZE
    before = unwrap(cu.cuCtxGetLimit(stack))
    unwrap(cu.cuCtxSetLimit(stack, before + 1024))
    assert unwrap(cu.cuCtxGetLimit(stack)) == before + 1024
    unwrap(cu.cuCtxSetLimit(stack, before))


def test_device_is_not_its_own_peer(context):
    assert unwrap(cu.cuDeviceCanAccessPeer(0, 0)) == 0
    assert get_status_name(cu.cuCtxDisablePeerAccess(context)) == "PEER_ACCESS_NOT_ENABLED"
