"""`Buffer`, the legacy pinned resource, and user-defined resources."""

import gc
import weakref

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import Buffer, CUDAOutOfMemoryError, LegacyPinnedMemoryResource, MemoryResource
from cupola.core.utils import CopyOptions, MemcpyOverlapMode, MemcpySrcAccessOrder, copy_batch
from tests.support.memory import read_buffer, write_buffer


class LoggingResource(MemoryResource):
    """Allocates device memory, and logs each free."""

    is_device_accessible, is_host_accessible, device_id = True, False, 0

    def __init__(self):
        self.frees = []

    def allocate(self, size, *, stream):
        return Buffer.from_handle(driver.cuMemAlloc(size)[1], size, mr=self, stream=stream)

    def deallocate(self, ptr, size, *, stream):
        self.frees.append((int(ptr), size, int(stream.handle)))
        stream.sync()
        driver.cuMemFree(ptr)


@pytest.fixture
def create_buffer(device, stream):
    return lambda data: write_buffer(device.allocate(len(data), stream=stream), data, stream)


def test_buffer_attributes(device, stream):
    buffer = device.allocate(16, stream=stream)
    assert (buffer.size, buffer.device_id, buffer.memory_resource) == (16, 0, device.memory_resource)
    assert (buffer.is_device_accessible, buffer.is_host_accessible, buffer.is_managed) == (True, False, False)
    assert (buffer.owner, buffer.is_mapped, buffer.is_closed) == (None, False, False)
    assert repr(buffer) == f"<Buffer ptr={buffer.handle:#x} size=16>"
    assert weakref.ref(buffer)() is buffer
    with pytest.raises(RuntimeError, match="directly"):
        Buffer()


def test_buffers_with_same_address_and_size_are_equal(create_buffer):
    buffer = create_buffer(b"abcd")
    alias = Buffer.from_handle(buffer.handle, 4)
    assert (alias, hash(alias)) == (buffer, hash(buffer))
    assert buffer not in (Buffer.from_handle(buffer.handle, 3), create_buffer(b"abcd"), buffer.handle)


def test_closed_buffer_is_empty_and_rejects_operations(create_buffer, stream):
    with create_buffer(b"abcd") as buffer:
        other_buffer = create_buffer(b"efgh")
    buffer.close()
    assert (buffer.is_closed, buffer.handle, buffer.size, buffer.memory_resource) == (True, 0, 0, None)
    for operation in (
        lambda: buffer.fill(0, stream=stream),
        lambda: buffer.copy_to(stream=stream),
        lambda: buffer.copy_from(other_buffer, stream=stream),
        lambda: other_buffer.copy_from(buffer, stream=stream),
        lambda: buffer.set_deallocation_stream(stream),
        lambda: buffer.device_id,
        buffer.__dlpack__,
    ):
        with pytest.raises(RuntimeError, match="closed"):
            operation()


def test_allocation_succeeds_after_rejecting_invalid_values(device, stream):
    with pytest.raises(OverflowError):
        device.allocate(-1, stream=stream)
    with pytest.raises(TypeError, match="stream"):
        device.allocate(4, stream=None)
    with pytest.raises(CUDAOutOfMemoryError):
        device.allocate(1 << 45, stream=stream)
    assert device.allocate(np.int64(4), stream=stream).size == 4


def test_copy_between_buffers(create_buffer, stream):
    first, second, third = create_buffer(b"abcd"), create_buffer(b"0000"), create_buffer(b"1111")
    assert first.copy_to(second, stream=stream) is second
    assert third.copy_from(second, stream=stream) is None
    fourth = third.copy_to(stream=stream)
    assert (read_buffer(fourth, stream), fourth.memory_resource) == (b"abcd", first.memory_resource)
    with pytest.raises(ValueError, match="src=4, dst=2"):
        first.copy_to(create_buffer(b"ab"), stream=stream)
    with pytest.raises(ValueError, match="destination"):
        Buffer.from_handle(first.handle, 4).copy_to(stream=stream)


def test_empty_buffer_can_be_filled_and_copied(device, stream):
    empty_buffer = device.allocate(0, stream=stream)
    empty_buffer.fill(1, stream=stream)
    assert empty_buffer.copy_to(stream=stream).size == 0


@pytest.mark.parametrize(
    ("value", "pattern"),
    [(65, b"A"), (True, b"\1"), (b"xy", b"xy"), (bytearray(b"wxyz"), b"wxyz"), (np.float32(1), b"\0\0\x80?")],
)
def test_fill_repeats_pattern(value, pattern, create_buffer, stream):
    buffer = create_buffer(bytes(8))
    buffer.fill(value, stream=stream)
    assert read_buffer(buffer, stream) == pattern * (8 // len(pattern))


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (256, OverflowError),
        (-1, OverflowError),
        (1.0, TypeError),
        (b"abc", ValueError),
        (b"abcd", ValueError),
    ],
)
def test_fill_rejects_invalid_pattern(value, error, create_buffer, stream):
    with pytest.raises(error):
        create_buffer(bytes(6)).fill(value, stream=stream)


def test_from_handle_queries_location_and_retains_owner(create_buffer, stream):
    owner = create_buffer(b"abcd")
    view, owner_reference = Buffer.from_handle(owner.handle, 4, owner=owner), weakref.ref(owner)
    del owner
    assert (view.owner, view.device_id, view.is_host_accessible, read_buffer(view, stream)) == (
        owner_reference(),
        0,
        False,
        b"abcd",
    )
    view.close()
    assert owner_reference() is None
    host = np.zeros(4, np.uint8)
    pageable_buffer = Buffer.from_handle(host.ctypes.data, 4, owner=host)
    assert (
        pageable_buffer.device_id,
        pageable_buffer.is_host_accessible,
        pageable_buffer.is_device_accessible,
    ) == (-1, True, False)


