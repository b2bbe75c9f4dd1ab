"""The include directories that match the NVRTC in use."""

from __future__ import annotations

import os
from functools import cache
from itertools import chain

from cupola.pathfinder import _search_paths
from cupola.pathfinder._file_specs import DEVICE_HEADERS
from cupola.pathfinder._libraries import infer_cuda_major, nvrtc_path


def nvrtc_include_directories() -> tuple[str, ...]:
    """Return the directories of NVRTC's runtime, crt and CCCL headers, in that order.

    Each comes from NVRTC's installation if present there, and otherwise from the first installation of the
    same CUDA major version. Headers that are not installed for that version are omitted.
    """
    return _find_include_directories(nvrtc_path())


@cache
def _find_include_directories(library_path: str) -> tuple[str, ...]:
    major, root = infer_cuda_major(library_path), _search_paths.get_installation_root(library_path)
    directories = []
    for file_spec in DEVICE_HEADERS:
        # CUDA 12 installs each wheel in a sibling of NVRTC's directory.
        sibling_root = os.path.join(
            os.path.dirname(root), os.path.basename(file_spec.package.wheel_roots[-1])
        )
        local_directories = _search_paths.expand_subdirectories(
            file_spec, [*_search_paths.expand_target_directories(root, ""), (sibling_root, "")]
        )
        for directory, _ in _search_paths.filter_directories_containing(
            file_spec, chain(local_directories, _search_paths.list_search_directories(file_spec))
        ):
            if _infer_header_major(directory) in (major, None):
                directories.append(os.path.realpath(directory))
                break
    return tuple(dict.fromkeys(directories))


def _infer_header_major(directory: str) -> int | None:
    """Return the CUDA major version of `directory`, from its wheel path or its `CUDART_VERSION`."""
    if major := infer_cuda_major(f"{directory}/"):
        return major
    header_path = f"{directory.removesuffix('/cccl')}/cuda_runtime_api.h"
    if os.path.isfile(header_path):
        with open(header_path, "rb") as lines:
            for line in lines:
                if line.startswith(b"#define CUDART_VERSION"):
                    return int(line.split()[2]) // 1000
    return None
