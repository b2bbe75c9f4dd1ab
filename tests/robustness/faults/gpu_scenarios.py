"""Step-by-step lifecycles of the GPU-only objects, for a mock driver."""

import pickle

import numpy as np

import cupola
from cupola import core
from cupola.core import Device
from cupola.core.texture import ResourceDescriptor
from cupola.core.utils import StridedMemoryView
from tests.robustness.faults.scenarios import create_stream

FLOAT_FORMAT = {"format": "float32", "num_channels": 1}


def use_textures(run_step):
    device, stream = run_step(Device), create_stream(run_step)
    array = run_step(
        device.create_opaque_array, {"shape": (4, 4), "is_surface_load_store": True, **FLOAT_FORMAT}
    )
    run_step(array.copy_from, np.zeros(16, np.float32), stream=stream)
    resource = run_step(ResourceDescriptor.from_opaque_array, array)
    run_step(device.create_surface_object, resource=resource)
    run_step(run_step(device.create_texture_object, resource=resource).close)
    mipmap = run_step(device.create_mipmapped_array, {"shape": (4, 4), "num_levels": 2, **FLOAT_FORMAT})
    assert run_step(mipmap.get_level, 1).shape == (2, 2)


def use_tensor_maps(run_step):
    array = run_step(cupola.empty, (4, 32), np.float32)
    view = run_step(StridedMemoryView.from_any_interface, array, 1)
    run_step(run_step(view.as_tensor_map, (4, 32)).replace_address, array)


def use_green_contexts(run_step):
    device = run_step(Device)
    groups, _ = run_step(run_step(lambda: device.resources.sm).split, {"count": 8})
    context = run_step(device.create_context, {"resources": groups})
    stream = run_step(context.create_stream)
    run_step(device.allocate, 16, stream=stream)
    run_step(context.close)
    run_step(run_step(stream.record).sync)


def use_graphics_resources(run_step):
    resource, stream = run_step(core.GraphicsResource.from_gl_buffer, 7), create_stream(run_step)
    assert run_step(resource.map, stream=core.LEGACY_DEFAULT_STREAM).size == 1024
    run_step(resource.close, stream)


def use_virtual_memory(run_step):
    resource, stream = run_step(core.VirtualMemoryResource, 0), create_stream(run_step)
    grown_buffer = run_step(
        resource.modify_allocation, run_step(resource.allocate, 1, stream=stream), 3 << 20
    )
    descriptor = run_step(lambda: grown_buffer.ipc_descriptor)
    assert (
        run_step(core.Buffer.from_ipc_descriptor, resource, descriptor, stream=stream).size
        == grown_buffer.size
    )


def use_ipc(run_step):
    stream, pool = create_stream(run_step), run_step(core.DeviceMemoryResource, 0, {"ipc_enabled": True})
    buffer = run_step(pool.allocate, 16, stream=stream)
    imported_pool = run_step(core.DeviceMemoryResource.from_allocation_handle, 0, int(pool.allocation_handle))
    descriptor = run_step(lambda: buffer.ipc_descriptor)
    assert run_step(
        core.Buffer.from_ipc_descriptor, imported_pool, descriptor, stream=core.LEGACY_DEFAULT_STREAM
    ).is_mapped
    event = run_step(stream.record, options={"ipc_enabled": True})
    run_step(
        core.Event.from_ipc_descriptor, pickle.loads(pickle.dumps(run_step(lambda: event.ipc_descriptor)))
    )


SCENARIOS = [
    use_textures,
    use_tensor_maps,
    use_green_contexts,
    use_graphics_resources,
    use_virtual_memory,
    use_ipc,
]
