"""Dependencies follow the kernel's real accesses, the byte ranges of views, and streams of any origin."""

import numpy as np
import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import LegacyPinnedMemoryResource, Stream
from tests.support.blocked_stream import BlockedStream


@pytest.fixture
def other_stream(device):
    return device.create_stream()


def create_scalars(device, *values):
    arrays = [cupola.to_device(np.array([value], "i4")) for value in values]
    device.sync()
    return arrays


def test_write_through_cast_of_const_pointer_is_a_write(kernels, device, stream, other_stream):
    source, target = create_scalars(device, 0, 0)
    with BlockedStream(stream.handle):
        kernels.store_through_cast[1, 1, stream](source, 5)
        kernels.copy[1, 1, other_stream](source, target)
    assert target.numpy()[0] == 5


def test_reads_through_non_const_pointer_run_concurrently(kernels, device, stream, other_stream):
    source, first, second = create_scalars(device, 3, 0, 0)
    with BlockedStream(stream.handle):
        kernels.copy_without_const[1, 1, stream](source, first)
        kernels.copy_without_const[1, 1, other_stream](source, second)
        other_stream.sync()
    assert (first.numpy()[0], second.numpy()[0]) == (3, 3)


def test_completed_write_creates_no_dependency_on_its_stream(kernels, device, stream, other_stream):
    source, target, unrelated = create_scalars(device, 0, 0, 0)
    kernels.store[1, 1, stream](source, 4)
    stream.sync()
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](unrelated, 1)
        kernels.copy[1, 1, other_stream](source, target)
        other_stream.sync()
    assert target.numpy()[0] == 4


def test_read_waits_for_external_writer_that_has_begun_a_capture(kernels, device, stream, raw_stream):
    source, target = create_scalars(device, 0, 0)
    with BlockedStream(raw_stream):
        kernels.store[1, 1, Stream.from_handle(raw_stream)](source, 42)
        driver.cuStreamBeginCapture(raw_stream, 2)
        kernels.copy[1, 1, stream](source, target)
    driver.cuGraphDestroy(driver.cuStreamEndCapture(raw_stream))
    assert target.numpy()[0] == 42


def test_read_raises_while_own_writer_is_in_a_raw_capture(kernels, device, stream, other_stream):
    source, target = create_scalars(device, 0, 0)
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](source, 42)
        driver.cuStreamBeginCapture(stream.handle, 2)
        with pytest.raises(RuntimeError, match="capture"):
            kernels.copy[1, 1, other_stream](source, target)
        driver.cuGraphDestroy(driver.cuStreamEndCapture(stream.handle))
        kernels.copy[1, 1, other_stream](source, target)
    assert target.numpy()[0] == 42


def test_read_waits_for_legacy_stream_while_blocking_stream_captures(kernels, device, stream):
    source, target = create_scalars(device, 0, 0)
    blocking_handle = driver.cuStreamCreate(0)
    with BlockedStream(1):
        kernels.store[1, 1](source, 42)
        driver.cuStreamBeginCapture(blocking_handle, 0)
        kernels.copy[1, 1, stream](source, target)
    driver.cuGraphDestroy(driver.cuStreamEndCapture(blocking_handle))
    driver.cuStreamDestroy(blocking_handle)
    assert target.numpy()[0] == 42


def test_array_on_external_stream_waits_for_previous_user(kernels, device, stream, other_stream, raw_stream):
    allocation_stream = Stream.from_handle(raw_stream)
    first = cupola.empty(1 << 20, "i4", stream=allocation_stream)
    device.sync()
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](first, 1)
        del first
        second = cupola.zeros(1 << 20, "i4", stream=allocation_stream)
        kernels.store[1, 1, other_stream](second, 2)
    device.sync()
    assert second.numpy()[0] == 2


def test_array_outlives_external_allocation_stream(kernels, device, recwarn):
    handle = driver.cuStreamCreate(1)
    array = cupola.zeros(1, "i4", stream=Stream.from_handle(handle))
    driver.cuStreamDestroy(handle)
    kernels.increment[1, 1](array)
    assert array.numpy()[0] == 1
    array.close()
    device.sync()
    assert not recwarn.list


def test_only_overlapping_pinned_views_are_ordered(kernels, device, stream, other_stream):
    pinned = np.from_dlpack(LegacyPinnedMemoryResource().allocate(16)).view("i4")
    pinned[:] = 0
    (result,) = create_scalars(device, 0)
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](pinned[1:3], 7)
        kernels.store[1, 1, other_stream](pinned[3:], 9)
        other_stream.sync()
        kernels.copy[1, 1, other_stream](pinned[1:], result)
    assert (result.numpy()[0], pinned.tolist()) == (7, [0, 7, 0, 9])


def test_copy_from_pinned_view_follows_kernel_on_another_stream(kernels, device, stream, other_stream):
    pinned = np.from_dlpack(LegacyPinnedMemoryResource().allocate(4)).view("i4")
    pinned[0] = 0
    (result,) = create_scalars(device, 0)
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](pinned, 7)
        result.copy_from(pinned, stream=other_stream)
    assert result.numpy()[0] == 7


def test_write_follows_many_pending_readers(kernels, device, stream):
    source, *targets = create_scalars(device, 1, *[0] * 40)
    writer, *readers = (device.create_stream() for _ in range(41))
    with BlockedStream(stream.handle):
        for reader, target in zip(readers, targets, strict=True):
            reader.wait(stream)
            kernels.copy[1, 1, reader](source, target)
        kernels.store[1, 1, writer](source, 2)
    assert [target.numpy()[0] for target in targets] == [1] * 40
