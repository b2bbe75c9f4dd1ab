"""Conversion between the enums of `system.typing` and NVML's integer codes."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum

from cupola.bindings import nvml
from cupola.core._enums import parse_enum
from cupola.core.system import typing as enums


def list_set_bits(mask: int) -> list[int]:
    """Return the indices of the set bits of `mask` in ascending order."""
    return [bit_index for bit_index in range(mask.bit_length()) if mask >> bit_index & 1]


class EnumMap[Member: StrEnum]:
    """Maps each member of `enum` to the member of `c_enum` with the same name. `c_names` overrides names."""

    def __init__(self, enum: type[Member], c_enum: type[IntEnum], /, **c_names: str) -> None:
        self.enum, self.c_enum = enum, c_enum
        self._code_by_member = {member: int(c_enum[c_names.get(member.name, member.name)]) for member in enum}
        self._member_by_code = {code: member for member, code in reversed(self._code_by_member.items())}

    def encode(self, value: str, parameter_name: str) -> int:
        """Return the code of `value`, a member or its string. Errors name `parameter_name`."""
        is_member = isinstance(value, self.enum)
        return self._code_by_member[value if is_member else parse_enum(self.enum, value, parameter_name)]  # type: ignore[index]

    def encode_mask(self, values: str | Iterable[str], parameter_name: str) -> int:
        """Return the bit mask of one value or of an iterable of values."""
        if not isinstance(values, Iterable):
            raise TypeError(
                f"{parameter_name} must be a {self.enum.__name__} or a list of them, not {values!r}."
            )
        return sum(
            {
                self.encode(value, parameter_name)
                for value in ([values] if isinstance(values, str) else values)
            }
        )

    def get(self, code: int) -> Member | None:
        """Return the member for `code`, or `None`."""
        return self._member_by_code.get(code)

    def decode(self, code: int) -> Member:
        """Return the member for `code`. An unknown code returns an unlisted member such as "unknown_32"."""
        if code not in self._member_by_code:
            member = str.__new__(self.enum, f"unknown_{code}")
            member._name_, member._value_ = f"UNKNOWN_{code}", f"unknown_{code}"
            self._code_by_member[member], self._member_by_code[code] = code, member
        return self._member_by_code[code]

    def decode_mask(self, mask: int) -> list[Member]:
        """Return the member for each set bit of `mask`."""
        return [self.decode(1 << bit_index) for bit_index in list_set_bits(mask)]


ADDRESSING_MODES = EnumMap(enums.AddressingMode, nvml.DeviceAddressingModeType)
AFFINITY_SCOPES = EnumMap(enums.AffinityScope, nvml.AffinityScope)
CLOCK_IDS = EnumMap(enums.ClockId, nvml.ClockId)
CLOCK_REASONS = EnumMap(
    enums.ClocksEventReasons,
    nvml.ClocksEventReasons,
    **{member.name.partition("_REASON_")[2]: member.name for member in nvml.ClocksEventReasons},
)
CLOCK_TYPES = EnumMap(enums.ClockType, nvml.ClockType, MEMORY="MEM")
COOLER_CONTROLS = EnumMap(enums.CoolerControl, nvml.CoolerControl)
COOLER_TARGETS = EnumMap(enums.CoolerTarget, nvml.CoolerTarget)
EVENT_TYPES = EnumMap(enums.EventType, nvml.EventType)
FAN_POLICIES = EnumMap(
    enums.FanControlPolicy, nvml.FanControlPolicy, TEMPERATURE_CONTROLLED="TEMPERATURE_CONTINUOUS_SW"
)
INFOROM_OBJECTS = EnumMap(enums.InforomObject, nvml.InforomObject)
P2P_CAPABILITIES = EnumMap(enums.GpuP2PCapsIndex, nvml.GpuP2PCapsIndex, PROP="PCI")
P2P_STATUSES = EnumMap(enums.GpuP2PStatus, nvml.GpuP2PStatus)
SYSTEM_EVENT_TYPES = EnumMap(
    enums.SystemEventType, nvml.SystemEventType, UNBIND="GPU_DRIVER_UNBIND", BIND="GPU_DRIVER_BIND"
)
THERMAL_CONTROLLERS = EnumMap(enums.ThermalController, nvml.ThermalController)
THERMAL_TARGETS = EnumMap(enums.ThermalTarget, nvml.ThermalTarget)
THRESHOLDS = EnumMap(enums.TemperatureThresholds, nvml.TemperatureThresholds)
TOPOLOGY_LEVELS = EnumMap(enums.GpuTopologyLevel, nvml.GpuTopologyLevel)
