"""The driver calls that create and destroy textures, tensor maps and green contexts."""

import gc
import importlib
import struct
import weakref

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import Buffer, Device, GraphicsResource
from cupola.core._launch._launchable import Launchable
from cupola.core._launch._signature import Parameter, Signature
from cupola.core.memory._block_cache import flush_block_cache
from cupola.core.texture import ResourceDescriptor
from cupola.core.typing import ArrayFormatType, WorkqueueSharingScopeType
from cupola.core.utils import StridedMemoryView
from tests.support.fake_driver import GROUP_BYTES, PRIMARY_CONTEXT, RESOURCE_BYTES, FakeDriver
from tests.support.memory import count_python_blocks
from tests.support.mock_library import run_in_subprocess

FLOAT_FORMAT = {"format": "float32", "num_channels": 1}
DEVICE_ADDRESS = 1 << 36
SAMPLING_OPTIONS = {
    "address_mode": ("wrap", "border"),
    "filter_mode": "linear",
    "read_mode": "normalized_float",
    "normalized_coords": True,
    "srgb": True,
    "disable_trilinear_optimization": True,
    "seamless_cubemap": True,
    "max_anisotropy": 3,
    "mipmap_filter_mode": "linear",
    "mipmap_level_bias": 1,
    "min_mipmap_level_clamp": 2,
    "max_mipmap_level_clamp": 3,
    "border_color": (1, 2, 3, 4),
}


def create_kernel(gpu, parameter):
    gpu.set_handler("cuKernelGetAttribute", lambda call: call.write(0, struct.pack("i", 1)))
    return Launchable(1, Signature("kernel", (parameter,)))


def list_live_objects(gpu):
    return sorted(function for function in gpu.live_handles.values() if "Event" not in function)


def create_view(shape, strides=None, dtype="float32", address=DEVICE_ADDRESS):
    return StridedMemoryView.from_buffer(Buffer.from_handle(address, 4096), shape, strides, dtype=dtype)


def exercise_all_features(package, version):
    core, texture = (
        importlib.import_module(f"{package}.core"),
        importlib.import_module(f"{package}.core.texture"),
    )
    device, descriptor_class = core.Device(0), texture.ResourceDescriptor
    device.set_current()
    stream, buffer = device.create_stream(), core.Buffer.from_handle(DEVICE_ADDRESS, 4096)
    for format in ArrayFormatType:
        device.create_opaque_array(texture.OpaqueArrayOptions((5,), format.value, 2, True))
    device.create_mipmapped_array(texture.MipmappedArrayOptions((8, 4), "int16", 4, 3))
    volume = device.create_opaque_array(texture.OpaqueArrayOptions((5, 3, 2), "uint8", 4))
    volume.copy_from(buffer, stream=stream)
    volume.copy_to(buffer, stream=stream)
    device.create_texture_object(resource=descriptor_class.from_linear(buffer, **FLOAT_FORMAT, size_bytes=64))
    image = descriptor_class.from_pitch2d(buffer, **FLOAT_FORMAT, width=4, height=2, pitch_bytes=32)
    device.create_texture_object(resource=image, options=texture.TextureObjectOptions(**SAMPLING_OPTIONS))
    resources = device.resources.sm.split(core.SMResourceOptions(count=(8, 8)))[0]
    if version >= 13010:
        device.resources.sm.split(
            core.SMResourceOptions(
                (8, None), (2, 4), preferred_coscheduled_sm_count=8, backfill=(True, False)
            )
        )
        resources.append(device.resources.workqueue)
        resources[-1].configure(core.WorkqueueResourceOptions("green_ctx_balanced", 3))
    device.create_context(core.ContextOptions(resources))


