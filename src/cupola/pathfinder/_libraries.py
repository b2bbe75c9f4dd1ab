"""Selection and loading of shared libraries."""

from __future__ import annotations

import os
from functools import cache

from cupola._support import operating_system
from cupola._support.environment import get_path_entries
from cupola.pathfinder import _search_paths
from cupola.pathfinder._errors import DynamicLibNotFoundError, DynamicLibUnknownError
from cupola.pathfinder._file_specs import DRIVER, LIBRARIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from cupola.pathfinder._file_specs import FileSpec

    # The argument for `dlopen` (a path or a soname) and its `found_via` label.
    Candidate = tuple[str, str]

ALREADY_LOADED = "was-already-loaded-from-elsewhere"
SYSTEM_SEARCH = "system-search"
# These libraries consume NVRTC's output, so their version must match it.
_NVRTC_VERSIONED_LIBRARIES = ("nvJitLink", "nvfatbin", "nvvm")
_CUDA_12_SONAMES = ("libnvrtc.so.12", "libnvJitLink.so.12", "libnvfatbin.so.12")
_CUDA_12_DIRECTORIES = {"cuda_runtime", "cuda_nvcc", "cuda_cccl"}
_loaded_libraries: dict[str, LoadedDL] = {}


class _LazyDataclassFields:
    """Provides `__dataclass_fields__` on first access, which defers the import of `dataclasses`."""

    def __get__(self, instance: object, owner: type) -> Any:
        import dataclasses

        return vars(dataclasses.make_dataclass("Fields", owner.__annotations__))["__dataclass_fields__"]


class LoadedDL:
    """A shared library that is loaded in this process. The handle is shared and must not be closed."""

    abs_path: str | None
    was_already_loaded_from_elsewhere: bool
    _handle_uint: int
    found_via: str

    __match_args__ = ("abs_path", "was_already_loaded_from_elsewhere", "_handle_uint", "found_via")
    __dataclass_fields__ = _LazyDataclassFields()

    def __init__(
        self, abs_path: str | None, was_already_loaded_from_elsewhere: bool, _handle_uint: int, found_via: str
    ) -> None:
        self.abs_path = abs_path
        self.was_already_loaded_from_elsewhere = was_already_loaded_from_elsewhere
        self._handle_uint = _handle_uint
        self.found_via = found_via

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, LoadedDL) else NotImplemented

    def __repr__(self) -> str:
        return f"LoadedDL({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


@cache
def load_nvidia_dynamic_lib(libname: str) -> LoadedDL:
    """Load the NVIDIA shared library `libname`, such as "nvrtc", after its dependencies.

    The search order is: an already loaded copy, wheels, conda, the dynamic loader's search, `CUDA_PATH` or
    `CUDA_HOME`, and the system's toolkit. A copy for a CUDA major version that the driver does not support is
    used only if there is no other.

    Raises `DynamicLibNotFoundError`, which lists the searched directories and the package to install.
    """
    if libname not in LIBRARIES:
        raise DynamicLibUnknownError(f"Unknown library {libname!r}. Known: {', '.join(sorted(LIBRARIES))}.")
    library = _loaded_libraries[libname] = _load_first_candidate(libname, _rank_candidates(libname))
    if libname == "nvrtc":
        _load_builtins(str(library.abs_path))
    return library


@cache
def load_for_major(libname: str, major: int) -> LoadedDL:
    """Load `libname` like `load_nvidia_dynamic_lib`, restricted to the CUDA major version `major`."""
    soname = f"lib{libname}.so.{major}"
    all_candidates = _list_candidates(LIBRARIES[libname], None)
    candidates = (candidate for candidate in all_candidates if candidate[0].endswith(soname))
    try:
        return _load_first_candidate(libname, candidates)
    except DynamicLibNotFoundError as error:
        distribution_name = LIBRARIES[libname].package.distribution_name + ("-cu12" if major == 12 else "")
        directory_listing = str(error).partition("Searched:")[2]
        raise DynamicLibNotFoundError(
            f"{soname} was not found. Install it with `pip install {distribution_name}`. "
            f"Searched:{directory_listing}"
        ) from None


def nvrtc_path() -> str:
    """Return the path of the loaded NVRTC, or of the NVRTC that would be loaded.

    NVRTC is loaded only if the dynamic loader's search is the step that finds it.
    """
    return str(_loaded_libraries["nvrtc"].abs_path) if "nvrtc" in _loaded_libraries else _predict_nvrtc_path()


@cache
def _predict_nvrtc_path() -> str:
    for target, found_via in _rank_candidates("nvrtc"):
        if found_via == ALREADY_LOADED:
            if _get_loaded_library(target):
                break
        elif "/" not in target:
            break
        elif os.path.isfile(target):
            return _resolve_directory(target)
    return str(load_nvidia_dynamic_lib("nvrtc").abs_path)


def infer_cuda_major(path: str) -> int | None:
    """Return the CUDA major version that the file name or wheel directory of `path` implies, if any."""
    _, wheel_separator, relative_path = path.rpartition("/nvidia/")
    directory_names, name = relative_path.split("/")[:-1] if wheel_separator else [], os.path.basename(path)
    if "cu13" in directory_names or ".so.13" in name:
        return 13
    if name.startswith(_CUDA_12_SONAMES) or not _CUDA_12_DIRECTORIES.isdisjoint(directory_names):
        return 12
    return None


