"""Field values: NVML's interface for reading several counters in one call."""

from cupola.bindings import nvml
from cupola.core.system._properties import ResultSequence, Snapshot, define_field
from cupola.core.system.typing import FieldId

_UNION_MEMBERS: dict[int, str] = {
    nvml.ValueType.DOUBLE: "d_val",
    nvml.ValueType.UNSIGNED_INT: "ui_val",
    nvml.ValueType.UNSIGNED_LONG: "ul_val",
    nvml.ValueType.UNSIGNED_LONG_LONG: "ull_val",
    nvml.ValueType.SIGNED_LONG_LONG: "sll_val",
    nvml.ValueType.SIGNED_INT: "si_val",
    nvml.ValueType.UNSIGNED_SHORT: "us_val",
}


class FieldValue(Snapshot):
    """The result of reading one field."""

    scope_id: int = define_field("scope_id", "The scope of the query, such as a link index.")
    timestamp: int = define_field("timestamp", "The sample time in microseconds since the epoch.")
    latency_usec: int = define_field("latency_usec", "The duration of the query in microseconds.")

    @property
    def field_id(self) -> FieldId | int:
        """The field's identifier. An identifier that `FieldId` lacks is returned as an `int`."""
        raw_id: int = self._struct.field_id
        try:
            return FieldId(raw_id)
        except ValueError:
            return raw_id

    @property
    def value(self) -> int | float:
        """The field's value. If the read failed, this raises its error."""
        nvml.check_status(self._struct.nvml_return)
        if self._struct.value_type not in _UNION_MEMBERS:
            raise nvml.NotSupportedError(nvml.Return.ERROR_NOT_SUPPORTED)
        number: int | float = self._struct.value[_UNION_MEMBERS[self._struct.value_type]].item()
        return number


class FieldValues(ResultSequence[FieldValue]):
    """The results of reading several fields. Each has its own status."""

    def __init__(self, field_values: nvml.FieldValue) -> None:
        super().__init__(map(FieldValue, field_values))

    def validate(self) -> None:
        """Raise the error of the first field that could not be read, if any."""
        for field_value in self:
            nvml.check_status(field_value._struct.nvml_return)

    def get_all_values(self) -> list[int | float]:
        """Return the `value` of each field."""
        return [field_value.value for field_value in self]
