"""Queries of kernels and functions: parameters, attributes and occupancy."""

from __future__ import annotations

import ctypes
import math

from cupola.cpu import execution
from cupola.cpu.driver import contexts, handles
from cupola.cpu.driver.abi import EnumNames
from cupola.cpu.driver.code.modules import Function, Kernel, Library, Module
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.device_attributes import ARCHITECTURE, ATTRIBUTES
from cupola.cpu.driver.devices import Device
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.status import create_unsupported_error, require

_FUNCTION_ATTRIBUTES = EnumNames("CUfunction_attribute", "CU_FUNC_ATTRIBUTE_")
_MAX_DYNAMIC_SHARED, _CARVEOUT = "MAX_DYNAMIC_SHARED_SIZE_BYTES", "PREFERRED_SHARED_MEMORY_CARVEOUT"
_NOMINAL_REGISTER_COUNT = 32
_LOADED = 1
_WARP_SIZE = ATTRIBUTES["WARP_SIZE"]
_SHARED_BYTES_PER_MULTIPROCESSOR = ATTRIBUTES["MAX_SHARED_MEMORY_PER_MULTIPROCESSOR"]
_RESERVED_SHARED_BYTES = ATTRIBUTES["RESERVED_SHARED_MEMORY_PER_BLOCK"]
_SharedSizeCallback = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)


def resolve_function(handle: int, context: Context | None = None) -> Function:
    """Return the function of a `CUfunction`, or of a `CUkernel` in `context`, by default the current one."""
    kernel = handles.find_object(handle)
    if isinstance(kernel, Kernel):
        return kernel.get_function(context or contexts.get_current_context())
    return Function.from_handle(handle)


def _resolve_code(handle: int) -> execution.Kernel:
    kernel = handles.find_object(handle)
    return kernel.code if isinstance(kernel, Kernel) else Function.from_handle(handle).code


def get_max_block_size(code: execution.Kernel) -> int:
    """Return the maximum number of threads per block."""
    bound = math.prod(code.required_block) if code.required_block else code.max_threads
    return min(bound or ATTRIBUTES["MAX_THREADS_PER_BLOCK"], ATTRIBUTES["MAX_THREADS_PER_BLOCK"])


def get_max_dynamic_shared_bytes(code: execution.Kernel, attributes: dict[str, int]) -> int:
    """Return the maximum dynamic shared memory of a launch, given the `attributes` that were set."""
    return attributes.get(_MAX_DYNAMIC_SHARED, ATTRIBUTES["MAX_SHARED_MEMORY_PER_BLOCK"] - code.shared_bytes)


def get_max_active_blocks(function: Function, block_size: int, dynamic_shared_bytes: int) -> int:
    """Return the number of resident blocks per multiprocessor, ignoring register usage."""
    code = function.code
    shared_limit = get_max_dynamic_shared_bytes(code, function.get_effective_attributes())
    if block_size > get_max_block_size(code) or dynamic_shared_bytes > shared_limit:
        return 0
    shared_bytes = code.shared_bytes + dynamic_shared_bytes + _RESERVED_SHARED_BYTES
    return min(
        ATTRIBUTES["MAX_BLOCKS_PER_MULTIPROCESSOR"],
        ATTRIBUTES["MAX_THREADS_PER_MULTIPROCESSOR"] // (block_size + -block_size % _WARP_SIZE),
        _SHARED_BYTES_PER_MULTIPROCESSOR // max(shared_bytes, 1),
    )


def get_attribute_values(code: execution.Kernel, attributes: dict[str, int]) -> dict[str, int]:
    """Return the nonzero function attributes by name, given the `attributes` that were set."""
    return {
        "MAX_THREADS_PER_BLOCK": get_max_block_size(code),
        "SHARED_SIZE_BYTES": code.shared_bytes,
        "CONST_SIZE_BYTES": code.const_bytes,
        "LOCAL_SIZE_BYTES": code.local_bytes,
        "NUM_REGS": _NOMINAL_REGISTER_COUNT,
        "PTX_VERSION": code.target,
        "BINARY_VERSION": ARCHITECTURE,
        _MAX_DYNAMIC_SHARED: get_max_dynamic_shared_bytes(code, attributes),
        _CARVEOUT: attributes.get(_CARVEOUT, -1),
    }


def _set_attribute(attribute: int, value: int, code: execution.Kernel, attributes: dict[str, int]) -> None:
    name = _FUNCTION_ATTRIBUTES[attribute]
    if "CLUSTER" in name:
        raise create_unsupported_error("thread block clusters")
    available_bytes = ATTRIBUTES["MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"] - code.shared_bytes
    valid_ranges = {_MAX_DYNAMIC_SHARED: (0, available_bytes), _CARVEOUT: (-1, 100)}
    require(name in valid_ranges, f"{name} is read-only")
    minimum, maximum = valid_ranges[name]
    require(minimum <= value <= maximum, f"{name} is {value}, but must be from {minimum} to {maximum}")
    attributes[name] = value


