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

descr_dtype: numpy.dtype[numpy.void]
io_params_dtype: numpy.dtype[numpy.void]
io_events_dtype: numpy.dtype[numpy.void]
io_vec_dtype: numpy.dtype[numpy.void]
op_counter_dtype: numpy.dtype[numpy.void]
stats_level1_dtype: numpy.dtype[numpy.void]
stats_level2_dtype: numpy.dtype[numpy.void]
per_gpu_stats_dtype: numpy.dtype[numpy.void]
stats_level3_dtype: numpy.dtype[numpy.void]
class pyCUresult(IntEnum):
    CUDA_SUCCESS = 0
    CUDA_ERROR_INVALID_VALUE = 1
    CUDA_ERROR_OUT_OF_MEMORY = 2
    CUDA_ERROR_NOT_INITIALIZED = 3
    CUDA_ERROR_DEINITIALIZED = 4
    CUDA_ERROR_PROFILER_DISABLED = 5
    CUDA_ERROR_PROFILER_NOT_INITIALIZED = 6
    CUDA_ERROR_PROFILER_ALREADY_STARTED = 7
    CUDA_ERROR_PROFILER_ALREADY_STOPPED = 8
    CUDA_ERROR_STUB_LIBRARY = 34
    CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER = 36
    CUDA_ERROR_DEVICE_UNAVAILABLE = 46
    CUDA_ERROR_MULTICAST_RESOURCE_FULL = 47
    CUDA_ERROR_NO_DEVICE = 100
    CUDA_ERROR_INVALID_DEVICE = 101
    CUDA_ERROR_DEVICE_NOT_LICENSED = 102
    CUDA_ERROR_INVALID_IMAGE = 200
    CUDA_ERROR_INVALID_CONTEXT = 201
    CUDA_ERROR_CONTEXT_ALREADY_CURRENT = 202
    CUDA_ERROR_MAP_FAILED = 205
    CUDA_ERROR_UNMAP_FAILED = 206
    CUDA_ERROR_ARRAY_IS_MAPPED = 207
    CUDA_ERROR_ALREADY_MAPPED = 208
    CUDA_ERROR_NO_BINARY_FOR_GPU = 209
    CUDA_ERROR_ALREADY_ACQUIRED = 210
    CUDA_ERROR_NOT_MAPPED = 211
    CUDA_ERROR_NOT_MAPPED_AS_ARRAY = 212
    CUDA_ERROR_NOT_MAPPED_AS_POINTER = 213
    CUDA_ERROR_ECC_UNCORRECTABLE = 214
    CUDA_ERROR_UNSUPPORTED_LIMIT = 215
    CUDA_ERROR_CONTEXT_ALREADY_IN_USE = 216
    CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = 217
    CUDA_ERROR_INVALID_PTX = 218
    CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = 219
    CUDA_ERROR_NVLINK_UNCORRECTABLE = 220
    CUDA_ERROR_JIT_COMPILER_NOT_FOUND = 221
    CUDA_ERROR_UNSUPPORTED_PTX_VERSION = 222
    CUDA_ERROR_JIT_COMPILATION_DISABLED = 223
    CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = 224
    CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = 225
    CUDA_ERROR_CONTAINED = 226
    CUDA_ERROR_INSUFFICIENT_LOADER_VERSION = 227
    CUDA_ERROR_INVALID_SOURCE = 300
    CUDA_ERROR_FILE_NOT_FOUND = 301
    CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = 302
    CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = 303
    CUDA_ERROR_OPERATING_SYSTEM = 304
    CUDA_ERROR_INVALID_HANDLE = 400
    CUDA_ERROR_ILLEGAL_STATE = 401
    CUDA_ERROR_LOSSY_QUERY = 402
    CUDA_ERROR_NOT_FOUND = 500
    CUDA_ERROR_NOT_READY = 600
    CUDA_ERROR_ILLEGAL_ADDRESS = 700
    CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = 701
    CUDA_ERROR_LAUNCH_TIMEOUT = 702
    CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = 703
    CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = 704
    CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = 705
    CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = 708
    CUDA_ERROR_CONTEXT_IS_DESTROYED = 709
    CUDA_ERROR_ASSERT = 710
    CUDA_ERROR_TOO_MANY_PEERS = 711
    CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = 712
    CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = 713
    CUDA_ERROR_HARDWARE_STACK_ERROR = 714
    CUDA_ERROR_ILLEGAL_INSTRUCTION = 715
    CUDA_ERROR_MISALIGNED_ADDRESS = 716
    CUDA_ERROR_INVALID_ADDRESS_SPACE = 717
    CUDA_ERROR_INVALID_PC = 718
    CUDA_ERROR_LAUNCH_FAILED = 719
    CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = 720
    CUDA_ERROR_TENSOR_MEMORY_LEAK = 721
    CUDA_ERROR_NOT_PERMITTED = 800
    CUDA_ERROR_NOT_SUPPORTED = 801
    CUDA_ERROR_SYSTEM_NOT_READY = 802
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803
    CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804
    CUDA_ERROR_MPS_CONNECTION_FAILED = 805
    CUDA_ERROR_MPS_RPC_FAILURE = 806
    CUDA_ERROR_MPS_SERVER_NOT_READY = 807
    CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = 808
    CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = 809
    CUDA_ERROR_MPS_CLIENT_TERMINATED = 810
    CUDA_ERROR_CDP_NOT_SUPPORTED = 811
    CUDA_ERROR_CDP_VERSION_MISMATCH = 812
    CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = 900
    CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = 901
    CUDA_ERROR_STREAM_CAPTURE_MERGE = 902
    CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = 903
    CUDA_ERROR_STREAM_CAPTURE_UNJOINED = 904
    CUDA_ERROR_STREAM_CAPTURE_ISOLATION = 905
    CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = 906
    CUDA_ERROR_CAPTURED_EVENT = 907
    CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = 908
    CUDA_ERROR_TIMEOUT = 909
    CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = 910
    CUDA_ERROR_EXTERNAL_DEVICE = 911
    CUDA_ERROR_INVALID_CLUSTER_SIZE = 912
    CUDA_ERROR_FUNCTION_NOT_LOADED = 913
    CUDA_ERROR_INVALID_RESOURCE_TYPE = 914
    CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = 915
    CUDA_ERROR_KEY_ROTATION = 916
    CUDA_ERROR_STREAM_DETACHED = 917
    CUDA_ERROR_GRAPH_RECAPTURE_FAILURE = 918
    CUDA_ERROR_FABRIC_NOT_READY = 919
    CUDA_ERROR_UNKNOWN = 999
