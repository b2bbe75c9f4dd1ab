"""Opaque and mipmapped arrays, textures and surfaces."""

import gc

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import LaunchConfig, launch
from cupola.core.texture import (
    MipmappedArray,
    MipmappedArrayOptions,
    OpaqueArray,
    OpaqueArrayOptions,
    ResourceDescriptor,
    SurfaceObject,
    TextureObject,
    TextureObjectOptions,
)
from cupola.core.typing import AddressModeType, ArrayFormatType, FilterModeType, ReadModeType
from tests.support.texturing import (
    create_device_buffer,
    create_pinned_buffer,
    get_kernel,
    launch_and_read,
    sample_texture,
)

FLOAT_FORMAT = {"format": "float32", "num_channels": 1}


def create_array(device, stream, values, **options):
    array = device.create_opaque_array(OpaqueArrayOptions(values.shape[::-1], values.dtype, 1, **options))
    array.copy_from(values, stream=stream)
    return array


def create_texture(device, stream, values, dtype=np.float32, **options):
    resource = ResourceDescriptor.from_opaque_array(create_array(device, stream, np.array(values, dtype)))
    return device.create_texture_object(resource=resource, options=TextureObjectOptions(**options))


@pytest.mark.parametrize(
    "cls", [OpaqueArray, MipmappedArray, ResourceDescriptor, TextureObject, SurfaceObject]
)
def test_direct_instantiation_raises(cls):
    with pytest.raises(RuntimeError):
        cls()


@pytest.mark.parametrize("format", ["uint16", ArrayFormatType.UINT16, np.uint16, np.dtype("uint16")])
def test_options_are_normalized(format):
    options = OpaqueArrayOptions([np.int64(3), 2], format, 2)
    assert (options.shape, options.is_surface_load_store) == ((3, 2), False)
    assert options.format is MipmappedArrayOptions((4,), format, 1, 2).format is ArrayFormatType.UINT16
    sampling_options = TextureObjectOptions(filter_mode="linear", read_mode="normalized_float")
    assert sampling_options.filter_mode is FilterModeType.LINEAR
    assert sampling_options.read_mode is ReadModeType.NORMALIZED_FLOAT
    assert sampling_options.address_mode is AddressModeType.CLAMP


@pytest.mark.parametrize(
    ("invalid_fields", "error"),
    [
        ({"shape": ()}, ValueError),
        ({"shape": (1, 1, 1, 1)}, ValueError),
        ({"shape": (4, 0)}, ValueError),
        ({"shape": 4}, TypeError),
        ({"shape": None}, TypeError),
        ({"format": None}, ValueError),
        ({"format": "float64"}, ValueError),
        ({"format": np.float64}, ValueError),
        ({"format": np.dtype(">f4")}, ValueError),
        ({"num_channels": 3}, ValueError),
        ({"num_channels": True}, ValueError),
        ({"num_levels": 0}, ValueError),
    ],
)
def test_invalid_array_options(invalid_fields, error):
    with pytest.raises(error):
        MipmappedArrayOptions(**{"shape": (4,), "num_levels": 1} | FLOAT_FORMAT | invalid_fields)


