"""CUDA arrays, their copies, and texture and surface objects."""

import numpy as np
import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import create_struct, download, get_status_name, launch, load_function, unwrap

HOST, ARRAY = cu.CUmemorytype.CU_MEMORYTYPE_HOST, cu.CUmemorytype.CU_MEMORYTYPE_ARRAY
INT32 = cu.CUarray_format.CU_AD_FORMAT_SIGNED_INT32
LAYERED, SURFACE_LOAD_STORE, CUBEMAP = 1, 2, 4
FETCH_LAYER = """extern "C" __global__ void fetch(int* out, cudaTextureObject_t texture, long long layer) {
    *out = tex1DLayered<int>(texture, 1.5f, layer);
}"""


def create_descriptor(width, height=0, depth=0, flags=0, channel_count=1):
    dimensions = {"Width": width, "Height": height, "Depth": depth}
    return create_struct(
        cu.CUDA_ARRAY3D_DESCRIPTOR, Format=INT32, NumChannels=channel_count, Flags=flags, **dimensions
    )


def create_array(*shape, flags=0):
    return unwrap(cu.cuArray3DCreate(create_descriptor(*shape, flags=flags)))


def copy_3d(array, host, array_prefix, **fields):
    """Copy between `array` and all of the 3D `host`. `array_prefix` is "src" or "dst"."""
    host_prefix = "src" if array_prefix == "dst" else "dst"
    depth, height, width = host.shape
    fields |= {f"{array_prefix}MemoryType": ARRAY, f"{array_prefix}Array": array}
    fields |= {f"{host_prefix}MemoryType": HOST, f"{host_prefix}Host": host.ctypes.data}
    fields |= {f"{host_prefix}Pitch": 4 * width, f"{host_prefix}Height": height}
    return cu.cuMemcpy3D(
        create_struct(cu.CUDA_MEMCPY3D, WidthInBytes=4 * width, Height=height, Depth=depth, **fields)
    )


def create_array_resource(array):
    return create_struct(cu.CUDA_RESOURCE_DESC, resType=0, res__array__hArray=array)


def test_subvolume_of_array_is_copied():
    array, volume = create_array(6, 5, 4), np.arange(120, dtype=np.int32).reshape(4, 5, 6)
    subvolume = np.zeros((2, 3, 4), np.int32)
    unwrap(copy_3d(array, volume, "dst"))
    unwrap(copy_3d(array, subvolume, "src", srcXInBytes=4, srcY=2, srcZ=1))
    assert (subvolume == volume[1:3, 2:5, 1:5]).all()
    assert get_status_name(copy_3d(array, subvolume, "src", srcY=3)) == "INVALID_VALUE"
    unwrap(cu.cuArrayDestroy(array))


def test_one_dimensional_copies(memory):
    first, second = create_array(8), create_array(8)
    unwrap(cu.cuMemcpyHtoA(first, 0, np.arange(8, dtype=np.int32), 32))
    unwrap(cu.cuMemcpyAtoA(second, 4, first, 12, 8))
    unwrap(cu.cuMemcpyAtoD(memory, second, 4, 8))
    assert download(memory, 3) == [3, 4, 0]
    assert get_status_name(cu.cuMemcpyAtoD(memory, second, 28, 8)) == "INVALID_VALUE"
    unwrap(cu.cuArrayDestroy(first))
    unwrap(cu.cuArrayDestroy(second))


@pytest.mark.parametrize(
    "arguments",
    [
        (0,),
        (1 << 20,),
        (4, 0, 4),
        (4, 4, 0, LAYERED),
        (4, 5, 6, CUBEMAP),
        (4, 4, 7, CUBEMAP),
        (4, 0, 0, 0, 3),
    ],
    ids=str,
)
def test_invalid_descriptor_is_rejected(arguments):
    assert get_status_name(cu.cuArray3DCreate(create_descriptor(*arguments))) == "INVALID_VALUE"


@pytest.mark.parametrize(("flags", "expected_shape"), [(0, (2, 1, 2)), (LAYERED, (2, 1, 8))])
def test_mipmap_levels_halve_dimensions_but_not_layers(flags, expected_shape):
    mipmap = unwrap(cu.cuMipmappedArrayCreate(create_descriptor(9, 2, 8, flags), 3))
    descriptor = unwrap(cu.cuArray3DGetDescriptor(unwrap(cu.cuMipmappedArrayGetLevel(mipmap, 2))))
    assert (descriptor.Width, descriptor.Height, descriptor.Depth) == expected_shape
    assert get_status_name(cu.cuMipmappedArrayGetLevel(mipmap, 3)) == "INVALID_VALUE"
    unwrap(cu.cuMipmappedArrayDestroy(mipmap))


def test_resource_view_selects_layers(memory):
    array = create_array(4, 0, 3, flags=LAYERED)
    unwrap(copy_3d(array, np.arange(12, dtype=np.int32).reshape(3, 1, 4), "dst"))
    view = create_struct(cu.CUDA_RESOURCE_VIEW_DESC, width=4, depth=3, firstLayer=1, lastLayer=2)
    view.format = cu.CUresourceViewFormat.CU_RES_VIEW_FORMAT_SINT_1X32
    sampler = create_struct(cu.CUDA_TEXTURE_DESC, flags=cu.CU_TRSF_READ_AS_INTEGER)
    texture = unwrap(cu.cuTexObjectCreate(create_array_resource(array), sampler, view))
    unwrap(launch(load_function(FETCH_LAYER, "fetch"), 0, memory, texture, 1))
    assert download(memory) == [9]
    assert unwrap(cu.cuTexObjectGetResourceDesc(texture)).res.array.hArray == array
    assert unwrap(cu.cuTexObjectGetResourceViewDesc(texture)).firstLayer == 1
    unwrap(cu.cuTexObjectDestroy(texture))
    unwrap(cu.cuArrayDestroy(array))


def test_surface_object_reports_its_array():
    array = create_array(4, 4, flags=SURFACE_LOAD_STORE)
    surface = unwrap(cu.cuSurfObjectCreate(create_array_resource(array)))
    assert unwrap(cu.cuSurfObjectGetResourceDesc(surface)).res.array.hArray == array
    unwrap(cu.cuSurfObjectDestroy(surface))
    unwrap(cu.cuArrayDestroy(array))