@pytest.mark.parametrize("version", [13000, 13010])
@run_in_subprocess
def test_driver_arguments_match_nvidia(version):
    gpu = FakeDriver(version)
    gpu.load_nvidia_module()
    readers = {
        "cuArray3DCreate": lambda call: call.read(1, 36),
        "cuMipmappedArrayCreate": lambda call: (call.read(1, 36), call.words[2] & 0xFF),
        "cuMemcpy3DAsync": lambda call: [x for x in struct.unpack("25Q", call.read(0, 200)) if not x >> 32],
        "cuTexObjectCreate": lambda call: (call.read(1, 144), call.read(2, 104)),
        "cuDevSmResourceSplit": lambda call: call.read(5, 2 * GROUP_BYTES),
        "cuDevSmResourceSplitByCount": lambda call: (call.read(1, 4), call.words[5] & 0xFF),
        "cuDevResourceGenerateDesc": lambda call: call.read(1, RESOURCE_BYTES * (call.words[2] & 0xFF)),
        "cuGreenCtxCreate": lambda call: call.words[3] & 0xFF,
    }
    recorded_calls = {function: gpu.record_calls(function, read) for function, read in readers.items()}
    exercise_all_features("cuda", version)
    nvidia_calls = {function: calls.copy() for function, calls in recorded_calls.items()}
    exercise_all_features("cupola", version)
    assert recorded_calls == {function: calls * 2 for function, calls in nvidia_calls.items()}
    assert sum(map(bool, recorded_calls.values())) == len(readers) - 1
    gpu.stop()


@run_in_subprocess
def test_tensor_map_encodes_innermost_axis_first():
    gpu = FakeDriver()
    recorded_calls = gpu.record_calls(
        "cuTensorMapEncodeTiled",
        lambda call: (
            [word & 0xFF for word in (*call.words[1:3], *call.words[8:12])],
            struct.unpack("5Q6I", call.read(4, 24) + call.read(5, 16) + call.read(6, 12) + call.read(7, 12)),
        ),
    )
    enum_options = {"interleave": "interleave_16b", "swizzle": "swizzle_64b", "l2_promotion": "l2_256b"}
    options = {"box_dim": (1, 2, 8), "element_strides": (1, 2, 3), "data_type": "tfloat32", **enum_options}
    view = create_view((2, 3, 20), (256, 32, 1))
    view.as_tensor_map(options=options)
    view.as_tensor_map(**options)
    assert recorded_calls == [([11, 3, 1, 2, 3, 0], (20, 3, 2, 128, 1024, 8, 2, 1, 3, 2, 1))] * 2


@run_in_subprocess
def test_invalid_tensor_maps_are_rejected():
    FakeDriver()
    calls_by_message = {
        "contiguous": lambda: create_view((8, 64), (1, 8)).as_tensor_map((4, 32)),
        "multiple of 16": lambda: create_view((8, 63)).as_tensor_map((4, 32)),
        "aligned": lambda: create_view((64,), address=DEVICE_ADDRESS + 4).as_tensor_map((32,)),
        "have 1 bytes": lambda: create_view((64,), dtype="uint8").as_tensor_map((32,), data_type="float32"),
        "256": lambda: create_view((512,)).as_tensor_map((512,)),
        "rows of 12 bytes": lambda: create_view((64,)).as_tensor_map((3,)),
        "SWIZZLE_64B": lambda: create_view((64,)).as_tensor_map((32,), swizzle="swizzle_64b"),
        "3 axes": lambda: create_view((64,)).as_tensor_map((32,), interleave="interleave_16b"),
        "NaN": lambda: create_view((64,), dtype="int32").as_tensor_map(
            (32,), oob_fill="nan_request_zero_fma"
        ),
        "only 128": lambda: create_view((64,)).as_tensor_map((32,)).replace_address(create_view((32,))),
    }
    for message, call in calls_by_message.items():
        with pytest.raises(ValueError, match=message):
            call()


@run_in_subprocess
def test_launch_retains_texture_and_array():
    gpu, device = FakeDriver(), Device()
    kernel = create_kernel(gpu, Parameter("cudaTextureObject_t", "unsigned", 8))
    level = device.create_mipmapped_array({"shape": (4,), "num_levels": 1, **FLOAT_FORMAT}).get_level(0)
    texture = device.create_texture_object(resource=ResourceDescriptor.from_opaque_array(level))
    for incompatible_parameter in (
        Parameter("float*", "pointer", 8),
        Parameter("int", "signed", 4),
        Parameter("double", "float", 8),
    ):
        with pytest.raises(TypeError, match="TextureObject"):
            create_kernel(gpu, incompatible_parameter)[1, 1](texture)
    kernel[1, 1](texture)
    gpu.is_busy = True
    del level, texture
    assert list_live_objects(gpu) == ["cuMipmappedArrayCreate", "cuTexObjectCreate"]
    gpu.is_busy = False
    device.sync()
    device.sync()
    assert not list_live_objects(gpu)


