"""Copies, expressed as the driver's copy operations."""

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import Struct
from cupola.cpu.driver.devices import Device
from cupola.cpu.driver.memory import copies
from cupola.cpu.driver.memory.copies import Copy
from cupola.cpu.driver.memory.cuda_arrays import Array
from cupola.cpu.driver.memory.pointers import MEMORY_TYPES
from cupola.cpu.driver.memory.regions import Extent, Region
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.runtime_api.state import RuntimeApiError, also_implements, implements

_DEVICE_TO_DEVICE, _DEFAULT_KIND = 3, 4
# For each cudaMemcpyKind, whether the destination and the source may be pageable host memory.
_PAGEABLE_OPERANDS = ((True, True), (False, True), (True, False), (False, False), (True, True))


def parse_copy_kind(kind: int) -> tuple[bool, bool]:
    """Return whether the destination and the source of a copy of `kind` may be pageable."""
    if not 0 <= kind <= _DEFAULT_KIND:
        raise RuntimeApiError("cudaErrorInvalidMemcpyDirection", f"{kind} is not a valid cudaMemcpyKind")
    return _PAGEABLE_OPERANDS[kind]


def _check_array_operand(kind: int, is_source: bool) -> bool:
    """Fail if `kind` declares an array operand as host memory. Return whether the other may be pageable."""
    allow_pageable = parse_copy_kind(kind)
    if allow_pageable[is_source] and kind != _DEFAULT_KIND:
        raise RuntimeApiError(
            "cudaErrorInvalidMemcpyDirection", f"kind {kind} treats a CUDA array as host memory"
        )
    return allow_pageable[not is_source]


def _create_pitched_region(address: int, pitch: int, extent: Extent, allow_pageable: bool) -> Region:
    if pitch < extent.width and extent.height > 1:
        raise RuntimeApiError(
            "cudaErrorInvalidPitchValue", f"the pitch {pitch} is less than the width {extent.width}"
        )
    return Region(address, extent, pitch, allow_pageable=allow_pageable)


@also_implements("cudaMemcpyAsync")
def cudaMemcpy(destination: int, source: int, size: int, kind: int, stream: Stream | None = None) -> None:
    copies.copy_linear_memory(parse_copy_kind(kind), destination, source, size, stream)


@also_implements("cudaMemcpyPeerAsync")
def cudaMemcpyPeer(
    destination: int,
    destination_device: Device,
    source: int,
    source_device: Device,
    size: int,
    stream: Stream | None = None,
) -> None:
    cudaMemcpy(destination, source, size, _DEVICE_TO_DEVICE, stream)


@also_implements("cudaMemcpy2DAsync")
def cudaMemcpy2D(
    destination: int,
    destination_pitch: int,
    source: int,
    source_pitch: int,
    width: int,
    height: int,
    kind: int,
    stream: Stream | None = None,
) -> None:
    extent, allow_pageable = Extent(width, height), parse_copy_kind(kind)
    if extent.size:
        destination_region = _create_pitched_region(destination, destination_pitch, extent, allow_pageable[0])
        source_region = _create_pitched_region(source, source_pitch, extent, allow_pageable[1])
        copies.submit_copy(Copy(destination_region, source_region), stream)


@also_implements("cudaMemcpy2DToArrayAsync")
def cudaMemcpy2DToArray(
    array: Array,
    x_bytes: int,
    y: int,
    source: int,
    pitch: int,
    width: int,
    height: int,
    kind: int,
    stream: Stream | None = None,
) -> None:
    extent, allow_pageable = Extent(width, height), _check_array_operand(kind, is_source=False)
    if extent.size:
        source_region = _create_pitched_region(source, pitch, extent, allow_pageable)
        copies.submit_copy(Copy(array.get_region(x_bytes, y, 0, extent), source_region), stream)


@also_implements("cudaMemcpy2DFromArrayAsync")
def cudaMemcpy2DFromArray(
    destination: int,
    pitch: int,
    array: Array,
    x_bytes: int,
    y: int,
    width: int,
    height: int,
    kind: int,
    stream: Stream | None = None,
) -> None:
    extent, allow_pageable = Extent(width, height), _check_array_operand(kind, is_source=True)
    if extent.size:
        destination_region = _create_pitched_region(destination, pitch, extent, allow_pageable)
        copies.submit_copy(Copy(destination_region, array.get_region(x_bytes, y, 0, extent)), stream)


@implements
def cudaMemcpy2DArrayToArray(
    destination: Array,
    destination_x: int,
    destination_y: int,
    source: Array,
    source_x: int,
    source_y: int,
    width: int,
    height: int,
    kind: int,
) -> None:
    _check_array_operand(kind, is_source=False)
    _check_array_operand(kind, is_source=True)
    if (extent := Extent(width, height)).size:
        destination_region = destination.get_region(destination_x, destination_y, 0, extent)
        copies.submit_copy(Copy(destination_region, source.get_region(source_x, source_y, 0, extent)), None)


