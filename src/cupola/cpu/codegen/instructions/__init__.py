"""The lowerings, one module per instruction family. Importing a module registers its instructions."""

from cupola.cpu.codegen.instructions import (
    async_copy,
    atomics,
    bits,
    branches,
    calls,
    comparisons,
    conversions,
    floats,
    integers,
    mbarrier,
    moves,
    synchronization,
    tensor_cores,
    textures,
    video,
)

__all__ = [
    "async_copy",
    "atomics",
    "bits",
    "branches",
    "calls",
    "comparisons",
    "conversions",
    "floats",
    "integers",
    "mbarrier",
    "moves",
    "synchronization",
    "tensor_cores",
    "textures",
    "video",
]
