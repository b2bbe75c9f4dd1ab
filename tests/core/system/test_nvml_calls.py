"""The calls that `core.system` makes to a mock NVML, and its handling of cases that NVIDIA's rejects."""

import importlib
import os
import pickle

import pytest

from tests.support.mock_library import MockLibrary, run_in_subprocess
from tests.support.mock_nvml import (
    NOT_FOUND,
    NOT_SUPPORTED,
    UUID,
    create_mock_nvml,
    get_argument,
    read_struct,
    write_values,
)

for_both_packages = pytest.mark.parametrize("package", ["cupola", "cuda"])


def get_last_call(library, count):
    """Return the name and the first `count` arguments of the last call."""
    call = library.calls[-1]
    return call.function.removeprefix("nvml"), *(
        get_argument(call, argument_index) for argument_index in range(count)
    )


@for_both_packages
@run_in_subprocess
def test_setters_forward_arguments(package):
    library, cleared_fields = create_mock_nvml(), []
    gpu = importlib.import_module(f"{package}.core.system").Device(index=1)
    for enabled in (True, False):
        gpu.is_persistence_mode_enabled = enabled
        assert get_last_call(library, 2) == ("DeviceSetPersistenceMode", 101, enabled)
        gpu.mig.mode = enabled
        assert get_last_call(library, 2) == ("DeviceSetMigMode", 101, enabled)
    gpu.get_fan(1).speed = 65
    assert get_last_call(library, 3) == ("DeviceSetFanSpeed_v2", 101, 1, 65)
    gpu.get_fan(1).set_default_speed()
    assert get_last_call(library, 2) == ("DeviceSetDefaultFanSpeed_v2", 101, 1)
    gpu.set_cpu_affinity()
    assert get_last_call(library, 1) == ("DeviceSetCpuAffinity", 101)
    gpu.clear_cpu_affinity()
    assert get_last_call(library, 1) == ("DeviceClearCpuAffinity", 101)
    gpu.inforom.validate()
    assert get_last_call(library, 1) == ("DeviceValidateInforom", 101)
    library.set_handler(
        "nvmlDeviceClearFieldValues", lambda call: cleared_fields.extend(read_struct(call, 2, "II32xII"))
    )
    gpu.clear_field_values([5, (6, 7)])
    assert cleared_fields == [5, 0, 6, 7]


@for_both_packages
@run_in_subprocess
def test_event_set_is_freed_with_its_owner(package):
    library, recorded_values = create_mock_nvml(), []
    system = importlib.import_module(f"{package}.core.system")
    events = system.Device(index=1).register_events(["clock", "pstate", "clock"])
    assert get_last_call(library, 3) == ("DeviceRegisterEvents", 101, 16 | 4, 700)
    del events
    assert get_last_call(library, 1) == ("EventSetFree", 700)

    library.set_handler(
        "nvmlSystemRegisterEvents", lambda call: recorded_values.append(read_struct(call, 0, "8xQQ"))
    )
    library.set_handler(
        "nvmlSystemEventSetFree", lambda call: recorded_values.append(read_struct(call, 0, "8xQ"))
    )
    events = system.register_events(["bind", "unbind"])
    assert recorded_values == [(3, 800)]
    del events
    assert recorded_values == [(3, 800), (800,)]


@for_both_packages
@run_in_subprocess
def test_cuda_devices_are_matched_by_uuid(package):
    create_mock_nvml()
    driver = MockLibrary("driver")
    driver.set_handler("cuDriverGetVersion", write_values(0, "i", 13000))
    driver.set_handler("cuDeviceGetCount", write_values(0, "i", 1))
    driver.set_handler("cuCtxGetCurrent", write_values(0, "Q", 0))
    driver.set_handler(
        "cuDeviceGetUuid", write_values(0, "16s", bytes.fromhex(UUID.format(1).replace("-", "")))
    )
    if package == "cuda":
        driver.load_nvidia_module()
    system = importlib.import_module(f"{package}.core.system")
    device = system.Device(index=1).to_cuda_device()
    assert device.device_id == 0
    with pytest.raises(RuntimeError, match="CUDA device"):
        system.Device(index=0).to_cuda_device()
    if package == "cupola":  # NVIDIA's omits the prefix, which only the real library accepts.
        assert device.to_system_device().index == 1


