"""Memory that graph nodes allocate and free. Its address is the same in every launch."""

from __future__ import annotations

import ctypes
from functools import cached_property

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import EnumNames, Pointer, Struct
from cupola.cpu.driver.devices import LOCATION_TYPES, Device, devices
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.handles import RefCounted
from cupola.cpu.driver.memory.allocations import NO_ACCESS, Allocation, MappedBlock
from cupola.cpu.driver.memory.statistics import MemoryStatistics
from cupola.cpu.driver.operations import Operation, Scheduler
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import Stream

_ATTRIBUTES = EnumNames("CUgraphMem_attribute", "CU_GRAPH_MEM_ATTR_")
_statistics = {device: MemoryStatistics() for device in devices}


class GraphMemory(RefCounted):
    """The memory of one allocation node. Graphs retain it, and a launch retains it until it is freed."""

    def __init__(self, size: int, kind: str, device: Device, access_flags: dict[Device, int]) -> None:
        require(size, "the size is 0")
        self.allocation = Allocation(MappedBlock(size), size, kind, device, allocator=self)
        self.access_flags = dict(access_flags)
        self.is_allocated = False
        """Whether an allocation has been submitted, and no free after it."""

    @cached_property
    def peer_descriptors(self) -> ctypes.Array[Struct]:
        """A `CUmemAccessDesc` for each other device that has access."""
        peers = [device for device in self.access_flags if device is not self.allocation.device]
        descriptors = (abi.get_struct_type("CUmemAccessDesc") * len(peers))()
        for descriptor, device in zip(descriptors, peers, strict=True):
            descriptor.location.type, descriptor.location.id = (
                LOCATION_TYPES.get_value("DEVICE"),
                device.ordinal,
            )
            descriptor.flags = self.access_flags[device]
        return descriptors

    def get_access_flags(self, device: Device) -> int:
        """Return the `CUmemAccess_flags` of `device`."""
        return self.access_flags.get(device, NO_ACCESS)

    def enqueue_allocation(self, stream: Scheduler) -> None:
        """Make the memory accessible to later work on `stream`."""
        stream.enqueue_action(lambda _: self.allocation.open(), runs_inline=True)
        self.is_allocated = True
        self.retain()
        statistics = _statistics[self.allocation.device]
        statistics.add_bytes("USED", self.allocation.size)
        statistics.add_bytes("RESERVED", max(statistics.used_bytes - statistics.reserved_bytes, 0))

    def enqueue_free(self, stream: Scheduler | None) -> None:
        """Free the memory after the work of `stream`, or immediately for `None`."""
        require(self.is_allocated, f"{self.allocation} belongs to a graph, and no launch has allocated it")
        self.is_allocated = False
        _statistics[self.allocation.device].add_bytes("USED", -self.allocation.size)
        if stream:
            stream.enqueue_action(self._close_allocation, runs_inline=True)
        else:
            self._close_allocation()

    def free(self, allocation: Allocation, stream: Stream | None) -> None:
        """Implement `cuMemFree` and `cuMemFreeAsync`. On a capturing `stream`, this adds a free node."""
        if stream and stream.capture:
            stream.submit_operation(MemoryFree(self))
        else:
            self.enqueue_free(stream)

    def _close_allocation(self, _: object = None) -> None:
        self.allocation.close()
        self.release()

    def finalize(self) -> None:
        self.allocation.freed = True
        self.allocation.block.release()


class MemoryOperation(Operation):
    """The base class of the operations of allocation and free nodes."""

    def __init__(self, memory: GraphMemory) -> None:
        self.memory = memory
        self.retained_objects = (memory,)


class MemoryAllocation(MemoryOperation):
    """The operation of an allocation node."""

    node_type = "MEM_ALLOC"

    def enqueue(self, stream: Scheduler) -> None:
        self.memory.enqueue_allocation(stream)


class MemoryFree(MemoryOperation):
    """The operation of a free node."""

    node_type = "MEM_FREE"

    def enqueue(self, stream: Scheduler) -> None:
        self.memory.enqueue_free(stream)


@implements
def cuDeviceGetGraphMemAttribute(device: Device, attribute: int, value: Pointer) -> None:
    value.cast(ctypes.c_uint64).value = _statistics[device].attributes[_ATTRIBUTES[attribute]]


@implements
def cuDeviceSetGraphMemAttribute(device: Device, attribute: int, value: Pointer) -> None:
    _statistics[device].set_attribute(_ATTRIBUTES[attribute], value)


@implements
def cuDeviceGraphMemTrim(device: Device) -> None:
    statistics = _statistics[device]
    statistics.add_bytes("RESERVED", statistics.used_bytes - statistics.reserved_bytes)
