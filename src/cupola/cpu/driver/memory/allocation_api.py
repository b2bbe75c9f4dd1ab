"""Allocates and frees the memory that a context owns: device, managed, pinned and registered."""

from cupola._support.operating_system import is_range_mapped
from cupola.cpu.driver import capture, contexts
from cupola.cpu.driver.device_attributes import ATTRIBUTES
from cupola.cpu.driver.devices import TOTAL_MEMORY
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.memory import allocations, pools
from cupola.cpu.driver.memory.allocations import READ, READ_WRITE, Allocation, Block
from cupola.cpu.driver.status import DriverError, Status, check_flags, require
from cupola.cpu.driver.streams import Stream

_DEVICE_MAP, _VALID_HOST_FLAGS = 2, 7
_REGISTER_READ_ONLY, _VALID_REGISTER_FLAGS = 8, 15
_ATTACH_GLOBAL, _ATTACH_HOST = 1, 2


def allocate_memory(size: int, kind: str, flags: int = 0) -> Allocation:
    """Allocate `size` bytes of `kind` in the current context."""
    context = contexts.get_current_context()
    capture.check_unsafe_call(f"allocating {kind} memory synchronously")
    require(size, "the size is 0")
    allocation = Allocation(
        pools.create_block(size), size, kind, context.device, context=context, flags=flags
    )
    allocation.open()
    return allocation


def _get_freeable_allocation(address: int, *kinds: str) -> Allocation:
    allocation = allocations.get_allocation_by_base(address)
    if not (allocation.allocator or (allocation.context and allocation.kind in kinds)):
        raise DriverError(Status.INVALID_VALUE, f"this function cannot free {allocation}")
    return allocation


def _free_host_memory(address: int, kind: str) -> None:
    allocation = _get_freeable_allocation(address, kind)
    require(allocation.context, f"{allocation} belongs to a pool")
    allocation.free_when_idle()


@implements
def cuMemGetInfo() -> tuple[int, int]:
    contexts.get_current_context()
    return allocations.get_free_bytes(), TOTAL_MEMORY


@implements
def cuMemAlloc(size: int) -> int:
    return allocate_memory(size, "device").address


@implements
def cuMemAllocPitch(width: int, height: int, element_size: int) -> tuple[int, int]:
    require(element_size in (4, 8, 16), f"the element size is {element_size}, but must be 4, 8 or 16")
    pitch = width + -width % ATTRIBUTES["TEXTURE_ALIGNMENT"]
    return cuMemAlloc(pitch * height), pitch


@implements
def cuMemAllocManaged(size: int, flags: int) -> int:
    require(
        flags in (_ATTACH_GLOBAL, _ATTACH_HOST), "flags must be CU_MEM_ATTACH_GLOBAL or CU_MEM_ATTACH_HOST"
    )
    return allocate_memory(size, "managed").address


@also_implements("cuMemHostAlloc")
def cuMemAllocHost(size: int, flags: int = 0) -> int:
    check_flags(flags, _VALID_HOST_FLAGS)
    return allocate_memory(size, "pinned", flags | _DEVICE_MAP).address if size else 0


@implements
def cuMemFree(address: int) -> None:
    if address:
        allocation = _get_freeable_allocation(address, "device", "managed")
        if allocation.allocator:
            capture.check_unsafe_call("freeing memory synchronously")
            allocation.allocator.free(allocation, None)
        else:
            allocation.free_when_idle()


@implements
def cuMemFreeHost(address: int) -> None:
    if address:
        _free_host_memory(address, "pinned")


@implements
def cuMemFreeAsync(address: int, stream: Stream) -> None:
    if not address:
        return
    allocation = _get_freeable_allocation(address, "device", "managed", "pinned")
    if not stream.capture:
        stream.check_legacy_use()
        capture.check_unsafe_call("cuMemFreeAsync on a stream that is not capturing")
    if allocation.allocator:
        allocation.allocator.free(allocation, stream)
        return
    require(allocation.kind == "device", f"{allocation} cannot be freed in a stream", Status.NOT_SUPPORTED)
    require(not stream.capture, "a capture can free only memory that a graph allocated")
    stream.enqueue_action(lambda _: allocation.destroy(), runs_inline=True)
    allocation.freed = True


@implements
def cuMemHostRegister(address: int, size: int, flags: int) -> None:
    context = contexts.get_current_context()
    require(address and size, f"the address is {address:#x} and the size is {size}, but neither may be 0")
    is_read_only = check_flags(flags, _VALID_REGISTER_FLAGS) & _REGISTER_READ_ONLY
    capture.check_unsafe_call("registering host memory")
    for block in allocations.find_overlapping_blocks(address, address + size):
        is_registered = block.allocation and block.allocation.kind == "registered"
        status = Status.HOST_MEMORY_ALREADY_REGISTERED if is_registered else Status.INVALID_VALUE
        raise DriverError(status, f"the range overlaps {block.allocation}")
    require(
        is_range_mapped(address, size, b"r" if is_read_only else b"rw"), "the range is unmapped or read-only"
    )
    Allocation(
        Block(address, size),
        size,
        "registered",
        context.device,
        context=context,
        flags=flags & _VALID_HOST_FLAGS | _DEVICE_MAP,
        protection=READ if is_read_only else READ_WRITE,
    ).open()


@implements
def cuMemHostUnregister(address: int) -> None:
    require(allocations.find_allocation(address), status=Status.HOST_MEMORY_NOT_REGISTERED)
    _free_host_memory(address, "registered")
