"""GPU monitoring and management through NVML: identity, topology, utilization and health."""

from cupola.core.system import exceptions
from cupola.core.system import typing as typing
from cupola.core.system._device import Device
from cupola.core.system._global_queries import (
    get_driver_branch,
    get_kernel_mode_driver_version,
    get_num_devices,
    get_nvml_version,
    get_process_name,
    get_user_mode_driver_version,
)
from cupola.core.system._nvlink import NvlinkInfo
from cupola.core.system._system_events import register_events
from cupola.core.system._topology import get_p2p_status, get_topology_common_ancestor
from cupola.core.system.exceptions import *  # noqa: F403

__all__ = [
    "CUDA_BINDINGS_NVML_IS_COMPATIBLE",
    "Device",
    "NvlinkInfo",
    "get_driver_branch",
    "get_kernel_mode_driver_version",
    "get_num_devices",
    "get_nvml_version",
    "get_p2p_status",
    "get_process_name",
    "get_topology_common_ancestor",
    "get_user_mode_driver_version",
    "register_events",
]
__all__ += exceptions.__all__

CUDA_BINDINGS_NVML_IS_COMPATIBLE = True
"""Always true: the NVML bindings are part of this package."""
