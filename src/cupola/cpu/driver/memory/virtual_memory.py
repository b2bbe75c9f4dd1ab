"""Virtual memory management. Physical memory is a memfd, which mappings alias and processes share."""

from __future__ import annotations

import ctypes
import mmap
import os
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cupola._support.operating_system import create_memory_file, map_at_fixed_address
from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import Pointer, Struct
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.devices import LOCATION_TYPES, Device, devices
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.handles import HandleObject, RefCounted
from cupola.cpu.driver.memory import allocations
from cupola.cpu.driver.memory.allocations import NO_ACCESS, READ, READ_WRITE, Allocation, Block
from cupola.cpu.driver.memory.pools import ALLOCATION_TYPES, PoolLocation, read_access_descriptors
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require

_GRANULARITY = 2 << 20
_POSIX_FILE_DESCRIPTOR = 1


class PhysicalMemory(HandleObject, RefCounted):
    """A `CUmemGenericAllocationHandle`. The user's references and the mappings keep it alive."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self, file_descriptor: int, properties: Struct) -> None:
        super().__init__()
        self.file_descriptor = file_descriptor
        self.size = os.fstat(file_descriptor).st_size
        self.properties = abi.copy_struct(properties)
        self.location = PoolLocation.from_arguments(properties.location, properties.type)
        self.reference_count = self.user_reference_count = 1
        allocations.add_used_bytes(self.size)

    def finalize(self) -> None:
        self.destroy()
        os.close(self.file_descriptor)
        allocations.add_used_bytes(-self.size)


@dataclass(frozen=True)
class _Mapping:
    start: int
    end: int
    memory: PhysicalMemory
    access_flags: dict[Device | None, int] = field(default_factory=dict)


class _MappedRange(Allocation):
    """Adjacent mappings with the same location and access flags, which a copy or an access may span."""

    def __init__(self, mapping: _Mapping, address_space: mmap.mmap) -> None:
        self.mapping = mapping
        self.was_replaced = False
        """Whether the addresses are still mapped, as part of another range. Pending copies stay valid."""
        size, location = mapping.end - mapping.start, mapping.memory.location
        protection = max(mapping.access_flags.values(), default=NO_ACCESS)
        block = Block(mapping.start, size, keepalive=address_space)
        super().__init__(block, size, location.kind, location.device or devices[0], protection=protection)

    @property
    def is_open(self) -> bool:
        return self.was_replaced or super().is_open

    def get_access_flags(self, context: Context) -> int:
        return self.mapping.access_flags.get(context.device, NO_ACCESS)


class _Reservation:
    """A reserved address range. Unmapped parts are anonymous memory, so a late access cannot crash."""

    def __init__(self, size: int, alignment: int) -> None:
        self.address_space, start = allocations.map_anonymous_memory(size + alignment)
        self.start = start + -start % alignment
        self.end = self.start + size
        self.mappings: list[_Mapping] = []
        self._ranges: list[_MappedRange] = []

    def select_mappings(self, address: int, size: int) -> list[_Mapping]:
        """Return the mappings that exactly cover `size` bytes at `address`, or fail."""
        mappings = [mapping for mapping in self.mappings if address <= mapping.start < address + size]
        boundaries = [address, *(bound for mapping in mappings for bound in (mapping.start, mapping.end))]
        is_covered = boundaries[::2] == [*boundaries[1::2], address + size]
        require(
            mappings and is_covered, f"{size:,} bytes at {address:#x} are not a sequence of whole mappings"
        )
        return mappings

    def replace_mappings(self, removed: list[_Mapping], added: list[_Mapping]) -> None:
        """Update the mappings, and rebuild the allocations through which work accesses them."""
        kept = [mapping for mapping in self.mappings if mapping not in removed]
        self.mappings = sorted(kept + added, key=lambda mapping: mapping.start)
        for mapped_range in self._ranges:
            mapped_range.close()
            mapped_range.block.unregister()
            start, end = mapped_range.mapping.start, mapped_range.mapping.end
            mapped_range.was_replaced = any(start <= mapping.start < end for mapping in self.mappings)
        self._ranges = [
            _MappedRange(mapping, self.address_space) for mapping in _merge_mappings(self.mappings)
        ]
        for mapped_range in self._ranges:
            if mapped_range.protection:
                mapped_range.open(is_initialized=True)  # An alias or another process may have written it.


def _merge_mappings(mappings: list[_Mapping]) -> list[_Mapping]:
    merged = mappings[:1]
    for previous, mapping in pairwise(mappings):
        is_compatible = (
            previous.access_flags == mapping.access_flags
            and previous.memory.location == mapping.memory.location
        )
        if previous.end == mapping.start and is_compatible:
            merged[-1] = replace(merged[-1], end=mapping.end)
        else:
            merged.append(mapping)
    return merged


_reservations: dict[int, _Reservation] = {}


def _get_reservation(address: int, size: int) -> _Reservation:
    for reservation in _reservations.values():
        if reservation.start <= address and address + size <= reservation.end:
            return reservation
    raise DriverError(Status.INVALID_VALUE, f"{size:,} bytes at {address:#x} are not inside a reservation")


def _get_mapping(address: int) -> _Mapping:
    for mapping in _get_reservation(address, 1).mappings:
        if mapping.start <= address < mapping.end:
            return mapping
    raise DriverError(Status.INVALID_VALUE, f"{address:#x} is not mapped")


def _require_multiple(name: str, value: int, granularity: int = _GRANULARITY) -> None:
    require(
        value and value % granularity == 0,
        f"{name} is {value}, but must be a positive multiple of {granularity}",
    )


def _check_handle_type(handle_type: int) -> None:
    if handle_type != _POSIX_FILE_DESCRIPTOR:
        raise create_unsupported_error("shareable handles other than POSIX file descriptors")


@implements
def cuMemGetAllocationGranularity(properties: Struct, option: int) -> int:
    PoolLocation.from_arguments(properties.location, properties.type)
    return _GRANULARITY


@implements
def cuMemAddressReserve(size: int, alignment: int, address_hint: int, flags: int) -> int:
    check_flags(flags)
    _require_multiple("size", size, mmap.PAGESIZE)
    require(alignment.bit_count() <= 1, f"alignment is {alignment}, but must be 0 or a power of two")
    reservation = _Reservation(size, max(alignment, _GRANULARITY))
    _reservations[reservation.start] = reservation
    return reservation.start


@implements
def cuMemAddressFree(address: int, size: int) -> None:
    reservation = _get_reservation(address, size)
    require(
        reservation.end - reservation.start == size,
        f"{size:,} bytes at {address:#x} are not a whole reservation",
    )
    require(not reservation.mappings, "the reservation still has mappings")
    del _reservations[address]


@implements
def cuMemCreate(size: int, properties: Struct, flags: int) -> PhysicalMemory:
    check_flags(flags)
    _require_multiple("size", size)
    if PoolLocation.from_arguments(properties.location, properties.type).kind == "managed":
        raise create_unsupported_error("managed physical allocations")
    if properties.requestedHandleTypes:
        _check_handle_type(properties.requestedHandleTypes)
    allocations.require_free_bytes(size)
    return PhysicalMemory(create_memory_file(size), properties)


@implements
def cuMemRelease(memory: PhysicalMemory) -> None:
    require(memory.user_reference_count, "the handle has already been released")
    memory.user_reference_count -= 1
    memory.release()


@implements
def cuMemRetainAllocationHandle(address: int) -> PhysicalMemory:
    memory = _get_mapping(address).memory
    memory.user_reference_count += 1
    memory.retain()
    return memory


@implements
def cuMemGetAllocationPropertiesFromHandle(properties: Struct, memory: PhysicalMemory) -> None:
    abi.store_struct(properties, memory.properties)


@implements
def cuMemMap(address: int, size: int, offset: int, memory: PhysicalMemory, flags: int) -> None:
    check_flags(flags)
    _require_multiple("size", size)
    _require_multiple("ptr", address)
    require(offset == 0, f"offset is {offset}, but must be 0", Status.NOT_SUPPORTED)
    require(size <= memory.size, f"size is {size:,}, but the physical allocation has {memory.size:,} bytes")
    reservation = _get_reservation(address, size)
    overlaps = any(
        mapping.start < address + size and address < mapping.end for mapping in reservation.mappings
    )
    require(not overlaps, f"{size:,} bytes at {address:#x} overlap an existing mapping")
    map_at_fixed_address(address, size, mmap.MAP_SHARED, memory.file_descriptor)
    memory.retain()
    reservation.replace_mappings([], [_Mapping(address, address + size, memory)])


@implements
def cuMemUnmap(address: int, size: int) -> None:
    reservation = _get_reservation(address, size)
    mappings = reservation.select_mappings(address, size)
    reservation.replace_mappings(mappings, [])
    map_at_fixed_address(address, size, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | allocations.MAP_NORESERVE, -1)
    for mapping in mappings:
        mapping.memory.release()


@implements
def cuMemSetAccess(address: int, size: int, descriptors: Pointer, count: int) -> None:
    access_flags = read_access_descriptors(descriptors, count)
    require(
        access_flags and {*access_flags.values()} <= {NO_ACCESS, READ, READ_WRITE},
        "the access flags are invalid",
    )
    reservation = _get_reservation(address, size)
    mappings = reservation.select_mappings(address, size)
    updated = [replace(mapping, access_flags=mapping.access_flags | access_flags) for mapping in mappings]
    reservation.replace_mappings(mappings, updated)


@implements
def cuMemGetAccess(location: Struct, address: int) -> int:
    return _get_mapping(address).access_flags.get(Device.from_location(location), NO_ACCESS)


@implements
def cuMemExportToShareableHandle(
    output: Pointer, memory: PhysicalMemory, handle_type: int, flags: int
) -> None:
    check_flags(flags)
    _check_handle_type(handle_type)
    require(memory.properties.requestedHandleTypes, "the allocation was created without requestedHandleTypes")
    output.cast(ctypes.c_int).value = os.dup(memory.file_descriptor)


@implements
def cuMemImportFromShareableHandle(file_descriptor: int, handle_type: int) -> PhysicalMemory:
    _check_handle_type(handle_type)
    try:
        _require_multiple("the size of the file", os.fstat(file_descriptor).st_size)
    except (OSError, OverflowError) as error:
        raise DriverError(
            Status.INVALID_VALUE, f"file descriptor {file_descriptor} is invalid: {error}"
        ) from None
    properties = abi.get_struct_type("CUmemAllocationProp")()
    properties.type, properties.requestedHandleTypes = ALLOCATION_TYPES.get_value("PINNED"), handle_type
    properties.location.type = LOCATION_TYPES.get_value("DEVICE")
    return PhysicalMemory(os.dup(file_descriptor), properties)
