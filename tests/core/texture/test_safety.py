"""Validation, stream ordering and lifetime of textures, tensor maps and green contexts."""

import gc
import weakref

import numpy as np
import pytest

import cupola
from cupola.core import CUDAError
from cupola.core.texture import ResourceDescriptor
from cupola.core.utils import StridedMemoryView
from tests.support.blocked_stream import BlockedStream
from tests.support.texturing import create_device_buffer, create_pinned_buffer, get_kernel

gpu = pytest.mark.gpu
FLOAT_FORMAT = {"format": "float32", "num_channels": 1}
VALUES = np.arange(128, dtype=np.float32)


def create_linear_texture(device, buffer):
    return device.create_texture_object(resource=ResourceDescriptor.from_linear(buffer, **FLOAT_FORMAT))


def create_green_context(device):
    return device.create_context({"resources": device.resources.sm.split({"count": 8})[0]})


def require_hopper(device):
    if device.compute_capability < (9, 0):
        pytest.skip("needs compute capability 9.0")


@pytest.mark.skipif(cupola.is_available(), reason="needs the CPU device")
def test_cpu_device_reports_unsupported_features(device):
    array = cupola.zeros((4, 32), np.float32)
    calls_by_feature = [
        ("tensor maps", lambda: StridedMemoryView.from_any_interface(array, -1).as_tensor_map((4, 32))),
        ("green contexts", lambda: device.resources.sm),
        ("green contexts", lambda: device.context.resources.workqueue),
        ("graphics", lambda: cupola.core.GraphicsResource.from_gl_buffer(1)),
    ]
    for feature, call in calls_by_feature:
        with pytest.raises(CUDAError, match=feature):
            call()


@pytest.mark.parametrize("name", ["fetch", pytest.param("load_tile", marks=gpu)])
def test_memory_is_not_reused_while_kernel_is_pending(device, stream, name):
    allocation_stream, (out, result) = device.create_stream(), create_pinned_buffer(np.zeros(128))
    buffer = create_device_buffer(VALUES, allocation_stream)
    if name == "fetch":
        thread_count, arguments = 128, [create_linear_texture(device, buffer)]
    else:
        require_hopper(device)
        view = StridedMemoryView.from_buffer(buffer, (4, 32), dtype=np.float32)
        thread_count, arguments = 1, [view.as_tensor_map((4, 32)), 0, 0]
        del view
    get_kernel(name)[1, thread_count, stream](*arguments, out)
    create_device_buffer(VALUES, allocation_stream).fill(0, stream=allocation_stream)
    device.sync()
    result[:] = 0
    with BlockedStream(stream.handle):
        get_kernel(name)[1, thread_count, stream](*arguments, out)
        buffer.close()
        arguments.clear()
        for new_buffer in [device.allocate(512, stream=allocation_stream) for _ in range(4)]:
            new_buffer.fill(0, stream=allocation_stream)
    stream.sync()
    np.testing.assert_array_equal(result, VALUES)


def test_graph_retains_texture_and_array(device):
    array = device.create_opaque_array({"shape": (128,), **FLOAT_FORMAT})
    array.copy_from(VALUES, stream=device.default_stream)
    texture = device.create_texture_object(resource=ResourceDescriptor.from_opaque_array(array), options={})
    coordinates, out = cupola.to_device(VALUES + 0.5), cupola.zeros(128, np.float32)
    with cupola.record() as recording:
        get_kernel("sample_1d")[1, 128](texture, coordinates, out)
    texture.close()
    array.close()
    device.sync()
    new_arrays = [device.create_opaque_array({"shape": (128,), **FLOAT_FORMAT}) for _ in range(4)]
    for new_array in new_arrays:
        new_array.copy_from(bytes(512), stream=device.default_stream)
    recording()
    np.testing.assert_array_equal(out.numpy(), VALUES)


def test_a_texture_of_an_array_waits_for_its_writer(device, stream):
    array, out = cupola.zeros(128, np.float32), cupola.zeros(128, np.float32)
    texture, writer, (source, _) = (
        create_linear_texture(device, array),
        device.create_stream(),
        create_pinned_buffer(VALUES),
    )
    get_kernel("fetch")[1, 128, stream](texture, out)
    with BlockedStream(writer.handle):
        array.copy_from(source, stream=writer)
        get_kernel("fetch")[1, 128, stream](texture, out)
    np.testing.assert_array_equal(out.numpy(), VALUES)


def test_invalid_arguments_are_rejected(device, stream):
    texture = create_linear_texture(device, create_device_buffer(VALUES, stream))
    with pytest.raises(TypeError, match="TextureObject"):
        get_kernel("fetch")[1, 1](texture, texture)
    texture.close()
    with pytest.raises(RuntimeError, match="closed"):
        get_kernel("fetch")[1, 1](texture, None)
    with pytest.raises(TypeError, match="does not convert"):
        device.create_opaque_array({"shape": (4,), **FLOAT_FORMAT}).copy_from(np.ones(4), stream=stream)


@gpu
def test_pytorch_tensors(device, stream):
    torch = pytest.importorskip("torch")
    tensor, array = (
        torch.tensor(VALUES).cuda(),
        device.create_opaque_array({"shape": (32, 4), **FLOAT_FORMAT}),
    )
    array.copy_from(tensor, stream=stream)
    assert torch.equal(array.copy_to(torch.zeros_like(tensor), stream=stream), tensor)
    require_hopper(device)
    tensor_map = StridedMemoryView.from_any_interface(tensor.view(4, 32), -1).as_tensor_map((4, 32))
    tensor_map.replace_address(tensor * 2)
    out = torch.zeros_like(tensor)
    get_kernel("load_tile")[1, 1, stream](tensor_map, 0, 0, out)
    assert torch.equal(out, tensor * 2)


@gpu
def test_buffer_outlives_its_green_context(device, stream):
    for _ in range(20):
        context = create_green_context(device)
        previous, owner = device.set_current(context), weakref.ref(context._green)
        array = cupola.to_device(VALUES)
        buffer = device.allocate(512, stream=device.default_stream)
        buffer.copy_from(array, stream=device.default_stream)
        device.default_stream.record()
        device.set_current(previous)
        context.close()
        device.sync()
        gc.collect(0)
        assert owner() is None
        np.testing.assert_array_equal(array.numpy(), VALUES)
        np.testing.assert_array_equal(buffer.copy_to(np.zeros_like(VALUES), stream=stream), VALUES)
        buffer.close()
