"""OpenGL interoperability, tested against a fake driver because test machines have no display."""

import copy

import numpy as np
import pytest

from cupola.core import CUDAError, Device, GraphicsResource
from cupola.core.utils import StridedMemoryView
from tests.support.fake_driver import FakeDriver
from tests.support.mock_library import run_in_subprocess

MAP, UNMAP, UNREGISTER = "cuGraphicsMapResources", "cuGraphicsUnmapResources", "cuGraphicsUnregisterResource"
GL_TEXTURE_2D = 0x0DE1


def list_graphics_calls(gpu, *extra_functions):
    return [call.function for call in gpu.get_calls(MAP, UNMAP, UNREGISTER, *extra_functions)]


@run_in_subprocess
def test_registration():
    gpu = FakeDriver()
    flags = [None, "none", "read_only", "write_discard", ("surface_load_store", "texture_gather")]
    for flag_argument, bits in zip(flags, [0, 0, 1, 2, 12], strict=True):
        GraphicsResource.from_gl_buffer(7, flags=flag_argument)
        assert gpu.get_calls("cuGraphicsGLRegisterBuffer")[-1].words[1:3] == [7, bits]
    with GraphicsResource.from_gl_image(9, GL_TEXTURE_2D, flags=["read_only"]) as image:
        assert gpu.get_calls("cuGraphicsGLRegisterImage")[-1].words[1:4] == [9, GL_TEXTURE_2D, 1]
        assert list(gpu.live_handles) == [image.handle] == [image.resource_handle]
        assert repr(image) == f"<GraphicsResource handle={image.handle:#x}>"
    image.close()
    assert (image.is_closed, image.handle, gpu.live_handles) == (True, 0, {})
    assert repr(image) == "<GraphicsResource handle=0x0 closed>"
    with pytest.raises(RuntimeError, match="closed"):
        image.map(stream=Device().default_stream)
    with pytest.raises(ValueError, match="'read_only'"):
        GraphicsResource.from_gl_buffer(7, flags="readonly")
    with pytest.raises(TypeError, match="OpenGL name"):
        GraphicsResource.from_gl_buffer(None)
    with pytest.raises(RuntimeError, match="from_gl_buffer"):
        GraphicsResource()


@run_in_subprocess
def test_mapping():
    gpu, resource, stream = FakeDriver(), GraphicsResource.from_gl_buffer(7), Device().create_stream()
    with resource.map(stream=stream) as buffer:
        assert (buffer.handle, buffer.size, buffer.device_id) == (resource.handle + 0x100, 1024, 0)
        assert resource.is_mapped
        view = StridedMemoryView.from_buffer(buffer, (256,), dtype=np.float32)
        with pytest.raises(RuntimeError, match="already mapped"):
            resource.map(stream=stream)
    assert (list_graphics_calls(gpu), resource.is_mapped) == ([MAP, UNMAP], False)
    assert {call.words[2] for call in gpu.get_calls(MAP, UNMAP)} == {int(stream.handle)}
    with pytest.raises(RuntimeError, match="not mapped"):
        resource.unmap()
    del view
    resource.close()
    assert list_graphics_calls(gpu) == [MAP, UNMAP, UNREGISTER]


@run_in_subprocess
def test_unmapping_waits_for_other_streams():
    gpu, resource = FakeDriver(), GraphicsResource.from_gl_buffer(7)
    map_stream, unmap_stream = Device().create_stream(), Device().create_stream()
    buffer = resource.map(stream=map_stream)
    resource.unmap(stream=unmap_stream)
    assert (list_graphics_calls(gpu, "cuStreamWaitEvent"), buffer.is_closed) == (
        [MAP, "cuStreamWaitEvent", UNMAP],
        True,
    )
    assert gpu.get_calls(UNMAP)[0].words[2] == int(unmap_stream.handle)


@run_in_subprocess
def test_close_unmaps_on_specified_stream():
    gpu, resource, stream = FakeDriver(), GraphicsResource.from_gl_buffer(7), Device().create_stream()
    resource.map(stream=Device().default_stream)
    with pytest.raises(TypeError, match="copied"):
        copy.copy(resource)
    resource.close(stream)
    assert (list_graphics_calls(gpu), gpu.get_calls(UNMAP)[0].words[2]) == (
        [MAP, UNMAP, UNREGISTER],
        int(stream.handle),
    )


@run_in_subprocess
def test_with_statement_maps_and_unregisters():
    gpu = FakeDriver()
    with GraphicsResource.from_gl_buffer(7, stream=Device().default_stream) as buffer:
        assert buffer.size == 1024
    assert list_graphics_calls(gpu) == [MAP, UNMAP, UNREGISTER]


@run_in_subprocess
def test_a_buffer_keeps_its_resource_registered():
    gpu = FakeDriver()
    buffer = GraphicsResource.from_gl_buffer(7).map(stream=Device().default_stream)
    assert list_graphics_calls(gpu) == [MAP]
    del buffer
    assert list_graphics_calls(gpu) == [MAP, UNMAP, UNREGISTER]


@run_in_subprocess
def test_image_is_unmapped_when_pointer_query_fails():
    gpu, image = FakeDriver(), GraphicsResource.from_gl_image(9, GL_TEXTURE_2D)
    gpu.set_handler("cuGraphicsResourceGetMappedPointer", lambda call: 213)
    with pytest.raises(CUDAError, match="NOT_MAPPED_AS_POINTER"):
        image.map(stream=Device().default_stream)
    assert (list_graphics_calls(gpu), image.is_mapped) == ([MAP, UNMAP], False)