class OpError(IntEnum):
    SUCCESS = 0
    DRIVER_NOT_INITIALIZED = 5001
    DRIVER_INVALID_PROPS = 5002
    DRIVER_UNSUPPORTED_LIMIT = 5003
    DRIVER_VERSION_MISMATCH = 5004
    DRIVER_VERSION_READ_ERROR = 5005
    DRIVER_CLOSING = 5006
    PLATFORM_NOT_SUPPORTED = 5007
    IO_NOT_SUPPORTED = 5008
    DEVICE_NOT_SUPPORTED = 5009
    NVFS_DRIVER_ERROR = 5010
    CUDA_DRIVER_ERROR = 5011
    CUDA_POINTER_INVALID = 5012
    CUDA_MEMORY_TYPE_INVALID = 5013
    CUDA_POINTER_RANGE_ERROR = 5014
    CUDA_CONTEXT_MISMATCH = 5015
    INVALID_MAPPING_SIZE = 5016
    INVALID_MAPPING_RANGE = 5017
    INVALID_FILE_TYPE = 5018
    INVALID_FILE_OPEN_FLAG = 5019
    DIO_NOT_SET = 5020
    INVALID_VALUE = 5022
    MEMORY_ALREADY_REGISTERED = 5023
    MEMORY_NOT_REGISTERED = 5024
    PERMISSION_DENIED = 5025
    DRIVER_ALREADY_OPEN = 5026
    HANDLE_NOT_REGISTERED = 5027
    HANDLE_ALREADY_REGISTERED = 5028
    DEVICE_NOT_FOUND = 5029
    INTERNAL_ERROR = 5030
    GETNEWFD_FAILED = 5031
    NVFS_SETUP_ERROR = 5033
    IO_DISABLED = 5034
    BATCH_SUBMIT_FAILED = 5035
    GPU_MEMORY_PINNING_FAILED = 5036
    BATCH_FULL = 5037
    ASYNC_NOT_SUPPORTED = 5038
    INTERNAL_BATCH_SETUP_ERROR = 5039
    INTERNAL_BATCH_SUBMIT_ERROR = 5040
    INTERNAL_BATCH_GETSTATUS_ERROR = 5041
    INTERNAL_BATCH_CANCEL_ERROR = 5042
    NOMEM_ERROR = 5043
    IO_ERROR = 5044
    INTERNAL_BUF_REGISTER_ERROR = 5045
    HASH_OPR_ERROR = 5046
    INVALID_CONTEXT_ERROR = 5047
    NVFS_INTERNAL_DRIVER_ERROR = 5048
    BATCH_NOCOMPAT_ERROR = 5049
    IO_MAX_ERROR = 5050