@implements
def cuFuncGetAttribute(attribute: int, function: Function) -> int:
    values = get_attribute_values(function.code, function.get_effective_attributes())
    return values.get(_FUNCTION_ATTRIBUTES[attribute], 0)


@implements
def cuKernelGetAttribute(attribute: int, kernel: Kernel, device: Device) -> int:
    values = get_attribute_values(kernel.code, kernel.attributes.get(device, {}))
    return values.get(_FUNCTION_ATTRIBUTES[attribute], 0)


@implements
def cuFuncSetAttribute(function: Function, attribute: int, value: int) -> None:
    _set_attribute(attribute, value, function.code, function.attributes)


@implements
def cuKernelSetAttribute(attribute: int, value: int, kernel: Kernel, device: Device) -> None:
    _set_attribute(attribute, value, kernel.code, kernel.attributes.setdefault(device, {}))


@also_implements("cuFuncSetCacheConfig cuFuncSetSharedMemConfig cuFuncLoad")
def cuKernelSetCacheConfig(handle: int, *preferences: int) -> None:
    _resolve_code(handle)


@also_implements("cuFuncGetName")
def cuKernelGetName(handle: int) -> str:
    return _resolve_code(handle).name


@also_implements("cuFuncGetParamCount")
def cuKernelGetParamCount(handle: int) -> int:
    return len(_resolve_code(handle).parameters)


@also_implements("cuFuncGetParamInfo")
def cuKernelGetParamInfo(handle: int, index: int) -> tuple[int, int]:
    parameters = _resolve_code(handle).parameters
    require(index < len(parameters), f"the index is {index}, but the kernel has {len(parameters)} parameters")
    return parameters[index]


@implements
def cuKernelGetFunction(kernel: Kernel) -> Function:
    return kernel.get_function(contexts.get_current_context())


@implements
def cuKernelGetLibrary(kernel: Kernel) -> Library:
    return kernel.library


@implements
def cuFuncGetModule(function: Function) -> Module:
    return function.module


@implements
def cuFuncIsLoaded(function: Function) -> int:
    return _LOADED


@also_implements("cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")
def cuOccupancyMaxActiveBlocksPerMultiprocessor(
    handle: int, block_size: int, dynamic_shared_bytes: int, flags: int = 0
) -> int:
    require(block_size > 0, f"the block size is {block_size}, but must be positive")
    return get_max_active_blocks(resolve_function(handle), block_size, dynamic_shared_bytes)


@also_implements("cuOccupancyMaxPotentialBlockSizeWithFlags")
def cuOccupancyMaxPotentialBlockSize(
    handle: int, callback_address: int, dynamic_shared_bytes: int, block_size_limit: int, flags: int = 0
) -> tuple[int, int]:
    function = resolve_function(handle)
    require(block_size_limit >= 0, f"the block size limit is {block_size_limit}, but must not be negative")
    max_block_size = get_max_block_size(function.code)
    max_block_size = min(max_block_size, block_size_limit or max_block_size)
    block_counts = {}
    for block_size in [max_block_size, *reversed(range(_WARP_SIZE, max_block_size, _WARP_SIZE))]:
        if callback_address:
            dynamic_shared_bytes = _SharedSizeCallback(callback_address)(block_size)
        block_counts[block_size] = get_max_active_blocks(function, block_size, dynamic_shared_bytes)
    best_size = max(block_counts, key=lambda block_size: block_size * block_counts[block_size])
    grid_size = block_counts[best_size] * ATTRIBUTES["MULTIPROCESSOR_COUNT"]
    return (grid_size, best_size) if grid_size else (0, 0)


@implements
def cuOccupancyAvailableDynamicSMemPerBlock(handle: int, block_count: int, block_size: int) -> int:
    function = resolve_function(handle)
    is_feasible = block_size > 0 and 0 < block_count <= get_max_active_blocks(function, block_size, 0)
    require(
        is_feasible, f"{block_count} blocks of {block_size} threads cannot be resident on a multiprocessor"
    )
    available_bytes = (
        _SHARED_BYTES_PER_MULTIPROCESSOR // block_count - function.code.shared_bytes - _RESERVED_SHARED_BYTES
    )
    return min(
        available_bytes, get_max_dynamic_shared_bytes(function.code, function.get_effective_attributes())
    )
