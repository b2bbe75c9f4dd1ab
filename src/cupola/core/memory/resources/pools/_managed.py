"""Managed memory from a pool."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar

from cupola.bindings.checked import driver
from cupola.core._enums import parse_enum
from cupola.core._options import Options, as_options
from cupola.core.device._device import Device
from cupola.core.memory import _locations
from cupola.core.memory._managed_buffer import ManagedBuffer
from cupola.core.memory.copy._driver_support import has_cuda_13
from cupola.core.memory.resources.pools._base import MANAGED, PoolResource, create_pool, wrap_existing_pool
from cupola.core.submission._driver import relaxed_capture_mode
from cupola.core.typing import ManagedMemoryLocationType

PreferredLocation = tuple[ManagedMemoryLocationType, int | None]

_ALL_DEVICES = _HOST_ID = -1


class ManagedMemoryResourceOptions(Options):
    """The preferred location of a pool's memory.

    `preferred_location` is a device's ordinal for the type "device", `None` for "host", and a node for
    "host_numa", where `None` means the one nearest to the current device. With no type it is a
    device's ordinal, -1 for the host, or `None` for no preference.
    """

    preferred_location: int | None = None
    preferred_location_type: ManagedMemoryLocationType | str | None = None

    _converters: ClassVar = {"preferred_location_type": partial(parse_enum, ManagedMemoryLocationType)}

    def _parse_location(self) -> PreferredLocation | None:
        location_types, location_id = ManagedMemoryLocationType, self.preferred_location
        if self.preferred_location_type is None and location_id in (None, _HOST_ID):
            return None if location_id is None else (location_types.HOST, None)
        location_type = location_types(self.preferred_location_type or location_types.DEVICE)
        if location_type == location_types.HOST_NUMA and location_id is None:
            return location_type, _locations.get_nearest_numa_node()
        if (
            (location_id is not None)
            if location_type == location_types.HOST
            else (location_id is None or location_id < 0)
        ):
            valid_values = "None" if location_type == location_types.HOST else "0 or more"
            raise ValueError(
                f"preferred_location must be {valid_values} for type '{location_type}', not {location_id}."
            )
        return location_type, Device(
            location_id
        ).device_id if location_type == location_types.DEVICE else location_id


class ManagedMemoryResource(PoolResource):
    """Allocates `ManagedBuffer`s in stream order. This needs CUDA 13.

    With no `options` it uses the current managed pool. With `ManagedMemoryResourceOptions` or a dict of
    its fields, even an empty one, it creates a pool of its own.
    """

    def __init__(self, options: ManagedMemoryResourceOptions | Mapping[str, Any] | None = None) -> None:
        parsed_options = as_options(ManagedMemoryResourceOptions, options)
        self._preferred_location = None if parsed_options is None else parsed_options._parse_location()
        self._buffer_type = ManagedBuffer
        _require_support()
        location = _locations.create_location(_locations.NO_LOCATION)
        if self._preferred_location is not None:
            location_type, location_id = self._preferred_location
            location = _locations.create_location(getattr(_locations, location_type.name), location_id or 0)
        with relaxed_capture_mode():
            if parsed_options is None:
                self._attach_pool(wrap_existing_pool(driver.cuMemGetMemPool(location, MANAGED)), _ALL_DEVICES)
            else:
                self._attach_pool(create_pool(location, MANAGED), _ALL_DEVICES)

    @property
    def preferred_location(self) -> PreferredLocation | None:
        """The type and the ID of the preferred location, if there is one."""
        return self._preferred_location

    @property
    def device_id(self) -> int:
        """The ordinal of the preferred device, or -1 if no device is preferred."""
        location_type, location_id = self._preferred_location or (None, None)
        return (
            location_id
            if location_type == ManagedMemoryLocationType.DEVICE and location_id is not None
            else -1
        )

    @property
    def is_host_accessible(self) -> bool:
        """Always true."""
        return True

    @property
    def is_managed(self) -> bool:
        """Always true."""
        return True


def _require_support() -> None:
    device = Device().device_id
    if not has_cuda_13():
        raise RuntimeError("A ManagedMemoryResource needs a driver for CUDA 13.")
    if not _locations.get_device_attribute(device, "CONCURRENT_MANAGED_ACCESS"):
        warnings.warn(
            f"On device {device}, the host must not access managed memory while any kernel runs.",
            stacklevel=3,
        )
