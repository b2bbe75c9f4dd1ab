"""Copies between host arrays and the device."""

import array
import ctypes
import gc
import mmap
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as npst

import cupola
from cupola.bindings.checked import driver
from cupola.core import PER_THREAD_DEFAULT_STREAM, LegacyPinnedMemoryResource
from tests.support.blocked_stream import BlockedStream
from tests.support.frameworks import create_library_array, import_cupy, import_torch
from tests.support.memory import read_buffer, write_buffer

KIB, MIB = 1 << 10, 1 << 20
VALUES = np.arange(24, dtype=np.int32).reshape(2, 3, 4)
STRUCT_DTYPE = np.dtype([("a", ">i2"), ("b", ">f8")])
SUBARRAY_DTYPE = np.dtype([("a", ">i4", (2,))])


def create_random_bytes(size, seed=0):
    return np.frombuffer(np.random.default_rng(seed).bytes(size), np.uint8).copy()


def create_pinned_array(size):
    return np.from_dlpack(LegacyPinnedMemoryResource().allocate(size)).view(np.uint8)


def stall_stream(stream, seconds=0.1):
    """Block `stream` for `seconds`. Unlike with `BlockedStream`, the host may wait for it."""
    flag = BlockedStream(stream.handle).flag
    driver.cuStreamWaitValue32(stream.handle, flag.ctypes.data, 1, 0)
    threading.Timer(seconds, flag.fill, (1,)).start()


def get_native_bytes(host_array):
    return host_array.astype(host_array.dtype.newbyteorder("=")).tobytes()


def make_read_only(host_array):
    host_array.flags.writeable = False
    return host_array


LAYOUTS = {
    "plain": lambda: VALUES.copy(),
    "Fortran": lambda: np.asfortranarray(VALUES),
    "strided": lambda: VALUES.copy()[:, ::2, 1:],
    "reversed": lambda: VALUES.copy()[::-1, :, ::-1],
    "big-endian": lambda: VALUES.astype(">f4"),
    "big-endian and transposed": lambda: VALUES.astype(">c8").T,
    "big-endian records": lambda: np.array([(1, 2.5), (3, 4.5)], STRUCT_DTYPE),
    "big-endian within a field": lambda: np.array([([1, 2],)], SUBARRAY_DTYPE),
    "misaligned": lambda: create_random_bytes(33)[1:].view(np.int64),
    "dates": lambda: VALUES.astype("M8[s]"),
    "booleans": lambda: VALUES % 3 == 0,
    "bfloat16": lambda: VALUES.astype(ml_dtypes.bfloat16),
    "text": lambda: np.array(["é", "abc"]),
    "no axes": lambda: np.array(2.5, ">f8"),
    "empty": lambda: np.empty((3, 0, 2), ">i2"),
}
SOURCES = {
    **LAYOUTS,
    "read-only": lambda: make_read_only(VALUES.copy()),
    "broadcast": lambda: np.broadcast_to(VALUES[0], (5, 3, 4)),
}


@pytest.mark.parametrize("create_array", SOURCES.values(), ids=SOURCES)
def test_upload_uses_c_order_and_native_byte_order(create_array, stream):
    host_array = create_array()
    device_array = cupola.to_device(host_array, stream=stream)
    assert read_buffer(device_array, stream) == get_native_bytes(host_array)
    downloaded = device_array.numpy()
    assert (downloaded.shape, downloaded.dtype) == (host_array.shape, host_array.dtype.newbyteorder("="))
    assert np.array_equal(downloaded, host_array)


@pytest.mark.parametrize("create_array", LAYOUTS.values(), ids=LAYOUTS)
def test_download_supports_every_layout(create_array, device, stream):
    expected, target = create_array(), create_array()
    target[...] = np.zeros((), target.dtype)
    buffer = device.allocate(expected.nbytes, stream=stream)
    buffer.copy_from(expected, stream=stream)
    assert buffer.copy_to(target, stream=stream) is target
    assert np.array_equal(target, expected)


@settings(max_examples=40)
@given(st.data())
def test_arbitrary_view_round_trips(data):
    dtypes = npst.integer_dtypes() | npst.unsigned_integer_dtypes()
    host_array = data.draw(npst.arrays(dtypes, npst.array_shapes(min_side=0, max_dims=4)))
    view = host_array[data.draw(npst.basic_indices(host_array.shape))].T
    assert np.array_equal(cupola.to_device(view).numpy(), view)


