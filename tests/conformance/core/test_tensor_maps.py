"""Tensor maps."""

import sys

import numpy as np
import pytest

from cupola.core import TensorMapDescriptor, TensorMapDescriptorOptions
from cupola.core.utils import StridedMemoryView
from tests.support.texturing import create_device_buffer, launch_and_read

enums = sys.modules[TensorMapDescriptorOptions.__module__]
MATRIX = np.arange(8 * 64, dtype=np.float32).reshape(8, 64)


@pytest.fixture
def create_view(device, stream):
    if device.compute_capability < (9, 0):
        pytest.skip("needs compute capability 9.0")

    def create_view(values, shape=None, strides=None, dtype=np.float32):
        buffer = create_device_buffer(values, stream)
        return StridedMemoryView.from_buffer(buffer, shape or values.shape, strides, dtype=np.dtype(dtype))

    return create_view


def load_tile(stream, tensor_map, row, column):
    values = launch_and_read(
        stream, "load_tile", tensor_map, np.int32(row), np.int32(column), count=128, block=1
    )
    return np.reshape(values, (4, 32))


def test_options():
    options = TensorMapDescriptorOptions([4, 32], data_type=np.float32)
    assert (options.box_dim, options.element_strides, options.data_type) == ((4, 32), None, np.dtype("f4"))
    assert options.swizzle is enums.TensorMapSwizzle.NONE
    for invalid_fields in ({"box_dim": 4}, {"box_dim": (1.5,)}, {"swizzle": 1}, {"data_type": object()}):
        with pytest.raises(TypeError):
            TensorMapDescriptorOptions(**{"box_dim": (4,)} | invalid_fields)
    with pytest.raises(RuntimeError):
        TensorMapDescriptor()


@pytest.mark.gpu
def test_kernel_loads_a_tile(device, stream, create_view):
    tensor_map = create_view(MATRIX).as_tensor_map((4, 32))
    assert tensor_map.device == device
    assert repr(tensor_map) == "TensorMapDescriptor(tiled, rank=2, dtype=FLOAT32, swizzle=NONE)"
    np.testing.assert_array_equal(load_tile(stream, tensor_map, 2, 16), MATRIX[2:6, 16:48])
    tensor_map.replace_address(create_view(-MATRIX))
    np.testing.assert_array_equal(load_tile(stream, tensor_map, 4, 0), -MATRIX[4:, :32])


@pytest.mark.gpu
def test_strides_and_out_of_bounds_fill(stream, create_view):
    options = TensorMapDescriptorOptions(
        box_dim=(8, 32),
        element_strides=(2, 1),
        l2_promotion=enums.TensorMapL2Promotion.L2_128B,
        oob_fill=enums.TensorMapOOBFill.NAN_REQUEST_ZERO_FMA,
    )
    actual = load_tile(stream, create_view(MATRIX, (8, 40), (64, 1)).as_tensor_map(options=options), 0, 20)
    np.testing.assert_array_equal(actual[:, :20], MATRIX[::2, 20:40])
    assert np.isnan(actual[:, 20:]).all()


@pytest.mark.gpu
def test_swizzle_and_data_type(stream, create_view):
    tensor_map = create_view(MATRIX).as_tensor_map(
        (4, 32), swizzle=enums.TensorMapSwizzle.SWIZZLE_128B, data_type=enums.TensorMapDataType.UINT32
    )
    assert repr(tensor_map) == "TensorMapDescriptor(tiled, rank=2, dtype=UINT32, swizzle=SWIZZLE_128B)"
    chunks = MATRIX[:4, :32].reshape(4, 8, 4)
    expected = [chunks[row, np.arange(8) ^ row].ravel() for row in range(4)]
    np.testing.assert_array_equal(load_tile(stream, tensor_map, 0, 0), expected)


@pytest.mark.gpu
@pytest.mark.parametrize("shape", [(512,), (1, 512), (2, 2, 2, 2, 32)])
def test_ranks(create_view, shape):
    box = (1,) * (len(shape) - 1) + (16,)
    assert f"rank={len(shape)}" in repr(create_view(MATRIX, shape).as_tensor_map(box))


@pytest.mark.gpu
def test_invalid_values(create_view):
    view = create_view(MATRIX)
    with pytest.raises(TypeError):
        view.as_tensor_map()
    with pytest.raises(TypeError):
        view.as_tensor_map((4, 32), options=TensorMapDescriptorOptions((4, 32)))
    with pytest.raises(ValueError, match="box_dim"):
        view.as_tensor_map((32,))
    with pytest.raises(ValueError, match="element_strides"):
        view.as_tensor_map((4, 32), element_strides=(1,))
    with pytest.raises(ValueError, match="dtype"):
        create_view(MATRIX, (256,), dtype=np.complex64).as_tensor_map((4,))
    with pytest.raises(ValueError, match="device-accessible"):
        StridedMemoryView.from_any_interface(MATRIX, -1).as_tensor_map((4, 32))
    with pytest.raises(ValueError, match="device-accessible"):
        view.as_tensor_map((4, 32)).replace_address(MATRIX)
