"""NVML: its special cases on a mock library, and its read-only queries on a real GPU."""

import ctypes
import inspect
import pickle
import struct

import pytest

from cupola.bindings import nvml
from tests.support.mock_library import MockLibrary, run_in_subprocess

INSUFFICIENT_SIZE, VERSION_MISMATCH = 7, 25


def read_integer(call, position, offset=0, size=4):
    return int.from_bytes(call.read(position, offset + size)[offset:], "little")


@run_in_subprocess
def test_array_that_grows_between_calls_is_read_completely():
    mock, lengths = MockLibrary("nvml"), iter([1, 3, 2, 0])

    def write_processes(call):
        capacity, length = read_integer(call, 1), next(lengths)
        call.write(1, ctypes.c_uint(length))
        if capacity < length:
            return INSUFFICIENT_SIZE
        if length:
            call.write(2, b"".join(struct.pack("IQII", 100 + i, 0, 0, 0) for i in range(length)))

    mock.set_handler("nvmlDeviceGetComputeRunningProcesses_v3", write_processes)
    assert [process.pid for process in nvml.device_get_compute_running_processes_v3(1)] == [100, 101]
    assert len(nvml.device_get_compute_running_processes_v3(1)) == 0
    assert len(mock.calls) == 4


@run_in_subprocess
def test_version_mismatch_retries_with_the_fallback_struct():
    mock = MockLibrary("nvml")
    mock.set_handler(
        "nvmlDeviceGetGpuFabricInfoV", lambda call: VERSION_MISMATCH * (read_integer(call, 1) >> 24 != 2)
    )
    mock.set_handler("nvmlDeviceGetPlatformInfo", lambda call: VERSION_MISMATCH)
    assert type(nvml.device_get_gpu_fabric_info_v(1)) is nvml.GpuFabricInfo_v2
    with pytest.raises(nvml.ArgumentVersionMismatchError):
        nvml.device_get_platform_info(1)


@run_in_subprocess
def test_each_status_has_its_exception():
    mock, text = MockLibrary("nvml"), ctypes.create_string_buffer(b"Timeout")
    mock.set_handler("nvmlErrorString", lambda call: ctypes.addressof(text))
    for status in [*list(nvml.Return)[1:], 777]:
        mock.set_handler("nvmlInit_v2", lambda call, status=status: status)
        with pytest.raises(nvml.NvmlError, match=r"^Timeout$") as caught:
            nvml.init_v2()
        expected = "Nvml" if status == 777 else status.name.removeprefix("ERROR_").title().replace("_", "")
        assert caught.type is getattr(nvml, f"{expected}Error")
        assert pickle.loads(pickle.dumps(caught.value)).status == status
    assert nvml.check_status(0) == nvml.check_status_size(INSUFFICIENT_SIZE) == 0
    with pytest.raises(nvml.InsufficientSizeError):
        nvml.check_status(INSUFFICIENT_SIZE)


@run_in_subprocess
def test_python_wrappers_match_nvidia():
    pytest.importorskip("cuda.bindings.nvml")
    mock, received = MockLibrary("nvml"), []

    def write_field_values(call):
        received.append(call.read(2, 40 * (call.words[1] & 0xFFFFFFFF)))
        call.write(2, received[-1][:32] + struct.pack("Q", 42))

    def read_counters(call):
        received.append((read_integer(call, 1), ctypes.string_at(read_integer(call, 1, 8, 8), 4)))

    def access_register(call):
        received.append((read_integer(call, 1), call.read(1, 11)[8:]))
        call.write(1, struct.pack("II2s", 2, 9, b"ok"))

    mock.set_handler("nvmlDeviceGetFieldValues", write_field_values)
    mock.set_handler("nvmlDeviceClearFieldValues", write_field_values)
    mock.set_handler("nvmlDeviceReadPRMCounters_v1", read_counters)
    mock.set_handler("nvmlDeviceReadWritePRM_v1", access_register)
    results = []
    for module in (nvml, mock.load_nvidia_module()):
        received.clear()
        values = module.device_get_field_values(1, [module.FieldId.DEV_ECC_CURRENT, (6, 7)])
        module.device_clear_field_values(1, [5])
        requested_counters = module.PRMCounter_v1(2)
        requested_counters.counter_id = 3
        returned_counters = module.device_read_prm_counters_v1(1, requested_counters)
        reply = module.device_read_write_prm_v1(1, b"a\0b")
        empty = module.device_get_field_values(1, [])
        results.append(
            (
                list(received),
                values[0].value.ull_val[0],
                values[1].scope_id,
                len(returned_counters),
                reply,
                len(empty),
            )
        )
    assert results[0] == results[1]
    assert results[0][1:] == (42, 7, 2, (9, b"ok"), 0)