@pytest.mark.parametrize(
    "create_array",
    [
        lambda: bytearray(8),
        lambda: array.array("h", [0] * 4),
        lambda: (ctypes.c_int * 2)(),
        lambda: mmap.mmap(-1, 8),
        lambda: memoryview(bytearray(16))[::2],
    ],
    ids=["bytearray", "array", "ctypes", "mmap", "strided memoryview"],
)
def test_buffer_protocol_objects_are_copied(create_array, device, stream):
    first, second, host_array = (
        device.allocate(8, stream=stream),
        device.allocate(8, stream=stream),
        create_array(),
    )
    first.copy_from(b"abcdefgh", stream=stream)
    first.copy_to(host_array, stream=stream)
    second.copy_from(host_array, stream=stream)
    assert bytes(memoryview(host_array)) == read_buffer(second, stream) == b"abcdefgh"


@pytest.mark.parametrize("size", [64 * KIB, 256 * KIB - 1, 256 * KIB, MIB + 1, 5 * MIB - 3, 37 * MIB + 11])
@pytest.mark.parametrize("per_thread", [False, True])
def test_large_copy_transfers_exactly_its_range(size, per_thread, device, stream):
    stream = PER_THREAD_DEFAULT_STREAM if per_thread else stream
    host_array, downloaded = create_random_bytes(size + 7)[7:], np.zeros(size + 10, np.uint8)
    buffer = device.allocate(size, stream=stream)
    buffer.copy_from(host_array, stream=stream)
    assert read_buffer(buffer, stream) == host_array.tobytes()
    buffer.copy_to(downloaded[5:-5], stream=stream)
    assert downloaded.tobytes() == bytes(5) + host_array.tobytes() + bytes(5)


@pytest.mark.parametrize("shape", [(2, 5 * MIB), (5 * MIB, 2)])
def test_large_strided_copy_uses_bounded_host_memory(shape):
    host_array = create_random_bytes(40 * MIB).view(">u4").reshape(shape).T
    tracemalloc.start()
    device_array = cupola.to_device(host_array)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    downloaded = np.empty(shape, ">u4").T
    device_array.copy_to(downloaded, stream=PER_THREAD_DEFAULT_STREAM)
    assert peak < 24 * MIB
    assert np.array_equal(downloaded, host_array)
    assert np.array_equal(device_array.numpy(), host_array)