class DriverStatusFlags(IntEnum):
    LUSTRE_SUPPORTED = 0
    WEKAFS_SUPPORTED = 1
    NFS_SUPPORTED = 2
    GPFS_SUPPORTED = 3
    NVME_SUPPORTED = 4
    NVMEOF_SUPPORTED = 5
    SCSI_SUPPORTED = 6
    SCALEFLUX_CSD_SUPPORTED = 7
    NVMESH_SUPPORTED = 8
    BEEGFS_SUPPORTED = 9
    NVME_P2P_SUPPORTED = 11
    SCATEFS_SUPPORTED = 12
    VIRTIOFS_SUPPORTED = 13
    PANFS_SUPPORTED = 14
    MAX_TARGET_TYPES = 15
class DriverControlFlags(IntEnum):
    USE_POLL_MODE = 0
    ALLOW_COMPAT_MODE = 1
    VANILLA_POSIX_IO_MODE = 2
    POSIX_IO_MODE = VANILLA_POSIX_IO_MODE
    FALLBACK_IO_MODE = 4
class FeatureFlags(IntEnum):
    DYN_ROUTING_SUPPORTED = 0
    BATCH_IO_SUPPORTED = 1
    STREAMS_SUPPORTED = 2
    PARALLEL_IO_SUPPORTED = 3
    P2P_SUPPORTED = 4
class P2PFlags(IntEnum):
    P2PDMA = 0
    NVFS = 1
    DMABUF = 2
    C2C = 3
    NVIDIA_PEERMEM = 4
class Opcode(IntEnum):
    READ = 0
    WRITE = 1
class FileHandleType(IntEnum):
    OPAQUE_FD = 1
    OPAQUE_WIN32 = 2
    USERSPACE_FS = 3
    HANDLE_TYPE_OPAQUE_FD = OPAQUE_FD
    HANDLE_TYPE_OPAQUE_WIN32 = OPAQUE_WIN32
    HANDLE_TYPE_USERSPACE_FS = USERSPACE_FS
class Status(IntEnum):
    WAITING = 1
    PENDING = 2
    INVALID = 4
    CANCELED = 8
    COMPLETE = 16
    TIMEOUT = 32
    FAILED = 64
class BatchMode(IntEnum):
    BATCH = 1
class SizeTConfigParameter(IntEnum):
    PROFILE_STATS = 0
    EXECUTION_MAX_IO_QUEUE_DEPTH = 1
    EXECUTION_MAX_IO_THREADS = 2
    EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = 3
    EXECUTION_MAX_REQUEST_PARALLELISM = 4
    PROPERTIES_MAX_DIRECT_IO_SIZE_KB = 5
    PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = 6
    PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = 7
    PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = 8
    PROPERTIES_IO_BATCHSIZE = 9
    POLLTHRESHOLD_SIZE_KB = 10
    PROPERTIES_BATCH_IO_TIMEOUT_MS = 11
    PARAM_PROFILE_STATS = PROFILE_STATS
    PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH = EXECUTION_MAX_IO_QUEUE_DEPTH
    PARAM_EXECUTION_MAX_IO_THREADS = EXECUTION_MAX_IO_THREADS
    PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = EXECUTION_MIN_IO_THRESHOLD_SIZE_KB
    PARAM_EXECUTION_MAX_REQUEST_PARALLELISM = EXECUTION_MAX_REQUEST_PARALLELISM
    PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB = PROPERTIES_MAX_DIRECT_IO_SIZE_KB
    PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB
    PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = PROPERTIES_PER_BUFFER_CACHE_SIZE_KB
    PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB
    PARAM_PROPERTIES_IO_BATCHSIZE = PROPERTIES_IO_BATCHSIZE
    PARAM_POLLTHRESHOLD_SIZE_KB = POLLTHRESHOLD_SIZE_KB
    PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS = PROPERTIES_BATCH_IO_TIMEOUT_MS
