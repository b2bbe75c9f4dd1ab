"""Compares the arguments and results of every exception-based function with NVIDIA's, on a mock library."""

import ctypes
import importlib

import pytest

from cupola.bindings import _schema
from tests.bindings import exception_api_calls
from tests.support.mock_library import MockLibrary, run_in_subprocess

pytest.importorskip("cuda.bindings", minversion="13.5")

# `test_nvml.py` and `test_cufile_and_cudla.py` test the behavior of these functions.
INTENTIONAL_DIFFERENCES = {
    "use_count",
    "device_get_gsp_firmware_version",
    "device_get_gpu_fabric_info_v4",
    "device_get_gpu_instances",
    "device_get_vgpu_type_supported_placements",
    "device_set_hostname_v1",
    "device_set_nvlink_device_low_power_threshold",
    "gpu_instance_get_compute_instances",
    "gpu_instance_get_vgpu_type_creatable_placements",
    "vgpu_type_get_name",
}


def run_call(mock, library, module, name, status=0):
    """Return the received C calls, the result, and the buffer arguments after the call."""
    symbol = mock.table.NAMES[name]
    parameters, log = _schema.parse_parameters(library, symbol), []
    mock.set_handler(
        symbol, lambda call: exception_api_calls.handle_call(library, parameters, call, log) or status
    )
    arguments = exception_api_calls.create_arguments(module, library, parameters)
    try:
        result = getattr(module, name)(*arguments)
    except Exception as error:
        if not hasattr(error, "status"):
            raise
        result = type(error).__name__, error.status
    if "ErrorString" not in symbol:
        mock.set_handler(symbol, None)
    return log, result, [argument for argument in arguments if isinstance(argument, bytearray)]


@pytest.mark.parametrize("library", ["nvjitlink", "nvvm", "nvfatbin", "nvml", "cufile", "cudla"])
@run_in_subprocess
def test_every_function_matches_nvidia(library):
    mock = MockLibrary(library)
    load_nvidia_module, cupola_module = (
        mock.load_nvidia_module(),
        importlib.import_module(f"cupola.bindings.{library}"),
    )
    mock.set_handler("nvmlErrorString", lambda call: ctypes.addressof(exception_api_calls.TEXT))
    failure_status = 5022 if library == "cufile" else 3
    mismatches = {}
    for name in (name for name in mock.table.NAMES if name[0] != "_"):
        print(name, flush=True)  # After a crash, the last line names the function.
        for status in (0, failure_status):
            log, result, buffers = run_call(mock, library, cupola_module, name, status)
            assert log, name
            if name not in INTENTIONAL_DIFFERENCES:
                nvidia_log, nvidia_result, nvidia_buffers = run_call(
                    mock, library, load_nvidia_module, name, status
                )
                actual = log, buffers, exception_api_calls.to_comparable(result, nvidia_result)
                expected = (
                    nvidia_log,
                    nvidia_buffers,
                    exception_api_calls.to_comparable(nvidia_result, nvidia_result),
                )
                if actual != expected:
                    mismatches[name] = [
                        (actual_item, expected_item)
                        for actual_item, expected_item in zip(actual, expected, strict=True)
                        if actual_item != expected_item
                    ]
    assert not mismatches, "\n".join(
        f"{name}: {str(difference)[:600]}" for name, difference in mismatches.items()
    )