@pytest.mark.gpu
def test_array_over_4_gib_round_trips():
    host_array = np.arange((4 << 30) // 8 + 1001, dtype=np.int64)
    assert np.array_equal(cupola.to_device(host_array).numpy(), host_array)


@pytest.mark.parametrize("size", [4, 64 * KIB, 200 * KIB, MIB, 3 * MIB, 60 * MIB])
def test_pageable_source_can_be_modified_after_return(size, device, stream):
    buffer, host_array = device.allocate(size, stream=stream), np.ones(size, np.uint8)
    stall_stream(stream)
    buffer.copy_from(host_array, stream=stream)
    host_array[:] = 2
    assert read_buffer(buffer, stream) == b"\1" * size


def test_blocked_uploads_do_not_block_other_streams(device, stream):
    host_arrays = [create_random_bytes(MIB, seed) for seed in range(4)]
    cupola.to_device(create_random_bytes(16 * MIB)).numpy()
    with BlockedStream(stream.handle):
        pending_arrays = [cupola.to_device(host_array, stream=stream) for host_array in host_arrays[:2]]
        for host_array in host_arrays[2:]:
            assert np.array_equal(cupola.to_device(host_array).numpy(), host_array)
    assert all(
        np.array_equal(uploaded.numpy(), host_array)
        for uploaded, host_array in zip(pending_arrays, host_arrays, strict=False)
    )


def test_uploads_beyond_staging_capacity_complete(stream):
    host_arrays = [create_random_bytes(300 * KIB, seed) for seed in range(40)]
    stall_stream(stream, 0.3)
    arrays = [cupola.to_device(host_array, stream=stream) for host_array in host_arrays]
    assert all(
        np.array_equal(uploaded.numpy(), host_array)
        for uploaded, host_array in zip(arrays, host_arrays, strict=True)
    )


def test_concurrent_copies_round_trip(device):
    def run_round_trips(seed):
        thread_stream = device.create_stream()
        host_arrays = [create_random_bytes(size, seed) for size in (100, 300 * KIB, 5 * MIB) * 3]
        return all(
            np.array_equal(cupola.to_device(host_array, stream=thread_stream).numpy(), host_array)
            for host_array in host_arrays
        )

    with ThreadPoolExecutor(8) as executor:
        assert all(executor.map(run_round_trips, range(8)))


def test_pinned_arrays_are_copied_in_stream_order(device, stream):
    source, target, buffer = (
        create_pinned_array(MIB),
        create_pinned_array(MIB),
        device.allocate(MIB, stream=stream),
    )
    source[:], target[:] = 1, 0
    with BlockedStream(stream.handle):
        buffer.copy_from(source, stream=stream)
        buffer.copy_to(target, stream=stream)
        source[:] = 2
        assert not target.any()
    stream.sync()
    assert (target == 2).all()


def test_strided_pinned_source_is_read_after_pending_write(stream):
    source, pinned_array = cupola.to_device(np.ones(8, np.uint8)), create_pinned_array(8)
    pinned_array[:] = 0
    stall_stream(stream)
    source.copy_to(pinned_array, stream=stream)
    assert cupola.to_device(pinned_array[::2], stream=stream).numpy().tolist() == [1] * 4


def test_pinned_source_is_retained_until_copy_completes(device, stream):
    source, buffer = create_pinned_array(16), device.allocate(16, stream=stream)
    source[:], reference = 5, weakref.ref(source)
    with BlockedStream(stream.handle):
        buffer.copy_from(source, stream=stream)
        del source
        gc.collect()
        assert reference() is not None
    assert (read_buffer(buffer, stream), reference()) == (b"\5" * 16, None)


def test_released_buffer_is_retained_until_copy_completes(device, stream):
    other_stream = device.create_stream()
    source, target = (
        write_buffer(device.allocate(4, stream=other_stream), b"keep", other_stream),
        device.allocate(4, stream=stream),
    )
    with BlockedStream(stream.handle):
        target.copy_from(source, stream=stream)
        del source
        device.allocate(4, stream=other_stream).fill(0, stream=other_stream)
    assert read_buffer(target, stream) == b"keep"


@pytest.mark.parametrize("pinned_part", [slice(0, 1), slice(1, 2)])
def test_partially_pinned_array_is_uploaded(pinned_part, device):
    host_array = np.frombuffer(mmap.mmap(-1, 2 * mmap.PAGESIZE), np.uint8).reshape(2, -1)
    host_array[:] = create_random_bytes(host_array.size).reshape(2, -1)
    driver.cuMemHostRegister(host_array[pinned_part].ctypes.data, mmap.PAGESIZE, 0)
    try:
        assert np.array_equal(cupola.to_device(host_array).numpy(), host_array)
    finally:
        driver.cuMemHostUnregister(host_array[pinned_part].ctypes.data)


@pytest.mark.parametrize(
    ("host_array", "error", "message"),
    [
        (np.zeros(3, np.int32), ValueError, "src=12, dst=8"),
        (np.zeros((3, 2), np.int32)[:, 0], ValueError, "src=12, dst=8"),
        (b"abc", ValueError, "src=3, dst=8"),
        (np.array([None]), TypeError, "object"),
        ([1, 2], TypeError, "not a list"),
        (None, TypeError, "not a NoneType"),
    ],
)
def test_incompatible_source_is_rejected(host_array, error, message, device, stream):
    buffer = write_buffer(device.allocate(8, stream=stream), b"original", stream)
    with pytest.raises(error, match=message):
        buffer.copy_from(host_array, stream=stream)
    assert read_buffer(buffer, stream) == b"original"


@pytest.mark.parametrize(
    ("host_array", "error", "message"),
    [
        (bytes(8), ValueError, "read-only"),
        (make_read_only(np.zeros(8, np.uint8)), ValueError, "read-only"),
        (np.float64(0), ValueError, "read-only"),
        (bytearray(4), ValueError, "src=8, dst=4"),
        (np.array([None]), TypeError, "object"),
    ],
)
def test_incompatible_destination_is_rejected(host_array, error, message, device, stream):
    with pytest.raises(error, match=message):
        device.allocate(8, stream=stream).copy_to(host_array, stream=stream)


@pytest.mark.parametrize("library", ["cupola", "torch", "jax", "cupy"])
def test_external_array_is_copy_source(library):
    source = create_library_array(library, VALUES)
    copied = cupola.to_device(source)
    assert (copied.shape, copied.dtype) == (VALUES.shape, VALUES.dtype)
    assert np.array_equal(copied.numpy(), VALUES)
    if library in ("torch", "cupy"):
        assert np.array_equal(cupola.to_device(source[:, ::2]).numpy(), VALUES[:, ::2])


@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_external_array_is_copy_destination(library, stream):
    target, source = create_library_array(library, np.zeros_like(VALUES)), cupola.to_device(VALUES)
    source.copy_to(target, stream=stream)
    assert target.tolist() == VALUES.tolist()
    with pytest.raises(ValueError, match="not contiguous"):
        source.copy_to(create_library_array(library, np.zeros((24, 2), np.int32))[:, 0], stream=stream)


def test_tensor_without_numpy_conversion_is_copied():
    torch, device_name = import_torch()
    tensor = torch.arange(6, device=device_name, dtype=torch.bfloat16).reshape(2, 3).requires_grad_().T
    downloaded = cupola.to_device(tensor).numpy()
    assert (downloaded.dtype, downloaded.tolist()) == (ml_dtypes.bfloat16, tensor.tolist())


@pytest.mark.gpu
def test_copy_is_ordered_with_external_stream(stream):
    cupy = import_cupy()
    with cupy.cuda.Stream(non_blocking=True) as cupy_stream:
        source = cupy.zeros(1000, np.int32)
        source.fill(1)
        cupola.to_device(source, stream=stream).numpy()
        with BlockedStream(cupy_stream.ptr):
            source.fill(2)
            copy_after_fill = cupola.to_device(source, stream=stream)
        with BlockedStream(stream.handle):
            copy_before_fill = cupola.to_device(source, stream=stream)
            source.fill(3)
    assert (copy_after_fill.numpy() == 2).all()
    assert (copy_before_fill.numpy() == 2).all()


@pytest.mark.parametrize(
    "create_array",
    [lambda: VALUES.copy(), LAYOUTS["big-endian and transposed"], lambda: create_random_bytes(MIB)],
)
def test_captured_upload_replays_snapshot(create_array, stream):
    host_array = create_array()
    builder = stream.create_graph_builder().begin_building()
    device_array = cupola.to_device(host_array, stream=builder)
    graph = builder.end_building().complete()
    builder.close()
    host_array[...] = 0
    del host_array, builder
    gc.collect()
    for _ in range(2):
        device_array.fill(0, stream=stream)
        graph.launch(stream)
        assert np.array_equal(device_array.numpy(), create_array())


def test_captured_download_raises_without_invalidating_capture(stream):
    device_array, target = cupola.to_device(np.ones(4, np.uint8)), create_pinned_array(4)
    builder = stream.create_graph_builder().begin_building()
    with pytest.raises(RuntimeError, match="cannot be captured"):
        device_array.copy_to(bytearray(4), stream=builder)
    assert device_array.numpy().tolist() == [1] * 4
    device_array.fill(7, stream=builder)
    device_array.copy_to(target, stream=builder)
    builder.end_building().complete().launch(stream)
    stream.sync()
    assert target.tolist() == [7] * 4


def test_download_error_in_recording_names_numpy_method():
    device_array = cupola.zeros(4, np.int32)
    with cupola.record() as recording:
        with pytest.raises(RuntimeError, match=r"Array\.numpy\(\)"):
            device_array.numpy()
        device_array.fill(3)
    recording()
    assert device_array.numpy().tolist() == [3] * 4


@pytest.mark.parametrize("as_buffer", [False, True])
def test_during_api_call_source_can_be_modified_after_return(as_buffer, device):
    stream, memory = device.default_stream, LegacyPinnedMemoryResource().allocate(4)
    source, target = np.from_dlpack(memory), device.allocate(4, stream=stream)
    source[:] = 1
    stall_stream(stream)
    options = {"src_access_order": "during_api_call"}
    target.copy_from(memory if as_buffer else source, stream=stream, options=options)
    source[:] = 2
    assert read_buffer(target, stream) == b"\1" * 4
