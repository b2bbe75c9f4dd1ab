"""Memory pools, which allocate and free in stream order."""

from __future__ import annotations

import ctypes
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from cupola.cpu.driver import capture
from cupola.cpu.driver.abi import CType, EnumNames, Pointer, Struct
from cupola.cpu.driver.devices import LOCATION_TYPES, Device, devices
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.memory import allocations
from cupola.cpu.driver.memory.allocations import NO_ACCESS, READ_WRITE, Allocation, Block, MappedBlock
from cupola.cpu.driver.memory.graph_memory import GraphMemory, MemoryAllocation
from cupola.cpu.driver.memory.statistics import MemoryStatistics
from cupola.cpu.driver.status import DriverError, Status, create_unsupported_error, require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task

ALLOCATION_TYPES = EnumNames("CUmemAllocationType", "CU_MEM_ALLOCATION_TYPE_")

_ATTRIBUTES = EnumNames("CUmemPool_attribute", "CU_MEMPOOL_ATTR_")
_MIN_BLOCK_BYTES = 512
_GROWTH_GRANULARITY = 32 << 20


class PoolLocation(NamedTuple):
    """A `CUmemAllocationType` with the type and the id of a `CUmemLocation`."""

    allocation_type: str
    location_type: str
    location_id: int

    @classmethod
    def from_arguments(cls, location: Struct, allocation_type: int) -> PoolLocation:
        """Validate a `CUmemLocation` and a `CUmemAllocationType`."""
        type_name, location_type = ALLOCATION_TYPES[allocation_type], LOCATION_TYPES[location.type]
        require(type_name in ("PINNED", "MANAGED"), f"the allocation type is {type_name}")
        require(location_type != "HOST_NUMA_CURRENT", "the location type must not be HOST_NUMA_CURRENT")
        if type_name == "PINNED" or location.type:
            Device.from_location(location)
        return cls(type_name, location_type, location.id if location_type in ("DEVICE", "HOST_NUMA") else 0)

    @classmethod
    def from_device(cls, device: Device) -> PoolLocation:
        """Return the location of the memory of `device`."""
        return cls("PINNED", "DEVICE", device.ordinal)

    @property
    def device(self) -> Device | None:
        """The device, or `None` for any other location."""
        return devices[self.location_id] if self.location_type == "DEVICE" else None

    @property
    def kind(self) -> str:
        """The `Allocation.kind` of memory at this location."""
        return "managed" if self.allocation_type == "MANAGED" else "device" if self.device else "pinned"


class _CachedBlock(NamedTuple):
    """A freed block. Other streams can reuse it once `free_task` has completed."""

    block: Block
    free_task: Task | None = None

    @property
    def is_idle(self) -> bool:
        return self.free_task is None or self.free_task.is_complete


