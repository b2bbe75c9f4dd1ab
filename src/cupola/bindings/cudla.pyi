# Written by `python -m tools.bindgen`. Change the overlay, not this file.
# ruff: noqa
# fmt: off
import builtins
from collections.abc import Iterable, Sequence
from enum import IntEnum
from os import PathLike
from typing import Any, SupportsIndex, SupportsInt

import numpy
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer

from cupola.bindings._raising import LibraryError
from cupola.bindings._structures import Structure, StructureArray

module_attribute_dtype: numpy.dtype[numpy.void]
task_dtype: numpy.dtype[numpy.void]
dev_attribute_dtype: numpy.dtype[numpy.void]
external_memory_handle_desc_dtype: numpy.dtype[numpy.void]
external_semaphore_handle_desc_dtype: numpy.dtype[numpy.void]
module_tensor_descriptor_dtype: numpy.dtype[numpy.void]
fence_dtype: numpy.dtype[numpy.void]
wait_events_dtype: numpy.dtype[numpy.void]
signal_events_dtype: numpy.dtype[numpy.void]
class Status(IntEnum):
    SUCCESS = 0
    ERROR_INVALID_PARAM = 1
    ERROR_OUT_OF_RESOURCES = 2
    ERROR_CREATION_FAILED = 3
    ERROR_INVALID_ADDRESS = 4
    ERROR_OS = 5
    ERROR_CUDA = 6
    ERROR_UMD = 7
    ERROR_INVALID_DEVICE = 8
    ERROR_INVALID_ATTRIBUTE = 9
    ERROR_INCOMPATIBLE_DLA_SW_VERSION = 10
    ERROR_MEMORY_REGISTERED = 11
    ERROR_INVALID_MODULE = 12
    ERROR_UNSUPPORTED_OPERATION = 13
    ERROR_NV_SCI = 14
    ERROR_DRIVER_NOT_FOUND = 15
    ERROR_DLA_ERR_INVALID_INPUT = 1073741825
    ERROR_DLA_ERR_INVALID_PRE_ACTION = 1073741826
    ERROR_DLA_ERR_NO_MEM = 1073741827
    ERROR_DLA_ERR_PROCESSOR_BUSY = 1073741828
    ERROR_DLA_ERR_TASK_STATUS_MISMATCH = 1073741829
    ERROR_DLA_ERR_ENGINE_TIMEOUT = 1073741830
    ERROR_DLA_ERR_DATA_MISMATCH = 1073741831
    ERROR_UNKNOWN = 2147483647
    Success = SUCCESS
    ErrorInvalidParam = ERROR_INVALID_PARAM
    ErrorOutOfResources = ERROR_OUT_OF_RESOURCES
    ErrorCreationFailed = ERROR_CREATION_FAILED
    ErrorInvalidAddress = ERROR_INVALID_ADDRESS
    ErrorOs = ERROR_OS
    ErrorCuda = ERROR_CUDA
    ErrorUmd = ERROR_UMD
    ErrorInvalidDevice = ERROR_INVALID_DEVICE
    ErrorInvalidAttribute = ERROR_INVALID_ATTRIBUTE
    ErrorIncompatibleDlaSWVersion = ERROR_INCOMPATIBLE_DLA_SW_VERSION
    ErrorMemoryRegistered = ERROR_MEMORY_REGISTERED
    ErrorInvalidModule = ERROR_INVALID_MODULE
    ErrorUnsupportedOperation = ERROR_UNSUPPORTED_OPERATION
    ErrorNvSci = ERROR_NV_SCI
    ErrorDriverNotFound = ERROR_DRIVER_NOT_FOUND
    ErrorDlaErrInvalidInput = ERROR_DLA_ERR_INVALID_INPUT
    ErrorDlaErrInvalidPreAction = ERROR_DLA_ERR_INVALID_PRE_ACTION
    ErrorDlaErrNoMem = ERROR_DLA_ERR_NO_MEM
    ErrorDlaErrProcessorBusy = ERROR_DLA_ERR_PROCESSOR_BUSY
    ErrorDlaErrTaskStatusMismatch = ERROR_DLA_ERR_TASK_STATUS_MISMATCH
    ErrorDlaErrEngineTimeout = ERROR_DLA_ERR_ENGINE_TIMEOUT
    ErrorDlaErrDataMismatch = ERROR_DLA_ERR_DATA_MISMATCH
    ErrorUnknown = ERROR_UNKNOWN
class Mode(IntEnum):
    CUDA_DLA = 0
    STANDALONE = 1
