"""The read-only queries of `core.system` on a real GPU. Setters are tested only on a mock."""

import pytest

from cupola.core import system
from cupola.core.system import typing as system_types

pytestmark = pytest.mark.gpu
# Any query may be unavailable on some GPU, container or virtual machine.
UNAVAILABLE_ERRORS = (system.NotSupportedError, system.NoPermissionError)


@pytest.fixture
def gpu(device):
    return device.to_system_device()


def test_versions_agree_with_the_driver(device):
    from cupola.bindings import driver

    major, minor = system.get_user_mode_driver_version()
    assert major * 1000 + minor * 10 == driver.cuDriverGetVersion()[1]
    assert system.get_nvml_version()[1:] == system.get_kernel_mode_driver_version()
    assert system.get_num_devices() == system.Device.get_device_count() > device.device_id


def test_cuda_and_system_devices_identify_same_gpu(device, gpu):
    assert gpu.to_cuda_device() == device
    assert (gpu.name, gpu.uuid_without_prefix) == (device.name, device.uuid)
    assert gpu.cuda_compute_capability == tuple(device.compute_capability)
    assert gpu.arch >= system_types.DeviceArch.TURING
    assert gpu.uuid in [system_device.uuid for system_device in system.Device.get_all_devices()]
    for key in ("index", "uuid", "pci_bus_id"):
        assert system.Device(**{key: getattr(gpu, key)}).uuid == gpu.uuid
    with pytest.raises(system.InvalidArgumentError):
        system.Device(index=1000)


def test_memory_components_sum_to_total(gpu):
    memory = gpu.memory_info
    assert memory.free > 0
    assert memory.free + memory.used + memory.reserved == pytest.approx(memory.total, abs=2**24)


def is_sorted(*values):
    return list(values) == sorted(values)


def are_instances(cls, values):
    return all(isinstance(value, cls) for value in values)


def check_clock_range(gpu):
    clock = gpu.get_clock("sm")
    return is_sorted(1, clock.get_current_mhz(), clock.get_max_mhz() + 100, 10_000)


def check_event_timeout(gpu):
    events = gpu.register_events("double_bit_ecc_error")
    with pytest.raises(system.TimeoutError):
        events.wait(timeout_ms=20)
    return True


CHECKS = {
    "addressing": lambda gpu: gpu.addressing_mode in (None, *system_types.AddressingMode),
    "bar1": lambda gpu: (bar1 := gpu.bar1_memory_info).free + bar1.used == bar1.total,
    "branch": lambda gpu: system.get_driver_branch().isprintable(),
    "brand": lambda gpu: gpu.brand != "Unknown",
    "clock": check_clock_range,
    "clock of a state": lambda gpu: is_sorted(1, *gpu.get_clock("memory").get_min_max_clock_of_pstate_mhz(0)),
    "clock reasons": lambda gpu: are_instances(
        system_types.ClocksEventReasons, gpu.supported_clock_event_reasons
    ),
    "cpu affinity": lambda gpu: set(gpu.get_cpu_affinity()) <= set(range(4096)),
    "event types": lambda gpu: are_instances(system_types.EventType, gpu.get_supported_event_types()),
    "event timeout": check_event_timeout,
    "fans": lambda gpu: all(0 <= gpu.get_fan(fan).speed < 200 for fan in range(gpu.num_fans)),
    "fields": lambda gpu: (
        gpu.get_field_values([system_types.FieldId.DEV_TOTAL_ENERGY_CONSUMPTION])[0].value > 0
    ),
    "inforom": lambda gpu: gpu.inforom.get_version("oem")[0].isdigit(),
    "link": lambda gpu: is_sorted(1, gpu.pci_info.current_link_width, gpu.pci_info.max_link_width, 32),
    "loads": lambda gpu: all(0 <= load.percentage <= 100 for load in gpu.dynamic_pstates_info),
    "mig": lambda gpu: gpu.mig.is_mig_device is False and gpu.mig.mode is False,
    "nvlinks": lambda gpu: all(link.version >= (1, 0) for link in gpu.get_nvlinks() if link.state),
    "pci": lambda gpu: gpu.pci_info.vendor_id == 0x10DE and f":{gpu.pci_info.bus:02X}:" in gpu.pci_bus_id,
    "processes": lambda gpu: all(process.pid >= 0 for process in gpu.compute_running_processes),
    "states": lambda gpu: gpu.performance_state in gpu.supported_pstates,
    "temperature": lambda gpu: is_sorted(1, gpu.temperature.get_sensor(), 120),
    "sensors": lambda gpu: all(0 < s.current_temp < 120 for s in gpu.temperature.get_thermal_settings("all")),
    "utilization": lambda gpu: is_sorted(0, gpu.utilization.gpu, 100),
}


@pytest.mark.parametrize("name", CHECKS)
def test_query_returns_plausible_value(gpu, name):
    try:
        assert CHECKS[name](gpu)
    except UNAVAILABLE_ERRORS as error:
        pytest.skip(str(error))
