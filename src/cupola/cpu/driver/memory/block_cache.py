"""Tracks what `core` does with memory without a driver call: caching blocks, and exporting them."""

from cupola.cpu import execution
from cupola.cpu.driver import tasks
from cupola.cpu.driver.c_callbacks import driver_lock
from cupola.cpu.driver.memory import allocations, poisoning
from cupola.cpu.driver.streams import Stream


def mark_block_released(address: int, size: int, stream_handle: int) -> None:
    """Make accesses to the allocation at `address` fault once the stream's submitted work completes."""
    with driver_lock:
        allocation, queue = (
            allocations.get_allocation_by_base(address),
            Stream.from_handle(stream_handle).queue,
        )
        allocation.pending_release = queue.enqueue(lambda _: allocation.close(), runs_inline=True)


def mark_block_reused(address: int, size: int, stream_handle: int) -> None:
    """Make the first `size` bytes of the allocation at `address` accessible and uninitialized."""
    with driver_lock:
        allocation, queue = (
            allocations.get_allocation_by_base(address),
            Stream.from_handle(stream_handle).queue,
        )

        def reopen_allocation(_: object = None) -> None:
            allocation.close()
            allocation.open(size)

        allocation.is_exported = False
        release, allocation.pending_release = allocation.pending_release, None
        if release and not release.is_complete and release.queue is not queue:
            # The previous owner's work may still be running, so the whole block stays accessible.
            release.action = tasks.do_nothing
            allocation.close()
            allocation.open(is_initialized=True)
        elif (release and not release.is_complete) or not (release or allocation.is_open):
            queue.enqueue(reopen_allocation, runs_inline=True)
        else:
            reopen_allocation()


def mark_exported(address: int, size: int) -> None:
    """Treat `size` bytes at `address` as written, since another library's writes cannot be observed."""
    poisoning.unpoison_range(address, size)
    if allocation := allocations.find_allocation(address):
        allocation.is_exported = True  # The task that opens the allocation may still be pending.
        execution.memory.mark_initialized(address, size)