class BoolConfigParameter(IntEnum):
    PROPERTIES_USE_POLL_MODE = 0
    PROPERTIES_ALLOW_COMPAT_MODE = 1
    FORCE_COMPAT_MODE = 2
    FS_MISC_API_CHECK_AGGRESSIVE = 3
    EXECUTION_PARALLEL_IO = 4
    PROFILE_NVTX = 5
    PROPERTIES_ALLOW_SYSTEM_MEMORY = 6
    USE_PCIP2PDMA = 7
    PREFER_IO_URING = 8
    FORCE_ODIRECT_MODE = 9
    SKIP_TOPOLOGY_DETECTION = 10
    STREAM_MEMOPS_BYPASS = 11
    PROPERTIES_POSIX_IO_MODE = 12
    GDS_FALLBACK_IO = 13
    PARAM_PROPERTIES_USE_POLL_MODE = PROPERTIES_USE_POLL_MODE
    PARAM_PROPERTIES_ALLOW_COMPAT_MODE = PROPERTIES_ALLOW_COMPAT_MODE
    PARAM_FORCE_COMPAT_MODE = FORCE_COMPAT_MODE
    PARAM_FS_MISC_API_CHECK_AGGRESSIVE = FS_MISC_API_CHECK_AGGRESSIVE
    PARAM_EXECUTION_PARALLEL_IO = EXECUTION_PARALLEL_IO
    PARAM_PROFILE_NVTX = PROFILE_NVTX
    PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = PROPERTIES_ALLOW_SYSTEM_MEMORY
    PARAM_USE_PCIP2PDMA = USE_PCIP2PDMA
    PARAM_PREFER_IO_URING = PREFER_IO_URING
    PARAM_FORCE_ODIRECT_MODE = FORCE_ODIRECT_MODE
    PARAM_SKIP_TOPOLOGY_DETECTION = SKIP_TOPOLOGY_DETECTION
    PARAM_STREAM_MEMOPS_BYPASS = STREAM_MEMOPS_BYPASS
    PARAM_PROPERTIES_POSIX_IO_MODE = PROPERTIES_POSIX_IO_MODE
    PARAM_GDS_FALLBACK_IO = GDS_FALLBACK_IO
class StringConfigParameter(IntEnum):
    LOGGING_LEVEL = 0
    ENV_LOGFILE_PATH = 1
    LOG_DIR = 2
    RDMA_TRANSPORT = 3
    PARAM_LOGGING_LEVEL = LOGGING_LEVEL
    PARAM_ENV_LOGFILE_PATH = ENV_LOGFILE_PATH
    PARAM_LOG_DIR = LOG_DIR
    PARAM_RDMA_TRANSPORT = RDMA_TRANSPORT
class ArrayConfigParameter(IntEnum):
    POSIX_POOL_SLAB_SIZE_KB = 0
    POSIX_POOL_SLAB_COUNT = 1
    GPU_BOUNCE_BUFFER_SLAB_SIZE_KB = 2
    GPU_BOUNCE_BUFFER_SLAB_COUNT = 3
    PARAM_POSIX_POOL_SLAB_SIZE_KB = POSIX_POOL_SLAB_SIZE_KB
    PARAM_POSIX_POOL_SLAB_COUNT = POSIX_POOL_SLAB_COUNT
    PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB = GPU_BOUNCE_BUFFER_SLAB_SIZE_KB
    PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT = GPU_BOUNCE_BUFFER_SLAB_COUNT
class _anon_union24(Structure):
    fd: int
    handle: int
class Descr(StructureArray):
    type: Any
    handle: NDArray[Any]
    fs_ops: Any
class _anon_struct31(Structure):
    dev_ptr_base: int
    file_offset: int
    dev_ptr_offset: int
    size_: int
class _anon_union25(Structure):
    batch: _anon_struct31
class IOParams(StructureArray):
    mode: Any
    u: NDArray[Any]
    fh: Any
    opcode: Any
    cookie: Any
