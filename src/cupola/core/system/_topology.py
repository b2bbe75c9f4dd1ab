"""The topology and peer-to-peer capabilities of pairs of GPUs."""

from cupola.bindings import nvml
from cupola.core.system._device import Device
from cupola.core.system._enum_maps import P2P_CAPABILITIES, P2P_STATUSES, TOPOLOGY_LEVELS
from cupola.core.system.typing import GpuP2PCapsIndex, GpuP2PStatus, GpuTopologyLevel


def _get_handles(*devices: Device) -> list[int]:
    for device in devices:
        if not isinstance(device, Device):
            raise TypeError(f"Expected a system.Device, not {device!r}. Use Device.to_system_device().")
    return [device._handle for device in devices]


def get_topology_common_ancestor(device1: Device, device2: Device) -> GpuTopologyLevel:
    """Return the level of the closest common ancestor of `device1` and `device2`."""
    return TOPOLOGY_LEVELS.decode(nvml.device_get_topology_common_ancestor(*_get_handles(device1, device2)))


def get_p2p_status(device1: Device, device2: Device, index: GpuP2PCapsIndex | str) -> GpuP2PStatus:
    """Return the status of the peer-to-peer capability `index` from `device1` to `device2`."""
    handle1, handle2 = _get_handles(device1, device2)
    status = nvml.device_get_p2p_status(handle1, handle2, P2P_CAPABILITIES.encode(index, "index"))
    return P2P_STATUSES.get(status) or GpuP2PStatus.UNKNOWN
