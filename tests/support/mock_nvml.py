"""A mock NVML library with two GPUs.

Results are computed from the arguments, so that each result also verifies the arguments.
"""

import ctypes
import struct

from tests.support.mock_library import MockLibrary

FIRST_HANDLE, FIRST_MIG_HANDLE = 100, 200
UUID = "12345678-0000-0000-0000-0000000000{:02x}"
INVALID_ARGUMENT, NOT_SUPPORTED, NOT_FOUND, INSUFFICIENT_SIZE, TIMEOUT = 2, 3, 6, 7, 10
NVLINK_COUNT_FIELD, UNSUPPORTED_FIELD = 91, 20
# By `nvmlValueType_t`. Field n has type n - 1.
FIELD_VALUES = [
    ("d", 2.5),
    ("I", 2**31),
    ("L", 2**40),
    ("Q", 2**63),
    ("q", -(2**40)),
    ("i", -7),
    ("H", 65000),
]


def get_argument(call, argument_index):
    return call.words[argument_index] & 0xFFFFFFFF


def read_struct(call, argument_index, layout):
    return struct.unpack(layout, call.read(argument_index, struct.calcsize(layout)))


def write_values(argument_index, layout, *values):
    """Return a handler that writes `values` through a pointer argument. Callable values receive the call."""

    def handler(call):
        call.write(
            argument_index,
            struct.pack(layout, *(value(call) if callable(value) else value for value in values)),
        )

    return handler


def write_text(argument_index, text):
    return lambda call: call.write(argument_index, (text(call) if callable(text) else text).encode() + b"\0")


def write_pair(argument_index, layout, first, second):
    return lambda call: (
        write_values(argument_index, layout, first)(call)
        or write_values(argument_index + 1, layout, second)(call)
    )


def write_list(argument_index, layout, get_elements):
    """Return a handler that writes a count at `argument_index` and an array at the next argument."""

    def handler(call):
        (capacity,), elements = read_struct(call, argument_index, "I"), get_elements(call)
        write_values(argument_index, "I", len(elements))(call)
        if capacity >= len(elements):
            call.write(argument_index + 1, b"".join(struct.pack(layout, *row) for row in elements))
        return INSUFFICIENT_SIZE * (0 < capacity < len(elements) or (not capacity and layout != "Q"))

    return handler


def encode_arguments(base, *argument_indices):
    """Return a function that adds the arguments at `argument_indices` to `base` as decimal digits."""
    return lambda call: (
        base
        + sum(
            get_argument(call, argument_index) * 10**index
            for index, argument_index in enumerate(reversed(argument_indices))
        )
    )


def _get_device_index(call):
    return call.words[0] - FIRST_HANDLE


def _look_up_handle(*keys):
    def handler(call):
        if (key := ctypes.string_at(call.words[0]).decode()) not in keys:
            return NOT_FOUND
        write_values(1, "Q", FIRST_HANDLE + keys.index(key))(call)

    return handler


def _get_field_values(call):
    rows = b""
    for row in struct.iter_unpack("II32x", call.read(2, 40 * get_argument(call, 1))):
        value_type = row[0] - 1 if row[0] <= len(FIELD_VALUES) else 1
        layout, value = FIELD_VALUES[value_type] if row[0] != NVLINK_COUNT_FIELD else ("I", 3)
        status = NOT_SUPPORTED * (row[0] == UNSUPPORTED_FIELD)
        rows += struct.pack("IIqqII8s", *row, 1234, 56, value_type, status, struct.pack(layout, value))
    call.write(2, rows)


def _get_clock_offsets(call):
    version, clock, pstate = read_struct(call, 1, "3I")
    write_values(1, "3I3i", version, clock, pstate, 10 * clock + pstate, -200, 300)(call)


def _wait_for_system_events(call):
    version, timeout, event_set, rows, capacity = read_struct(call, 0, "IIQQI")
    events = [(2, 0x11900), (1, 0x11800)][:capacity]
    ctypes.memmove(rows, b"".join(struct.pack("QI4x", *event) for event in events), 16 * len(events))
    write_values(0, "IIQQII", version, timeout, event_set, rows, capacity, len(events))(call)
    return TIMEOUT * (timeout == 1)


