"""Pointer attribute queries."""

import ctypes
from collections.abc import Callable
from ctypes import c_int, c_uint64
from typing import NamedTuple

from cupola.cpu.driver import contexts
from cupola.cpu.driver.abi import CType, EnumNames, Pointer
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.memory import allocations
from cupola.cpu.driver.memory.allocations import Allocation
from cupola.cpu.driver.memory.pools import Pool
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require

MEMORY_TYPES = EnumNames("CUmemorytype", "CU_MEMORYTYPE_")
INVALID_DEVICE_ORDINAL = -2

_ATTRIBUTE_NAMES = EnumNames("CUpointer_attribute", "CU_POINTER_ATTRIBUTE_")


class _Attribute(NamedTuple):
    """An attribute's C type, its getter from an allocation and an address, and its value for other memory."""

    c_type: CType
    get_value: Callable[[Allocation, int], int | None] = lambda *_: 0
    default: int = 0


def _get_access_flags(allocation: Allocation, address: int) -> int:
    context = contexts.find_current_context() or contexts.primary_contexts[allocation.device]
    return allocation.get_access_flags(context)


def get_device_pointer(allocation: Allocation, address: int) -> int | None:
    """Return `address` if the current context can access `allocation`."""
    return address if _get_access_flags(allocation, address) else None


def get_host_pointer(allocation: Allocation, address: int) -> int | None:
    """Return `address` if the host can access `allocation`."""
    return None if allocation.kind == "device" else address


def _get_memory_type(allocation: Allocation, address: int) -> int:
    return MEMORY_TYPES.get_value("HOST" if allocation.is_host_memory else "DEVICE")


def _get_pool_handle(allocation: Allocation, address: int) -> int:
    return allocation.allocator.handle if isinstance(allocation.allocator, Pool) else 0


_ATTRIBUTES = {
    "CONTEXT": _Attribute(
        c_uint64, lambda allocation, _: allocation.context.handle if allocation.context else 0
    ),
    "MEMORY_TYPE": _Attribute(c_int, _get_memory_type),
    "DEVICE_POINTER": _Attribute(c_uint64, get_device_pointer),
    "HOST_POINTER": _Attribute(c_uint64, get_host_pointer),
    "SYNC_MEMOPS": _Attribute(c_int, lambda allocation, _: allocation.sync_memops),
    "BUFFER_ID": _Attribute(c_uint64, lambda allocation, _: allocation.id),
    "IS_MANAGED": _Attribute(c_int, lambda allocation, _: allocation.kind == "managed"),
    "DEVICE_ORDINAL": _Attribute(
        c_int, lambda allocation, _: allocation.device.ordinal, INVALID_DEVICE_ORDINAL
    ),
    "RANGE_START_ADDR": _Attribute(c_uint64, lambda allocation, _: allocation.address),
    "RANGE_SIZE": _Attribute(c_uint64, lambda allocation, _: allocation.size),
    "MAPPED": _Attribute(c_int, lambda *_: True),
    "ACCESS_FLAGS": _Attribute(c_int, _get_access_flags),
    "MEMPOOL_HANDLE": _Attribute(c_uint64, _get_pool_handle),
    "MAPPING_SIZE": _Attribute(c_uint64, lambda allocation, _: allocation.block.capacity),
    "MAPPING_BASE_ADDR": _Attribute(c_uint64, lambda allocation, _: allocation.address),
    "MEMORY_BLOCK_ID": _Attribute(c_uint64, lambda allocation, _: allocation.id),
    "ALLOWED_HANDLE_TYPES": _Attribute(c_uint64),
    "IS_LEGACY_CUDA_IPC_CAPABLE": _Attribute(c_int),
    "IS_GPU_DIRECT_RDMA_CAPABLE": _Attribute(c_int),
    "IS_HW_DECOMPRESS_CAPABLE": _Attribute(c_int),
}


def _get_attribute(attribute_id: int) -> _Attribute:
    name = _ATTRIBUTE_NAMES[attribute_id]
    if name not in _ATTRIBUTES:
        raise create_unsupported_error(f"the pointer attribute {name}")
    return _ATTRIBUTES[name]


@implements
def cuPointerGetAttribute(output: Pointer, attribute_id: int, address: int) -> None:
    attribute = _get_attribute(attribute_id)
    allocation = allocations.get_containing_allocation(address)
    value = attribute.get_value(allocation, address)
    if value is None:
        raise DriverError(Status.INVALID_VALUE, f"{allocation} has no {_ATTRIBUTE_NAMES[attribute_id]}")
    output.cast(attribute.c_type).value = value


@implements
def cuPointerGetAttributes(count: int, attribute_ids: Pointer, outputs: Pointer, address: int) -> None:
    allocation = allocations.find_allocation(address)
    for attribute_id, output in zip(
        attribute_ids.read_elements(count), outputs.read_elements(count), strict=True
    ):
        attribute = _get_attribute(attribute_id)
        value = attribute.get_value(allocation, address) if allocation else attribute.default
        Pointer(output, attribute.c_type).value = value or 0


@implements
def cuPointerSetAttribute(value: Pointer, attribute_id: int, address: int) -> None:
    require(_ATTRIBUTE_NAMES[attribute_id] == "SYNC_MEMOPS", "only SYNC_MEMOPS is writable")
    allocations.get_containing_allocation(address).sync_memops = bool(value.cast(ctypes.c_int).value)


@implements
def cuMemGetAddressRange(address: int) -> tuple[int, int]:
    allocation = allocations.find_allocation(address)
    if allocation is None:
        raise DriverError(Status.NOT_FOUND, f"no allocation contains {address:#x}")
    return allocation.address, allocation.size


def _get_host_allocation(address: int) -> Allocation:
    allocation = allocations.get_containing_allocation(address)
    require(allocation.is_host_memory, f"{allocation} is not host memory")
    return allocation


@implements
def cuMemHostGetDevicePointer(address: int, flags: int) -> int:
    check_flags(flags)
    _get_host_allocation(address)
    return address


@implements
def cuMemHostGetFlags(address: int) -> int:
    return _get_host_allocation(address).flags
