"""Temperatures, all in degrees Celsius."""

import warnings

from cupola.bindings import nvml
from cupola.core.system._enum_maps import THERMAL_CONTROLLERS, THERMAL_TARGETS, THRESHOLDS
from cupola.core.system._properties import ResultSequence, Snapshot, define_field, define_query
from cupola.core.system.typing import DeviceArch, TemperatureThresholds, ThermalController, ThermalTarget

# On Ada and later, NVML deprecates these thresholds in favor of field values.
_DEPRECATED_THRESHOLDS = {
    TemperatureThresholds.SHUTDOWN,
    TemperatureThresholds.SLOWDOWN,
    TemperatureThresholds.MEM_MAX,
    TemperatureThresholds.GPU_MAX,
}


class ThermalSensor(Snapshot):
    """One sensor's reading."""

    current_temp: int = define_field("current_temp", "The current temperature.")
    default_min_temp: int = define_field("default_min_temp", "The default minimum temperature.")
    default_max_temp: int = define_field("default_max_temp", "The default maximum temperature.")

    @property
    def controller(self) -> ThermalController:
        """The thermal controller of the sensor."""
        return THERMAL_CONTROLLERS.get(self._struct.controller) or ThermalController.UNKNOWN

    @property
    def target(self) -> ThermalTarget:
        """The component that the sensor measures."""
        return THERMAL_TARGETS.get(self._struct.target) or ThermalTarget.NONE


class ThermalSettings(ResultSequence[ThermalSensor]):
    """The readings of a GPU's sensors."""

    def __init__(self, thermal_settings: nvml.GpuThermalSettings) -> None:
        super().__init__(map(ThermalSensor, list(thermal_settings.sensor)[: thermal_settings.count]))


class Temperature:
    """The temperature sensors and thresholds of a GPU."""

    def __init__(self, handle: int) -> None:
        self._handle = handle

    margin = define_query(nvml.device_get_margin_temperature, "The margin to the nearest slowdown threshold.")

    def get_sensor(self) -> int:
        """Return the temperature of the GPU die."""
        return nvml.device_get_temperature_v(self._handle, nvml.TemperatureSensors.GPU)

    def get_threshold(self, threshold_type: TemperatureThresholds | str) -> int:
        """Return the threshold `threshold_type`. The first four are deprecated on Ada and later."""
        code = THRESHOLDS.encode(threshold_type, "threshold_type")
        if (
            threshold_type in _DEPRECATED_THRESHOLDS
            and nvml.device_get_architecture(self._handle) >= DeviceArch.ADA
        ):
            warnings.warn(
                f"On Ada and later GPUs, read the {threshold_type} threshold with get_field_values and "
                "the DEV_TEMPERATURE_ members of FieldId.",
                DeprecationWarning,
                stacklevel=2,
            )
        return nvml.device_get_temperature_threshold(self._handle, code)

    def get_thermal_settings(self, sensor_index: ThermalTarget | str) -> ThermalSettings:
        """Return the readings of the sensor `sensor_index`, or of every sensor for "all"."""
        code = THERMAL_TARGETS.encode(sensor_index, "sensor_index")
        return ThermalSettings(nvml.device_get_thermal_settings(self._handle, code))