def test_descriptors_of_a_buffer(device, stream):
    buffer = device.allocate(1024, stream=stream)
    names = ["kind", "source", "format", "num_channels", "size_bytes", "width", "height", "pitch_bytes"]
    linear = ResourceDescriptor.from_linear(buffer, format=np.int16, num_channels=2)
    assert [getattr(linear, name) for name in names] == ["linear", buffer, "int16", 2, 1024, None, None, None]
    image = ResourceDescriptor.from_pitch2d(buffer, **FLOAT_FORMAT, width=5, height=4, pitch_bytes=256)
    assert [getattr(image, name) for name in names] == ["pitch2d", buffer, "float32", 1, None, 5, 4, 256]
    assert repr(linear) == "ResourceDescriptor(kind='linear', format=INT16, num_channels=2, size_bytes=1024)"
    assert repr(image).startswith("ResourceDescriptor(kind='pitch2d', format=FLOAT32, num_channels=1, ")
    for size in (0, 6, 1028):
        with pytest.raises(ValueError, match="size_bytes"):
            ResourceDescriptor.from_linear(buffer, **FLOAT_FORMAT, size_bytes=size)
    for width, height, pitch in [(0, 1, 32), (1, 0, 32), (9, 1, 32), (8, 33, 32)]:
        with pytest.raises(ValueError, match=r"width|height|pitch"):
            ResourceDescriptor.from_pitch2d(
                buffer, **FLOAT_FORMAT, width=width, height=height, pitch_bytes=pitch
            )
    for create_descriptor in (ResourceDescriptor.from_opaque_array, ResourceDescriptor.from_mipmapped_array):
        with pytest.raises(TypeError):
            create_descriptor(buffer)


@pytest.mark.parametrize("format", list(ArrayFormatType))
@pytest.mark.parametrize(("shape", "channels"), [((7,), 4), ((5, 3), 2), ((5, 3, 2), 1)])
def test_round_trip(device, stream, format, shape, channels):
    values = np.arange(np.prod(shape) * channels).astype(format.value)
    with device.create_opaque_array(OpaqueArrayOptions(shape, format, channels)) as array:
        assert (array.shape, array.format, array.num_channels) == (shape, format, channels)
        assert (array.element_bytes, array.size_bytes) == (values.itemsize * channels, values.nbytes)
        assert (array.device, array.is_surface_load_store) == (device, False)
        assert repr(array) == f"OpaqueArray(shape={shape}, format={format.name}, num_channels={channels})"
        array.copy_from(values, stream=stream)
        buffer = array.copy_to(device.allocate(values.nbytes, stream=stream), stream=stream)
        array.copy_from(bytes(values.nbytes), stream=stream)
        array.copy_from(buffer, stream=stream)
        downloaded = array.copy_to(bytearray(values.nbytes + 1), stream=stream)
        stream.sync()
    assert downloaded == values.tobytes() + b"\0"
    assert (array.is_closed, array.handle) == (True, 0)


def test_invalid_copies(device, stream):
    array = create_array(device, stream, np.zeros(8, np.float32))
    for copy in (array.copy_from, array.copy_to):
        for small_buffer in (np.zeros(7, np.float32), device.allocate(31, stream=stream)):
            with pytest.raises(ValueError, match="smaller"):
                copy(small_buffer, stream=stream)
        with pytest.raises(TypeError):
            copy(np.zeros(8, np.float32), stream=None)
        with pytest.raises(TypeError):
            copy([0.0] * 8, stream=stream)
    with pytest.raises(BufferError):
        array.copy_to(bytes(32), stream=stream)
    with pytest.raises(ValueError, match="contiguous"):
        array.copy_from(np.zeros(16, np.float32)[::2], stream=stream)
    array.close()
    array.close()
    with pytest.raises(RuntimeError, match="closed"):
        array.copy_from(np.zeros(8, np.float32), stream=stream)
    with pytest.raises(RuntimeError, match="closed"):
        ResourceDescriptor.from_opaque_array(array)


def test_copy_can_be_captured(device, stream):
    array = device.create_opaque_array(OpaqueArrayOptions((4,), **FLOAT_FORMAT))
    (source, values), (target, result) = create_pinned_buffer([1, 2, 3, 4]), create_pinned_buffer([0] * 4)
    builder = device.create_graph_builder().begin_building()
    array.copy_from(source, stream=builder)
    array.copy_to(target, stream=builder)
    graph = builder.end_building().complete()
    values *= 2
    graph.launch(stream)
    stream.sync()
    assert result.tolist() == [2, 4, 6, 8]


