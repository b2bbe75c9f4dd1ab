"""Formats the sanitizer's findings."""

from collections.abc import Callable, Sequence

from cupola.cpu.codegen.instrumentation.abi import (
    CHECK_NAMES,
    ELEMENT_SIZE_SHIFT,
    SIZE_SHIFT,
    SiteFlags,
    Violation,
    ViolationKind,
)
from cupola.cpu.codegen.metadata import CheckSite
from cupola.cpu.codegen.runtime_abi import WARP_SIZE, Block
from cupola.cpu.codegen.sites import SourceLocation, format_location
from cupola.cpu.execution.faults import Fault, FaultKind
from cupola.cpu.execution.sanitizer.settings import VARIABLE
from cupola.cpu.execution.source_text import SourceText

_CHECK_BY_KIND = {
    ViolationKind.DATA_RACE: "race",
    ViolationKind.UNINITIALIZED: "init",
    ViolationKind.INACTIVE_LANE: "sync",
    ViolationKind.DIVERGENT_BARRIER: "sync",
}


def _unravel_index(index: int, shape: Sequence[int]) -> tuple[int, int, int]:
    return index % shape[0], index // shape[0] % shape[1], index // (shape[0] * shape[1])


def _name_access(flags: int) -> str:
    size = 1 << (flags >> SIZE_SHIFT & 7)
    name = "update" if flags & SiteFlags.UPDATE else "write" if flags & SiteFlags.WRITE else "read"
    if flags & SiteFlags.PENDING:
        name = "asynchronous copy"
    elif flags & SiteFlags.STRONG:
        qualifier = (
            "volatile"
            if flags & SiteFlags.VOLATILE_DATA
            else "atomic"
            if flags & SiteFlags.UPDATE
            else "atomic or volatile"
        )
        name = f"{'block-scoped ' * bool(flags & SiteFlags.BLOCK_SCOPE)}{qualifier} {name}"
    return f"{name} of {size} byte{'s' * (size > 1)}"


class ViolationReport:
    """The report of `violation`, which a thread of `block` detected with the given `call_stack`.

    `describe_element(address, size)` names an array element.
    """

    def __init__(
        self,
        violation: Violation,
        block: Block,
        call_stack: SourceLocation,
        sites: Sequence[CheckSite],
        source: SourceText,
        describe_element: Callable[[int, int], str],
    ) -> None:
        self._violation, self._sites, self._source, self._call_stack = violation, sites, source, call_stack
        self._block, self._block_index = block, tuple(block.ctaid)
        self._describe_element = describe_element

    def create_fault(self, kernel_name: str) -> Fault:
        """Return the fault of the kernel that messages call `kernel_name`."""
        violation = self._violation
        kind = ViolationKind(violation.kind)
        if kind == ViolationKind.OUT_OF_MEMORY:
            return Fault(
                FaultKind.OUT_OF_MEMORY,
                f"{kernel_name}: allocating shadow memory failed. {VARIABLE}=bounds needs none",
            )
        if kind == ViolationKind.EPOCH_OVERFLOW:
            return Fault(
                FaultKind.LAUNCH_FAILED,
                f"{kernel_name} synchronizes more often than the race check can count. Set {VARIABLE}=bounds",
            )
        if kind == ViolationKind.DIVERGENT_BARRIER:
            lines = [
                f"barrier mismatch in {kernel_name}: threads of a block meet at "
                "different __syncthreads() statements",
                self._format_event("wait", violation.site, violation.thread, self._call_stack),
                self._format_event("wait", violation.other_site, violation.other_thread),
            ]
        elif kind == ViolationKind.INACTIVE_LANE:
            lines = [
                f"warp barrier error in {kernel_name}: a shuffle uses the value of "
                f"lane {violation.other_thread % WARP_SIZE}, "
                "which is outside its mask or has exited",
                self._format_event("shuffle", violation.site, violation.thread),
            ]
        else:
            lines = self._format_accesses(kernel_name)
        if violation.use_site:
            location = self._sites[violation.use_site].location + self._call_stack
            if format_location(location) != format_location(self._sites[violation.site].location):
                lines.append(f"  the value is used at {self._format_line(location)}")
        check = _CHECK_BY_KIND[kind]
        other_checks = ",".join(name for name in CHECK_NAMES if name != check)
        lines.append(f"  If this is intended, {VARIABLE}={other_checks} turns off the '{check}' check.")
        return Fault(FaultKind.LAUNCH_FAILED, "\n".join(lines))

    def _format_accesses(self, kernel_name: str) -> list[str]:
        violation = self._violation
        flags, other_flags = self._sites[violation.site].flags, self._sites[violation.other_site].flags
        element = "memory"
        if violation.address:
            element = self._describe_element(violation.address, 1 << (flags >> ELEMENT_SIZE_SHIFT & 7))
        call_stack = [] if violation.use_site else self._call_stack
        access = self._format_event(_name_access(flags), violation.site, violation.thread, call_stack)
        if violation.kind == ViolationKind.UNINITIALIZED:
            return [f"uninitialized read in {kernel_name} of {element}", access]
        lines = [f"data race in {kernel_name} on {element}", access]
        if violation.other_site:
            block_index = _unravel_index(violation.other_block, self._block.nctaid)
            lines.append(
                self._format_event(
                    _name_access(other_flags), violation.other_site, violation.other_thread, [], block_index
                )
            )
        return lines

    def _format_event(
        self,
        name: str,
        site: int,
        thread: int,
        call_stack: Sequence[str] = (),
        block_index: tuple[int, ...] = (),
    ) -> str:
        location = [*self._sites[site].location, *call_stack]
        thread_name = (
            f"block {block_index or self._block_index}, thread {_unravel_index(thread, self._block.ntid)}"
        )
        return f"  {name} by {thread_name} at {self._format_line(location)}"

    def _format_line(self, location: SourceLocation) -> str:
        return format_location(location) + self._source.format_excerpt(location, indent=6)
