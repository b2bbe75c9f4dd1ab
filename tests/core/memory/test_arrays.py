"""The attributes and methods of `Array`, and the functions that create one."""

import copy
import pickle
import weakref

import numpy as np
import pytest

import cupola
from cupola.core import Buffer, DeviceMemoryResource, MemoryResource, VirtualMemoryResource
from tests.support.blocked_stream import BlockedStream


@pytest.fixture
def set_memory_resource(device):
    previous_resource = device.memory_resource
    yield lambda resource: setattr(device, "memory_resource", resource)
    device.memory_resource = previous_resource


class PaddingResource(MemoryResource):
    """Rounds each size up."""

    def allocate(self, size, *, stream):
        return DeviceMemoryResource(0).allocate(size + 100, stream=stream)


@pytest.mark.parametrize(
    "shape", [3, np.int64(3), (), (2, 0), [2, 3], np.array([2, 3]), np.array(4), range(1, 3)], ids=repr
)
@pytest.mark.parametrize(
    "dtype", [float, "i2", np.complex64, ("f4", (2,)), [("a", "u1"), ("b", "f4")]], ids=repr
)
def test_zeros_matches_numpy(shape, dtype):
    array, expected = cupola.zeros(shape, dtype), np.zeros(shape, dtype)
    assert (array.shape, array.dtype, array.ndim) == (expected.shape, expected.dtype, expected.ndim)
    assert (array.nbytes, array.size, array.itemsize) == (expected.nbytes, expected.size, expected.itemsize)
    assert array.numpy().tobytes() == expected.tobytes()


def test_zeros_clears_reused_memory(stream):
    cupola.to_device(np.ones(100), stream=stream).close()
    assert not cupola.zeros(100, stream=stream).numpy().any()


@pytest.mark.parametrize(
    ("shape", "dtype", "error", "message"),
    [
        (2.0, float, TypeError, "shape"),
        ((2, "3"), float, TypeError, "shape"),
        ((-2, -3), float, ValueError, "negative"),
        (2, object, TypeError, "object"),
        (2, str, TypeError, "no size"),
        (1 << 42, float, MemoryError, "32.0 TiB"),
        ((1 << 40, 1 << 40), float, OverflowError, "size must be"),
    ],
)
def test_invalid_shape_or_dtype_is_rejected(shape, dtype, error, message):
    with pytest.raises(error, match=message):
        cupola.empty(shape, dtype)


@pytest.mark.parametrize(
    "value", [[[1, 2], [3, 4]], 2.5, np.float32(3), range(3), bytearray(b"ab")], ids=repr
)
def test_to_device_accepts_array_likes(value):
    actual, expected = cupola.to_device(value).numpy(), np.asarray(value)
    assert (actual.dtype, actual.tolist()) == (expected.dtype, expected.tolist())


def test_to_device_converts_bytes_and_buffers_to_uint8(device, stream):
    buffer = device.allocate(2, stream=stream)
    buffer.fill(97, stream=stream)
    assert (
        cupola.to_device(buffer, stream=stream).numpy().tolist() == cupola.to_device(b"aa").numpy().tolist()
    )


def test_array_attributes_and_repr(device):
    array = cupola.empty((2, 3), ">f4")
    assert not isinstance(array, Buffer)
    assert (type(array.buffer), array.buffer.size, array.buffer.handle) == (Buffer, 24, array.handle)
    assert (len(array), array.dtype, array.buffer.memory_resource) == (2, np.float32, device.memory_resource)
    assert repr(array) == "<Array shape=(2, 3) dtype=float32 device=0>"
    assert weakref.ref(array)() is array
    with pytest.raises(TypeError, match="0-dimensional"):
        len(cupola.empty(()))
    with pytest.raises(RuntimeError, match="to_device"):
        cupola.Array()


@pytest.mark.parametrize("shape", [(), (0,), (2,)])
def test_closed_array_rejects_operations(shape):
    with cupola.zeros(shape) as array:
        assert not array.is_closed
    assert "closed" in repr(array)
    for operation in (array.numpy, lambda: array.fill(1), lambda: cupola.to_device(array)):
        with pytest.raises(RuntimeError, match="Array has been closed"):
            operation()


def test_numpy_returns_independent_copy():
    array = cupola.to_device([1, 2])
    host = array.numpy()
    host[:] = 0
    assert (host.flags.owndata, np.asarray(array, np.float32).tolist()) == (True, [1.0, 2.0])
    with pytest.raises(ValueError, match="copy"):
        np.asarray(array, copy=False)


@pytest.mark.parametrize(
    "copy_array", [copy.copy, copy.deepcopy, lambda array: pickle.loads(pickle.dumps(array))]
)
def test_array_is_pickled_by_value(copy_array):
    array = cupola.to_device(np.eye(2, dtype=np.int16))
    other = copy_array(array)
    array.fill(0)
    assert (other.dtype, other.numpy().tolist()) == (np.int16, [[1, 0], [0, 1]])


@pytest.mark.parametrize(
    ("dtype", "value"), [("f4", 1), ("f8", 0), ("f8", 2.5), ("i8", -1), ("i2", 300), ("c8", 1j), ("?", True)]
)
def test_fill_sets_each_element_to_a_number(dtype, value):
    array = cupola.empty((2, 3), dtype)
    array.fill(value)
    assert array.numpy().tolist() == [[value] * 3] * 2


