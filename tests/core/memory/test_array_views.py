"""Views of an `Array`: indexing, `reshape` and `view`, and the ordering and lifetime that they share."""

import gc
import pickle
import random

import numpy as np
import pytest

import cupola
from cupola.core import launch
from cupola.core.utils import StridedMemoryView, copy_batch
from tests.support.blocked_stream import BlockedStream


@pytest.fixture(scope="module")
def kernels():
    return cupola.compile("__global__ void store(int* y, int value) { y[threadIdx.x] = value; }")


def generate_index(rng):
    def generate_bound():
        return rng.choice([None, None, rng.randint(-5, 5)])

    def generate_slice():
        return slice(generate_bound(), generate_bound(), rng.choice([None, None, None, 1, 2, -1]))

    choices = [lambda: rng.randint(-4, 4), generate_slice, generate_slice, lambda: None, lambda: ...]
    return tuple(rng.choice(choices)() for _ in range(rng.randint(0, 4)))


def test_index_selects_the_same_elements_as_numpy_or_raises():
    rng, host_array = random.Random(1), np.arange(24, dtype=np.int16).reshape(3, 2, 4)
    array, view_count = cupola.to_device(host_array), 0
    for _ in range(600):
        index = generate_index(rng)
        try:
            expected = np.asarray(host_array[index])
        except IndexError:
            with pytest.raises(IndexError):
                array[index]
            continue
        if expected.flags.c_contiguous:
            np.testing.assert_array_equal(array[index].numpy(), expected, strict=True)
            view_count += 1
        else:
            with pytest.raises(ValueError, match="non-contiguous"):
                array[index]
    assert view_count > 200


@pytest.mark.parametrize("index", [[0, 1], np.array([0]), True, 1.0, "x"], ids=repr)
def test_advanced_index_is_rejected(index):
    with pytest.raises(TypeError, match="integers, slices"):
        cupola.zeros(4)[index]


def test_reshape_and_view_follow_numpy():
    host_array = np.arange(12, dtype=np.int32).reshape(3, 4)
    array = cupola.to_device(host_array)
    for transform in (
        lambda x: x.reshape(2, -1),
        lambda x: x.reshape((12,)),
        lambda x: x[1:].reshape(-1)[3:],
        lambda x: x.view(np.uint8),
        lambda x: x[2].view(np.int64),
        lambda x: x.view([("first", "i4"), ("second", "i4")]),
    ):
        np.testing.assert_array_equal(transform(array).numpy(), transform(host_array), strict=True)
        assert transform(array).strides == transform(host_array).strides
    assert [row.numpy().tolist() for row in array] == host_array.tolist()
    for shape in [(5, -1), (-1, -1), (-2, -6), (0, -1), 13]:
        with pytest.raises(ValueError, match="cannot be reshaped"):
            array.reshape(shape)
    with pytest.raises(ValueError, match="multiple of 8 bytes"):
        array[0, :3].view(np.float64)
    with pytest.raises(TypeError, match="byte order"):
        array.view(">i4")


def test_writes_through_a_view_modify_only_its_range(kernels, stream):
    array = cupola.zeros((6, 2), np.int32)
    kernels.store[1, 2](array[0], 1)
    array[1].fill(2)
    array[2].copy_from(np.array([3, 4], np.int32))
    array[3] = [5, 6]
    array[4, 1] = 7
    copy_batch(stream, [array[2]], [array[5]])
    assert array.numpy().tolist() == [[1, 1], [2, 2], [3, 4], [5, 6], [0, 7], [3, 4]]
    with pytest.raises(ValueError, match="shape"):
        array[0] = np.zeros((2, 1), np.int32)


def test_copy_between_overlapping_views_reads_before_it_writes():
    array = cupola.to_device(np.arange(100_000))
    array[1:] = array[:-1]
    assert array.numpy().tolist() == [0, *range(99_999)]


def test_view_is_ordered_with_its_base_across_streams(kernels, device, stream):
    array, other_stream = cupola.zeros(4, np.int32), device.create_stream()
    kernels.store[1, 1, stream](array[1:], 0)
    array.copy(stream=other_stream)
    with BlockedStream(stream.handle):
        launch(stream, {"grid": 1, "block": 2}, kernels.store, array[1:], 5)
        snapshot = array.copy(stream=other_stream)
        array[2:].fill(6)
    assert (snapshot.numpy().tolist(), array.numpy().tolist()) == ([0, 5, 5, 0], [0, 5, 6, 6])


def test_view_keeps_the_memory_of_a_closed_base():
    array = cupola.to_device(np.arange(8))
    view = array[2:][1:3]
    array.close()
    del array
    gc.collect()
    cupola.zeros(8, np.int64)
    assert pickle.loads(pickle.dumps(view)).numpy().tolist() == [3, 4]


def test_export_of_a_view_has_its_address_and_is_ordered(kernels):
    array = cupola.zeros((3, 2), np.int32)
    view = StridedMemoryView.from_dlpack(array[1], -1)
    assert (view.ptr, view.shape, view.dtype) == (array.handle + 8, (2,), np.int32)
    kernels.store[1, 2](view, 9)
    assert array.numpy().tolist() == [[0, 0], [9, 9], [0, 0]]