@pytest.mark.parametrize(
    ("mode", "expected"), [("clamp", [1, 4]), ("wrap", [3, 2]), ("mirror", [2, 3]), ("border", [9, 9])]
)
def test_address_modes(device, stream, mode, expected):
    options = {"address_mode": mode, "normalized_coords": True, "border_color": (9, 0, 0, 0)}
    texture = create_texture(device, stream, [1, 2, 3, 4], **options)
    assert sample_texture(stream, "sample_1d", texture, [-0.375, 1.375]) == expected


def test_sampling(device, stream):
    image = create_texture(
        device, stream, [[0, 2], [4, 6]], filter_mode="linear", address_mode=("clamp", "border")
    )
    assert sample_texture(stream, "sample_2d", image, [(1, 0.5), (1, 1), (9, 1.5), (1, 9)]) == [1, 3, 6, 0]
    volume = create_texture(device, stream, np.arange(24).reshape(2, 3, 4))
    assert sample_texture(stream, "sample_3d", volume, [(3.5, 0.5, 0.5), (0.5, 2.5, 1.5)]) == [3, 20]
    normalized_texture = create_texture(device, stream, [0, 51, 255], np.uint8, read_mode="normalized_float")
    assert sample_texture(stream, "sample_1d", normalized_texture, [0.5, 1.5, 2.5]) == pytest.approx(
        [0, 0.2, 1]
    )
    srgb_texture = create_texture(
        device, stream, [0, 51, 255], np.uint8, read_mode="normalized_float", srgb=True
    )
    assert sample_texture(stream, "sample_1d", srgb_texture, [1.5]) == pytest.approx([0.033], abs=0.002)


def test_every_option_is_passed_to_driver(device, stream):
    options = {"max_anisotropy": 4, "mipmap_level_bias": 0.5, "disable_trilinear_optimization": True}
    mipmap = device.create_mipmapped_array(MipmappedArrayOptions((8, 8), **FLOAT_FORMAT, num_levels=4))
    options = TextureObjectOptions(
        **options, normalized_coords=True, min_mipmap_level_clamp=1, max_mipmap_level_clamp=2
    )
    resource = ResourceDescriptor.from_mipmapped_array(mipmap)
    texture = device.create_texture_object(resource=resource, options=options)
    assert (texture.resource, texture.options, texture.device) == (resource, options, device)
    assert repr(texture) == f"TextureObject(handle={texture.handle:#x})"
    _, texture_descriptor = driver.cuTexObjectGetTextureDesc(texture.handle)
    assert (texture_descriptor.maxAnisotropy, texture_descriptor.mipmapLevelBias) == (4, 0.5)
    assert (texture_descriptor.minMipmapLevelClamp, texture_descriptor.maxMipmapLevelClamp) == (1, 2)
    assert texture_descriptor.flags & driver.CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION


@pytest.mark.parametrize(
    ("invalid_fields", "error"),
    [
        ({"address_mode": ()}, ValueError),
        ({"address_mode": ("wrap",) * 4}, ValueError),
        ({"address_mode": "around"}, ValueError),
        ({"address_mode": 1}, TypeError),
        ({"filter_mode": "cubic"}, ValueError),
        ({"read_mode": None}, ValueError),
        ({"max_anisotropy": -1}, ValueError),
        ({"border_color": (1, 2)}, ValueError),
    ],
)
def test_invalid_sampling_options(device, stream, invalid_fields, error):
    with pytest.raises(error):
        create_texture(device, stream, [1], **invalid_fields)


def test_textures_of_a_buffer(device, stream):
    buffer = create_device_buffer(np.arange(256) + 1, stream)
    resource = ResourceDescriptor.from_linear(buffer, **FLOAT_FORMAT, size_bytes=12)
    with device.create_texture_object(resource=resource) as texture:
        assert texture.options == TextureObjectOptions()
        assert launch_and_read(stream, "fetch", np.uint64(texture.handle), count=4) == [1, 2, 3, 0]
    assert (texture.is_closed, texture.handle) == (True, 0)
    resource = ResourceDescriptor.from_pitch2d(buffer, **FLOAT_FORMAT, width=3, height=2, pitch_bytes=512)
    image = device.create_texture_object(resource=resource)
    assert sample_texture(stream, "sample_2d", image, [(1.5, 1.5), (9, 0.5)]) == [130, 3]
    with pytest.raises(ValueError, match="kind"):
        device.create_surface_object(resource=resource)
    with pytest.raises(TypeError):
        device.create_texture_object(resource=buffer)


