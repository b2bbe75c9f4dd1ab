"""The directories that are searched, in search order, and the message for a failed search."""

from __future__ import annotations

import os
import sys
from functools import cache

from cupola._support.environment import get_absolute_path_entries, get_conflicting_cuda_roots, get_variable
from cupola._support.operating_system import find_loader_paths, get_machine_architecture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from cupola.pathfinder._file_specs import FileSpec, Package

    # A directory and its `found_via` label.
    SearchDirectory = tuple[str, str]

DEFAULT_TOOLKIT_ROOT = "/usr/local/cuda"
_TARGETS_BY_ARCHITECTURE = {"x86_64": ("x86_64-linux",), "aarch64": ("sbsa-linux", "aarch64-linux")}


@cache
def get_cuda_path_or_home() -> str | None:
    """Return `$CUDA_PATH`, else `$CUDA_HOME`, else `None`. The first result is cached.

    An empty variable is treated as unset. A warning is issued if the two name different directories.
    """
    if roots := get_conflicting_cuda_roots():
        import warnings

        warnings.warn(f"CUDA_PATH={roots[0]} and CUDA_HOME={roots[1]} differ. Using CUDA_PATH.", stacklevel=2)
    return get_variable("CUDA_PATH") or get_variable("CUDA_HOME")


def _list_site_directories() -> list[str]:
    pythonpath_entries = get_absolute_path_entries("PYTHONPATH")
    return [
        entry
        for entry in map(str, sys.path)
        if entry in pythonpath_entries
        or (entry[:1] == "/" and entry.endswith(("/site-packages", "/dist-packages")))
    ]


def get_installation_root(library_path: str) -> str:
    """Return the root of the installation that contains the shared library `library_path`."""
    root = os.path.dirname(os.path.dirname(os.path.realpath(library_path)))
    parent = os.path.dirname(root)
    if os.path.basename(parent) == "targets":
        return os.path.dirname(parent)
    return parent if root == "/usr/lib" else root  # Debian: /usr/lib/x86_64-linux-gnu


def expand_target_directories(root: str, found_via: str) -> Iterator[SearchDirectory]:
    """Yield `root`, then its `targets/` subdirectories, where conda and the toolkit store files."""
    yield root, found_via
    for target in _TARGETS_BY_ARCHITECTURE.get(get_machine_architecture(), ()):
        if os.path.isdir(directory := f"{root}/targets/{target}"):
            yield directory, found_via


def _list_toolkit_roots() -> Iterator[str]:
    for soname in ("libcudart.so.13", "libcudart.so.12"):
        yield from map(get_installation_root, find_loader_paths(soname))
    yield DEFAULT_TOOLKIT_ROOT


def list_environment_roots(package: Package) -> Iterator[SearchDirectory]:
    """Yield the roots in this Python environment: wheels, then conda."""
    site_directories = _list_site_directories()
    for wheel_root in package.wheel_roots:
        for site_directory in site_directories:
            yield f"{site_directory}/{wheel_root}", "site-packages"
    if prefix := get_variable("CONDA_PREFIX"):
        yield from expand_target_directories(prefix, "conda")


def list_system_roots(package: Package) -> Iterator[SearchDirectory]:
    """Yield the roots that environment variables name, then the system's toolkits."""
    if package.root_variable and (root := get_variable(package.root_variable)):
        yield root, package.root_variable
    if root := get_cuda_path_or_home():
        yield from expand_target_directories(root, "CUDA_PATH")
    if package.is_in_toolkit:
        for root in _list_toolkit_roots():
            yield from expand_target_directories(root, "system-ctk-root")


def expand_subdirectories(file_spec: FileSpec, roots: Iterable[SearchDirectory]) -> Iterator[SearchDirectory]:
    """Yield each subdirectory of `file_spec` under each of `roots`."""
    for root, found_via in roots:
        for directory in file_spec.subdirectories:
            yield f"{root}/{directory}", found_via


def list_search_directories(file_spec: FileSpec) -> Iterator[SearchDirectory]:
    """Yield the search directories of a file that is not a shared library."""
    yield from expand_subdirectories(file_spec, list_environment_roots(file_spec.package))
    yield from expand_subdirectories(file_spec, list_system_roots(file_spec.package))
    for pattern in file_spec.system_patterns:
        import glob

        # Sorting by length first orders version suffixes numerically: nvshmem_13 precedes nvshmem_9.
        for directory in sorted(glob.glob(pattern), key=lambda path: (len(path), path), reverse=True):
            yield directory, "supported_install_dir"


def filter_directories_containing(
    file_spec: FileSpec, candidates: Iterable[SearchDirectory]
) -> Iterator[SearchDirectory]:
    """Yield the `candidates` that contain the file of `file_spec`."""
    return (
        candidate for candidate in candidates if os.path.isfile(f"{candidate[0]}/{file_spec.filenames[0]}")
    )


def format_not_found_message(file_spec: FileSpec, searched_directories: Iterable[str]) -> str:
    """Format a message with the missing file, the installation command and the searched directories."""
    package = file_spec.package
    if package.distribution_name:
        variable = package.root_variable or "CUDA_PATH"
        remedy = f"Install it with `pip install {package.distribution_name}`, or set {variable}"
    else:
        remedy = "Install the CUDA Toolkit, and set CUDA_PATH"
    listing = "".join(f"\n  {directory}" for directory in dict.fromkeys(searched_directories))
    filenames = " or ".join(file_spec.filenames)
    return f"{filenames} was not found. {remedy} to its installation directory. Searched:{listing}"