@run_in_subprocess
def test_calls_that_intentionally_differ_from_nvidia():
    mock, received = MockLibrary("nvml"), []
    mock.set_handler("nvmlDeviceGetGspFirmwareVersion", lambda call: call.write(1, b"580.65.06\0"))
    assert nvml.device_get_gsp_firmware_version(1) == "580.65.06"
    mock.set_handler(
        "nvmlVgpuTypeGetName", lambda call: call.write(1, b"GRID\0") or call.write(2, ctypes.c_uint(5))
    )
    assert nvml.vgpu_type_get_name(1) == "GRID"

    mock.set_handler("*", lambda call: received.append(call.read(1, 8)))
    nvml.device_set_hostname_v1(1, "host")
    nvml.device_set_nvlink_device_low_power_threshold(1, 77)
    assert received == [b"host\0\0\0\0", struct.pack("Q", 77)]
    mock.set_handler("*", lambda call: received.append(call.read(0, 24)[4:]))
    nvml.device_get_handle_by_uuidv(nvml.UUIDType.BINARY, bytes(range(16)))
    assert received[-1] == struct.pack("I", 2) + bytes(range(16))
    mock.set_handler("*", lambda call: received.append(read_integer(call, 2, 24)))
    assert nvml.device_get_vgpu_type_supported_placements(1, 2, 1).placement_ids == []
    assert received[-1] == 1

    def write_placements(call):
        call.write(1, call.read(1, 8) + struct.pack("I", 2))
        if address := read_integer(call, 1, 16, 8):
            ctypes.memmove(address, struct.pack("II", 4, 8), 8)

    mock.set_handler("*", write_placements)
    assert list(nvml.gpu_instance_get_vgpu_type_creatable_placements(1, 2).placement_ids) == [4, 8]

    mock.set_handler(
        "*", lambda call: call.write(2, struct.pack("QQ", 5, 6)) or call.write(3, ctypes.c_uint(2))
    )
    assert (
        list(nvml.device_get_gpu_instances(1, 0))
        == list(nvml.gpu_instance_get_compute_instances(1, 0))
        == [5, 6]
    )

    fabric = nvml.GpuFabricInfo_v4()
    fabric.num_cliques = 2
    fabric.cliques.id = [3, 4]
    mock.set_handler("*", lambda call: call.write(1, fabric))
    assert [clique.id for clique in nvml.device_get_gpu_fabric_info_v4(1).cliques] == [3, 4]


@run_in_subprocess
def test_invalid_arguments_do_not_reach_the_library():
    mock = MockLibrary("nvml")
    readonly_offset = nvml.ClockOffset_v1.from_buffer(bytes(24))
    for call, error, message in [
        (lambda: nvml.device_get_name("0"), TypeError, r"device_get_name\(\): device"),
        (lambda: nvml.device_get_fan_speed_rpm(1, -1), OverflowError, "fan is -1"),
        (lambda: nvml.device_set_hostname_v1(1, "x" * 64), ValueError, "hostname must have at most 63"),
        (lambda: nvml.device_set_clock_offsets(1, nvml.Memory()), TypeError, "info must be a ClockOffset_v1"),
        (
            lambda: nvml.device_set_clock_offsets(1, bytearray(23)),
            ValueError,
            "info has 0 ClockOffset_v1 structs",
        ),
        (lambda: nvml.device_set_clock_offsets(1, readonly_offset), TypeError, "info is read-only"),
        (lambda: nvml.device_get_cpu_affinity(1, 2**31), ValueError, "cannot hold"),
        (lambda: nvml.device_get_field_values(1, ["a"]), ValueError, "field ids"),
        (lambda: nvml.device_read_write_prm_v1(1, bytes(497)), ValueError, "in_data must have at most 496"),
    ]:
        with pytest.raises(error, match=message):
            call()
    assert mock.calls == []


@pytest.fixture
def gpu():
    nvml.init_v2()
    yield nvml.device_get_handle_by_index_v2(0)
    nvml.shutdown()


@pytest.mark.gpu
def test_gpu_properties_match_the_driver(gpu):
    from cupola.core import Device

    device = Device(0)
    handle = nvml.device_get_handle_by_uuid(f"GPU-{device.uuid}")
    assert nvml.device_get_name(handle) == device.name
    assert nvml.device_get_cuda_compute_capability(handle) == tuple(device.compute_capability)
    assert nvml.device_get_handle_by_pci_bus_id_v2(nvml.device_get_pci_info_v3(gpu).bus_id) == gpu
    memory = nvml.device_get_memory_info_v2(gpu)
    assert 0 < memory.free <= memory.total
    assert 0 < nvml.device_get_temperature_v(gpu, nvml.TemperatureSensors.GPU) < 120
    assert nvml.system_get_driver_version()[0].isdigit()
    with pytest.raises(nvml.InvalidArgumentError, match="Invalid Argument"):
        nvml.device_get_handle_by_index_v2(1000)


@pytest.mark.gpu
def test_device_query_outcomes_match_nvidia(gpu):
    nvidia_nvml = pytest.importorskip("cuda.bindings.nvml", reason="needs NVIDIA's binding")
    # NVIDIA's binding overruns its buffer in this function.
    queries = [
        name
        for name in dir(nvidia_nvml)
        if name.startswith("device_get_") and "gsp_firmware_version" not in name
    ]

    def get_outcome(module, name):
        try:
            result = getattr(module, name)(gpu)
        except Exception as error:
            return "missing" if isinstance(error, RuntimeError) else type(error).__name__
        return (
            result if isinstance(result, str) and "clock" not in name and "modes" not in name else "succeeded"
        )

    device_only_queries = [
        name for name in queries if list(inspect.signature(getattr(nvml, name)).parameters) == ["device"]
    ]
    outcomes = {
        name: (get_outcome(nvml, name), get_outcome(nvidia_nvml, name)) for name in device_only_queries
    }
    # NVIDIA's binding passes only the newest version of a struct, and cupola retries with the previous one.
    assert {
        n: pair for n, pair in outcomes.items() if pair[0] != pair[1] != "ArgumentVersionMismatchError"
    } == {}
    assert sum(outcome == "succeeded" for outcome, _ in outcomes.values()) > 40


@pytest.mark.gpu
def test_gpu_properties_match_pytorch(gpu):
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("needs PyTorch with CUDA")
    tensor = torch.ones(1 << 24, device="cuda")
    handle = nvml.device_get_handle_by_uuid(f"GPU-{torch.cuda.get_device_properties(tensor.device).uuid}")
    assert nvml.device_get_name(handle) == torch.cuda.get_device_name(tensor.device)
    assert nvml.device_get_memory_info_v2(handle).used >= tensor.nbytes
