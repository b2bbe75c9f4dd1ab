"""Demangling of C++ symbols in bounded time and memory."""

from __future__ import annotations

import ctypes
import re
from functools import cache
from math import prod

from cupola._support.operating_system import load_system_library

MAX_CHARACTERS = 1 << 20
# The prefix of a static kernel in relocatable code.
_STATIC_PREFIX_PATTERN = re.compile(r"^__nv_static_\w*?_(?=_Z)")
# Substitutions refer to earlier components, so the output can grow exponentially with the symbol length.
_SUBSTITUTION_PATTERN = re.compile(r"[ST][0-9A-Z]{0,3}_|Dp")
_RUNTIME_MAX_SYMBOL_LENGTH, _RUNTIME_MAX_EXPANSION = 1024, 50_000


def demangle(symbol: str) -> str | None:
    """Return the declaration, or `None` if `symbol` is not mangled, is malformed or exceeds the limit."""
    symbol = _STATIC_PREFIX_PATTERN.sub("", symbol)
    if not symbol.startswith("_Z"):
        return None
    declaration = (
        _demangle_with_cxx_runtime(symbol)
        if _is_safe_for_cxx_runtime(symbol)
        else _demangle_with_limits(symbol)
    )
    return (
        declaration.replace("(anonymous namespace)::", "")
        if declaration and len(declaration) <= MAX_CHARACTERS
        else None
    )


def _is_safe_for_cxx_runtime(symbol: str) -> bool:
    """Return whether `__cxa_demangle` can process `symbol`.

    It is 20 times faster than the `demangle` package and needs no import, but it fails on long symbols and
    has no output limit.
    """
    if len(symbol) > _RUNTIME_MAX_SYMBOL_LENGTH or not symbol.isascii():
        return False
    references = _SUBSTITUTION_PATTERN.findall(symbol)
    expansion_bound = prod(references.count(reference) + 1 for reference in set(references))
    return expansion_bound << 2 * references.count("Dp") <= _RUNTIME_MAX_EXPANSION


@cache
def _load_cxx_runtime() -> ctypes.CDLL:
    runtime = load_system_library("libstdc++.so.6")
    runtime.__cxa_demangle.restype = ctypes.c_void_p
    return runtime


def _demangle_with_cxx_runtime(symbol: str) -> str | None:
    runtime = _load_cxx_runtime()
    declaration = ctypes.c_void_p(runtime.__cxa_demangle(symbol.encode(), None, None, None))
    try:
        return ctypes.string_at(declaration).decode() if declaration else None
    finally:
        runtime.free(declaration)


def _demangle_with_limits(symbol: str) -> str | None:
    import demangle as library

    limits = library.Limits(
        max_input=MAX_CHARACTERS, max_output=MAX_CHARACTERS, max_substitutions=MAX_CHARACTERS
    )
    try:
        return library.demangle_strict(symbol, language="itanium", style="gnu", limits=limits)
    except library.DemanglingError:
        return None
