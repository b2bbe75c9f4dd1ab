"""Device operations, each paired with its effect under sequential execution.

To cover another operation, add a function that returns an `Operation` to `UNARY_OPERATIONS` or
`BINARY_OPERATIONS`. To cover a view, make an `Operand` whose `expected` is the same slice of its base's.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

import cupola

ELEMENT_COUNT = 32
MODULUS = 65521

# `const` is deliberately wrong in two kernels: access sets must come from the loads and stores.
_SOURCE = f"""
__device__ unsigned mix(unsigned accumulator, unsigned value) {{
    return (accumulator * 31 + value) % {MODULUS};
}}
__global__ void update(unsigned* target, unsigned value) {{
    target[threadIdx.x] = mix(target[threadIdx.x], value);
}}
__global__ void update_through_cast(const unsigned* target, unsigned value) {{
    ((unsigned*)target)[threadIdx.x] = mix(target[threadIdx.x], value);
}}
__global__ void accumulate(unsigned* source, unsigned* target) {{
    target[threadIdx.x] = mix(target[threadIdx.x], source[threadIdx.x]);
}}
__global__ void observe(const unsigned* source, unsigned* log_row) {{
    log_row[threadIdx.x] = source[threadIdx.x];
}}
"""


@functools.cache
def load_kernels():
    """Launch each kernel once, because a GPU waits for all streams, stalled or not, when it loads one."""
    kernels, array = cupola.compile(_SOURCE), cupola.zeros(1, np.uint32)
    kernels.update[1, 1](array, 0)
    kernels.update_through_cast[1, 1](array, 0)
    kernels.accumulate[1, 1](array, array)
    kernels.observe[1, 1](array, array)
    array.numpy()
    return kernels


@dataclass(eq=False)
class MemoryState:
    """What the model knows about one allocation. It must not keep the allocation alive."""

    streams: set = field(default_factory=set)  # every stream that has allocated, accessed or imported it
    has_hidden_reader: bool = False  # a read on an unreported stream is pending, so a write would be a race
    is_exported: bool = False
    has_external_user: bool = False  # it has been exported, or captured in another library's graph


@dataclass(eq=False)
class Operand:
    """An array with its `expected` contents. NaN marks an uninitialized element."""

    array: object
    expected: np.ndarray = field(default_factory=lambda: np.full(ELEMENT_COUNT, np.nan))
    memory: MemoryState = field(default_factory=MemoryState)


@dataclass
class Operation:
    """`submit(stream)` issues the work, and `apply()` updates the expected values.

    Only `submit` refers to arrays that cupola owns, so keeping an operation does not prevent a free.
    """

    submit: Callable[[object], None]
    apply: Callable[[], None]
    reads: list[Operand]
    writes: list[Operand]

    @property
    def operands(self):
        return self.reads + self.writes


def _launch_kernel(kernel_name, stream, target, *arguments):
    getattr(load_kernels(), kernel_name)[1, len(target.expected), stream](*arguments)


def _mix_into(expected, value):
    expected[:] = (expected * 31 + value) % MODULUS


def update(target, value, kernel_name="update"):
    return Operation(
        lambda stream: _launch_kernel(kernel_name, stream, target, target.array, value),
        lambda: _mix_into(target.expected, value),
        reads=[],
        writes=[target],
    )


def update_through_cast(target, value):
    return update(target, value, "update_through_cast")


def fill(target, value):
    if not isinstance(target.array, cupola.Array):
        return update(target, value)
    return Operation(
        lambda stream: target.array.fill(value, stream=stream),
        lambda: target.expected.fill(value),
        reads=[],
        writes=[target],
    )


def accumulate(source, target):
    return Operation(
        lambda stream: _launch_kernel("accumulate", stream, target, source.array, target.array),
        lambda: _mix_into(target.expected, source.expected),
        reads=[source],
        writes=[target],
    )


def copy(source, target):
    if source is target or not any(isinstance(operand.array, cupola.Array) for operand in (source, target)):
        return accumulate(source, target)

    def submit(stream):
        if isinstance(target.array, cupola.Array):
            target.array.copy_from(source.array, stream=stream)
        else:
            source.array.copy_to(target.array, stream=stream)

    return Operation(submit, lambda: np.copyto(target.expected, source.expected), [source], [target])


def observe(source, log_row):
    """Copy `source` to a row of the log. The row is passed by address, so it adds no dependency."""
    return Operation(
        lambda stream: _launch_kernel("observe", stream, source, source.array, log_row.address),
        lambda: log_row.expect(source.expected),
        reads=[source],
        writes=[],
    )


def concatenate(operations, submit):
    """The operation of a graph that holds `operations` and is launched by `submit`."""

    def apply():
        for operation in operations:
            operation.apply()

    reads = [operand for operation in operations for operand in operation.reads]
    writes = [operand for operation in operations for operand in operation.writes]
    return Operation(submit, apply, reads, writes)


UNARY_OPERATIONS = [update, update_through_cast, fill]
BINARY_OPERATIONS = [accumulate, copy]
