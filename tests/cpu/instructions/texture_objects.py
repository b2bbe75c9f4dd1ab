"""Context managers that create texture and surface objects through the driver API, and yield their handles.

Texels are NumPy arrays whose last axis has the channels.
"""

from contextlib import ExitStack, contextmanager

import numpy as np

from cupola.bindings.checked import driver
from cupola.core import Device


def _get_format(dtype):
    name = {"i": "SIGNED_INT", "u": "UNSIGNED_INT"}.get(dtype.kind)
    name = f"{name}{8 * dtype.itemsize}" if name else {2: "HALF", 4: "FLOAT"}[dtype.itemsize]
    return driver.CUarray_format[f"CU_AD_FORMAT_{name}"]


def _upload_texels(array, texels):
    texels = np.ascontiguousarray(texels).reshape((1, 1, *texels.shape)[-4:])
    copy = driver.CUDA_MEMCPY3D()
    copy.srcMemoryType, copy.srcHost = driver.CUmemorytype.CU_MEMORYTYPE_HOST, texels.ctypes.data
    copy.dstMemoryType, copy.dstArray = driver.CUmemorytype.CU_MEMORYTYPE_ARRAY, array
    copy.WidthInBytes = copy.srcPitch = texels[0, 0].nbytes
    copy.Depth, copy.Height, copy.srcHeight = texels.shape[0], texels.shape[1], texels.shape[1]
    driver.cuMemcpy3D(copy)


def _create_resource(cleanup, levels, flags):
    layout, resource = driver.CUDA_ARRAY3D_DESCRIPTOR(), driver.CUDA_RESOURCE_DESC()
    layout.Depth, layout.Height, layout.Width, layout.NumChannels = (0, 0, *levels[0].shape)[-4:]
    layout.Format, layout.Flags = _get_format(levels[0].dtype), flags
    if len(levels) == 1:
        arrays = [driver.cuArray3DCreate(layout)]
        cleanup.callback(driver.cuArrayDestroy, arrays[0])
        resource.resType, resource.res.array.hArray = driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY, arrays[0]
    else:
        mipmap = resource.res.mipmap.hMipmappedArray = driver.cuMipmappedArrayCreate(layout, len(levels))
        cleanup.callback(driver.cuMipmappedArrayDestroy, mipmap)
        arrays = [driver.cuMipmappedArrayGetLevel(mipmap, index) for index in range(len(levels))]
        resource.resType = driver.CUresourcetype.CU_RESOURCE_TYPE_MIPMAPPED_ARRAY
    for array, texels in zip(arrays, levels, strict=True):
        _upload_texels(array, texels)
    return resource


@contextmanager
def _own_handle(handle, destroy):
    try:
        Device().sync()
        yield np.uint64(int(handle))
        Device().sync()
    finally:
        destroy(handle)


@contextmanager
def create_texture(
    *levels,
    filter="point",
    mipmap_filter="point",
    address_mode="clamp",
    normalized=False,
    read_as_integer=False,
    is_layered=False,
    is_cubemap=False,
    is_seamless=False,
    allows_gather=False,
):
    sampler = driver.CUDA_TEXTURE_DESC()
    sampler.addressMode = [driver.CUaddress_mode[f"CU_TR_ADDRESS_MODE_{address_mode.upper()}"]] * 3
    sampler.filterMode = driver.CUfilter_mode[f"CU_TR_FILTER_MODE_{filter.upper()}"]
    sampler.mipmapFilterMode = driver.CUfilter_mode[f"CU_TR_FILTER_MODE_{mipmap_filter.upper()}"]
    sampler.maxMipmapLevelClamp = len(levels) - 1
    sampler.flags = (
        driver.CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION
        | driver.CU_TRSF_NORMALIZED_COORDINATES * normalized
        | driver.CU_TRSF_SEAMLESS_CUBEMAP * is_seamless
        | driver.CU_TRSF_READ_AS_INTEGER * read_as_integer
    )
    array_flags = (
        driver.CUDA_ARRAY3D_LAYERED * is_layered
        | driver.CUDA_ARRAY3D_CUBEMAP * is_cubemap
        | driver.CUDA_ARRAY3D_TEXTURE_GATHER * allows_gather
    )
    with ExitStack() as cleanup:
        handle = driver.cuTexObjectCreate(_create_resource(cleanup, levels, array_flags), sampler, None)
        yield cleanup.enter_context(_own_handle(handle, driver.cuTexObjectDestroy))


@contextmanager
def create_linear_texture(array):
    resource = driver.CUDA_RESOURCE_DESC()
    resource.resType, linear = driver.CUresourcetype.CU_RESOURCE_TYPE_LINEAR, resource.res.linear
    linear.devPtr, linear.sizeInBytes = int(array.handle), array.nbytes
    linear.format, linear.numChannels = _get_format(array.dtype), 1
    handle = driver.cuTexObjectCreate(resource, driver.CUDA_TEXTURE_DESC(), None)
    with _own_handle(handle, driver.cuTexObjectDestroy) as argument:
        yield argument


@contextmanager
def create_surface(texels):
    with ExitStack() as cleanup:
        resource = _create_resource(cleanup, [texels], driver.CUDA_ARRAY3D_SURFACE_LDST)
        yield cleanup.enter_context(
            _own_handle(driver.cuSurfObjectCreate(resource), driver.cuSurfObjectDestroy)
        )
