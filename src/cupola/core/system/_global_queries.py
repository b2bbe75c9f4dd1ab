"""NVML initialization, and the queries that are not specific to a device."""

import os
from contextlib import suppress
from functools import cache

from cupola.bindings import nvml


@cache
def initialize_nvml() -> None:
    """Initialize NVML once per process. NVML is reference-counted, so concurrent calls are safe."""
    nvml.init_v2()


os.register_at_fork(after_in_child=initialize_nvml.cache_clear)


def _parse_version(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def get_user_mode_driver_version() -> tuple[int, ...]:
    """Return the newest CUDA version that the driver supports, such as `(13, 0)`."""
    initialize_nvml()
    return divmod(nvml.system_get_cuda_driver_version() // 10, 100)


def get_kernel_mode_driver_version() -> tuple[int, ...]:
    """Return the version of the kernel module, such as `(580, 65, 6)`."""
    initialize_nvml()
    return _parse_version(nvml.system_get_driver_version())


def get_nvml_version() -> tuple[int, ...]:
    """Return the version of the NVML library, such as `(13, 580, 65, 6)`."""
    initialize_nvml()
    return _parse_version(nvml.system_get_nvml_version())


def get_driver_branch() -> str:
    """Return the name of the driver's release branch."""
    initialize_nvml()
    return nvml.system_get_driver_branch()


def get_num_devices() -> int:
    """Return the number of GPUs, regardless of `CUDA_VISIBLE_DEVICES`."""
    initialize_nvml()
    return nvml.device_get_count_v2()


def get_process_name(pid: int) -> str:
    """Return the name of the process `pid`, which must be using a GPU."""
    # NVML may resolve only the processes that it has enumerated.
    for index in range(get_num_devices()):
        with suppress(nvml.NvmlError):
            nvml.device_get_compute_running_processes_v3(nvml.device_get_handle_by_index_v2(index))
    return nvml.system_get_process_name(pid)
