"""Detection of mismatches in an `EnvironmentReport`, each with a remedy."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cupola._support.environment import get_conflicting_cuda_roots
from cupola.cli._environment_report import Component, EnvironmentReport

_INSTALL_CUDA_12_COMMAND = "pip install 'cupola[cu12]'"


@dataclass
class Diagnostic:
    problem: str
    remedy: str


def list_diagnostics(report: EnvironmentReport) -> list[Diagnostic]:
    """Return all mismatches in `report`. A missing optional library is not a mismatch."""
    return [
        *_check_components(report),
        *_check_devices(report),
        *_check_versions(report),
        *_check_environment(),
    ]


def _parse_version(component: Component | None) -> tuple[int, ...]:
    """Return the major and minor version of `component`, or `()` if it is unknown."""
    return tuple(map(int, component.version.split(".")[:2])) if component and component.version else ()


def _format_install_command(distribution_name: str, version: tuple[int, ...]) -> str:
    return (
        f"pip install '{distribution_name}{'-cu12' if version[0] == 12 else ''}=={version[0]}.{version[1]}.*'"
    )


def _check_components(report: EnvironmentReport) -> Iterator[Diagnostic]:
    for name, component in report.libraries.items():
        if component.error:
            is_driver_library = name in ("cuda", "nvml")
            remedy = (
                "Reboot if the driver was updated, or else reinstall it."
                if is_driver_library
                else "Reinstall it."
            )
            yield Diagnostic(f"The library {name} does not work: {component.error}", remedy)
    nvrtc = report.libraries["nvrtc"]
    if not (nvrtc.path or nvrtc.error):
        yield Diagnostic("NVRTC is missing, so no C++ can be compiled.", "pip install nvidia-cuda-nvrtc")
    for name, component in report.headers.items():
        if not component.path:
            remedy = (
                _INSTALL_CUDA_12_COMMAND
                if _parse_version(nvrtc)[0] == 12
                else f"pip install nvidia-cuda-{name}"
            )
            yield Diagnostic(f"The {name} headers for NVRTC {nvrtc.version} are missing.", remedy)


def _check_devices(report: EnvironmentReport) -> Iterator[Diagnostic]:
    if report.device_error:
        remedy = "Resolve that error, and check that nvidia-smi works. CUPOLA_DEVICE=cpu requires no GPU."
        yield Diagnostic(f"No device can be used: {report.device_error}", remedy)
    oldest_architecture = min((int(name[3:]) for name in report.architectures), default=0)
    for device in report.devices:
        if report.architectures and device.architecture not in report.architectures:
            is_too_old = int(device.architecture[3:]) < oldest_architecture
            yield Diagnostic(
                f"NVRTC {report.libraries['nvrtc'].version} cannot compile for device {device.id}, "
                f"which is {device.architecture}.",
                f"{_INSTALL_CUDA_12_COMMAND} && pip uninstall nvidia-cuda-nvrtc"
                if is_too_old
                else "pip install --upgrade nvidia-cuda-nvrtc",
            )


def _check_versions(report: EnvironmentReport) -> Iterator[Diagnostic]:
    libraries = report.libraries
    driver_version, nvrtc_version, linker_version = (
        _parse_version(libraries[name]) for name in ("cuda", "nvrtc", "nvJitLink")
    )
    nvrtc_description = f"NVRTC {libraries['nvrtc'].version}"
    if driver_version and report.device_kind == "gpu":
        driver_description = f"The driver is for CUDA {libraries['cuda'].version}"
        for name in ("nvrtc", "cudart"):
            if _parse_version(libraries[name])[:1] > driver_version[:1]:
                remedy = (
                    f"Update the driver, or: {_INSTALL_CUDA_12_COMMAND}"
                    if driver_version[0] == 12
                    else "Update the driver."
                )
                yield Diagnostic(
                    f"{driver_description}, which is too old for {name} {libraries[name].version}.", remedy
                )
        if nvrtc_version[:1] == driver_version[:1] and nvrtc_version > driver_version and not linker_version:
            yield Diagnostic(
                f"{driver_description}, so it runs the cubins of {nvrtc_description}, but not its PTX.",
                f"Update the driver, or: {_format_install_command('nvidia-nvjitlink', nvrtc_version)}",
            )
    if (
        nvrtc_version
        and linker_version
        and (linker_version < nvrtc_version or linker_version[0] != nvrtc_version[0])
    ):
        yield Diagnostic(
            f"nvJitLink {libraries['nvJitLink'].version} cannot link the output of {nvrtc_description}.",
            _format_install_command("nvidia-nvjitlink", nvrtc_version),
        )
    if nvrtc_version and _parse_version(report.headers["runtime"]) not in ((), nvrtc_version):
        yield Diagnostic(
            f"{nvrtc_description} may reject runtime headers of CUDA {report.headers['runtime'].version}.",
            _format_install_command("nvidia-cuda-runtime", nvrtc_version),
        )


def _check_environment() -> Iterator[Diagnostic]:
    if roots := get_conflicting_cuda_roots():
        yield Diagnostic(
            f"CUDA_PATH is {roots[0]}, and CUDA_HOME is {roots[1]}.", "Unset one. CUDA_PATH is used."
        )
