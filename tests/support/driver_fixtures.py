"""Fixtures that use the tuple-style bindings, for a `conftest.py` to import."""

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import load_function, unwrap

__all__ = ["append", "context", "memory", "other_stream", "stream"]

APPEND = 'extern "C" __global__ void append(int* number, long long digit) { *number = *number * 10 + digit; }'


@pytest.fixture(autouse=True)
def context():
    """The primary context, made current. It is never released, since other tests share it."""
    unwrap(cu.cuInit(0))
    primary = unwrap(cu.cuDevicePrimaryCtxRetain(0))
    unwrap(cu.cuCtxPushCurrent(primary))
    yield primary
    unwrap(cu.cuCtxSynchronize())
    unwrap(cu.cuCtxPopCurrent())


def _create_non_blocking_stream(context):
    handle = unwrap(cu.cuStreamCreate(cu.CUstream_flags.CU_STREAM_NON_BLOCKING))
    yield handle
    if unwrap(cu.cuStreamIsCapturing(handle)):
        cu.cuStreamEndCapture(handle)
    unwrap(cu.cuStreamDestroy(handle))


stream = pytest.fixture(_create_non_blocking_stream, name="stream")
other_stream = pytest.fixture(_create_non_blocking_stream, name="other_stream")


@pytest.fixture
def memory(context):
    """1,024 bytes of zeros on the device."""
    address = unwrap(cu.cuMemAlloc(1024))
    unwrap(cu.cuMemsetD8(address, 0, 1024))
    unwrap(cu.cuCtxSynchronize())
    yield int(address)
    unwrap(cu.cuMemFree(address))


@pytest.fixture
def append(context):
    """A kernel that appends a digit to a number, so that the number records the launch order."""
    kernel = load_function(APPEND, "append")
    unwrap(cu.cuFuncLoad(kernel))
    return kernel
