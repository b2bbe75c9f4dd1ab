"""System events: GPUs that are bound to or unbound from the driver."""

from collections.abc import Iterable

from cupola.bindings import nvml
from cupola.core.system._device import Device
from cupola.core.system._device_events import register_event_set_finalizer
from cupola.core.system._enum_maps import SYSTEM_EVENT_TYPES
from cupola.core.system._global_queries import initialize_nvml
from cupola.core.system._properties import ResultSequence, Snapshot, define_field
from cupola.core.system.typing import SystemEventType


class SystemEvent(Snapshot):
    """A GPU was bound to or unbound from the driver."""

    event_type: SystemEventType = define_field("event_type", "The event type.", SYSTEM_EVENT_TYPES.decode)
    gpu_id: int = define_field(
        "gpu_id", "The PCI domain, bus and device of the GPU, packed into one integer."
    )

    @property
    def device(self) -> Device:
        """The GPU, which must currently be bound to the driver."""
        address = self.gpu_id
        return Device(pci_bus_id=f"{address >> 16:08X}:{address >> 8 & 0xFF:02X}:{address & 0xFF:02X}.0")


class SystemEvents(ResultSequence[SystemEvent]):
    """The events that one wait returned."""

    def __init__(self, event_data: nvml.SystemEventData_v1) -> None:
        super().__init__(map(SystemEvent, event_data))


class RegisteredSystemEvents:
    """Records the selected system event types until this object is collected."""

    def __init__(self, events: SystemEventType | str | Iterable[SystemEventType | str]) -> None:
        mask = SYSTEM_EVENT_TYPES.encode_mask(events, "events")
        initialize_nvml()
        self._event_set = nvml.system_event_set_create()
        register_event_set_finalizer(self, nvml.system_event_set_free, self._event_set)
        nvml.system_register_events(mask, self._event_set)

    def wait(self, timeout_ms: int = 0, buffer_size: int = 1) -> SystemEvents:
        """Return up to `buffer_size` events. Raise `system.TimeoutError` after `timeout_ms`."""
        if buffer_size < 1:
            raise ValueError(f"buffer_size must be at least 1, not {buffer_size}.")
        return SystemEvents(nvml.system_event_set_wait(self._event_set, timeout_ms, buffer_size))


def register_events(
    events: SystemEventType | str | Iterable[SystemEventType | str],
) -> RegisteredSystemEvents:
    """Start recording `events`, one system event type or several."""
    return RegisteredSystemEvents(events)
