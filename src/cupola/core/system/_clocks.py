"""Clocks and performance states."""

from cupola.bindings import nvml
from cupola.core._options import as_integer
from cupola.core.system._enum_maps import CLOCK_IDS, CLOCK_TYPES
from cupola.core.system._properties import ResultSequence, Snapshot, define_field
from cupola.core.system.typing import ClockId, ClockType

PSTATES = range(16)


def _validate_pstate(pstate: int) -> int:
    if as_integer(pstate, "pstate") not in PSTATES:
        raise ValueError(f"pstate must be from 0, the fastest, to {PSTATES[-1]}, not {pstate}.")
    return pstate


class ClockOffsets(Snapshot):
    """The frequency offset of a clock in one performance state."""

    clock_offset_mhz: int = define_field("clock_offset_m_hz", "The current offset.")
    min_offset_mhz: int = define_field("min_clock_offset_m_hz", "The minimum allowed offset.")
    max_offset_mhz: int = define_field("max_clock_offset_m_hz", "The maximum allowed offset.")


class ClockInfo:
    """One clock domain of a GPU."""

    def __init__(self, handle: int, clock_type: ClockType | str) -> None:
        self._handle = handle
        self._clock_type = CLOCK_TYPES.encode(clock_type, "clock_type")

    def get_current_mhz(self, clock_id: ClockId | str = ClockId.CURRENT) -> int:
        """Return the current frequency, or the frequency that `clock_id` selects."""
        return nvml.device_get_clock(self._handle, self._clock_type, CLOCK_IDS.encode(clock_id, "clock_id"))

    def get_max_mhz(self) -> int:
        """Return the maximum frequency."""
        return nvml.device_get_max_clock_info(self._handle, self._clock_type)

    def get_max_customer_boost_mhz(self) -> int:
        """Return the maximum boost frequency that the board vendor allows."""
        return nvml.device_get_max_customer_boost_clock(self._handle, self._clock_type)

    def get_min_max_clock_of_pstate_mhz(self, pstate: int) -> tuple[int, int]:
        """Return the minimum and maximum frequency in the performance state `pstate`."""
        return nvml.device_get_min_max_clock_of_p_state(
            self._handle, self._clock_type, _validate_pstate(pstate)
        )

    def get_offsets(self, pstate: int) -> ClockOffsets:
        """Return the frequency offset and its limits in the performance state `pstate`."""
        return ClockOffsets(
            nvml.device_get_clock_offsets(self._handle, self._clock_type, _validate_pstate(pstate))
        )


class GpuDynamicPstatesUtilization(Snapshot):
    """The utilization of one GPU domain, an input to performance state selection."""

    is_present: bool = define_field("b_is_present", "Whether the GPU has this domain.", bool)
    percentage: int = define_field("percentage", "The busy percentage over the last second.")
    inc_threshold: int = define_field(
        "inc_threshold", "The utilization above which performance may increase."
    )
    dec_threshold: int = define_field(
        "dec_threshold", "The utilization below which performance may decrease."
    )


class GpuDynamicPstatesInfo(ResultSequence[GpuDynamicPstatesUtilization]):
    """The utilization of each GPU domain."""

    def __init__(self, gpu_dynamic_pstates_info: nvml.GpuDynamicPstatesInfo) -> None:
        super().__init__(map(GpuDynamicPstatesUtilization, gpu_dynamic_pstates_info.utilization))
