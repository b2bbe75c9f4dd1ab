"""Derives the metadata of PTX that cupola did not compile from C++."""

from __future__ import annotations

from cupola.core.compiler._metadata import ModuleMetadata
from cupola.core.compiler.reflection._symbol_table import read_ptx_signatures
from cupola.ptx.access_analysis import analyze_accesses


def read_ptx_metadata(ptx: bytes) -> ModuleMetadata:
    """Return the signatures that the declarations and symbols in valid `ptx` imply, with their accesses."""
    accesses = analyze_accesses(ptx)
    signatures = {
        symbol: signature.replace(accesses=accesses.get(symbol))
        for symbol, signature in read_ptx_signatures(ptx).items()
    }
    return ModuleMetadata(signatures, {})
