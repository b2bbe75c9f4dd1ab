"""`cupola doctor`."""

import json
import os
import subprocess
from importlib.metadata import version

import pytest

import cupola
from cupola.cli._diagnostics import list_diagnostics
from cupola.cli._environment_report import Component, DeviceInfo, EnvironmentReport
from cupola.core import Device

MOCK_DRIVER_SOURCE = """
#include <signal.h>
#include <stdlib.h>
#include <string.h>
int cuDriverGetVersion(int* version) { *version = 12080; return 0; }
int cuInit(unsigned flags) {
    const char* cache = getenv("CUPOLA_CACHE");  // set only in the test kernel's process
    if (getenv("CRASH") && cache) raise(SIGSEGV);
    return 803;
}
"""


def test_report_on_working_installation(run_cupola):
    process = run_cupola("doctor", "--json")
    report = json.loads(process.stdout)
    assert (process.returncode, report["kernel"]) == (0, {"ok": True, "error": None})
    assert report["device_kind"] == ("gpu" if cupola.is_available() else "cpu")
    assert report["devices"][0]["name"] == Device(0).name
    nvrtc = report["libraries"]["nvrtc"]
    assert nvrtc["origin"] == f"nvidia-cuda-nvrtc {version('nvidia-cuda-nvrtc')}"
    assert version("nvidia-cuda-nvrtc").startswith(f"{nvrtc['version']}.")
    assert os.path.samefile(nvrtc["path"], cupola.pathfinder.nvrtc_path())
    assert {component["path"] for component in report["headers"].values()} == {
        *cupola.pathfinder.nvrtc_include_directories()
    }
    assert report["headers"]["runtime"]["version"].startswith("13.")


@pytest.mark.parametrize(
    ("crash", "expected_error"), [(None, "SYSTEM_DRIVER_MISMATCH"), ("1", "The process crashed")]
)
def test_broken_driver_is_diagnosed(run_cupola, tmp_path, crash, expected_error):
    compile_command = [
        "cc",
        "-shared",
        "-fPIC",
        "-xc",
        "-",
        "-Wl,-soname,libcuda.so.1",
        "-o",
        tmp_path / "libcuda.so.1",
    ]
    subprocess.run(compile_command, input=MOCK_DRIVER_SOURCE, text=True, check=True)
    process = run_cupola("doctor", LD_LIBRARY_PATH=tmp_path, CUPOLA_DEVICE=None, CRASH=crash)
    assert (process.returncode, process.stderr) == (1, "")
    report, _, kernel_error = process.stdout.partition("A kernel failed on the GPU.")
    assert expected_error in kernel_error
    for expected_text in (
        f"{tmp_path}/libcuda.so.1",
        "Reboot after a driver update",
        "for CUDA 12.8",
        "cupola[cu12]",
    ):
        assert expected_text in report


def test_invalid_device_setting_prints_one_line(run_cupola):
    process = run_cupola("doctor", CUPOLA_DEVICE="cuda")
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert "CUPOLA_DEVICE is 'cuda'" in process.stderr


def create_report(architecture="sm_90", **versions):
    versions = dict.fromkeys(("cuda", "nvrtc", "nvJitLink", "cudart", "runtime", "cccl"), "13.2") | versions
    components = {
        name: Component(version, path=version and "/somewhere") for name, version in versions.items()
    }
    headers = {name: components.pop(name) for name in ("runtime", "cccl")}
    devices = [DeviceInfo(0, "GPU", architecture, 1)]
    return EnvironmentReport(
        "gpu", devices, None, components, headers if versions["nvrtc"] else {}, ["sm_75", "sm_90"]
    )


@pytest.mark.parametrize(
    ("changes", "remedy"),
    [
        ({}, None),
        ({"cuda": "13.10", "nvJitLink": "13.10"}, None),
        ({"cuda": "13.0"}, None),
        ({"nvJitLink": None}, None),
        ({"cuda": "13.0", "nvJitLink": None}, "nvidia-nvjitlink==13.2.*"),
        ({"nvJitLink": "13.1"}, "nvidia-nvjitlink==13.2.*"),
        ({"nvrtc": "12.9", "runtime": "12.9"}, "nvidia-nvjitlink-cu12==12.9.*"),
        ({"cuda": "12.8", "cudart": "12.8"}, "cupola[cu12]"),
        ({"runtime": "13.5"}, "nvidia-cuda-runtime==13.2.*"),
        ({"cccl": None}, "pip install nvidia-cuda-cccl"),
        ({"nvrtc": None}, "pip install nvidia-cuda-nvrtc"),
        ({"architecture": "sm_70"}, "cupola[cu12]"),
        ({"architecture": "sm_130"}, "--upgrade nvidia-cuda-nvrtc"),
    ],
    ids=str,
)
def test_each_mismatch_has_its_remedy(monkeypatch, changes, remedy):
    monkeypatch.delenv("CUDA_PATH", raising=False)
    remedy_matches = [
        remedy in diagnostic.remedy for diagnostic in list_diagnostics(create_report(**changes))
    ]
    assert remedy_matches == ([True] if remedy else [])