def test_from_handle_rejects_conflicting_arguments(stream):
    with pytest.raises(ValueError, match="owner"):
        Buffer.from_handle(1, 1, mr=LoggingResource(), owner=stream)
    with pytest.raises(ValueError, match="stream"):
        Buffer.from_handle(1, 1, stream=stream)


@pytest.mark.parametrize("release_method", ["close", "drop", "close on a stream", "set the stream"])
def test_custom_resource_frees_once_on_deallocation_stream(release_method, device, stream):
    resource, other_stream = LoggingResource(), device.create_stream()
    buffer = resource.allocate(8, stream=stream)
    address = int(buffer.handle)
    assert (buffer.memory_resource, buffer.device_id, buffer.is_managed) == (resource, 0, False)
    if release_method == "set the stream":
        buffer.set_deallocation_stream(other_stream)
    elif release_method != "drop":
        buffer.close(other_stream if "stream" in release_method else None)
        assert resource.frees
    del buffer
    gc.collect()
    assert resource.frees == [
        (address, 8, int((other_stream if "stream" in release_method else stream).handle))
    ]


def test_custom_resource_can_be_device_default(device, stream):
    original_resource, device.memory_resource = device.memory_resource, LoggingResource()
    try:
        assert device.allocate(4, stream=stream).memory_resource is device.memory_resource
    finally:
        device.memory_resource = original_resource


def test_base_resource_is_abstract(stream):
    base_resource = MemoryResource()
    assert base_resource.is_managed is False
    for operation in (
        lambda: base_resource.allocate(1, stream=stream),
        lambda: base_resource.deallocate(1, 1, stream=stream),
        lambda: base_resource.device_id,
        lambda: base_resource.is_device_accessible,
        lambda: base_resource.is_host_accessible,
    ):
        with pytest.raises(TypeError, match="subclass"):
            operation()


def test_legacy_pinned_memory_is_host_and_device_accessible(create_buffer, stream):
    resource = LegacyPinnedMemoryResource()
    buffer = resource.allocate(4)
    assert (buffer.device_id, buffer.is_host_accessible, buffer.is_device_accessible) == (-1, True, True)
    buffer.copy_from(create_buffer(b"abcd"), stream=stream)
    stream.sync()
    assert np.from_dlpack(buffer).tobytes() == b"abcd"
    assert resource.allocate(0, stream=stream).size == 0
    _, address = driver.cuMemAllocHost(4)
    resource.deallocate(address, 4)
    assert driver.cuMemHostGetFlags(address)[0] != 0


def test_copy_options_are_immutable_enums():
    options = CopyOptions("any", overlap_mode="prefer_overlap_with_compute")
    assert options.src_access_order is MemcpySrcAccessOrder.ANY
    assert options.overlap_mode is MemcpyOverlapMode.PREFER_OVERLAP_WITH_COMPUTE
    assert (CopyOptions().src_access_order, CopyOptions().overlap_mode) == ("stream", "default")
    assert len({options, CopyOptions(), CopyOptions("stream")}) == 2
    with pytest.raises(AttributeError):
        options.overlap_mode = "default"
    with pytest.raises(ValueError, match="src_access_order"):
        CopyOptions("soon")


@pytest.mark.parametrize(
    ("enum_type", "driver_enum", "prefix", "excluded_names"),
    [
        (
            MemcpySrcAccessOrder,
            driver.CUmemcpySrcAccessOrder,
            "CU_MEMCPY_SRC_ACCESS_ORDER_",
            {"INVALID", "MAX"},
        ),
        (MemcpyOverlapMode, driver.CUmemcpyFlags, "CU_MEMCPY_FLAG_", set()),
    ],
)
def test_copy_enums_match_driver_enums(enum_type, driver_enum, prefix, excluded_names):
    assert {name.removeprefix(prefix) for name in driver_enum.__members__} - excluded_names == set(
        enum_type.__members__
    )


def test_single_copy_accepts_options(create_buffer, device, stream):
    options = CopyOptions("any", src_location_hint=device, dst_location_hint=device)
    target = create_buffer(b"abcd").copy_to(stream=stream, options=options)
    assert read_buffer(target, stream) == b"abcd"
    with pytest.raises(TypeError):
        target.copy_from(create_buffer(b"efgh"), stream=stream, options=3)


@pytest.mark.parametrize(
    "options", [None, CopyOptions("during_api_call"), [CopyOptions(), CopyOptions("any"), CopyOptions("any")]]
)
def test_copy_batch_copies_each_pair(options, create_buffer, stream):
    texts = [b"a", b"bb", b"ccc"]
    sources, targets = (
        [create_buffer(text) for text in texts],
        [create_buffer(bytes(len(text))) for text in texts],
    )
    copy_batch(stream, sources, targets, options=options)
    assert [read_buffer(target, stream) for target in targets] == texts


def test_copy_batch_rejects_mismatched_arguments(create_buffer, stream):
    one_byte, two_bytes = create_buffer(b"a"), create_buffer(b"bb")
    for sources, targets, options, error in [
        (one_byte, one_byte, None, TypeError),
        ([one_byte], [3], None, TypeError),
        ([], [], None, ValueError),
        ([one_byte], [two_bytes], None, ValueError),
        ([one_byte], [one_byte, one_byte], None, ValueError),
        ([one_byte], [one_byte], [CopyOptions()] * 2, ValueError),
    ]:
        with pytest.raises(error):
            copy_batch(stream, sources, targets, options=options)