class Pool(HandleObject):
    """A pool. As on a GPU, the next allocation on the freeing stream reuses a freed block immediately."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self, location: PoolLocation, max_size: int = 0) -> None:
        super().__init__()
        self.location = location
        self.device = location.device
        self.kind = location.kind
        self.max_size = max_size
        self.statistics = MemoryStatistics()
        self.settings = {
            "REUSE_FOLLOW_EVENT_DEPENDENCIES": 1,
            "REUSE_ALLOW_OPPORTUNISTIC": 1,
            "REUSE_ALLOW_INTERNAL_DEPENDENCIES": 1,
            "RELEASE_THRESHOLD": 0,
        }
        is_shared = self.kind == "managed" or location.location_type == "HOST"
        self.access_flags = {device: READ_WRITE for device in devices if is_shared or device is self.device}
        self._cached_blocks: defaultdict[int, list[_CachedBlock]] = defaultdict(list)

    def get_access_flags(self, device: Device) -> int:
        """Return the `CUmemAccess_flags` of `device`."""
        return self.access_flags.get(device, NO_ACCESS)

    def allocate(self, size: int, stream: Stream) -> Allocation:
        """Return `size` bytes that later work on `stream` can access."""
        capacity = _round_to_size_class(size)
        cached = self._pop_cached_block(capacity, stream) or _CachedBlock(self._add_block(capacity))
        allocation = Allocation(
            cached.block, size, self.kind, self.device or stream.context.device, allocator=self
        )
        self.statistics.add_bytes("USED", size)
        if cached.is_idle:
            allocation.open()
        else:
            stream.enqueue_action(lambda _: allocation.open())
        return allocation

    def free(self, allocation: Allocation, stream: Stream | None) -> None:
        """Free `allocation` after the work of `stream`, or immediately for `None`."""
        require(not (stream and stream.capture), "a capture can free only memory that a graph allocated")
        allocation.freed = True
        free_task = None
        if stream:
            free_task = stream.enqueue_action(lambda _: allocation.close(), runs_inline=True)
        else:
            allocation.close()
        self.statistics.add_bytes("USED", -allocation.size)
        self._cached_blocks[allocation.block.capacity].append(_CachedBlock(allocation.block, free_task))
        _pools_with_cached_blocks.add(self)

    def trim(self, min_bytes_to_keep: int) -> None:
        """Release idle cached blocks, without reserving fewer than `min_bytes_to_keep` bytes."""
        for capacity, blocks in list(self._cached_blocks.items()):
            for index in reversed(range(len(blocks))):
                if blocks[index].is_idle and self.statistics.reserved_bytes - capacity >= min_bytes_to_keep:
                    blocks.pop(index).block.release()
                    self.statistics.add_bytes("RESERVED", -capacity)
            if not blocks:
                del self._cached_blocks[capacity]
        if not self._cached_blocks:
            _pools_with_cached_blocks.discard(self)

    def _pop_cached_block(self, capacity: int, stream: Stream) -> _CachedBlock | None:
        blocks = self._cached_blocks.get(capacity, [])
        for index in reversed(range(len(blocks))):
            free_task = blocks[index].free_task
            if blocks[index].is_idle or (free_task and free_task.queue is stream.queue):
                return blocks.pop(index)
        return None

    def _add_block(self, capacity: int) -> Block:
        statistics = self.statistics
        # A GPU's pool rounds its maximum size up to its growth granularity.
        limit = self.max_size + -self.max_size % _GROWTH_GRANULARITY
        if limit and statistics.reserved_bytes + capacity > limit:
            self.trim(0)
            if statistics.used_bytes + capacity > limit:
                raise DriverError(Status.OUT_OF_MEMORY, f"the pool is limited to {self.max_size:,} bytes")
        # Blocks are never coalesced, so size classes that are no longer requested would accumulate.
        if statistics.reserved_bytes > 2 * statistics.peak_used_bytes + _GROWTH_GRANULARITY:
            self.trim(statistics.peak_used_bytes)
        block = create_block(capacity)
        statistics.add_bytes("RESERVED", capacity)
        return block


_pools_with_cached_blocks: set[Pool] = set()
_current_pools: dict[PoolLocation, Pool] = {}


@cache
def _get_default_pool(location: PoolLocation) -> Pool:
    return Pool(location)


def _get_current_pool(location: PoolLocation) -> Pool:
    pool = _current_pools.get(location)
    return pool if pool and not pool.is_destroyed else _get_default_pool(location)


def _set_current_pool(location: PoolLocation, pool: Pool) -> None:
    require(pool.location == location, f"the pool has {pool.location}, expected {location}")
    _current_pools[location] = pool


def _round_to_size_class(size: int) -> int:
    """Round `size` up by at most one eighth, so that similar requests share blocks."""
    granularity = max(_MIN_BLOCK_BYTES, 1 << max(size.bit_length() - 4, 0))
    return size + -size % granularity


def create_block(capacity: int) -> Block:
    """Map a new block. If memory is low, release the cached blocks of every pool first."""
    if capacity > allocations.get_free_bytes():
        for pool in list(_pools_with_cached_blocks):
            pool.trim(0)
    return MappedBlock(capacity)


def trim_pools_to_thresholds() -> None:
    """Release the cached memory above each pool's release threshold, as a synchronization does."""
    for pool in list(_pools_with_cached_blocks):
        threshold = pool.settings["RELEASE_THRESHOLD"]
        if pool.statistics.reserved_bytes > threshold:
            pool.trim(threshold)


@implements
def cuMemPoolCreate(properties: Struct) -> Pool:
    if properties.handleTypes:
        raise create_unsupported_error("sharing memory pools between processes")
    return Pool(PoolLocation.from_arguments(properties.location, properties.allocType), properties.maxSize)


