"""Operating-system calls: the dynamic loader, the C library, `/proc` and CPU affinity.

This module is on the import path of every program, so it uses `_ctypes`, which imports in a fraction of
the time of `ctypes`.
"""

from __future__ import annotations

import _ctypes
import os

from cupola._support.environment import get_absolute_path_entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ctypes
    from collections.abc import Iterator

LOADER_CACHE_PATH = "/etc/ld.so.cache"
_PROT_READ_WRITE, _MAP_FIXED, _MFD_CLOEXEC = 3, 0x10, 1
_LINK_MAP_NAME_OFFSET = 8  # offsetof(struct link_map, l_name)


class _CInt(_ctypes._SimpleCData):  # type: ignore[type-arg]
    _type_ = "i"


class _CString(_ctypes._SimpleCData):  # type: ignore[type-arg]
    _type_ = "z"


def open_library(path_or_soname: str, mode: int = os.RTLD_LOCAL) -> int:
    """Call `dlopen` and return the handle. Raise `OSError` with the loader's message on failure."""
    return _ctypes.dlopen(path_or_soname, mode)


def get_symbol_address(handle: int, symbol: str) -> int:
    """Call `dlsym` and return the address. Raise `OSError` if the library does not define `symbol`."""
    return _ctypes.dlsym(handle, symbol)


def get_library_path(handle: int) -> str:
    """Return the path of a loaded library. A `dlopen` handle is the address of its `link_map`."""
    return os.path.abspath(os.fsdecode(_CString.from_address(handle + _LINK_MAP_NAME_OFFSET).value))


def call_int_getter(handle: int, function_name: str) -> int:
    """Call the library's `function_name(int*)` and return the value that it stores."""
    value = _CInt()
    _ctypes.call_function(get_symbol_address(handle, function_name), (_ctypes.byref(value),))
    return int(value.value)


def load_system_library(soname: str | None = None) -> ctypes.CDLL:
    """Return a `ctypes` wrapper of the library `soname`, or by default of libc and the executable."""
    import ctypes

    return ctypes.CDLL(soname)


def find_loader_paths(soname: str) -> Iterator[str]:
    """Yield the paths of `soname` in `LD_LIBRARY_PATH` and the loader's cache, without loading it."""
    for directory in get_absolute_path_entries("LD_LIBRARY_PATH"):
        if os.path.isfile(path := f"{directory}/{soname}"):
            yield path
    if os.path.isfile(LOADER_CACHE_PATH):
        suffix = os.fsencode(f"/{soname}")
        with open(LOADER_CACHE_PATH, "rb") as file:
            strings = file.read().split(b"\0")
        yield from (os.fsdecode(string) for string in strings if string.endswith(suffix))


def get_machine_architecture() -> str:
    """Return the host's instruction set, such as "x86_64" or "aarch64"."""
    return os.uname().machine


def get_usable_cpu_count() -> int:
    """Return the number of CPUs in this process's affinity mask."""
    return len(os.sched_getaffinity(0))


def is_range_mapped(address: int, size: int, permissions: bytes) -> bool:
    """Return whether all `size` bytes at `address` are mapped with `permissions`, `b"r"` or `b"rw"`."""
    end = address + size
    with open("/proc/self/maps", "rb") as mappings:
        for mapping in mappings:
            address_range, granted_permissions = mapping.split()[:2]
            start, stop = (int(bound, 16) for bound in address_range.split(b"-"))
            if start <= address < stop and granted_permissions.startswith(permissions):
                address = stop
    return address >= end


def get_configured_cpu_count() -> int:
    """Return the number of CPUs in the machine, including offline ones."""
    return os.sysconf("SC_NPROCESSORS_CONF")


def map_at_fixed_address(address: int, size: int, flags: int, file_descriptor: int) -> None:
    """Replace `size` bytes at `address` with a readable and writable mapping. `flags` are those of `mmap`."""
    from ctypes import c_int, c_int64, c_size_t, c_void_p

    map_memory = load_system_library()["mmap"]
    map_memory.restype, map_memory.argtypes = c_void_p, (c_void_p, c_size_t, c_int, c_int, c_int, c_int64)
    if map_memory(address, size, _PROT_READ_WRITE, flags | _MAP_FIXED, file_descriptor, 0) != address:
        raise MemoryError(f"mmap failed for {size:,} bytes at {address:#x}")


def create_memory_file(size: int) -> int:
    """Return the descriptor of a new memfd of `size` bytes. Some Python builds lack `os.memfd_create`."""
    file_descriptor: int = load_system_library().memfd_create(b"cupola", _MFD_CLOEXEC)
    if file_descriptor < 0:
        raise MemoryError("memfd_create failed: the process may have too many open files")
    os.ftruncate(file_descriptor, size)
    return file_descriptor
