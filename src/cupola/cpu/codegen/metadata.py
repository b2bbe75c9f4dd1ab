"""What the host needs to run a lowered kernel. It is cached as JSON, and read without the code generator."""

from typing import NamedTuple

from cupola.cpu.codegen.sites import Site, SourceLocation


class CheckSite(NamedTuple):
    """An instrumented access, barrier or use of a value. `flags` are `SiteFlags`."""

    flags: int
    location: SourceLocation


class KernelMetadata(NamedTuple):
    """The resources and properties of a lowered kernel.

    `max_instruction_count` bounds the instructions that one thread executes, and is 0 if there is no bound.
    Unless `stack_is_bounded`, recursion or `alloca` may require more than `local_bytes` and `frame_bytes`.
    """

    sites: list[Site]
    resume_sites: list[SourceLocation]
    saved_bytes: int
    local_bytes: int
    frame_bytes: int
    stack_is_bounded: bool
    is_polling: bool
    max_instruction_count: int
    check_sites: list[CheckSite]
    read_cache_classes: int