def test_fill_repeats_bytes_and_rejects_out_of_range_numbers():
    array = cupola.empty(2, np.uint16)
    array.fill(b"\1")
    for value, error in [
        (2.5, ValueError),
        (-1, OverflowError),
        (np.int64(1 << 16), (ValueError, OverflowError)),
    ]:
        with pytest.raises(error):
            array.fill(value)
    assert array.numpy().tolist() == [0x0101] * 2


def test_copies_default_to_the_default_stream_and_preserve_shape():
    array = cupola.empty((2, 2), np.int32)
    array.copy_from(np.arange(4, dtype=np.int32))
    other = array.copy_to()
    assert (type(other), other.numpy().tolist()) == (cupola.Array, [[0, 1], [2, 3]])


@pytest.mark.parametrize("create_object", [np.ones, lambda *args: np.ones(*args)[::-1], cupola.zeros])
def test_copy_rejects_mismatched_dtype(create_object, stream):
    array, other = cupola.zeros(2, np.float32), create_object(2, np.int32)
    for operation in (array.copy_from, array.copy_to):
        with pytest.raises(TypeError, match="float32, and the other is int32"):
            operation(other, stream=stream)
    array.copy_from(np.ones(2, np.float32).tobytes(), stream=stream)
    assert array.numpy().tolist() == [1, 1]


def test_copies_and_fills_run_in_program_order(device, stream):
    array, other = cupola.zeros(4, np.int32), device.create_stream()
    array.copy_to(stream=other).fill(1, stream=stream)
    with BlockedStream(stream.handle):
        array.fill(1, stream=stream)
        snapshot = array.copy_to(stream=other)
        array.fill(2)
    assert (snapshot.numpy().tolist(), array.numpy().tolist()) == ([1] * 4, [2] * 4)


@pytest.mark.parametrize("create_object", [PaddingResource, lambda: VirtualMemoryResource(0)])
def test_array_size_excludes_resource_padding(create_object, set_memory_resource):
    set_memory_resource(create_object())
    array = cupola.to_device(np.arange(3))
    assert (array.nbytes, array.device_id, array.numpy().tolist()) == (24, 0, [0, 1, 2])


@pytest.mark.parametrize("element_count", [1, 8193, 70_001])
def test_full_writes_every_element_wider_than_a_driver_fill(element_count):
    np.testing.assert_array_equal(
        cupola.full(element_count, 2.5).numpy(), np.full(element_count, 2.5), strict=True
    )


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("f4", None), ("f4", "1"), ("f4", np.ma.masked), ("f2", 1e6), ("f4", np.complex64(1j)), ("?", 2)],
    ids=repr,
)
def test_fill_rejects_a_value_that_the_dtype_cannot_represent(dtype, value):
    array = cupola.zeros(2, dtype)
    with pytest.raises((TypeError, ValueError)):
        array.fill(value)
    assert not array.numpy().any()


def test_like_functions_take_their_defaults_from_the_prototype(device):
    prototype = cupola.full((2, 3), 7, np.int16, device=device)
    for array in (cupola.empty_like(prototype), cupola.zeros_like(prototype.numpy())):
        assert (array.shape, array.dtype, array.device) == ((2, 3), np.int16, device)
    assert cupola.zeros_like(prototype, "f4", shape=2).numpy().tobytes() == bytes(8)
    with pytest.raises(ValueError, match="device_id"):
        cupola.zeros(1, device=99)


def test_truth_value_item_and_comparison_follow_numpy():
    array = cupola.to_device([0, 2])
    assert (bool(array[0]), bool(array[1:]), array[1].item(), np.size(array)) == (False, True, 2, 2)
    assert ((array != 0).tolist(), (array < array[1]).tolist()) == ([False, True], [True, False])
    assert (int(array[1]), float(array[1]), complex(array[1])) == (2, 2.0, 2 + 0j)
    assert {array: 1}[array] == 1
    for convert in (bool, cupola.Array.item):
        with pytest.raises(ValueError, match=r"\(2,\)"):
            convert(array)


@pytest.mark.parametrize(
    ("dtype", "other_dtype"),
    [([("a", "f4"), ("b", "i4")], [("b", "i4"), ("a", "f4")]), ("m8[ns]", "m8[s]"), ("?", "u1")],
    ids=repr,
)
@pytest.mark.parametrize("create_array", [np.zeros, cupola.zeros])
def test_copy_compares_whole_dtypes(dtype, other_dtype, create_array):
    array = cupola.zeros(2, dtype)
    array.copy_from(create_array(2, dtype))
    for copy_function in (array.copy_from, array.copy_to):
        with pytest.raises(TypeError, match="does not convert"):
            copy_function(create_array(2, other_dtype))


def test_masked_array_is_rejected():
    masked_array, array = np.ma.array([1.0, 2.0], mask=[0, 1]), cupola.zeros(2)
    for copy_function in (cupola.to_device, array.copy_from, array.copy_to):
        with pytest.raises(TypeError, match="masked"):
            copy_function(masked_array)


def test_bfloat16_is_accepted_by_name():
    pytest.importorskip("ml_dtypes")
    array = cupola.full(2, 1.5, "bfloat16")
    assert (array.dtype.name, array.view(np.uint16).numpy().tolist()) == ("bfloat16", [0x3FC0] * 2)


def test_synchronize_waits_for_every_stream(stream):
    cupola.zeros(1 << 20, stream=stream)
    event = stream.record()
    cupola.synchronize()
    assert event.is_done
    assert (cupola.Device, cupola.CUDAError) == (cupola.core.Device, cupola.core.CUDAError)