def _load_first_candidate(name: str, candidates: Iterable[Candidate]) -> LoadedDL:
    file_spec = LIBRARIES[name]
    searched_locations: list[str] = []
    for target, found_via in candidates:
        if found_via == ALREADY_LOADED:
            library = _get_loaded_library(target)
        elif "/" in target and not os.path.isfile(target):
            library = None
            searched_locations.append(os.path.dirname(target))
        else:
            _load_dependencies(name, file_spec)
            library = _open_library(name, target, found_via, searched_locations)
        if library:
            return library
    if file_spec.package is DRIVER:
        raise DynamicLibNotFoundError(
            f"{file_spec.filenames[0]} was not found. It is part of NVIDIA's driver: install it, or "
            f"start the container with access to the GPU. Searched: {'; '.join(searched_locations)}"
        )
    raise DynamicLibNotFoundError(_search_paths.format_not_found_message(file_spec, searched_locations))


def _rank_candidates(name: str) -> Iterator[Candidate]:
    """Yield the candidates in search order, with those of an incompatible CUDA version last."""
    file_spec = LIBRARIES[name]
    nvrtc = _loaded_libraries.get("nvrtc") if name in _NVRTC_VERSIONED_LIBRARIES else None
    incompatible_majors: tuple[int, ...] = ()
    if nvrtc:
        incompatible_majors = (12,) if infer_cuda_major(str(nvrtc.abs_path)) == 13 else (13,)
    elif file_spec.package is not DRIVER and _get_driver_major() == 12:
        incompatible_majors = (13,)
    fallback_candidates = []
    for candidate in _list_candidates(file_spec, nvrtc):
        if infer_cuda_major(candidate[0]) in incompatible_majors:
            fallback_candidates.append(candidate)
        else:
            yield candidate
    yield from fallback_candidates


def _list_candidates(file_spec: FileSpec, nvrtc: LoadedDL | None) -> Iterator[Candidate]:
    def list_library_files(roots: Iterable[_search_paths.SearchDirectory]) -> Iterator[Candidate]:
        for directory, found_via in _search_paths.expand_subdirectories(file_spec, roots):
            yield from ((f"{directory}/{soname}", found_via) for soname in file_spec.filenames)

    yield from ((soname, ALREADY_LOADED) for soname in file_spec.filenames)
    if nvrtc:
        root = _search_paths.get_installation_root(str(nvrtc.abs_path))
        found_via_by_root = {
            os.path.realpath(known_root): found_via
            for known_root, found_via in _search_paths.list_environment_roots(file_spec.package)
        }
        found_via = "system-ctk-root" if nvrtc.was_already_loaded_from_elsewhere else nvrtc.found_via
        yield from list_library_files(
            _search_paths.expand_target_directories(root, found_via_by_root.get(root, found_via))
        )
    yield from list_library_files(_search_paths.list_environment_roots(file_spec.package))
    for soname in file_spec.filenames:
        # With an empty entry in LD_LIBRARY_PATH, the loader would load from the working directory.
        targets = (
            operating_system.find_loader_paths(soname)
            if _is_shadowed_by_working_directory(soname)
            else (soname,)
        )
        yield from ((target, SYSTEM_SEARCH) for target in targets)
    if file_spec.package is not DRIVER:
        yield from list_library_files(_search_paths.list_system_roots(file_spec.package))


def _is_shadowed_by_working_directory(soname: str) -> bool:
    return "" in get_path_entries("LD_LIBRARY_PATH") and os.path.exists(soname)


def _load_dependencies(name: str, file_spec: FileSpec) -> None:
    for dependency in (*file_spec.dependencies, *file_spec.optional_dependencies):
        try:
            load_nvidia_dynamic_lib(dependency)
        except DynamicLibNotFoundError as error:
            if dependency in file_spec.dependencies:
                raise DynamicLibNotFoundError(f"{name} requires {dependency}: {error}") from None


def _resolve_directory(path: str) -> str:
    """Resolve symbolic links in the directory of `path`, and keep the soname."""
    directory, soname = os.path.split(path)
    return os.path.join(os.path.realpath(directory), soname)


def _get_loaded_library(soname: str) -> LoadedDL | None:
    try:
        handle = operating_system.open_library(soname, os.RTLD_NOLOAD)
    except OSError:
        return None
    return LoadedDL(operating_system.get_library_path(handle), True, handle, ALREADY_LOADED)


def _open_library(name: str, target: str, found_via: str, searched_locations: list[str]) -> LoadedDL | None:
    # cuFFTMp exports the same symbols as cuFFT and must bind to its own definitions.
    mode = os.RTLD_GLOBAL | (os.RTLD_DEEPBIND if name == "cufftMp" else 0)
    path = _resolve_directory(target) if "/" in target else ""
    try:
        handle = operating_system.open_library(path or target, mode)
    except OSError as error:
        if found_via != SYSTEM_SEARCH:
            raise RuntimeError(f"{path} was found, but failed to load: {error}") from None
        searched_locations.append(f"the dynamic loader's path ({error})")
        return None
    return LoadedDL(path or operating_system.get_library_path(handle), False, handle, found_via)


def _load_builtins(library_path: str) -> None:
    """Preload libnvrtc-builtins, which some NVRTC versions open by soname without a run path."""
    directory = os.path.dirname(os.path.realpath(library_path))
    for name in os.listdir(directory):
        if name.startswith(f"libnvrtc-builtins.so.{infer_cuda_major(library_path)}."):
            operating_system.open_library(f"{directory}/{name}")


@cache
def _get_driver_major() -> int | None:
    """Return the newest CUDA major version that the driver supports, without initializing it."""
    try:
        driver = load_nvidia_dynamic_lib("cuda")
    except DynamicLibNotFoundError:
        return None
    return operating_system.call_int_getter(driver._handle_uint, "cuDriverGetVersion") // 1000
