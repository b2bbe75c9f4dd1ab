"""Device events."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cupola.bindings import nvml
from cupola.core.submission._errors import warn_of_failed_cleanup
from cupola.core.system._enum_maps import EVENT_TYPES
from cupola.core.system._properties import Snapshot, define_field
from cupola.core.system.typing import EventType

if TYPE_CHECKING:
    from cupola.core.system._device import Device


def register_event_set_finalizer(owner: object, free: Callable[[int], None], event_set: int) -> None:
    """Free `event_set` when `owner` is collected, except at exit or in a forked child."""

    def free_event_set(creator_pid: int) -> None:
        try:
            if os.getpid() == creator_pid:
                free(event_set)
        except nvml.NvmlError as error:
            warn_of_failed_cleanup("an NVML event set", error)

    weakref.finalize(owner, free_event_set, os.getpid()).atexit = False


class EventData(Snapshot):
    """A device event."""

    def __init__(self, event_data: nvml.EventData, device: Device) -> None:
        super().__init__(event_data)
        self._device = device

    event_type: EventType = define_field("event_type", "The event type.", EVENT_TYPES.decode)

    @property
    def device(self) -> Device:
        """The device that reported the event."""
        return self._device

    @property
    def event_data(self) -> int:
        """The Xid error code."""
        return self._get_xid_field("event_data")

    @property
    def gpu_instance_id(self) -> int:
        """The MIG GPU instance of an Xid error."""
        return self._get_xid_field("gpu_instance_id")

    @property
    def compute_instance_id(self) -> int:
        """The MIG compute instance of an Xid error."""
        return self._get_xid_field("compute_instance_id")

    def _get_xid_field(self, name: str) -> int:
        if self.event_type != EventType.XID_CRITICAL_ERROR:
            raise ValueError(
                f"{name} is only available for an Xid error, and this event is {self.event_type}."
            )
        return int(getattr(self._struct, name))


class DeviceEvents:
    """Records the selected event types of one device until this object is collected."""

    def __init__(self, device: Device, events: EventType | str | Iterable[EventType | str]) -> None:
        mask = EVENT_TYPES.encode_mask(events, "events")
        self._create_device, self._event_set = device._from_handle, nvml.event_set_create()
        register_event_set_finalizer(self, nvml.event_set_free, self._event_set)
        nvml.device_register_events(device._handle, mask, self._event_set)

    def wait(self, timeout_ms: int = 0) -> EventData:
        """Return the next event. Raise `system.TimeoutError` if none occurs within `timeout_ms`."""
        data = nvml.event_set_wait_v2(self._event_set, timeout_ms)
        return EventData(data, self._create_device(data.device_))
