"""Selection of a GPU or the CPU device, and the CPU device's settings."""

import ctypes.util
import os

import pytest

requires_no_driver = pytest.mark.skipif(
    bool(ctypes.util.find_library("cuda")) or os.path.exists("/dev/nvidiactl"), reason="a driver is installed"
)
DESCRIBE_SCRIPT = """
assert get_status_name(cu.cuDeviceGetCount()) == "NOT_INITIALIZED"
unwrap(cu.cuInit(0)), unwrap(cu.cuInit(0))
print(unwrap(cu.cuDeviceGetCount()), unwrap(cu.cuDeviceGetName(64, 0)).split(b"\\0")[0].decode())
"""


def test_cpu_device_can_be_selected(run_script):
    result = run_script(DESCRIBE_SCRIPT, initialize=False, CUPOLA_CPU_DEVICES="3")
    assert (result.stdout, result.stderr) == ("3 cupola CPU device\n", "")


@requires_no_driver
def test_auto_selects_cpu_device_and_prints_one_note(run_script):
    result = run_script(DESCRIBE_SCRIPT, initialize=False, CUPOLA_DEVICE="", CUPOLA_CPU_DEVICES="")
    assert result.stdout == "1 cupola CPU device\n"
    assert result.stderr.count("\n") == result.stderr.count("kernels run on the CPU") == 1


@requires_no_driver
def test_gpu_setting_never_falls_back(run_script):
    result = run_script(DESCRIBE_SCRIPT, initialize=False, CUPOLA_DEVICE="gpu")
    assert result.returncode
    assert "libcuda.so.1 was not found" in result.stderr


def test_unloadable_driver_does_not_fall_back(run_script, tmp_path):
    (tmp_path / "libcuda.so.1").write_text("not a library")
    result = run_script(
        DESCRIBE_SCRIPT, initialize=False, CUPOLA_DEVICE="auto", LD_LIBRARY_PATH=str(tmp_path)
    )
    assert "CPU" not in result.stdout + result.stderr
    assert not result.returncode or str(tmp_path) in result.stderr


@pytest.mark.parametrize(
    ("name", "value"), [("CUPOLA_DEVICE", "cuda"), ("CUPOLA_CPU_DEVICES", "0"), ("CUPOLA_CPU_ARCH", "90")]
)
def test_invalid_setting_is_named(run_script, name, value):
    assert (
        f"{name} is {value!r}, but must be"
        in run_script(DESCRIBE_SCRIPT, initialize=False, **{name: value}).stderr
    )


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("", "8 9 101376 1536"),
        ("75", "7 5 65536 1024"),
        ("sm_80", "8 0 166912 2048"),
        ("8.6", "8 6 101376 1536"),
    ],
)
def test_architecture_determines_limits_and_runs_sm_75_cubins(run_script, setting, expected):
    script = """
    cubin = compile_image('extern "C" __global__ void answer(int* x) { *x = 42; }', architecture="sm_75")
    address = unwrap(cu.cuMemAlloc(4))
    unwrap(launch(unwrap(cu.cuModuleGetFunction(unwrap(cu.cuModuleLoadData(cubin)), b"answer")), 0, address))
    names = "COMPUTE_CAPABILITY_MAJOR COMPUTE_CAPABILITY_MINOR MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"
    print(*map(get_device_attribute, [*names.split(), "MAX_THREADS_PER_MULTIPROCESSOR"]), download(address))
    """
    result = run_script(script, CUPOLA_CPU_ARCH=setting)
    assert (result.stderr, result.stdout) == ("", f"{expected} [42]\n")