class IOEvents(StructureArray):
    cookie: Any
    status: Any
    ret: Any
class IOVec(StructureArray):
    base_: Any
    len: Any
class OpCounter(Structure):
    ok: int
    err: int
class StatsLevel1(Structure):
    read_ops: OpCounter
    write_ops: OpCounter
    hdl_register_ops: OpCounter
    hdl_deregister_ops: OpCounter
    buf_register_ops: OpCounter
    buf_deregister_ops: OpCounter
    read_bytes: int
    write_bytes: int
    read_bw_bytes_per_sec: int
    write_bw_bytes_per_sec: int
    read_lat_avg_us: int
    write_lat_avg_us: int
    read_ops_per_sec: int
    write_ops_per_sec: int
    read_lat_sum_us: int
    write_lat_sum_us: int
    batch_submit_ops: OpCounter
    batch_complete_ops: OpCounter
    batch_setup_ops: OpCounter
    batch_cancel_ops: OpCounter
    batch_destroy_ops: OpCounter
    batch_enqueued_ops: OpCounter
    batch_posix_enqueued_ops: OpCounter
    batch_processed_ops: OpCounter
    batch_posix_processed_ops: OpCounter
    batch_nvfs_submit_ops: OpCounter
    batch_p2p_submit_ops: OpCounter
    batch_aio_submit_ops: OpCounter
    batch_iouring_submit_ops: OpCounter
    batch_mixed_io_submit_ops: OpCounter
    batch_total_submit_ops: OpCounter
    batch_read_bytes: int
    batch_write_bytes: int
    batch_read_bw_bytes: int
    batch_write_bw_bytes: int
    batch_submit_lat_avg_us: int
    batch_completion_lat_avg_us: int
    batch_submit_ops_per_sec: int
    batch_complete_ops_per_sec: int
    batch_submit_lat_sum_us: int
    batch_completion_lat_sum_us: int
    last_batch_read_bytes: int
    last_batch_write_bytes: int
    readv_ops: OpCounter
    writev_ops: OpCounter
    readv_bytes: int
    writev_bytes: int
    readv_bw_bytes_per_sec: int
    writev_bw_bytes_per_sec: int
    readv_lat_avg_us: int
    writev_lat_avg_us: int
    readv_ops_per_sec: int
    writev_ops_per_sec: int
    readv_lat_sum_us: int
    writev_lat_sum_us: int
class StatsLevel2(Structure):
    basic: StatsLevel1
    read_size_kb_hist: NDArray[Any]
    write_size_kb_hist: NDArray[Any]
class PerGpuStats(StructureArray):
    uuid: NDArray[Any]
    read_bytes: Any
    read_bw_bytes_per_sec: Any
    read_utilization: Any
    read_duration_us: Any
    n_total_reads: Any
    n_p2p_reads: Any
    n_nvfs_reads: Any
    n_posix_reads: Any
    n_unaligned_reads: Any
    n_dr_reads: Any
    n_sparse_regions: Any
    n_inline_regions: Any
    n_reads_err: Any
    writes_bytes: Any
    write_bw_bytes_per_sec: Any
    write_utilization: Any
    write_duration_us: Any
    n_total_writes: Any
    n_p2p_writes: Any
    n_nvfs_writes: Any
    n_posix_writes: Any
    n_unaligned_writes: Any
    n_dr_writes: Any
    n_writes_err: Any
    n_mmap: Any
    n_mmap_ok: Any
    n_mmap_err: Any
    n_mmap_free: Any
    reg_bytes: Any
class StatsLevel3(Structure):
    detailed: StatsLevel2
    num_gpus: int
    per_gpu_stats: PerGpuStats
