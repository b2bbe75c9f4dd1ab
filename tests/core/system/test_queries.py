"""Every query of `core.system` on a mock NVML. NVIDIA's package must return the same results."""

import importlib
import warnings

import pytest

from tests.support.mock_library import run_in_subprocess
from tests.support.mock_nvml import UUID, create_mock_nvml

# An expression, and the `repr` of its value or the name of its exception. `attrs` reads several attributes.
CASES = f"""
system.CUDA_BINDINGS_NVML_IS_COMPATIBLE -> True
system.get_num_devices(), system.Device.get_device_count() -> (2, 2)
system.get_user_mode_driver_version() -> (13, 2)
system.get_kernel_mode_driver_version() -> (580, 65, 6)
system.get_nvml_version() -> (13, 580, 65, 6)
system.get_driver_branch(), system.get_process_name(41) -> ('r580_00', 'job41')

indices(system.Device.get_all_devices()) -> [0, 1]
indices(system.Device.get_all_devices_with_cpu_affinity(1)) -> [1]
system.Device(uuid=second.uuid).index, system.Device(uuid=second.uuid.encode()).index -> (1, 1)
system.Device(pci_bus_id="00000001:19:00.0").index -> 1
system.Device() -> ValueError
system.Device(index=0, uuid=gpu.uuid) -> ValueError
system.Device(0) -> TypeError
system.Device(index=-1) -> OverflowError
system.Device(index=2) -> InvalidArgumentError
system.Device(uuid="GPU-0") -> NotFoundError
gpu == gpu, gpu == system.Device(index=0) -> (True, False)
setattr(gpu, "name", "other") -> AttributeError

attrs(gpu, "name brand serial") -> ['Mock GPU', 'GeForce', '0123']
attrs(gpu, "module_id minor_number numa_node_id") -> [11, 12, 13]
second.uuid -> 'GPU-{UUID.format(1)}'
second.uuid_without_prefix -> '{UUID.format(1)}'
gpu.arch, str(second.arch), gpu.arch < second.arch -> (<DeviceArch.AMPERE: 7>, '<DeviceArch.HOPPER: 9>', True)
attrs(gpu, "cuda_compute_capability addressing_mode") -> [(8, 6), <AddressingMode.ATS: 'ats'>]
attrs(gpu, "is_c2c_enabled is_persistence_mode_enabled") -> [True, True]
attrs(gpu, "is_display_connected is_display_active") -> [True, False]
attrs(gpu.attributes, "multiprocessor_count shared_copy_engine_count shared_decoder_count") -> [1, 2, 3]
attrs(gpu.attributes, "shared_encoder_count shared_jpeg_count shared_ofa_count") -> [4, 5, 6]
attrs(gpu.attributes, "gpu_instance_slice_count compute_instance_slice_count memory_size_mb") -> [7, 8, 9]

attrs(gpu.inforom, "image_version board_part_number configuration_checksum") -> ['G1.2', '900-1', 14]
gpu.inforom.bbx_flush_time -> ({2**40}, 9)
[gpu.inforom.get_version(name) for name in typing.InforomObject] -> ['0.0', '1.0', '2.0', '3.0']
gpu.inforom.get_version("img") -> ValueError

attrs(gpu.memory_info, "total reserved free used") -> [{2**36}, 1, {2**35}, {2**35 - 1}]
attrs(gpu.bar1_memory_info, "total free used") -> [256, 200, 56]
gpu.bar1_memory_info.reserved -> AttributeError
attrs(gpu.utilization, "gpu memory") -> [60, 25]
attrs(gpu.repair_status, "channel_repair_pending tpc_repair_pending") -> [True, False]
[attrs(p, "pid used_gpu_memory") for p in gpu.compute_running_processes] -> [[41, {2**33}], [42, 1]]
attrs(mig.compute_running_processes[1], "gpu_instance_id compute_instance_id") -> [7, 8]
gpu.compute_running_processes[0].gpu_instance_id -> NotSupportedError
gpu.compute_running_processes[0].compute_instance_id -> NotSupportedError

gpu.get_field_values([1, 2, 4]).get_all_values() -> [2.5, {2**31}, {2**63}]
[field.value for field in gpu.get_field_values([5, 6, 7])] -> [{-(2**40)}, -7, 65000]
attrs(gpu.get_field_values([1, (2, 9)])[-1], "scope_id timestamp latency_usec") -> [9, 1234, 56]
gpu.get_field_values([1])[0].field_id is typing.FieldId.DEV_ECC_CURRENT -> True
len(gpu.get_field_values([])), len(gpu.get_field_values([1, 20])) -> (0, 2)
gpu.get_field_values([1, 20])[0].value, gpu.get_field_values([1]).validate() -> (2.5, None)
gpu.get_field_values([1, 20])[1].value -> NotSupportedError
gpu.get_field_values([1, 20]).validate() -> NotSupportedError
gpu.get_field_values([1, 20]).get_all_values() -> NotSupportedError
gpu.get_field_values([1])[1] -> IndexError

[gpu.get_clock(kind).get_current_mhz() for kind in typing.ClockType] -> [1000, 1010, 1020, 1030]
clock.get_current_mhz("customer_boost_max") -> 1023
clock.get_max_mhz(), clock.get_max_customer_boost_mhz() -> (2002, 3002)
clock.get_min_max_clock_of_pstate_mhz(8) -> (128, 4000)
attrs(clock.get_offsets(8), "clock_offset_mhz min_offset_mhz max_offset_mhz") -> [28, -200, 300]
clock.get_offsets(16) -> ValueError
clock.get_min_max_clock_of_pstate_mhz(-1) -> ValueError
clock.get_current_mhz("now") -> ValueError
gpu.get_clock("mem") -> ValueError
gpu.is_auto_boosted_clocks_enabled -> (True, False)
names(gpu.current_clock_event_reasons) -> 'GPU_IDLE HW_SLOWDOWN'
gpu.supported_clock_event_reasons == list(typing.ClocksEventReasons)[1:] -> True
gpu.performance_state, second.performance_state, gpu.supported_pstates -> (2, None, [0, 8])
attrs(gpu.dynamic_pstates_info[0], "is_present percentage") -> [True, 40]
attrs(gpu.dynamic_pstates_info[0], "inc_threshold dec_threshold") -> [80, 20]
len(gpu.dynamic_pstates_info), gpu.dynamic_pstates_info[1].is_present -> (8, False)
gpu.dynamic_pstates_info[8] -> IndexError

gpu.cooler.signal_type, names(gpu.cooler.target) -> (<CoolerControl.VARIABLE: 'variable'>, 'GPU MEMORY')
gpu.num_fans, gpu.get_fan().speed -> (2, 40)
attrs(gpu.get_fan(1), "speed speed_rpm target_speed min_max_speed") -> [41, 3001, 51, (30, 100)]
names(gpu.get_fan(fan).control_policy for fan in (0, 1)) -> 'TEMPERATURE_CONTROLLED MANUAL'
gpu.get_fan(2) -> ValueError
gpu.get_fan(-1) -> ValueError
gpu.temperature.get_sensor(), gpu.temperature.margin -> (45, -3)
[gpu.temperature.get_threshold(kind) for kind in typing.TemperatureThresholds] -> {list(range(90, 98))}
second.temperature.get_threshold("acoustic_min") -> 94
second.temperature.get_threshold("shutdown") -> DeprecationWarning
gpu.temperature.get_threshold("hot") -> ValueError
len(sensors), attrs(sensors[0], "default_min_temp default_max_temp current_temp") -> (2, [-5, 120, 45])
[names(attrs(sensor, "controller target")) for sensor in sensors] -> ['GPU_INTERNAL MEMORY', 'UNKNOWN NONE']
sensors[2] -> IndexError
gpu.temperature.get_thermal_settings(0) -> ValueError

attrs(gpu.mig, "is_mig_device mode pending_mode device_count") -> [False, False, True, 2]
mig.mig.is_mig_device, mig.index, mig.mig.parent.index -> (True, 101, 1)
indices(gpu.mig.get_all_devices()) -> [100, 101]
mig.pci_info -> RuntimeError

gpu.pci_bus_id -> '00000001:18:04.0'
attrs(gpu.pci_info, "bus_id domain bus device") -> ['00000001:18:04.0', 1, 24, 4]
attrs(gpu.pci_info, "vendor_id device_id subsystem_id base_class sub_class") -> [{0x10DE}, {0x2335}, 77, 3, 2]
attrs(gpu.pci_info, "link_generation max_link_generation current_link_generation") -> [15, 17, 18]
attrs(gpu.pci_info, "max_link_width current_link_width replay_counter") -> [16, 19, 20]
attrs(gpu.pci_info, "tx_throughput rx_throughput") -> [500, 501]
gpu.get_nvlink_count(), [link.state for link in gpu.get_nvlinks()] -> (3, [True, False, True])
gpu.get_nvlink(1).version, gpu.get_nvlink(2).version -> ((2, 2), (4, 0))
isinstance(gpu.get_nvlink(0), system.NvlinkInfo) -> True
gpu.get_nvlink(0).version -> RuntimeError
gpu.get_nvlink(3) -> ValueError
system.NvlinkInfo.max_links -> DeprecationWarning
gpu.get_cpu_affinity(), gpu.get_cpu_affinity("socket") -> ([0, 2], [1, 3])
gpu.get_memory_affinity(), gpu.get_memory_affinity(scope="socket") -> ([1], [2])
gpu.get_cpu_affinity("core") -> ValueError
[indices(gpu.get_topology_nearest_gpus(level)) for level in ("single", "node")] -> [[], [1]]
names(system.get_topology_common_ancestor(gpu, other) for other in (gpu, second)) -> 'INTERNAL HOSTBRIDGE'
names(system.get_p2p_status(gpu, second, index) for index in ("read", "prop")) -> 'OK DISABLED_BY_REGKEY'
system.get_p2p_status(gpu, second, "copy") -> ValueError
system.get_p2p_status(0, 1, "read") -> TypeError

names(gpu.get_supported_event_types()) -> 'XID_CRITICAL_ERROR CLOCK'
attrs(events.wait(8), "event_data gpu_instance_id compute_instance_id") -> [79, 3, 4]
events.wait(timeout_ms=16).event_type -> <EventType.CLOCK: 'clock'>
events.wait(16).event_data -> ValueError
events.wait(1) -> NvmlTimeoutError
gpu.register_events("xid") -> ValueError
gpu.register_events(8) -> TypeError
len(bind_events.wait()), [e.gpu_id for e in bind_events.wait(0, 5)] -> (1, [{0x11900}, {0x11800}])
names(event.event_type for event in bind_events.wait(buffer_size=2)) -> 'BIND UNBIND'
bind_events.wait()[0].device.index -> 1
bind_events.wait(1) -> NvmlTimeoutError
system.register_events("bound") -> ValueError
"""


def evaluate(expression, namespace):
    try:
        return repr(eval(expression, namespace))
    except Exception as error:
        return type(error).__name__


@pytest.mark.parametrize("package", ["cupola", "cuda"])
@run_in_subprocess
def test_every_query(package):
    create_mock_nvml()
    system = importlib.import_module(f"{package}.core.system")
    warnings.simplefilter("error")
    gpu = system.Device(index=0)
    namespace = {
        "attrs": lambda owner, names: [getattr(owner, name) for name in names.split()],
        "names": lambda members: " ".join(member.name for member in members),
        "indices": lambda devices: [device.index for device in devices],
        "system": system,
        "typing": system.typing,
        "gpu": gpu,
        "second": system.Device(index=1),
        "mig": gpu.mig.get_device_by_index(1),
        "clock": gpu.get_clock("memory"),
        "sensors": gpu.temperature.get_thermal_settings("all"),
        "events": gpu.register_events(["clock", "xid_critical_error"]),
        "bind_events": system.register_events("bind"),
    }
    cases = dict(line.split(" -> ") for line in CASES.splitlines() if line)
    mismatches = {
        case: actual for case, expected in cases.items() if (actual := evaluate(case, namespace)) != expected
    }
    assert not mismatches, mismatches