_INTEGER_QUERIES = (
    "ModuleId MinorNumber NumaNodeId InforomConfigurationChecksum MaxPcieLinkGeneration MaxPcieLinkWidth "
    "GpuMaxPcieLinkGeneration CurrPcieLinkGeneration CurrPcieLinkWidth PcieReplayCounter"
)
DEVICE_QUERIES = {
    **{name: write_values(1, "I", 11 + index) for index, name in enumerate(_INTEGER_QUERIES.split())},
    "AddressingMode": write_values(1, "4xI", 2),
    "Architecture": write_values(1, "I", lambda call: 7 + 2 * _get_device_index(call)),
    "Attributes_v2": write_values(1, "8IQ", *range(1, 10)),
    "AutoBoostedClocksEnabled": write_pair(1, "I", 1, 0),
    "BAR1MemoryInfo": write_values(1, "3Q", 256, 200, 56),
    "BoardPartNumber": write_text(1, "900-1"),
    "Brand": write_values(1, "I", 5),
    "C2cModeInfoV": write_values(1, "I", 1),
    "Clock": write_values(3, "I", encode_arguments(1000, 1, 2)),
    "ClockOffsets": _get_clock_offsets,
    "ComputeRunningProcesses_v3": write_list(1, "IQII", lambda call: [(41, 2**33, 5, 6), (42, 1, 7, 8)]),
    "CoolerInfo": write_values(1, "8xII", 2, 6),
    "Count_v2": write_values(0, "I", 2),
    "CpuAffinityWithinScope": write_values(2, "Q", lambda call: 0b101 << get_argument(call, 3)),
    "CudaComputeCapability": write_pair(1, "i", 8, 6),
    "CurrentClocksEventReasons": write_values(1, "Q", 0b1001),
    "DeviceHandleFromMigDeviceHandle": write_values(1, "Q", FIRST_HANDLE + 1),
    "DisplayActive": write_values(1, "I", 0),
    "DisplayMode": write_values(1, "I", 1),
    "DynamicPstatesInfo": write_values(1, "9I", 0, 1, 40, 80, 20, 0, 1, 2, 3),
    "FanControlPolicy_v2": write_values(2, "I", encode_arguments(0, 1)),
    "FanSpeedRPM": write_values(1, "8xI", lambda call: 3000 + read_struct(call, 1, "II")[1]),
    "FanSpeed_v2": write_values(2, "I", encode_arguments(40, 1)),
    "FieldValues": _get_field_values,
    "HandleByIndex_v2": lambda call: (
        write_values(1, "Q", encode_arguments(100, 0))(call) if get_argument(call, 0) < 2 else 2
    ),
    "HandleByPciBusId_v2": _look_up_handle("00000001:18:00.0", "00000001:19:00.0"),
    "HandleByUUID": _look_up_handle(f"GPU-{UUID.format(0)}", f"GPU-{UUID.format(1)}"),
    "Index": write_values(1, "I", _get_device_index),
    "InforomImageVersion": write_text(1, "G1.2"),
    "InforomVersion": write_text(2, lambda call: f"{get_argument(call, 1)}.0"),
    "LastBBXFlushTime": write_pair(1, "Q", 2**40, 9),
    "MarginTemperature": write_values(1, "4xi", -3),
    "MaxClockInfo": write_values(2, "I", encode_arguments(2000, 1)),
    "MaxCustomerBoostClock": write_values(2, "I", encode_arguments(3000, 1)),
    "MaxMigDeviceCount": write_values(1, "I", 2),
    "MemoryAffinity": write_values(2, "Q", lambda call: 0b10 << get_argument(call, 3)),
    "MemoryInfo_v2": write_values(1, "8x4Q", 2**36, 1, 2**35, 2**35 - 1),
    "MigDeviceHandleByIndex": write_values(2, "Q", encode_arguments(FIRST_MIG_HANDLE, 1)),
    "MigMode": write_pair(1, "I", 0, 1),
    "MinMaxClockOfPState": write_pair(3, "I", encode_arguments(100, 1, 2), 4000),
    "MinMaxFanSpeed": write_pair(1, "I", 30, 100),
    "Name": write_text(1, "Mock GPU"),
    "NumFans": write_values(1, "I", 2),
    "NvLinkState": write_values(2, "I", lambda call: get_argument(call, 1) != 1),
    "NvLinkVersion": write_values(2, "I", lambda call: 3 * get_argument(call, 1)),
    "P2PStatus": write_values(3, "I", encode_arguments(0, 2)),
    "PciInfoExt": lambda call: (
        INVALID_ARGUMENT
        if call.words[0] >= FIRST_MIG_HANDLE
        else write_values(1, "4x7I32s", 1, 0x18, 4, 0x233510DE, 77, 3, 2, b"00000001:18:04.0")(call)
    ),
    "PcieThroughput": write_values(2, "I", encode_arguments(500, 1)),
    "PerformanceState": write_values(1, "I", lambda call: 32 if _get_device_index(call) else 2),
    "PersistenceMode": write_values(1, "I", 1),
    "RepairStatus": write_values(1, "4xII", 1, 0),
    "Serial": write_text(1, "0123"),
    "SupportedClocksEventReasons": write_values(1, "Q", 0x7FF),
    "SupportedEventTypes": write_values(1, "Q", 0b11000),
    "SupportedPerformanceStates": write_values(1, "16I", 0, 8, *[32] * 14),
    "TargetFanSpeed": write_values(2, "I", encode_arguments(50, 1)),
    "TemperatureThreshold": write_values(2, "I", encode_arguments(90, 1)),
    "TemperatureV": write_values(1, "8xi", 45),
    "ThermalSettings": write_values(2, "I10i", 2, 1, -5, 120, encode_arguments(30, 1), 2, -1, 0, 0, 0, -1),
    "TopologyCommonAncestor": write_values(2, "I", lambda call: 30 * (call.words[0] != call.words[1])),
    "TopologyNearestGpus": write_list(2, "Q", lambda call: [(101,)] * (get_argument(call, 1) >= 30)),
    "UUID": write_text(1, lambda call: f"GPU-{UUID.format(_get_device_index(call))}"),
    "UtilizationRates": write_values(1, "II", 60, 25),
}
HANDLERS = {
    **{f"DeviceGet{name}": handler for name, handler in DEVICE_QUERIES.items()},
    "DeviceIsMigDeviceHandle": write_values(1, "I", lambda call: call.words[0] >= FIRST_MIG_HANDLE),
    "DeviceSetMigMode": write_values(2, "I", 0),
    "EventSetCreate": write_values(0, "Q", 700),
    "EventSetWait_v2": lambda call: (
        TIMEOUT
        if get_argument(call, 2) == 1
        else write_values(1, "3Q2I", 101, encode_arguments(0, 2), 79, 3, 4)(call)
    ),
    "SystemEventSetCreate": write_values(0, "8xQ", 800),
    "SystemEventSetWait": _wait_for_system_events,
    "SystemGetCudaDriverVersion": write_values(0, "i", 13020),
    "SystemGetDriverBranch": write_values(0, "4x8s", b"r580_00"),
    "SystemGetDriverVersion": write_text(0, "580.65.06"),
    "SystemGetNVMLVersion": write_text(0, "13.580.65.06"),
    "SystemGetProcessName": write_text(1, lambda call: f"job{get_argument(call, 0)}"),
    "SystemGetTopologyGpuSet": write_list(1, "Q", lambda call: [(FIRST_HANDLE + get_argument(call, 0),)]),
}
_ERROR_TEXT = ctypes.create_string_buffer(b"Mock error")


def create_mock_nvml():
    """Load and return the mock library."""
    library = MockLibrary("nvml")
    library.set_handler("nvmlErrorString", lambda call: ctypes.addressof(_ERROR_TEXT))
    for name, handler in HANDLERS.items():
        assert f"nvml{name}" in library.table.FUNCTIONS, name
        library.set_handler(f"nvml{name}", handler)
    return library
