"""The functions of `bindings.utils`."""

import ctypes
import os
import warnings

import pytest

from cupola.bindings import driver, nvrtc, runtime, utils
from tests.support.mock_library import MockLibrary, run_in_subprocess


@pytest.mark.parametrize(
    "handle_class",
    [driver.CUstream, driver.CUdeviceptr, driver.CUdevice, nvrtc.nvrtcProgram, runtime.cudaEvent_t],
)
def test_native_handle_of_a_handle_or_subclass(handle_class):
    class Derived(handle_class):
        pass

    assert utils.get_cuda_native_handle(handle_class(5)) == utils.get_cuda_native_handle(Derived(5)) == 5


@pytest.mark.parametrize(
    "value", [5, None, "5", driver.CUresult.CUDA_SUCCESS, driver.CUuuid(), driver.CUstream]
)
def test_native_handle_rejects_other_types(value):
    with pytest.raises(TypeError, match="Unknown type"):
        utils.get_cuda_native_handle(value)


def get_result_or_error(function, *arguments):
    try:
        return function(*arguments)
    except ValueError:
        return ValueError


def test_required_cuda_versions_match_nvidia():
    nvidia_utils = pytest.importorskip("cuda.bindings.utils")
    for version in (f"{major}.{minor}" for major in range(11) for minor in range(10)):
        assert get_result_or_error(
            utils.get_minimal_required_cuda_ver_from_ptx_ver, version
        ) == get_result_or_error(nvidia_utils.get_minimal_required_cuda_ver_from_ptx_ver, version)


def test_the_version_is_read_from_ptx():
    assert utils.get_ptx_ver("// a comment\r\n.version\t8.10\r\n.target sm_90") == "8.10"
    with pytest.raises(ValueError, match="not PTX"):
        utils.get_ptx_ver("int main() {}")


@pytest.mark.parametrize("text", ["", " ", "1", "0", "-0", "0x0", "2", "00", "TRUE", " off ", "No", "typo"])
@pytest.mark.parametrize("default", [False, True])
def test_envvar_bool_matches_nvidia(monkeypatch, text, default):
    nvidia_utils = pytest.importorskip("cuda.bindings.utils")
    monkeypatch.setenv("CUPOLA_TEST_FLAG", text)
    assert utils.envvar_bool("CUPOLA_TEST_FLAG", default) is nvidia_utils.envvar_bool(
        "CUPOLA_TEST_FLAG", default
    )


@pytest.mark.parametrize(
    ("version", "disable_setting", "count"), [(12080, "0", 1), (12080, "1", 0), (13000, "", 0)]
)
@run_in_subprocess
def test_older_driver_warns_once(version, disable_setting, count):
    mock = MockLibrary("driver")
    mock.set_handler("cuDriverGetVersion", lambda call: call.write(0, ctypes.c_int(version)))
    os.environ["CUDA_PYTHON_DISABLE_MAJOR_VERSION_WARNING"] = disable_setting
    with warnings.catch_warnings(record=True, action="always") as caught:
        utils.warn_if_cuda_major_version_mismatch()
        utils.warn_if_cuda_major_version_mismatch()
    assert ["only CUDA 12" in str(warning.message) for warning in caught] == [True] * count
