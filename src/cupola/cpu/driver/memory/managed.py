"""Advice and prefetching for managed memory. Pages never migrate, so both are only validated and stored."""

import ctypes
import mmap

import numpy as np
from numpy.typing import NDArray

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import EnumNames, Pointer, Struct
from cupola.cpu.driver.devices import LOCATION_TYPES, Device, devices
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.memory import allocations
from cupola.cpu.driver.status import check_flags, require
from cupola.cpu.driver.streams import Stream

_ADVICE_NAMES = EnumNames("CUmem_advise", "CU_MEM_ADVISE_")
_ATTRIBUTES = EnumNames("CUmem_range_attribute", "CU_MEM_RANGE_ATTRIBUTE_")
# A location is encoded as a device ordinal or as one of these values.
_HOST, _INVALID, _HOST_NUMA = -1, -2, -3
_LOCATION_TYPE_NAMES = {_HOST: "HOST", _INVALID: "INVALID", _HOST_NUMA: "HOST_NUMA"}


def _get_managed_allocation(address: int, size: int) -> allocations.Allocation:
    allocation = allocations.get_containing_allocation(address, size)
    require(size, "the size is 0")
    require(allocation.kind == "managed", f"{allocation} is not managed memory")
    return allocation


def _get_page_values(hint: str, address: int, size: int) -> NDArray[np.int16]:
    """Return a writable view of the values of `hint` for the pages of the range."""
    allocation = _get_managed_allocation(address, size)
    if hint not in allocation.page_hints:
        allocation.page_hints[hint] = np.full(allocation.size // mmap.PAGESIZE + 1, _INVALID, np.int16)
    values: NDArray[np.int16] = allocation.page_hints[hint]
    offset = address - allocation.address
    return values[offset // mmap.PAGESIZE : (offset + size - 1) // mmap.PAGESIZE + 1]


def _get_uniform_value(hint: str, address: int, size: int) -> int:
    values = _get_page_values(hint, address, size)
    return int(values[0]) if (values == values[0]).all() else _INVALID


def _encode_location(location: Struct) -> int:
    device = Device.from_location(location)
    return device.ordinal if device else _HOST if LOCATION_TYPES[location.type] == "HOST" else _HOST_NUMA


@implements
def cuMemAdvise(address: int, size: int, advice: int, location: Struct) -> None:
    action, hint = _ADVICE_NAMES[advice].split("_", 1)
    uses_location = hint == "ACCESSED_BY" or (hint, action) == ("PREFERRED_LOCATION", "SET")
    encoded_location = _encode_location(location) if uses_location else _HOST
    if hint == "ACCESSED_BY":
        require(encoded_location != _HOST_NUMA, "ACCESSED_BY takes a device or the host, not a NUMA node")
        hint = f"ACCESSED_BY {encoded_location}"
    _get_page_values(hint, address, size)[:] = encoded_location if action == "SET" else _INVALID


@implements
def cuMemPrefetchAsync(address: int, size: int, location: Struct, flags: int, stream: Stream) -> None:
    check_flags(flags)
    stream.require_not_capturing("prefetching")
    _get_page_values("LAST_PREFETCH_LOCATION", address, size)[:] = _encode_location(location)


@also_implements("cuMemDiscardAndPrefetchBatchAsync")
def cuMemPrefetchBatchAsync(
    addresses: Pointer,
    sizes: Pointer,
    count: int,
    locations: Pointer,
    start_indices: Pointer,
    location_count: int,
    flags: int,
    stream: Stream,
) -> None:
    destinations = abi.expand_runs(
        locations.read_elements(location_count), start_indices.read_elements(location_count), count
    )
    for address, size, location in zip(
        addresses.read_elements(count), sizes.read_elements(count), destinations, strict=True
    ):
        cuMemPrefetchAsync(address, size, location, flags, stream)


@implements
def cuMemDiscardBatchAsync(
    addresses: Pointer, sizes: Pointer, count: int, flags: int, stream: Stream
) -> None:
    require(count, "the batch is empty")
    check_flags(flags)
    stream.require_not_capturing("discarding memory")
    for address, size in zip(addresses.read_elements(count), sizes.read_elements(count), strict=True):
        _get_managed_allocation(address, size)


@implements
def cuStreamAttachMemAsync(stream: Stream, address: int, size: int, flags: int) -> None:
    _get_managed_allocation(address, size or 1)


@implements
def cuMemRangeGetAttribute(
    output: Pointer, output_size: int, attribute: int, address: int, size: int
) -> None:
    name = _ATTRIBUTES[attribute]
    capacity, remainder = divmod(output_size, ctypes.sizeof(ctypes.c_int))
    is_valid_size = capacity and not remainder and (capacity == 1 or name == "ACCESSED_BY")
    require(is_valid_size, f"dataSize is {output_size}, which is invalid for {name}")
    if name == "ACCESSED_BY":
        accessors = [
            location
            for location in (*range(len(devices)), _HOST)
            if _get_uniform_value(f"ACCESSED_BY {location}", address, size) == location
        ]
        output.cast(ctypes.c_int).write_elements((accessors + [_INVALID] * capacity)[:capacity])
        return
    value = _get_uniform_value(name.removesuffix("_TYPE").removesuffix("_ID"), address, size)
    if name == "READ_MOSTLY":
        value = value != _INVALID
    elif name.endswith("_TYPE"):
        value = LOCATION_TYPES.get_value(_LOCATION_TYPE_NAMES.get(value, "DEVICE"))
    elif value == _HOST_NUMA:
        value = 0 if name.endswith("_ID") else _HOST
    output.cast(ctypes.c_int).value = value


@implements
def cuMemRangeGetAttributes(
    outputs: Pointer, output_sizes: Pointer, attributes: Pointer, count: int, address: int, size: int
) -> None:
    for output, output_size, attribute in zip(
        *(array.read_elements(count) for array in (outputs, output_sizes, attributes)), strict=True
    ):
        cuMemRangeGetAttribute(Pointer(output), output_size, attribute, address, size)
