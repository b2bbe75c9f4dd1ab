"""Allocations, fills and pointer queries."""

from functools import partial

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import EnumNames, Struct
from cupola.cpu.driver.memory import allocation_api, allocations, fills, pointers
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.runtime_api.state import also_implements, implements, runtime_handlers

_MEMORY_TYPES = EnumNames("cudaMemoryType", "cudaMemoryType", "runtime")
_PITCH_ELEMENT_SIZE = 4


@implements
def cudaMalloc(size: int) -> int:
    return allocation_api.cuMemAlloc(size) if size else 0


@implements
def cudaMallocManaged(size: int, flags: int) -> int:
    return allocation_api.cuMemAllocManaged(size, flags) if size else 0


@implements
def cudaMallocPitch(width: int, height: int) -> tuple[int, int]:
    return allocation_api.cuMemAllocPitch(width, height, _PITCH_ELEMENT_SIZE) if width and height else (0, 0)


@implements
def cudaMalloc3D(output: Struct, extent: Struct) -> None:
    output.ptr, output.pitch = cudaMallocPitch(extent.width, extent.height * extent.depth)
    output.xsize, output.ysize = extent.width, extent.height


runtime_handlers.register("cudaMemset cudaMemsetAsync", partial(fills.fill_linear_memory, 1))
runtime_handlers.register("cudaMemset2D cudaMemset2DAsync", partial(fills.fill_pitched_memory, 1))


@also_implements("cudaMemset3DAsync")
def cudaMemset3D(pitched: Struct, value: int, extent: Struct, stream: Stream | None = None) -> None:
    detail = f"the height is {extent.height}, but ysize is {pitched.ysize}"
    require(extent.depth <= 1 or extent.height <= pitched.ysize, detail)
    for z in range(extent.depth if extent.width and extent.height else 0):
        address = pitched.ptr + z * pitched.ysize * pitched.pitch
        fills.fill_pitched_memory(1, address, pitched.pitch, value, extent.width, extent.height, stream)


@implements
def cudaPointerGetAttributes(attributes: Struct, address: int) -> None:
    abi.store_struct(attributes)
    allocation = allocations.find_allocation(address)
    if allocation is None:
        attributes.device = pointers.INVALID_DEVICE_ORDINAL
        return
    memory_type = "Host" if allocation.is_host_memory else allocation.kind.capitalize()
    attributes.type, attributes.device = _MEMORY_TYPES.get_value(memory_type), allocation.device.ordinal
    attributes.devicePointer = pointers.get_device_pointer(allocation, address) or 0
    attributes.hostPointer = pointers.get_host_pointer(allocation, address) or 0
