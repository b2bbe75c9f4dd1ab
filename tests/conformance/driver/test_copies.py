"""Copies and fills."""

import numpy as np
import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    BlockingHostFunction,
    create_struct,
    download,
    get_status_name,
    unwrap,
    view_host_memory,
)

HOST, DEVICE = cu.CUmemorytype.CU_MEMORYTYPE_HOST, cu.CUmemorytype.CU_MEMORYTYPE_DEVICE


@pytest.mark.parametrize("count", [3, 100_000, 3_000_000])
def test_round_trip_through_pageable_memory(stream, count):
    source, result = np.arange(count, dtype=np.int32), np.zeros(count, np.int32)
    first, second = (unwrap(cu.cuMemAlloc(source.nbytes)) for _ in range(2))
    unwrap(cu.cuMemcpyHtoDAsync(first, source, source.nbytes, stream))
    source[
        :
    ] = -1  # A pageable source has been read, and a pageable destination written, when the call returns.
    unwrap(cu.cuMemcpyDtoDAsync(second, first, source.nbytes, stream))
    unwrap(cu.cuMemcpyAsync(result.ctypes.data, second, source.nbytes, stream))
    assert (result == np.arange(count)).all()
    unwrap(cu.cuMemFree(first))
    unwrap(cu.cuMemFree(second))


def test_pinned_memory_is_read_in_stream_order(stream, memory):
    pinned = unwrap(cu.cuMemAllocHost(4))
    with BlockingHostFunction(stream):
        view_host_memory(pinned, 1)[0] = 1
        unwrap(cu.cuMemcpyHtoDAsync(memory, pinned, 4, stream))
        view_host_memory(pinned, 1)[0] = 2
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [2]
    unwrap(cu.cuMemFreeHost(pinned))


def test_ranges_are_checked(memory):
    host = np.zeros(2048, np.uint8)
    assert get_status_name(cu.cuMemcpyHtoD(memory, host, 1025)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemcpyDtoH(host, memory + 1000, 25)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemcpyHtoD(0, host, 4)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemsetD8(memory, 1, 1025)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemsetD32(memory + 1, 1, 1)) == "INVALID_VALUE"
    unwrap(cu.cuMemcpyHtoD(0, host, 0))


@pytest.mark.parametrize(("bits", "value"), [(8, 0xAB), (16, 0xABCD), (32, 0xABCDEF01)])
def test_fills(memory, stream, bits, value):
    size = bits // 8
    unwrap(getattr(cu, f"cuMemsetD{bits}Async")(memory, value, 2, stream))
    unwrap(getattr(cu, f"cuMemsetD2D{bits}Async")(memory + 4 * size, 4 * size, value, 3, 2, stream))
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory, 13, f"u{size}") == [value * int(bit) for bit in "1100111011100"]


def test_copy_2d(memory):
    source = np.arange(48, dtype=np.uint8).reshape(6, 8)
    copy = create_struct(
        cu.CUDA_MEMCPY2D,
        **{"srcMemoryType": HOST, "srcHost": source.ctypes.data, "srcPitch": 8, "srcXInBytes": 2, "srcY": 1},
        **{"dstMemoryType": DEVICE, "dstDevice": memory, "dstPitch": 4, "WidthInBytes": 3, "Height": 2},
    )
    unwrap(cu.cuMemcpy2D(copy))
    assert download(memory, 8, np.uint8) == [10, 11, 12, 0, 18, 19, 20, 0]


def test_copy_3d(memory):
    volume, box = np.arange(120, dtype=np.uint8).reshape(4, 5, 6), np.zeros((2, 3, 4), np.uint8)
    unwrap(cu.cuMemcpyHtoD(memory, volume, volume.nbytes))
    copy = create_struct(
        cu.CUDA_MEMCPY3D,
        **{"srcMemoryType": DEVICE, "srcDevice": memory, "srcPitch": 6, "srcHeight": 5},
        **{"srcXInBytes": 1, "srcY": 2, "srcZ": 1, "WidthInBytes": 4, "Height": 3, "Depth": 2},
        **{"dstMemoryType": HOST, "dstHost": box.ctypes.data, "dstPitch": 4, "dstHeight": 3},
    )
    unwrap(cu.cuMemcpy3D(copy))
    assert (box == volume[1:3, 2:5, 1:5]).all()


def test_batch_copy(memory, stream):
    source = np.array([1, 2, 3], np.int32)
    order = cu.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL
    targets, sources = [memory + 8, memory], [source.ctypes.data, source.ctypes.data + 4]
    targets, sources = ([cu.CUdeviceptr(int(value)) for value in side] for side in (targets, sources))
    batch = targets, sources, [4, 8], 2, [create_struct(cu.CUmemcpyAttributes, srcAccessOrder=order)], [0], 1
    assert get_status_name(cu.cuMemcpyBatchAsync(*batch, 1)) == "INVALID_VALUE"
    unwrap(cu.cuMemcpyBatchAsync(*batch, stream))
    source[:] = 0
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory, 3) == [2, 3, 1]
