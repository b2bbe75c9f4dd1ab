"""The provider of the runtime API. `libcudart` loads NVIDIA's driver itself, so it cannot be used here."""

from collections.abc import Callable
from functools import partial

from cupola.cpu.driver import entry_points, initialization
from cupola.cpu.driver.c_callbacks import create_c_function
from cupola.cpu.driver.provider import create_unimplemented_error
from cupola.cpu.driver.status import Status
from cupola.cpu.runtime_api import devices, forwarding, graphs, memory, state, textures

HANDLER_MODULES = (devices, graphs, memory, textures)
"""Imported only to register their handlers, and those of the modules that they import."""

# `libcudart` implements these without a driver.
_NATIVE_FUNCTIONS = (
    "cudaGetErrorName",
    "cudaGetErrorString",
    "cudaRuntimeGetVersion",
    "getLocalRuntimeVersion",
)
_LAST_ERROR_FUNCTIONS = {
    "cudaGetLastError": state.pop_last_error,
    "cudaPeekAtLastError": state.peek_last_error,
}
_CONTEXT_FREE_FUNCTIONS = """
    cudaChooseDevice cudaDeviceCanAccessPeer cudaDeviceGetAttribute cudaDeviceGetByPCIBusId
    cudaDeviceGetPCIBusId cudaDeviceReset cudaDriverGetVersion cudaGetDevice cudaGetDeviceCount
    cudaGetDeviceProperties cudaInitDevice cudaSetDevice cudaSetValidDevices
"""


def _initialize_runtime(function_name: str, needs_context: bool) -> None:
    initialization.cuInit(0)
    initialization.check_callable(function_name)
    if needs_context:
        state.ensure_current_context()


class Runtime:
    """Supplies the runtime API to the bindings."""

    get_error_detail = staticmethod(entry_points.get_error_detail)

    def get_function_address(self, function_name: str, get_native_address: Callable[[], int]) -> int:
        """Return the address of the entry point for `function_name`."""
        if function_name in _NATIVE_FUNCTIONS:
            return get_native_address()
        if function_name in _LAST_ERROR_FUNCTIONS:
            return create_c_function(_LAST_ERROR_FUNCTIONS[function_name], [], Status.UNKNOWN.code)
        if function_name in state.runtime_handlers:
            prototype = "runtime", function_name, state.runtime_handlers[function_name]
        elif driver_name := forwarding.find_driver_function(function_name):
            prototype = "driver", driver_name, entry_points.driver_handlers[driver_name]
        else:
            error = create_unimplemented_error(function_name)
            return entry_points.create_failing_entry_point(error, state.record_error)
        prologue = partial(
            _initialize_runtime, function_name, function_name not in _CONTEXT_FREE_FUNCTIONS.split()
        )
        return entry_points.create_c_entry_point(*prototype, prologue, state.record_error)
