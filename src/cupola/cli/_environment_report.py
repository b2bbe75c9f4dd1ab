"""Inspection of the installation. Missing and broken components are recorded and raise no exception."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path

from cupola import pathfinder
from cupola._support import operating_system
from cupola.bindings import cufile, nvfatbin, nvjitlink, nvml, nvvm
from cupola.bindings.checked import driver, nvrtc, runtime
from cupola.core import Device
from cupola.cpu import selection
from cupola.pathfinder import _search_paths
from cupola.pathfinder._file_specs import DEVICE_HEADERS, LIBRARIES, FileSpec


@dataclass
class Component:
    """A library or a header set. `path` is `None` if it is missing, and `error` is set if it is broken."""

    version: str | None = None
    origin: str | None = None
    path: str | None = None
    error: str | None = None


@dataclass
class DeviceInfo:
    id: int
    name: str
    architecture: str
    memory_bytes: int


@dataclass
class EnvironmentReport:
    """`device_kind` is "gpu" or "cpu". `architectures` lists the targets that NVRTC supports."""

    device_kind: str
    devices: list[DeviceInfo] = field(default_factory=list)
    device_error: str | None = None
    libraries: dict[str, Component] = field(default_factory=dict)
    headers: dict[str, Component] = field(default_factory=dict)
    architectures: list[str] = field(default_factory=list)


def create_environment_report() -> EnvironmentReport:
    """Inspect the devices, libraries and headers that a program in this environment would use."""
    report = EnvironmentReport("cpu" if selection.uses_cpu() else "gpu")
    report.libraries = {
        name: _inspect_library(name, get_version) for name, get_version in _VERSION_GETTERS.items()
    }
    try:
        report.devices = [
            DeviceInfo(
                device.device_id, device.name, f"sm_{device.arch}", driver.cuDeviceTotalMem(device.device_id)
            )
            for device in Device.get_all_devices()
        ]
    except Exception as error:
        report.device_error = str(error)
    if report.libraries["nvrtc"].version:
        report.architectures = [f"sm_{number}" for number in nvrtc.nvrtcGetSupportedArchs()]
        report.headers = {
            name: _inspect_headers(file_spec, *_HEADER_VERSIONS[name])
            for name, file_spec in zip(_HEADER_VERSIONS, DEVICE_HEADERS, strict=True)
        }
    return report


def _format_version(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))


def _format_cuda_version(number: int) -> str:
    return _format_version((number // 1000, number % 1000 // 10))


def _get_driver_version() -> str:
    # Call the library directly, because the bindings may be routed to the CPU device.
    handle = pathfinder.load_nvidia_dynamic_lib("cuda")._handle_uint
    return _format_cuda_version(operating_system.call_int_getter(handle, "cuDriverGetVersion"))


def _get_nvml_version() -> str:
    nvml.init_v2()
    return nvml.system_get_driver_version()


# NVRTC loads before the libraries whose version must match it, as it does in a program.
_VERSION_GETTERS: dict[str, Callable[[], str]] = {
    "cuda": _get_driver_version,
    "nvml": _get_nvml_version,
    "nvrtc": lambda: _format_version(nvrtc.nvrtcVersion()),
    "nvJitLink": lambda: _format_version(nvjitlink.version()),
    "nvvm": lambda: _format_version(nvvm.version()),
    "nvfatbin": lambda: _format_version(nvfatbin.version()),
    "cudart": lambda: _format_cuda_version(runtime.getLocalRuntimeVersion()),
    "cufile": lambda: _format_cuda_version(cufile.get_version()),
}
# The version header, its macro and a formatter of the value. The crt headers have no version.
_HEADER_VERSIONS: dict[str, tuple[str, str, Callable[[int], str]]] = {
    "runtime": ("cuda_runtime_api.h", "CUDART_VERSION", _format_cuda_version),
    "crt": ("", "", str),
    "cccl": (
        "cuda/std/__cccl/version.h",
        "CCCL_VERSION",
        lambda number: _format_version((number // 10**6, number // 1000 % 1000)),
    ),
}


def _inspect_library(name: str, get_version: Callable[[], str]) -> Component:
    component = Component()
    try:
        loaded = pathfinder.load_nvidia_dynamic_lib(name)
        component.path = str(loaded.abs_path)
        found_via = "system-search" if loaded.was_already_loaded_from_elsewhere else loaded.found_via
        component.origin = _describe_wheel(LIBRARIES[name], component.path) or found_via
        component.version = get_version()
    except pathfinder.DynamicLibNotFoundError:
        pass
    except Exception as error:
        component.error = str(error)
    return component


def _inspect_headers(
    file_spec: FileSpec, header_name: str, macro: str, format_version: Callable[[int], str]
) -> Component:
    include_directories = ((directory, "") for directory in pathfinder.nvrtc_include_directories())
    for directory, _ in _search_paths.filter_directories_containing(file_spec, include_directories):
        origins = (
            found_via
            for search_directory, found_via in _search_paths.list_search_directories(file_spec)
            if Path(search_directory).resolve() == Path(directory)
        )
        wheel_description = _describe_wheel(file_spec, directory)
        component = Component(
            wheel_description and wheel_description.split()[1],
            wheel_description or next(origins, "beside NVRTC"),
            directory,
        )
        file = Path(directory, header_name)
        if file.is_file() and (match := re.search(rf"#define {macro}\s+(\d+)", file.read_text("latin-1"))):
            component.version = format_version(int(match[1]))
        return component
    return Component()


def _describe_wheel(file_spec: FileSpec, path: str) -> str | None:
    """Return the name and version of the wheel that installed `path`."""
    site_directory, wheel_separator, relative_path = path.rpartition("/nvidia/")
    if not (wheel_separator and file_spec.package.distribution_name):
        return None
    name = file_spec.package.distribution_name + ("" if relative_path.startswith("cu13/") else "-cu12")
    return next(
        (f"{name} {wheel.version}" for wheel in metadata.distributions(name=name, path=[site_directory])),
        None,
    )