@implements
def cuMemPoolDestroy(pool: Pool) -> None:
    require(pool is not _get_default_pool(pool.location), "a default pool cannot be destroyed")
    pool.destroy()
    pool.settings["RELEASE_THRESHOLD"] = 0
    pool.trim(0)


@implements
def cuDeviceGetDefaultMemPool(device: Device) -> Pool:
    return _get_default_pool(PoolLocation.from_device(device))


@implements
def cuDeviceGetMemPool(device: Device) -> Pool:
    return _get_current_pool(PoolLocation.from_device(device))


@implements
def cuDeviceSetMemPool(device: Device, pool: Pool) -> None:
    _set_current_pool(PoolLocation.from_device(device), pool)


@implements
def cuMemGetDefaultMemPool(location: Struct, allocation_type: int) -> Pool:
    return _get_default_pool(PoolLocation.from_arguments(location, allocation_type))


@implements
def cuMemGetMemPool(location: Struct, allocation_type: int) -> Pool:
    return _get_current_pool(PoolLocation.from_arguments(location, allocation_type))


@implements
def cuMemSetMemPool(location: Struct, allocation_type: int, pool: Pool) -> None:
    _set_current_pool(PoolLocation.from_arguments(location, allocation_type), pool)


@implements
def cuMemAllocFromPoolAsync(size: int, pool: Pool, stream: Stream) -> int:
    if not size:
        return 0
    if stream.capture:
        stream.capture.require_valid()
        memory = GraphMemory(size, pool.kind, pool.device or stream.context.device, pool.access_flags)
        stream.submit_operation(MemoryAllocation(memory))
        return memory.allocation.address
    stream.check_legacy_use()
    capture.check_unsafe_call("allocating on a stream that is not capturing")
    return pool.allocate(size, stream).address


@implements
def cuMemAllocAsync(size: int, stream: Stream) -> int:
    return cuMemAllocFromPoolAsync(size, cuDeviceGetMemPool(stream.context.device), stream)


@implements
def cuMemPoolTrimTo(pool: Pool, min_bytes_to_keep: int) -> None:
    capture.check_unsafe_call("trimming a pool")
    pool.trim(min_bytes_to_keep)


def _get_attribute_type(name: str) -> CType:
    is_size = "_MEM_" in name or name in ("RELEASE_THRESHOLD", "MAX_POOL_SIZE")
    return ctypes.c_uint64 if is_size else ctypes.c_int


@implements
def cuMemPoolGetAttribute(pool: Pool, attribute: int, value: Pointer) -> None:
    name = _ATTRIBUTES[attribute]
    values = {
        **pool.settings,
        **pool.statistics.attributes,
        "ALLOCATION_TYPE": ALLOCATION_TYPES.get_value(pool.location.allocation_type),
        "LOCATION_TYPE": LOCATION_TYPES.get_value(pool.location.location_type),
        "LOCATION_ID": pool.location.location_id,
        "MAX_POOL_SIZE": pool.max_size,
    }
    value.cast(_get_attribute_type(name)).value = values.get(name, 0)


@implements
def cuMemPoolSetAttribute(pool: Pool, attribute: int, value: Pointer) -> None:
    name = _ATTRIBUTES[attribute]
    if name in pool.settings:
        pool.settings[name] = value.cast(_get_attribute_type(name)).value
    else:
        pool.statistics.set_attribute(name, value)


@implements
def cuMemPoolGetAccess(pool: Pool, location: Struct) -> int:
    device = Device.from_location(location)
    return pool.get_access_flags(device) if device else NO_ACCESS if pool.kind == "device" else READ_WRITE


def read_access_descriptors(descriptors: Pointer, count: int) -> dict[Device | None, int]:
    """Return the flags of each location in an array of `CUmemAccessDesc`. The host's key is `None`."""
    return {
        Device.from_location(descriptor.location): descriptor.flags
        for descriptor in descriptors.read_elements(count)
    }


@implements
def cuMemPoolSetAccess(pool: Pool, descriptors: Pointer, count: int) -> None:
    access_flags = read_access_descriptors(descriptors, count)
    detail = "a pool's own location always has read and write access"
    require(access_flags.get(pool.device, READ_WRITE) == READ_WRITE, detail, Status.INVALID_DEVICE)
    pool.access_flags.update({device: flags for device, flags in access_flags.items() if device})
