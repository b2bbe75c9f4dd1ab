"""Kernel faults and their messages."""

from dataclasses import dataclass
from enum import IntEnum

from cupola._support.demangling import demangle
from cupola.cpu.codegen.sites import SourceLocation
from cupola.cpu.execution.memory import Allocation

# An address farther than this from every allocation is not described relative to the nearest one.
NEARBY_BYTES = 1 << 30


class FaultKind(IntEnum):
    """Why a kernel terminated early. The values are the driver's status codes."""

    OUT_OF_MEMORY = 2
    ILLEGAL_ADDRESS = 700
    CANCELLED = 702
    ASSERT = 710
    MISALIGNED_ADDRESS = 716
    INVALID_PC = 718
    LAUNCH_FAILED = 719


@dataclass(frozen=True, slots=True)
class Fault:
    """The first fault of a launch."""

    kind: FaultKind
    message: str


class FaultError(Exception):
    """A fault of one thread. The handler adds the kernel, location and thread to `description`."""

    def __init__(
        self, kind: FaultKind, description: str, detail: str = "", location: SourceLocation | None = None
    ) -> None:
        self.kind, self.description, self.detail, self.location = kind, description, detail, location


def describe_allocation(allocation: Allocation) -> str:
    """Return the name of `allocation` for messages."""
    if allocation.name:
        return f"the {allocation.size}-byte {allocation.kind} variable '{get_variable_name(allocation)}'"
    if allocation.kind.endswith(("memory", "parameters")):
        return f"the {allocation.size} bytes of {allocation.kind}"
    return f"the {allocation.size}-byte {allocation.kind} allocation at {allocation.address:#x}"


def get_variable_name(allocation: Allocation) -> str:
    """Return the unqualified source name of the variable that `allocation` holds."""
    return (demangle(allocation.name) or allocation.name).rpartition("::")[2]


def describe_offset(allocation: Allocation, address: int, size: int) -> str:
    """Describe an access of `size` bytes at `address` relative to `allocation`."""
    offset = address - allocation.address
    text = f"offset {offset} of {describe_allocation(allocation)}"
    if offset < 0:
        return f"{text}, which is before its start"
    return f"{text}, which is past its end" if offset + size > allocation.size else text
