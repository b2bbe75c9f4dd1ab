"""Multi-Instance GPU (MIG), which partitions one GPU into several devices."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cupola.bindings import nvml
from cupola.core._options import as_flag
from cupola.core.system._properties import define_query

if TYPE_CHECKING:
    from cupola.core.system._device import Device


class MigInfo:
    """The MIG configuration of a GPU or of a MIG device."""

    def __init__(self, device: Device) -> None:
        self._handle, self._create_device = device._handle, device._from_handle

    is_mig_device = define_query(nvml.device_is_mig_device_handle, "Whether this is a MIG device.", bool)
    device_count = define_query(nvml.device_get_max_mig_device_count, "The maximum number of MIG devices.")

    @property
    def mode(self) -> bool:
        """Whether MIG is enabled. A change that requires a reset is visible only in `pending_mode`."""
        return bool(nvml.device_get_mig_mode(self._handle)[0])

    @mode.setter
    def mode(self, mode: bool) -> None:
        nvml.device_set_mig_mode(self._handle, as_flag(mode, "mode"))

    @property
    def pending_mode(self) -> bool:
        """Whether MIG will be enabled after the next reset."""
        return bool(nvml.device_get_mig_mode(self._handle)[1])

    @property
    def parent(self) -> Device:
        """The GPU that contains this MIG device."""
        return self._create_device(nvml.device_get_device_handle_from_mig_device_handle(self._handle))

    def get_device_by_index(self, index: int) -> Device:
        """Return the MIG device at `index`. An unused index raises `NotFoundError`."""
        return self._create_device(nvml.device_get_mig_device_handle_by_index(self._handle, index))

    def get_all_devices(self) -> Iterator[Device]:
        """Iterate over the existing MIG devices of the GPU."""
        for index in range(self.device_count):
            try:
                device = self.get_device_by_index(index)
            except nvml.NotFoundError:
                continue
            yield device
