"""Updates the poisoned state of the device memory that a kernel's arguments point to."""

from cupola.cpu import execution
from cupola.cpu.driver.code.modules import Function
from cupola.cpu.driver.memory import allocations, poisoning
from cupola.cpu.driver.status import DriverError
from cupola.ptx.accesses import READ, UNTRACEABLE, WRITE

_POINTER_SIZE = 8


def _find_accessed_ranges(function: Function, arguments: bytes) -> list[tuple[int, int, int]]:
    """Return the address, the remaining size and the access flags of each device pointer."""
    accesses, parameters = function.module.accesses[function.code.name], function.code.parameters
    pointer_offsets = [
        (offset, flags)
        for (offset, size), flags in zip(parameters, accesses.parameters, strict=True)
        if size == _POINTER_SIZE
    ]
    pointer_offsets += [(parameters[index][0] + offset, flags) for index, offset, flags in accesses.members]
    ranges = []
    for offset, flags in pointer_offsets:
        address = int.from_bytes(arguments[offset : offset + _POINTER_SIZE], "little")
        # The block is used, because the host may already have freed and reallocated it in stream order.
        allocation = allocations.find_nearest_allocation(address)
        if allocation and allocation.kind == "device":
            start = max(address, allocation.address)
            registration = execution.memory.find(start)
            end = (
                registration.address + registration.size
                if registration
                else allocation.address + allocation.block.capacity
            )
            ranges.append((start, end - start, flags))
    return [(start, size, flags) for start, size, flags in ranges if size > 0]


def update_poisoning(function: Function, arguments: bytes, fault: DriverError | None) -> None:
    """Poison the kernel's outputs if it had `fault` or read poisoned memory. Otherwise unpoison them."""
    if not (fault or poisoning.poisoned_ranges):
        return
    ranges = _find_accessed_ranges(function, arguments)
    for address, size, flags in ranges:
        if flags & READ:
            fault = fault or poisoning.find_cause(address, size)
    for address, size, flags in ranges:
        if flags & (WRITE | UNTRACEABLE):
            if fault:
                poisoning.poison_range(address, size, fault)
            else:
                poisoning.unpoison_range(address, size)