def handle_register(descr: Descr | Buffer | int) -> int: ...
def handle_deregister(fh: SupportsInt) -> None: ...
def buf_register(buf_ptr_base: SupportsInt, length: SupportsIndex, flags: SupportsIndex) -> None: ...
def buf_deregister(buf_ptr_base: SupportsInt) -> None: ...
def read(fh: SupportsInt, buf_ptr_base: SupportsInt, size: SupportsIndex, file_offset: SupportsIndex, buf_ptr_offset: SupportsIndex) -> int: ...
def write(fh: SupportsInt, buf_ptr_base: SupportsInt, size: SupportsIndex, file_offset: SupportsIndex, buf_ptr_offset: SupportsIndex) -> int: ...
def driver_open() -> None: ...
def driver_close() -> None: ...
def use_count() -> int: ...
def driver_get_properties(props: SupportsInt) -> None: ...
def driver_set_poll_mode(poll: bool, poll_threshold_size: SupportsIndex) -> None: ...
def driver_set_max_direct_io_size(max_direct_io_size: SupportsIndex) -> None: ...
def driver_set_max_cache_size(max_cache_size: SupportsIndex) -> None: ...
def driver_set_max_pinned_mem_size(max_pinned_size: SupportsIndex) -> None: ...
def batch_io_set_up(nr: SupportsIndex) -> int: ...
def batch_io_submit(batch_idp: SupportsInt, nr: SupportsIndex, iocbp: IOParams | Buffer | int, flags: SupportsIndex) -> None: ...
def batch_io_get_status(batch_idp: SupportsInt, min_nr: SupportsIndex, nr: SupportsInt, iocbp: IOEvents | Buffer | int, timeout: SupportsInt) -> None: ...
def batch_io_cancel(batch_idp: SupportsInt) -> None: ...
def batch_io_destroy(batch_idp: SupportsInt) -> None: ...
def read_async(fh: SupportsInt, buf_ptr_base: SupportsInt, size_p: SupportsInt, file_offset_p: SupportsInt, buf_ptr_offset_p: SupportsInt, bytes_read_p: SupportsInt, stream: SupportsInt) -> None: ...
def write_async(fh: SupportsInt, buf_ptr_base: SupportsInt, size_p: SupportsInt, file_offset_p: SupportsInt, buf_ptr_offset_p: SupportsInt, bytes_written_p: SupportsInt, stream: SupportsInt) -> None: ...
def stream_register(stream: SupportsInt, flags: SupportsIndex) -> None: ...
def stream_deregister(stream: SupportsInt) -> None: ...
def readv(fh: SupportsInt, iov: IOVec | Buffer | int, file_offset: SupportsIndex, flags: SupportsIndex = 0) -> int: ...
def writev(fh: SupportsInt, iov: IOVec | Buffer | int, file_offset: SupportsIndex, flags: SupportsIndex = 0) -> int: ...
def get_version() -> int: ...
def get_parameter_size_t(param: SupportsIndex) -> int: ...
def get_parameter_bool(param: SupportsIndex) -> bool: ...
def get_parameter_string(param: SupportsIndex, len: SupportsIndex) -> str: ...
def get_parameter_min_max_value(param: SupportsIndex) -> tuple[int, int]: ...
def set_parameter_size_t(param: SupportsIndex, value: SupportsIndex) -> None: ...
def set_parameter_bool(param: SupportsIndex, value: bool) -> None: ...
def set_parameter_string(param: SupportsIndex, desc_str: str | bytes | int) -> None: ...
def set_stats_level(level: SupportsIndex) -> None: ...
def get_stats_level() -> int: ...
def stats_start() -> None: ...
def stats_stop() -> None: ...
def stats_reset() -> None: ...
def get_stats_l1(stats: StatsLevel1 | Buffer | int) -> None: ...
def get_stats_l2(stats: StatsLevel2 | Buffer | int) -> None: ...
def get_stats_l3(stats: StatsLevel3 | Buffer | int) -> None: ...
def get_bar_size_in_kb(gpu_index: SupportsIndex) -> int: ...
def set_parameter_posix_pool_slab_array(size_values: SupportsInt, count_values: SupportsInt, len: SupportsIndex) -> None: ...
def get_parameter_posix_pool_slab_array(size_values: SupportsInt, count_values: SupportsInt, len: SupportsIndex) -> None: ...
class cuFileError(LibraryError):
    """A call to cuFile failed. `status` is the value of an `OpError`, or errno after a failed transfer.

    `cuda_error` is the driver's status, where there is one.
    """
    _library = 'cufile'
    cuda_error: int | None

    def __init__(self, status: int, cu_err: int | None=None) -> None:
        ...

    def _describe(self) -> str:
        ...

    def __reduce__(self) -> tuple[Any, ...]:
        ...
def op_status_error(status: int) -> str:
    ...