@run_in_subprocess
def test_values_from_a_newer_driver_do_not_crash_a_query():
    from cupola.core import system

    library, gpu, enums = create_mock_nvml(), system.Device(index=0), system.typing
    for argument_index, names in {
        1: "Architecture Brand PerformanceState",
        2: "FanControlPolicy_v2 NvLinkVersion TopologyCommonAncestor",
        3: "P2PStatus",
    }.items():
        for name in names.split():
            library.set_handler(f"nvmlDeviceGet{name}", write_values(argument_index, "I", 77))
    library.set_handler("nvmlDeviceGetAddressingMode", write_values(1, "4xI", 77))
    library.set_handler("nvmlDeviceGetCoolerInfo", write_values(1, "8xII", 77, 2 | 64))
    library.set_handler("nvmlDeviceGetCurrentClocksEventReasons", write_values(1, "Q", 1 | 2**40))
    library.set_handler("nvmlDeviceGetSupportedEventTypes", write_values(1, "Q", 16 | 2**40))

    assert (gpu.arch, gpu.brand) == (enums.DeviceArch.UNKNOWN, "Unknown")
    assert {
        gpu.performance_state,
        gpu.addressing_mode,
        gpu.cooler.signal_type,
        gpu.get_nvlink(1).version,
    } == {None}
    assert system.get_p2p_status(gpu, gpu, "read") is enums.GpuP2PStatus.UNKNOWN
    assert gpu.get_fan().control_policy == system.get_topology_common_ancestor(gpu, gpu) == "unknown_77"
    assert gpu.cooler.target == ["gpu", "unknown_64"]
    assert [reason.name for reason in gpu.current_clock_event_reasons] == ["GPU_IDLE", f"UNKNOWN_{2**40}"]
    assert gpu.get_field_values([9999])[0].field_id == 9999

    events = gpu.register_events(gpu.get_supported_event_types())
    assert library.calls[-1].words[1] == 16 | 2**40
    assert isinstance(events.wait(32).event_type, enums.EventType)
    assert "unknown_32" not in list(enums.EventType)


@run_in_subprocess
def test_event_reports_its_device():
    from cupola.core import system

    create_mock_nvml()
    assert system.Device(index=1).register_events(("clock",)).wait(16).device.index == 1


@run_in_subprocess
def test_failed_registration_frees_event_set():
    from cupola.core import system

    library = create_mock_nvml()
    library.set_handler("nvmlDeviceRegisterEvents", lambda call: NOT_SUPPORTED)
    with pytest.raises(system.NotSupportedError):
        system.Device(index=0).register_events("clock")
    assert get_last_call(library, 1) == ("EventSetFree", 700)


@run_in_subprocess
def test_unused_mig_indices_are_skipped():
    from cupola.core import system

    library, write_handle = create_mock_nvml(), write_values(2, "Q", 201)
    library.set_handler(
        "nvmlDeviceGetMigDeviceHandleByIndex",
        lambda call: write_handle(call) if get_argument(call, 1) else NOT_FOUND,
    )
    assert [mig_device.index for mig_device in system.Device(index=0).mig.get_all_devices()] == [101]


@run_in_subprocess
def test_64_bit_field_is_not_truncated():
    from cupola.core import system

    create_mock_nvml()
    assert system.Device(index=0).get_field_values([3])[0].value == 2**40


@run_in_subprocess
def test_every_brand_has_nvidias_name():
    library = create_mock_nvml()
    gpus = [
        importlib.import_module(f"{package}.core.system").Device(index=0) for package in ("cupola", "cuda")
    ]
    for code in range(22):
        library.set_handler("nvmlDeviceGetBrand", write_values(1, "I", code))
        assert gpus[0].brand == gpus[1].brand


@run_in_subprocess
def test_mode_setters_reject_strings():
    from cupola.core import system

    library, gpu = create_mock_nvml(), system.Device(index=0)
    library.calls.clear()
    with pytest.raises(TypeError, match="True or False"):
        gpu.is_persistence_mode_enabled = "no"
    with pytest.raises(TypeError, match="True or False"):
        gpu.mig.mode = "off"
    with pytest.raises(ValueError, match="Did you mean 'memory'"):
        gpu.get_clock("memroy")
    assert library.calls == []


@run_in_subprocess
def test_nvml_initializes_once_per_process_and_devices_pickle_by_uuid():
    from cupola.core import system

    library = create_mock_nvml()
    assert library.calls == []
    pickled = pickle.dumps(system.Device(index=1))
    assert UUID.format(1).encode() in pickled
    events = pickle.loads(pickled).register_events("clock")
    assert [call.function for call in library.calls].count("nvmlInit_v2") == 1
    library.calls.clear()
    if (child_pid := os.fork()) == 0:
        del events
        index, function_names = pickle.loads(pickled).index, [call.function for call in library.calls]
        os._exit(
            not (
                index == 1 and function_names[0] == "nvmlInit_v2" and "nvmlEventSetFree" not in function_names
            )
        )
    assert os.waitpid(child_pid, 0)[1] == 0


def test_max_links_is_deprecated():
    from cupola.bindings import nvml
    from cupola.core import system

    with pytest.deprecated_call(match="get_nvlink_count"):
        assert system.NvlinkInfo.max_links == nvml.NVLINK_MAX_LINKS


def test_exceptions_are_reexported_from_bindings():
    from cupola.bindings import nvml
    from cupola.core import system

    for name in system.exceptions.__all__:
        binding_name = name if name == "NvmlError" else name.removeprefix("Nvml")
        assert getattr(system, name) is getattr(nvml, binding_name)
