"""Discovery of headers, static libraries, bitcode libraries and tools."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import cache

from cupola.pathfinder._errors import BitcodeLibNotFoundError, StaticLibNotFoundError, UnsupportedBinaryError
from cupola.pathfinder._file_specs import BITCODE_LIBRARIES, HEADERS, STATIC_LIBRARIES, TOOLS, FileSpec
from cupola.pathfinder._search_paths import (
    filter_directories_containing,
    format_not_found_message,
    list_search_directories,
)


@dataclass
class LocatedHeaderDir:
    """A directory of headers. `found_via` identifies the search step."""

    abs_path: str | None
    found_via: str

    def __post_init__(self) -> None:
        self.abs_path = os.path.realpath(self.abs_path) if self.abs_path else None


@dataclass(frozen=True)
class _LocatedFile:
    name: str
    abs_path: str
    filename: str
    found_via: str


class LocatedStaticLib(_LocatedFile):
    """A static library. `found_via` identifies the search step."""


class LocatedBitcodeLib(_LocatedFile):
    """A bitcode library. `found_via` identifies the search step."""


def _get_file_spec(
    file_specs: dict[str, FileSpec], name: str, category: str, error_type: type[Exception]
) -> FileSpec:
    if name not in file_specs:
        raise error_type(f"Unknown {category} {name!r}. Known: {', '.join(sorted(file_specs))}.")
    return file_specs[name]


def _locate_file(file_spec: FileSpec, error_type: type[Exception]) -> tuple[str, str, str]:
    filename = file_spec.filenames[0]
    for directory, found_via in filter_directories_containing(file_spec, list_search_directories(file_spec)):
        return os.path.realpath(f"{directory}/{filename}"), filename, found_via
    raise error_type(
        format_not_found_message(
            file_spec, (directory for directory, _ in list_search_directories(file_spec))
        )
    )


@cache
def locate_nvidia_header_directory(libname: str) -> LocatedHeaderDir | None:
    """Return the header directory of `libname`, such as "cudart", and its search step, or `None`."""
    file_spec = _get_file_spec(HEADERS, libname, "header set", RuntimeError)
    return next(
        (
            LocatedHeaderDir(*candidate)
            for candidate in filter_directories_containing(file_spec, list_search_directories(file_spec))
        ),
        None,
    )


def find_nvidia_header_directory(libname: str) -> str | None:
    """Return the header directory of `libname`, such as "cudart", or `None`."""
    located = locate_nvidia_header_directory(libname)
    return located.abs_path if located else None


def locate_static_lib(name: str) -> LocatedStaticLib:
    """Locate `name`, one of `SUPPORTED_STATIC_LIBS`, or raise `StaticLibNotFoundError`."""
    file_spec = _get_file_spec(STATIC_LIBRARIES, name, "static library", ValueError)
    return LocatedStaticLib(name, *_locate_file(file_spec, StaticLibNotFoundError))


@cache
def find_static_lib(name: str) -> str:
    """Return the path of one of `SUPPORTED_STATIC_LIBS`, or raise `StaticLibNotFoundError`."""
    return locate_static_lib(name).abs_path


def locate_bitcode_lib(name: str) -> LocatedBitcodeLib:
    """Locate `name`, one of `SUPPORTED_BITCODE_LIBS`, or raise `BitcodeLibNotFoundError`."""
    file_spec = _get_file_spec(BITCODE_LIBRARIES, name, "bitcode library", ValueError)
    return LocatedBitcodeLib(name, *_locate_file(file_spec, BitcodeLibNotFoundError))


@cache
def find_bitcode_lib(name: str) -> str:
    """Return the path of one of `SUPPORTED_BITCODE_LIBS`, or raise `BitcodeLibNotFoundError`."""
    return locate_bitcode_lib(name).abs_path


@cache
def find_nvidia_binary_utility(utility_name: str) -> str | None:
    """Return the path of one of `SUPPORTED_BINARY_UTILITIES`, or None. `PATH` is not searched."""
    file_spec = _get_file_spec(TOOLS, utility_name, "tool", UnsupportedBinaryError)
    paths = (
        f"{directory}/{utility_name}"
        for directory, _ in filter_directories_containing(file_spec, list_search_directories(file_spec))
    )
    return next((os.path.realpath(path) for path in paths if os.access(path, os.X_OK)), None)