@run_in_subprocess
def test_tensor_map_buffer_is_freed_after_kernel():
    gpu, device = FakeDriver(), Device()
    allocation_stream, launch_stream = device.create_stream(), device.create_stream()
    buffer = device.allocate(256, stream=allocation_stream)
    tensor_map = StridedMemoryView.from_buffer(buffer, (64,), dtype=np.float32).as_tensor_map((32,))
    buffer.close()
    create_kernel(gpu, Parameter("CUtensorMap", "struct", 128))[1, 1, launch_stream](tensor_map)
    del tensor_map
    expected_order = ["cuLaunchKernelEx", "cuStreamWaitEvent", "cuMemFreeAsync"]
    assert [call.function for call in gpu.get_calls(*expected_order)] == expected_order


@run_in_subprocess
def test_destroyed_green_context_leaves_no_dangling_handles():
    gpu, device = FakeDriver(), Device()
    device.set_current()
    context = device.create_context({"resources": [device.resources.sm]})
    previous = device.set_current(context)
    buffer = device.allocate(256, stream=device.default_stream)
    stream, resources, array = (
        device.create_stream(),
        context.resources,
        device.create_opaque_array({"shape": (4,), **FLOAT_FORMAT}),
    )
    references = [stream, resources, array, stream.record()]
    stream.record()  # The discarded event enters the event cache.
    device.set_current(previous)
    context.close()
    del stream, resources, array
    while references:
        assert "cuGreenCtxCreate" in list_live_objects(gpu)
        del references[0]
    assert list(gpu.live_handles.values()) == ["cuMemAllocFromPoolAsync"]
    buffer.close()
    flush_block_cache()
    assert (gpu.live_handles, gpu.contexts) == ({}, [PRIMARY_CONTEXT])


@run_in_subprocess
def test_workqueue_configuration():
    gpu, queues = FakeDriver(), Device().resources.workqueue
    assert (queues.sharing_scope, queues.concurrency_limit, queues.device) == ("device_ctx", 8, Device())
    queues.configure({"sharing_scope": "green_ctx_balanced"})
    assert (queues.sharing_scope, queues.concurrency_limit) == (
        WorkqueueSharingScopeType.GREEN_CTX_BALANCED,
        8,
    )
    driver.CUdevResource(_ptr=queues.handle).wqConfig.sharingScope = 7
    assert queues.sharing_scope == 7
    assert not gpu.live_handles


@run_in_subprocess
def test_objects_are_destroyed_with_their_last_reference():
    gpu, device = FakeDriver(), Device()
    options, view = {"shape": (4,), "is_surface_load_store": True, **FLOAT_FORMAT}, create_view((64,))
    mipmap_options = options | {"num_levels": 1}

    def create_object_references():
        resource = ResourceDescriptor.from_opaque_array(device.create_opaque_array(options))
        context = device.create_context({"resources": [device.resources.sm]})
        objects = [
            device.create_texture_object(resource=resource),
            device.create_surface_object(resource=resource),
        ]
        objects += [resource, context, context.create_stream(), view.as_tensor_map((32,))]
        objects += [device.create_stream(), device.create_event(), GraphicsResource.from_gl_buffer(7)]
        objects += [
            objects[-1].map(stream=device.default_stream),
            device.create_mipmapped_array(mipmap_options),
        ]
        gpu.calls.clear()
        return [weakref.ref(instance) for instance in objects]

    gc.disable()
    assert not any(reference() for reference in create_object_references())
    gc.collect()
    initial_block_count = count_python_blocks()
    for _ in range(1000):
        create_object_references()
    assert (list_live_objects(gpu), len(gpu.live_handles) < 100) == ([], True)  # Some events stay cached.
    # A collection also empties the tuple free lists, which grow by thousands of blocks on Python 3.12.
    assert gc.collect() < 100, "each iteration created reference cycles"
    assert count_python_blocks() - initial_block_count < 500
