"""Streams, events, kernel launches and function attributes. A `func` argument is a `cudaKernel_t`."""

from cupola.cpu.driver import abi, events, handles, streams
from cupola.cpu.driver.abi import Struct
from cupola.cpu.driver.code import kernels, launches
from cupola.cpu.driver.code.launches import LaunchShape
from cupola.cpu.driver.code.modules import Function, Kernel
from cupola.cpu.driver.devices import Device
from cupola.cpu.runtime_api.state import RuntimeApiError, implements, runtime_handlers

_FUNCTION_ATTRIBUTE_FIELDS = {
    "sharedSizeBytes": "SHARED_SIZE_BYTES",
    "constSizeBytes": "CONST_SIZE_BYTES",
    "localSizeBytes": "LOCAL_SIZE_BYTES",
    "maxThreadsPerBlock": "MAX_THREADS_PER_BLOCK",
    "numRegs": "NUM_REGS",
    "ptxVersion": "PTX_VERSION",
    "binaryVersion": "BINARY_VERSION",
    "maxDynamicSharedSizeBytes": "MAX_DYNAMIC_SHARED_SIZE_BYTES",
    "preferredShmemCarveout": "PREFERRED_SHARED_MEMORY_CARVEOUT",
}

runtime_handlers.register("cudaStreamCreate", streams.cuStreamCreate)
runtime_handlers.register("cudaEventCreate", events.cuEventCreate)


def check_kernel_handle(handle: int) -> int:
    """Return `handle`, or fail if it is neither a kernel nor a function."""
    if not isinstance(handles.find_object(handle), Kernel | Function):
        detail = f"{handle:#x} is not a kernel handle, such as cudaLibraryGetKernel returns"
        raise RuntimeApiError("cudaErrorInvalidDeviceFunction", detail)
    return handle


def create_launch_shape(grid: Struct, block: Struct, shared_bytes: int) -> LaunchShape:
    """Return the shape for two `dim3` values."""
    return LaunchShape((grid.x, grid.y, grid.z), (block.x, block.y, block.z), shared_bytes)


@implements
def cudaLaunchKernel(
    handle: int, grid: Struct, block: Struct, kernel_params: int, shared_bytes: int, stream_handle: int
) -> None:
    shape = create_launch_shape(grid, block, shared_bytes)
    launches.launch_kernel(check_kernel_handle(handle), shape, stream_handle, kernel_params, 0, {})


@implements
def cudaLaunchCooperativeKernel(
    handle: int, grid: Struct, block: Struct, kernel_params: int, shared_bytes: int, stream_handle: int
) -> None:
    shape, attributes = create_launch_shape(grid, block, shared_bytes), launches.COOPERATIVE_ATTRIBUTES
    launches.launch_kernel(check_kernel_handle(handle), shape, stream_handle, kernel_params, 0, attributes)


@implements
def cudaLaunchKernelExC(config: Struct, handle: int, kernel_params: int) -> None:
    shape = create_launch_shape(config.gridDim, config.blockDim, config.dynamicSmemBytes)
    attributes = launches.read_launch_attributes(config)
    launches.launch_kernel(check_kernel_handle(handle), shape, config.stream, kernel_params, 0, attributes)


@implements
def cudaFuncGetAttributes(output: Struct, handle: int) -> None:
    function = kernels.resolve_function(check_kernel_handle(handle))
    values = kernels.get_attribute_values(function.code, function.get_effective_attributes())
    abi.store_struct(output)
    for field_name, attribute in _FUNCTION_ATTRIBUTE_FIELDS.items():
        setattr(output, field_name, values[attribute])


@implements
def cudaFuncSetAttribute(handle: int, attribute: int, value: int) -> None:
    kernels.cuFuncSetAttribute(kernels.resolve_function(check_kernel_handle(handle)), attribute, value)


@implements
def cudaKernelSetAttributeForDevice(kernel: Kernel, attribute: int, value: int, device: Device) -> None:
    kernels.cuKernelSetAttribute(attribute, value, kernel, device)