def test_levels(device, stream):
    mipmap = device.create_mipmapped_array(MipmappedArrayOptions((8, 2), "float32", 1, 3, True))
    assert (mipmap.shape, mipmap.format, mipmap.num_channels) == ((8, 2), "float32", 1)
    assert (mipmap.num_levels, mipmap.is_surface_load_store, mipmap.device) == (3, True, device)
    assert repr(mipmap) == "MipmappedArray(shape=(8, 2), format=FLOAT32, num_channels=1, num_levels=3)"
    levels = [mipmap.get_level(level) for level in range(3)]
    assert [level.shape for level in levels] == [(8, 2), (4, 1), (2, 1)]
    for value, level in enumerate(levels):
        level.copy_from(np.full(level.shape, 10 * value, np.float32), stream=stream)
    for level in (-1, 3):
        with pytest.raises(ValueError, match="level"):
            mipmap.get_level(level)
    options = TextureObjectOptions(
        normalized_coords=True, mipmap_filter_mode="linear", max_mipmap_level_clamp=2
    )
    resource = ResourceDescriptor.from_mipmapped_array(mipmap)
    assert (resource.kind, resource.source, resource.format) == ("mipmapped_array", mipmap, None)
    with device.create_texture_object(resource=resource, options=options) as texture, mipmap:
        assert sample_texture(stream, "sample_level", texture, [0, 1, 1.5, 2]) == [0, 10, 15, 20]
    assert (mipmap.is_closed, mipmap.handle) == (True, 0)
    with pytest.raises(RuntimeError, match="closed"):
        mipmap.get_level(0)
    last_level_values = levels[2].copy_to(np.zeros(2, np.float32), stream=stream)
    stream.sync()
    assert last_level_values.tolist() == [20, 20]


def test_surface(device, stream):
    values = np.zeros((2, 3), np.float32)
    array = create_array(device, stream, values, is_surface_load_store=True)
    resource = ResourceDescriptor.from_opaque_array(array)
    assert repr(resource) == "ResourceDescriptor(kind='array')"
    with device.create_surface_object(resource=resource) as surface:
        assert (surface.resource, surface.device) == (resource, device)
        assert repr(surface) == f"SurfaceObject(handle={surface.handle:#x})"
        launch(
            stream, LaunchConfig(grid=1, block=(3, 2)), get_kernel("write_surface"), np.uint64(surface.handle)
        )
        array.copy_to(values, stream=stream)
        stream.sync()
    assert (surface.is_closed, values.tolist()) == (True, [[0, 1, 2], [10, 11, 12]])
    read_only = ResourceDescriptor.from_opaque_array(create_array(device, stream, values))
    with pytest.raises(ValueError, match="is_surface_load_store"):
        device.create_surface_object(resource=read_only)


def test_texture_outlives_its_closed_array(device, stream):
    texture = create_texture(device, stream, [5, 6])
    stream.sync()
    texture.resource.source.close()
    gc.collect()
    other_arrays = [create_array(device, stream, np.zeros(2, np.float32)) for _ in range(8)]
    assert sample_texture(stream, "sample_1d", texture, [0.5, 1.5]) == [5, 6]
    assert texture != other_arrays[0]


def test_unreferenced_objects_are_freed(device):
    """Their total size far exceeds the memory of any device."""
    options = MipmappedArrayOptions((4096, 4096), "float32", 4, 1, True)
    for _ in range(1000):
        resource = ResourceDescriptor.from_opaque_array(device.create_mipmapped_array(options).get_level(0))
        assert device.create_surface_object(resource=resource).handle
        assert device.create_texture_object(resource=resource).handle
