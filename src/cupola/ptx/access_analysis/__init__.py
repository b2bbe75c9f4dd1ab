"""Traces each kernel parameter through PTX to the loads and stores that use it as an address.

This runs on every compile, for any architecture, so it has its own scanner: the parser for the CPU device
is several times slower and rejects what that device cannot run.
"""

from __future__ import annotations

from cupola.ptx.access_analysis.scanner import scan_module
from cupola.ptx.access_analysis.solver import KernelSolver
from cupola.ptx.accesses import KernelAccesses


def analyze_accesses(ptx: bytes) -> dict[str, KernelAccesses]:
    """Return the accesses of each kernel that `ptx` defines, by symbol."""
    functions, symbols = scan_module(ptx.decode("latin-1"))
    return {
        name: KernelSolver(function, functions, symbols).compute_accesses()
        for name, function in functions.items()
        if function.is_kernel
    }