class ScratchMemoryConfig(IntEnum):
    DEFAULT = 0
    SHARED_STATIC = 2
    CONFIG_MAX = 2147483647
    SCRATCH_MEMORY_DEFAULT = DEFAULT
    SCRATCH_MEMORY_SHARED_STATIC = SHARED_STATIC
    MAX = CONFIG_MAX
class ModuleAttributeType(IntEnum):
    NUM_INPUT_TENSORS = 0
    NUM_OUTPUT_TENSORS = 1
    INPUT_TENSOR_DESCRIPTORS = 2
    OUTPUT_TENSOR_DESCRIPTORS = 3
    NUM_OUTPUT_TASK_STATISTICS = 4
    OUTPUT_TASK_STATISTICS_DESCRIPTORS = 5
class FenceType(IntEnum):
    FENCE = 1
    FENCE_SOF = 2
    NVSCISYNC_FENCE = FENCE
    NVSCISYNC_FENCE_SOF = FENCE_SOF
class ModuleLoadFlags(IntEnum):
    DEFAULT = 0
    ENABLE_FAULT_DIAGNOSTICS = 1
    MODULE_DEFAULT = DEFAULT
    MODULE_ENABLE_FAULT_DIAGNOSTICS = ENABLE_FAULT_DIAGNOSTICS
class SubmissionFlags(IntEnum):
    NOOP = 1
    SKIP_LOCK_ACQUIRE = 2
    DIAGNOSTICS_TASK = 4
    SUBMIT_NOOP = NOOP
    SUBMIT_SKIP_LOCK_ACQUIRE = SKIP_LOCK_ACQUIRE
    SUBMIT_DIAGNOSTICS_TASK = DIAGNOSTICS_TASK
class AccessPermissionFlags(IntEnum):
    READ_WRITE_PERM = 0
    READ_ONLY_PERM = 1
    TASK_STATISTICS = 2
class DevAttributeType(IntEnum):
    UNIFIED_ADDRESSING = 0
    DEVICE_VERSION = 1
class ModuleAttribute(Structure):
    num_input_tensors: int
    num_output_tensors: int
    input_tensor_desc: int
    output_tensor_desc: int
class Task(Structure):
    module_handle: int
    output_tensor: NDArray[Any]
    num_output_tensors: int
    num_input_tensors: int
    input_tensor: NDArray[Any]
    wait_events: int
    signal_events: int
class DevAttribute(Structure):
    unified_addressing_supported: int
    device_version: int
class ExternalMemoryHandleDesc(Structure):
    ext_buf_object: int
    size_: int
class ExternalSemaphoreHandleDesc(Structure):
    ext_sync_object: int
class ModuleTensorDescriptor(Structure):
    name: str
    size_: int
    n: int
    c: int
    h: int
    w: int
    data_format: int
    data_type: int
    data_category: int
    pixel_format: int
    pixel_mapping: int
    stride: NDArray[Any]
class Fence(StructureArray):
    fence: Any
    type: Any
class WaitEvents(Structure):
    pre_fences: Fence
    num_events: int
class SignalEvents(Structure):
    dev_ptrs: NDArray[Any]
    eof_fences: Fence
    num_events: int
def get_version() -> int: ...
def device_get_count() -> int: ...
def create_device(device: SupportsIndex, flags: SupportsIndex) -> int: ...
def mem_register(dev_handle: SupportsInt, ptr: SupportsInt, size: SupportsIndex, flags: SupportsIndex) -> int: ...
def module_load_from_memory(dev_handle: SupportsInt, p_module: Buffer | int | None, module_size: SupportsIndex, flags: SupportsIndex) -> int: ...
def module_unload(h_module: SupportsInt, flags: SupportsIndex) -> None: ...
def submit_task(dev_handle: SupportsInt, ptr_to_tasks: Task | Buffer | int, num_tasks: SupportsIndex, stream: SupportsInt, flags: SupportsIndex) -> None: ...
def device_get_attribute(dev_handle: SupportsInt, attrib: SupportsIndex) -> DevAttribute: ...
def mem_unregister(dev_handle: SupportsInt, dev_ptr: SupportsInt) -> None: ...
def get_last_error(dev_handle: SupportsInt) -> int: ...
def destroy_device(dev_handle: SupportsInt) -> None: ...
def set_task_timeout_in_ms(dev_handle: SupportsInt, timeout: SupportsIndex) -> None: ...
class CudlaError(LibraryError):
    """A call to cuDLA failed. `status` is the value of a `Status`."""
    _library = 'cudla'
def check_status(status: int) -> None:
    ...
def module_get_attributes(h_module: SupportsInt, attr_type: int) -> int | list[ModuleTensorDescriptor]:
    ...
