"""Locates the compiler, its headers and the linker, and identifies them for cache keys."""

from __future__ import annotations

import os
from functools import cache

from cupola import pathfinder
from cupola._support.disk_cache import compute_digest
from cupola.bindings import _symbols
from cupola.core.typing import SourceCodeType

_PACKAGE_DIRECTORY = os.path.dirname(__file__)
SHIPPED_INCLUDE_DIRECTORY = os.path.join(_PACKAGE_DIRECTORY, "include")
_ACCESS_ANALYSIS_DIRECTORY = os.path.normpath(f"{_PACKAGE_DIRECTORY}/../../ptx/access_analysis")
_BINDING_NAMES = {SourceCodeType.CXX: "nvrtc", SourceCodeType.PTX: "nvjitlink", SourceCodeType.NVVM: "nvvm"}


def get_installed_include_directories() -> tuple[str, ...]:
    """Return the include directories that every compile searches after the user's."""
    return (SHIPPED_INCLUDE_DIRECTORY, *pathfinder.nvrtc_include_directories())


@cache
def load_library(name: str) -> str | None:
    """Load NVIDIA's library `name`, preferably of NVRTC's release. Return its path, or `None` if absent."""
    if name != "nvrtc":
        load_library("nvrtc")
    try:
        return pathfinder.load_nvidia_dynamic_lib(name).abs_path
    except pathfinder.DynamicLibNotFoundError:
        return None


def get_toolchain_digest(language: SourceCodeType) -> bytes:
    """Return a digest of the compiler for `language`, of its provider, and of cupola's compiler package."""
    if language is SourceCodeType.CXX:  # NVRTC is not loaded for this.
        return _compute_toolchain_digest(
            language, pathfinder.nvrtc_path(), get_installed_include_directories()
        )
    if language is SourceCodeType.NVVM:
        return _compute_toolchain_digest(language, load_library("nvvm"), ())
    return _compute_toolchain_digest(language, load_library("nvJitLink") or load_library("cuda"), ())


@cache
def _compute_toolchain_digest(
    language: SourceCodeType, compiler_path: str | None, include_directories: tuple[str, ...]
) -> bytes:
    paths = sorted([*_list_modules(_PACKAGE_DIRECTORY), *_list_modules(_ACCESS_ANALYSIS_DIRECTORY)])
    statuses = map(os.stat, [*paths, compiler_path] if compiler_path else paths)
    versions = [(status.st_size, status.st_mtime_ns) for status in statuses]
    provider_tag = _symbols.get_cache_tag(_BINDING_NAMES[language])
    return compute_digest(repr((include_directories, versions, provider_tag)).encode())


def _list_modules(directory: str) -> list[str]:
    """List the Python sources under `directory`. Headers are dependencies of the compiles that read them."""
    paths = []
    for entry in os.scandir(directory):
        if entry.name.endswith(".py"):
            paths.append(entry.path)
        elif entry.name not in ("include", "__pycache__") and entry.is_dir():
            paths += _list_modules(entry.path)
    return paths