@also_implements("cudaMemcpyToArrayAsync")
def cudaMemcpyToArray(
    array: Array, x_bytes: int, y: int, source: int, size: int, kind: int, stream: Stream | None = None
) -> None:
    _check_array_operand(kind, is_source=False)
    copies.cuMemcpyHtoA(array, y * array.extent.width + x_bytes, source, size, stream)


@also_implements("cudaMemcpyFromArrayAsync")
def cudaMemcpyFromArray(
    destination: int, array: Array, x_bytes: int, y: int, size: int, kind: int, stream: Stream | None = None
) -> None:
    _check_array_operand(kind, is_source=True)
    copies.cuMemcpyAtoH(destination, array, y * array.extent.width + x_bytes, size, stream)


@implements
def cudaMemcpyArrayToArray(
    destination: Array,
    destination_x: int,
    destination_y: int,
    source: Array,
    source_x: int,
    source_y: int,
    size: int,
    kind: int,
) -> None:
    parse_copy_kind(kind)
    destination_offset = destination_y * destination.extent.width + destination_x
    copies.cuMemcpyAtoA(
        destination, destination_offset, source, source_y * source.extent.width + source_x, size
    )


def _get_element_sizes(parameters: Struct) -> dict[str, int]:
    """Return the element size of each operand that is an array, by its field prefix, "dst" or "src"."""
    handles = {"dst": parameters.dstArray, "src": parameters.srcArray}
    return {prefix: Array.from_handle(handle).format.size for prefix, handle in handles.items() if handle}


def convert_to_driver_copy(parameters: Struct) -> Struct:
    """Return the `CUDA_MEMCPY3D` for a `cudaMemcpy3DParms` or a `cudaMemcpy3DPeerParms`."""
    descriptor, extent = abi.get_struct_type("CUDA_MEMCPY3D")(), parameters.extent
    element_sizes, kind = _get_element_sizes(parameters), getattr(parameters, "kind", _DEVICE_TO_DEVICE)
    require(len({*element_sizes.values()}) <= 1, "the two arrays have different element sizes")
    descriptor.WidthInBytes = extent.width * max(element_sizes.values(), default=1)
    descriptor.Height, descriptor.Depth = extent.height, extent.depth
    for prefix, allow_pageable in zip(("dst", "src"), parse_copy_kind(kind), strict=True):
        array, position, pitched = (getattr(parameters, prefix + name) for name in ("Array", "Pos", "Ptr"))
        require(bool(array) != bool(pitched.ptr), f"exactly one of {prefix}Array and {prefix}Ptr must be set")
        if array:
            _check_array_operand(kind, is_source=prefix == "src")
        memory_type = "UNIFIED" if kind == _DEFAULT_KIND else "HOST" if allow_pageable else "DEVICE"
        fields = {
            "MemoryType": MEMORY_TYPES.get_value("ARRAY" if array else memory_type),
            "Array": array,
            "Host" if memory_type == "HOST" else "Device": pitched.ptr,
            "Pitch": pitched.pitch,
            "Height": pitched.ysize,
            "XInBytes": position.x * element_sizes.get(prefix, 1),
            "Y": position.y,
            "Z": position.z,
        }
        for name, value in fields.items():
            setattr(descriptor, prefix + name, value)
    return descriptor


def convert_from_driver_copy(descriptor: Struct, parameters: Struct) -> None:
    """Store the `CUDA_MEMCPY3D` `descriptor` in the zeroed `cudaMemcpy3DParms` `parameters`."""
    element_sizes, memory_types = _get_element_sizes(descriptor), []
    extent = parameters.extent
    extent.width = descriptor.WidthInBytes // max(element_sizes.values(), default=1)
    extent.height, extent.depth = descriptor.Height, descriptor.Depth
    for prefix in ("dst", "src"):
        names = "MemoryType", "Array", "Host", "Device", "Pitch", "Height", "XInBytes", "Y", "Z"
        fields = {name: getattr(descriptor, prefix + name) for name in names}
        position, pitched = getattr(parameters, prefix + "Pos"), getattr(parameters, prefix + "Ptr")
        memory_types.append(MEMORY_TYPES[fields["MemoryType"]])
        setattr(parameters, prefix + "Array", fields["Array"])
        pitched.ptr = fields["Host" if memory_types[-1] == "HOST" else "Device"]
        pitched.pitch, pitched.ysize = fields["Pitch"], fields["Height"]
        position.x, position.y, position.z = (
            fields["XInBytes"] // element_sizes.get(prefix, 1),
            fields["Y"],
            fields["Z"],
        )
    host_operands = memory_types[0] == "HOST", memory_types[1] == "HOST"
    parameters.kind = _DEFAULT_KIND if "UNIFIED" in memory_types else _PAGEABLE_OPERANDS.index(host_operands)


@also_implements("cudaMemcpy3DAsync cudaMemcpy3DPeer cudaMemcpy3DPeerAsync")
def cudaMemcpy3D(parameters: Struct, stream: Stream | None = None) -> None:
    copies.cuMemcpy3D(convert_to_driver_copy(parameters), stream)
