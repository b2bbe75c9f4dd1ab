"""Texture objects, surface objects and the CUDA arrays that back them. `Device` methods create them."""

from cupola.core.texture._array import OpaqueArray, OpaqueArrayOptions
from cupola.core.texture._mipmapped_array import MipmappedArray, MipmappedArrayOptions
from cupola.core.texture._objects import SurfaceObject, TextureObject
from cupola.core.texture._resource import ResourceDescriptor
from cupola.core.texture._sampling import TextureObjectOptions

__all__ = [
    "MipmappedArray",
    "MipmappedArrayOptions",
    "OpaqueArray",
    "OpaqueArrayOptions",
    "ResourceDescriptor",
    "SurfaceObject",
    "TextureObject",
    "TextureObjectOptions",
]
