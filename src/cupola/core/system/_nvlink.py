"""The NVLink links between GPUs."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING

from cupola.bindings import nvml

if TYPE_CHECKING:
    from cupola.core.system._device import Device

_VERSIONS: dict[int, tuple[int, int]] = {
    member: (int(member.name.split("_")[-2]), int(member.name.split("_")[-1]))
    for member in nvml.NvlinkVersion
    if member != nvml.NvlinkVersion.NVLINK_VERSION_INVALID
}


class _NvlinkInfoMeta(type):
    @property
    def max_links(cls) -> int:
        """The maximum link count of any GPU. Deprecated: use `Device.get_nvlink_count`."""
        warnings.warn(
            "max_links is deprecated: use Device.get_nvlink_count.", DeprecationWarning, stacklevel=2
        )
        return nvml.NVLINK_MAX_LINKS


class NvlinkInfo(metaclass=_NvlinkInfoMeta):
    """One NVLink link of a GPU."""

    def __init__(self, device: Device, link: int) -> None:
        if not hasattr(device, "get_nvlink"):
            raise TypeError(f"device must be a system.Device, not {type(device).__name__}.")
        self._handle, self._link_index = device._handle, link

    @property
    def version(self) -> tuple[int, int] | None:
        """The (major, minor) version, or `None` if the version is newer than this package."""
        code = nvml.device_get_nvlink_version(self._handle, self._link_index)
        if code == nvml.NvlinkVersion.NVLINK_VERSION_INVALID:
            raise RuntimeError(f"NVLink {self._link_index} reports no valid version.")
        return _VERSIONS.get(code)

    @property
    def state(self) -> bool:
        """Whether the link is active."""
        return bool(nvml.device_get_nvlink_state(self._handle, self._link_index))
