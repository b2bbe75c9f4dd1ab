"""Fans and coolers."""

from cupola.bindings import nvml
from cupola.core.system._enum_maps import COOLER_CONTROLS, COOLER_TARGETS, FAN_POLICIES
from cupola.core.system._properties import Snapshot, define_field, define_query
from cupola.core.system.typing import CoolerControl, CoolerTarget, FanControlPolicy


class CoolerInfo(Snapshot):
    """A GPU's cooler."""

    signal_type: CoolerControl | None = define_field(
        "signal_type", "The control signal type, if any.", COOLER_CONTROLS.get
    )
    target: list[CoolerTarget] = define_field("target", "The cooled components.", COOLER_TARGETS.decode_mask)


class FanInfo:
    """A GPU fan. Speeds are the requested values, as a percentage of the maximum noise tolerance speed."""

    def __init__(self, handle: int, fan: int) -> None:
        self._handle, self._fan_index = handle, fan

    min_max_speed = define_query(nvml.device_get_min_max_fan_speed, "The range of valid speeds.")

    @property
    def speed(self) -> int:
        """The fan speed. Setting it disables automatic control until `set_default_speed`."""
        return nvml.device_get_fan_speed_v2(self._handle, self._fan_index)

    @speed.setter
    def speed(self, speed: int) -> None:
        nvml.device_set_fan_speed_v2(self._handle, self._fan_index, speed)

    @property
    def speed_rpm(self) -> int:
        """The fan speed in revolutions per minute."""
        return nvml.device_get_fan_speed_rpm(self._handle, self._fan_index)

    @property
    def target_speed(self) -> int:
        """The target fan speed."""
        return nvml.device_get_target_fan_speed(self._handle, self._fan_index)

    @property
    def control_policy(self) -> FanControlPolicy:
        """Whether the speed is temperature-controlled or manual."""
        return FAN_POLICIES.decode(nvml.device_get_fan_control_policy_v2(self._handle, self._fan_index))

    def set_default_speed(self) -> None:
        """Restore automatic speed control."""
        nvml.device_set_default_fan_speed_v2(self._handle, self._fan_index)
