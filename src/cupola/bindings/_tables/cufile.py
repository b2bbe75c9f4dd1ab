# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.cufile"
SHARED_LIBRARY = "cufile"
ERROR = "cuFileError"
MANUAL = "https://docs.nvidia.com/gpudirect-storage/api-reference-guide/"
STATUS = "OpError"
STATUS_ERRORS: dict[str, str] = {}
QUICK = ["cuFileGetVersion"]
NAMES = {
    "handle_register": "cuFileHandleRegister",
    "handle_deregister": "cuFileHandleDeregister",
    "buf_register": "cuFileBufRegister",
    "buf_deregister": "cuFileBufDeregister",
    "read": "cuFileRead",
    "write": "cuFileWrite",
    "driver_open": "cuFileDriverOpen",
    "driver_close": "cuFileDriverClose_v2",
    "use_count": "cuFileUseCount",
    "driver_get_properties": "cuFileDriverGetProperties",
    "driver_set_poll_mode": "cuFileDriverSetPollMode",
    "driver_set_max_direct_io_size": "cuFileDriverSetMaxDirectIOSize",
    "driver_set_max_cache_size": "cuFileDriverSetMaxCacheSize",
    "driver_set_max_pinned_mem_size": "cuFileDriverSetMaxPinnedMemSize",
    "batch_io_set_up": "cuFileBatchIOSetUp",
    "batch_io_submit": "cuFileBatchIOSubmit",
    "batch_io_get_status": "cuFileBatchIOGetStatus",
    "batch_io_cancel": "cuFileBatchIOCancel",
    "batch_io_destroy": "cuFileBatchIODestroy",
    "read_async": "cuFileReadAsync",
    "write_async": "cuFileWriteAsync",
    "stream_register": "cuFileStreamRegister",
    "stream_deregister": "cuFileStreamDeregister",
    "readv": "cuFileReadv",
    "writev": "cuFileWritev",
    "get_version": "cuFileGetVersion",
    "get_parameter_size_t": "cuFileGetParameterSizeT",
    "get_parameter_bool": "cuFileGetParameterBool",
    "get_parameter_string": "cuFileGetParameterString",
    "get_parameter_min_max_value": "cuFileGetParameterMinMaxValue",
    "set_parameter_size_t": "cuFileSetParameterSizeT",
    "set_parameter_bool": "cuFileSetParameterBool",
    "set_parameter_string": "cuFileSetParameterString",
    "set_stats_level": "cuFileSetStatsLevel",
    "get_stats_level": "cuFileGetStatsLevel",
    "stats_start": "cuFileStatsStart",
    "stats_stop": "cuFileStatsStop",
    "stats_reset": "cuFileStatsReset",
    "get_stats_l1": "cuFileGetStatsL1",
    "get_stats_l2": "cuFileGetStatsL2",
    "get_stats_l3": "cuFileGetStatsL3",
    "get_bar_size_in_kb": "cuFileGetBARSizeInKB",
    "set_parameter_posix_pool_slab_array": "cuFileSetParameterPosixPoolSlabArray",
    "get_parameter_posix_pool_slab_array": "cuFileGetParameterPosixPoolSlabArray",
}
FUNCTIONS = {
    "cuFileHandleRegister": "out handle fh, given Descr descr const=1",
    "cuFileHandleDeregister": "in handle fh, returns void returned",
    "cuFileBufRegister": "in handle buf_ptr_base, in u64 length, in i32 flags",
    "cuFileBufDeregister": "in handle buf_ptr_base",
    "cuFileRead": """
        in handle fh, in handle buf_ptr_base, in u64 size, in i64 file_offset, in i64 buf_ptr_offset,
        transferred i64 returned""",
    "cuFileWrite": """
        in handle fh, in handle buf_ptr_base, in u64 size, in i64 file_offset, in i64 buf_ptr_offset,
        transferred i64 returned""",
    "cuFileDriverOpen": "",
    "cuFileDriverClose_v2": "",
    "cuFileUseCount": "returns i64 returned",
    "cuFileDriverGetProperties": "in handle props",
    "cuFileDriverSetPollMode": "in bool poll, in u64 poll_threshold_size",
    "cuFileDriverSetMaxDirectIOSize": "in u64 max_direct_io_size",
    "cuFileDriverSetMaxCacheSize": "in u64 max_cache_size",
    "cuFileDriverSetMaxPinnedMemSize": "in u64 max_pinned_size",
    "cuFileBatchIOSetUp": "out handle batch_idp, in u32 nr",
    "cuFileBatchIOSubmit": """
        in handle batch_idp, in u32 nr, given IOParams iocbp count=nr const=1, in u32 flags""",
    "cuFileBatchIOGetStatus": """
        in handle batch_idp, in u32 min_nr, in handle nr, given IOEvents iocbp count=min_nr, in handle timeout""",
    "cuFileBatchIOCancel": "in handle batch_idp",
    "cuFileBatchIODestroy": "in handle batch_idp, returns void returned",
    "cuFileReadAsync": """
        in handle fh, in handle buf_ptr_base, in handle size_p, in handle file_offset_p, in handle
        buf_ptr_offset_p, in handle bytes_read_p, in handle stream""",
    "cuFileWriteAsync": """
        in handle fh, in handle buf_ptr_base, in handle size_p, in handle file_offset_p, in handle
        buf_ptr_offset_p, in handle bytes_written_p, in handle stream""",
    "cuFileStreamRegister": "in handle stream, in u32 flags",
    "cuFileStreamDeregister": "in handle stream",
    "cuFileReadv": """
        in handle fh, given IOVec iov const=1, length u64 iovcnt of=iov, in i64 file_offset, in u32 flags
        default=0, transferred i64 returned""",
    "cuFileWritev": """
        in handle fh, given IOVec iov const=1, length u64 iovcnt of=iov, in i64 file_offset, in u32 flags
        default=0, transferred i64 returned""",
    "cuFileGetVersion": "out i32 version",
    "cuFileGetParameterSizeT": "in enum param, out u64 value",
    "cuFileGetParameterBool": "in enum param, out bool value",
    "cuFileGetParameterString": "in enum param, list text[1] desc_str room=len, in i32 len",
    "cuFileGetParameterMinMaxValue": "in enum param, out u64 min_value, out u64 max_value",
    "cuFileSetParameterSizeT": "in enum param, in u64 value",
    "cuFileSetParameterBool": "in enum param, in bool value",
    "cuFileSetParameterString": "in enum param, in option desc_str",
    "cuFileSetStatsLevel": "in i32 level",
    "cuFileGetStatsLevel": "out i32 level",
    "cuFileStatsStart": "",
    "cuFileStatsStop": "",
    "cuFileStatsReset": "",
    "cuFileGetStatsL1": "given StatsLevel1 stats",
    "cuFileGetStatsL2": "given StatsLevel2 stats",
    "cuFileGetStatsL3": "given StatsLevel3 stats",
    "cuFileGetBARSizeInKB": "in i32 gpu_index, out u64 bar_size",
    "cuFileSetParameterPosixPoolSlabArray": "in handle size_values, in handle count_values, in i32 len",
    "cuFileGetParameterPosixPoolSlabArray": "in handle size_values, in handle count_values, in i32 len",
}
ENUMS = {
    "pyCUresult": """
        CUDA_SUCCESS=0 CUDA_ERROR_INVALID_VALUE=1 CUDA_ERROR_OUT_OF_MEMORY=2 CUDA_ERROR_NOT_INITIALIZED=3
        CUDA_ERROR_DEINITIALIZED=4 CUDA_ERROR_PROFILER_DISABLED=5 CUDA_ERROR_PROFILER_NOT_INITIALIZED=6
        CUDA_ERROR_PROFILER_ALREADY_STARTED=7 CUDA_ERROR_PROFILER_ALREADY_STOPPED=8 CUDA_ERROR_STUB_LIBRARY=34
        CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER=36 CUDA_ERROR_DEVICE_UNAVAILABLE=46
        CUDA_ERROR_MULTICAST_RESOURCE_FULL=47 CUDA_ERROR_NO_DEVICE=100 CUDA_ERROR_INVALID_DEVICE=101
        CUDA_ERROR_DEVICE_NOT_LICENSED=102 CUDA_ERROR_INVALID_IMAGE=200 CUDA_ERROR_INVALID_CONTEXT=201
        CUDA_ERROR_CONTEXT_ALREADY_CURRENT=202 CUDA_ERROR_MAP_FAILED=205 CUDA_ERROR_UNMAP_FAILED=206
        CUDA_ERROR_ARRAY_IS_MAPPED=207 CUDA_ERROR_ALREADY_MAPPED=208 CUDA_ERROR_NO_BINARY_FOR_GPU=209
        CUDA_ERROR_ALREADY_ACQUIRED=210 CUDA_ERROR_NOT_MAPPED=211 CUDA_ERROR_NOT_MAPPED_AS_ARRAY=212
        CUDA_ERROR_NOT_MAPPED_AS_POINTER=213 CUDA_ERROR_ECC_UNCORRECTABLE=214 CUDA_ERROR_UNSUPPORTED_LIMIT=215
        CUDA_ERROR_CONTEXT_ALREADY_IN_USE=216 CUDA_ERROR_PEER_ACCESS_UNSUPPORTED=217
        CUDA_ERROR_INVALID_PTX=218 CUDA_ERROR_INVALID_GRAPHICS_CONTEXT=219 CUDA_ERROR_NVLINK_UNCORRECTABLE=220
        CUDA_ERROR_JIT_COMPILER_NOT_FOUND=221 CUDA_ERROR_UNSUPPORTED_PTX_VERSION=222
        CUDA_ERROR_JIT_COMPILATION_DISABLED=223 CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY=224
        CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC=225 CUDA_ERROR_CONTAINED=226
        CUDA_ERROR_INSUFFICIENT_LOADER_VERSION=227 CUDA_ERROR_INVALID_SOURCE=300 CUDA_ERROR_FILE_NOT_FOUND=301
        CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND=302 CUDA_ERROR_SHARED_OBJECT_INIT_FAILED=303
        CUDA_ERROR_OPERATING_SYSTEM=304 CUDA_ERROR_INVALID_HANDLE=400 CUDA_ERROR_ILLEGAL_STATE=401
        CUDA_ERROR_LOSSY_QUERY=402 CUDA_ERROR_NOT_FOUND=500 CUDA_ERROR_NOT_READY=600
        CUDA_ERROR_ILLEGAL_ADDRESS=700 CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES=701 CUDA_ERROR_LAUNCH_TIMEOUT=702
        CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING=703 CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED=704
        CUDA_ERROR_PEER_ACCESS_NOT_ENABLED=705 CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE=708
        CUDA_ERROR_CONTEXT_IS_DESTROYED=709 CUDA_ERROR_ASSERT=710 CUDA_ERROR_TOO_MANY_PEERS=711
        CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED=712 CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED=713
        CUDA_ERROR_HARDWARE_STACK_ERROR=714 CUDA_ERROR_ILLEGAL_INSTRUCTION=715
        CUDA_ERROR_MISALIGNED_ADDRESS=716 CUDA_ERROR_INVALID_ADDRESS_SPACE=717 CUDA_ERROR_INVALID_PC=718
        CUDA_ERROR_LAUNCH_FAILED=719 CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE=720
        CUDA_ERROR_TENSOR_MEMORY_LEAK=721 CUDA_ERROR_NOT_PERMITTED=800 CUDA_ERROR_NOT_SUPPORTED=801
        CUDA_ERROR_SYSTEM_NOT_READY=802 CUDA_ERROR_SYSTEM_DRIVER_MISMATCH=803
        CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE=804 CUDA_ERROR_MPS_CONNECTION_FAILED=805
        CUDA_ERROR_MPS_RPC_FAILURE=806 CUDA_ERROR_MPS_SERVER_NOT_READY=807
        CUDA_ERROR_MPS_MAX_CLIENTS_REACHED=808 CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED=809
        CUDA_ERROR_MPS_CLIENT_TERMINATED=810 CUDA_ERROR_CDP_NOT_SUPPORTED=811
        CUDA_ERROR_CDP_VERSION_MISMATCH=812 CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED=900
        CUDA_ERROR_STREAM_CAPTURE_INVALIDATED=901 CUDA_ERROR_STREAM_CAPTURE_MERGE=902
        CUDA_ERROR_STREAM_CAPTURE_UNMATCHED=903 CUDA_ERROR_STREAM_CAPTURE_UNJOINED=904
        CUDA_ERROR_STREAM_CAPTURE_ISOLATION=905 CUDA_ERROR_STREAM_CAPTURE_IMPLICIT=906
        CUDA_ERROR_CAPTURED_EVENT=907 CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD=908 CUDA_ERROR_TIMEOUT=909
        CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE=910 CUDA_ERROR_EXTERNAL_DEVICE=911
        CUDA_ERROR_INVALID_CLUSTER_SIZE=912 CUDA_ERROR_FUNCTION_NOT_LOADED=913
        CUDA_ERROR_INVALID_RESOURCE_TYPE=914 CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION=915
        CUDA_ERROR_KEY_ROTATION=916 CUDA_ERROR_STREAM_DETACHED=917 CUDA_ERROR_GRAPH_RECAPTURE_FAILURE=918
        CUDA_ERROR_FABRIC_NOT_READY=919 CUDA_ERROR_UNKNOWN=999""",
    "OpError": """
        SUCCESS=0 DRIVER_NOT_INITIALIZED=5001 DRIVER_INVALID_PROPS=5002 DRIVER_UNSUPPORTED_LIMIT=5003
        DRIVER_VERSION_MISMATCH=5004 DRIVER_VERSION_READ_ERROR=5005 DRIVER_CLOSING=5006
        PLATFORM_NOT_SUPPORTED=5007 IO_NOT_SUPPORTED=5008 DEVICE_NOT_SUPPORTED=5009 NVFS_DRIVER_ERROR=5010
        CUDA_DRIVER_ERROR=5011 CUDA_POINTER_INVALID=5012 CUDA_MEMORY_TYPE_INVALID=5013
        CUDA_POINTER_RANGE_ERROR=5014 CUDA_CONTEXT_MISMATCH=5015 INVALID_MAPPING_SIZE=5016
        INVALID_MAPPING_RANGE=5017 INVALID_FILE_TYPE=5018 INVALID_FILE_OPEN_FLAG=5019 DIO_NOT_SET=5020
        INVALID_VALUE=5022 MEMORY_ALREADY_REGISTERED=5023 MEMORY_NOT_REGISTERED=5024 PERMISSION_DENIED=5025
        DRIVER_ALREADY_OPEN=5026 HANDLE_NOT_REGISTERED=5027 HANDLE_ALREADY_REGISTERED=5028
        DEVICE_NOT_FOUND=5029 INTERNAL_ERROR=5030 GETNEWFD_FAILED=5031 NVFS_SETUP_ERROR=5033 IO_DISABLED=5034
        BATCH_SUBMIT_FAILED=5035 GPU_MEMORY_PINNING_FAILED=5036 BATCH_FULL=5037 ASYNC_NOT_SUPPORTED=5038
        INTERNAL_BATCH_SETUP_ERROR=5039 INTERNAL_BATCH_SUBMIT_ERROR=5040 INTERNAL_BATCH_GETSTATUS_ERROR=5041
        INTERNAL_BATCH_CANCEL_ERROR=5042 NOMEM_ERROR=5043 IO_ERROR=5044 INTERNAL_BUF_REGISTER_ERROR=5045
        HASH_OPR_ERROR=5046 INVALID_CONTEXT_ERROR=5047 NVFS_INTERNAL_DRIVER_ERROR=5048
        BATCH_NOCOMPAT_ERROR=5049 IO_MAX_ERROR=5050""",
    "DriverStatusFlags": """
        LUSTRE_SUPPORTED=0 WEKAFS_SUPPORTED=1 NFS_SUPPORTED=2 GPFS_SUPPORTED=3 NVME_SUPPORTED=4
        NVMEOF_SUPPORTED=5 SCSI_SUPPORTED=6 SCALEFLUX_CSD_SUPPORTED=7 NVMESH_SUPPORTED=8 BEEGFS_SUPPORTED=9
        NVME_P2P_SUPPORTED=11 SCATEFS_SUPPORTED=12 VIRTIOFS_SUPPORTED=13 PANFS_SUPPORTED=14
        MAX_TARGET_TYPES=15""",
    "DriverControlFlags": """
        USE_POLL_MODE=0 ALLOW_COMPAT_MODE=1 VANILLA_POSIX_IO_MODE=2 POSIX_IO_MODE=2 FALLBACK_IO_MODE=4""",
    "FeatureFlags": """
        DYN_ROUTING_SUPPORTED=0 BATCH_IO_SUPPORTED=1 STREAMS_SUPPORTED=2 PARALLEL_IO_SUPPORTED=3
        P2P_SUPPORTED=4""",
    "P2PFlags": "P2PDMA=0 NVFS=1 DMABUF=2 C2C=3 NVIDIA_PEERMEM=4",
    "Opcode": "READ=0 WRITE=1",
    "FileHandleType": """
        OPAQUE_FD=1 OPAQUE_WIN32=2 USERSPACE_FS=3 HANDLE_TYPE_OPAQUE_FD=1 HANDLE_TYPE_OPAQUE_WIN32=2
        HANDLE_TYPE_USERSPACE_FS=3""",
    "Status": "WAITING=1 PENDING=2 INVALID=4 CANCELED=8 COMPLETE=16 TIMEOUT=32 FAILED=64",
    "BatchMode": "BATCH=1",
    "SizeTConfigParameter": """
        PROFILE_STATS=0 EXECUTION_MAX_IO_QUEUE_DEPTH=1 EXECUTION_MAX_IO_THREADS=2
        EXECUTION_MIN_IO_THRESHOLD_SIZE_KB=3 EXECUTION_MAX_REQUEST_PARALLELISM=4
        PROPERTIES_MAX_DIRECT_IO_SIZE_KB=5 PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB=6
        PROPERTIES_PER_BUFFER_CACHE_SIZE_KB=7 PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB=8
        PROPERTIES_IO_BATCHSIZE=9 POLLTHRESHOLD_SIZE_KB=10 PROPERTIES_BATCH_IO_TIMEOUT_MS=11
        PARAM_PROFILE_STATS=0 PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH=1 PARAM_EXECUTION_MAX_IO_THREADS=2
        PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB=3 PARAM_EXECUTION_MAX_REQUEST_PARALLELISM=4
        PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB=5 PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB=6
        PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB=7 PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB=8
        PARAM_PROPERTIES_IO_BATCHSIZE=9 PARAM_POLLTHRESHOLD_SIZE_KB=10 PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS=11""",
    "BoolConfigParameter": """
        PROPERTIES_USE_POLL_MODE=0 PROPERTIES_ALLOW_COMPAT_MODE=1 FORCE_COMPAT_MODE=2
        FS_MISC_API_CHECK_AGGRESSIVE=3 EXECUTION_PARALLEL_IO=4 PROFILE_NVTX=5 PROPERTIES_ALLOW_SYSTEM_MEMORY=6
        USE_PCIP2PDMA=7 PREFER_IO_URING=8 FORCE_ODIRECT_MODE=9 SKIP_TOPOLOGY_DETECTION=10
        STREAM_MEMOPS_BYPASS=11 PROPERTIES_POSIX_IO_MODE=12 GDS_FALLBACK_IO=13
        PARAM_PROPERTIES_USE_POLL_MODE=0 PARAM_PROPERTIES_ALLOW_COMPAT_MODE=1 PARAM_FORCE_COMPAT_MODE=2
        PARAM_FS_MISC_API_CHECK_AGGRESSIVE=3 PARAM_EXECUTION_PARALLEL_IO=4 PARAM_PROFILE_NVTX=5
        PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY=6 PARAM_USE_PCIP2PDMA=7 PARAM_PREFER_IO_URING=8
        PARAM_FORCE_ODIRECT_MODE=9 PARAM_SKIP_TOPOLOGY_DETECTION=10 PARAM_STREAM_MEMOPS_BYPASS=11
        PARAM_PROPERTIES_POSIX_IO_MODE=12 PARAM_GDS_FALLBACK_IO=13""",
    "StringConfigParameter": """
        LOGGING_LEVEL=0 ENV_LOGFILE_PATH=1 LOG_DIR=2 RDMA_TRANSPORT=3 PARAM_LOGGING_LEVEL=0
        PARAM_ENV_LOGFILE_PATH=1 PARAM_LOG_DIR=2 PARAM_RDMA_TRANSPORT=3""",
    "ArrayConfigParameter": """
        POSIX_POOL_SLAB_SIZE_KB=0 POSIX_POOL_SLAB_COUNT=1 GPU_BOUNCE_BUFFER_SLAB_SIZE_KB=2
        GPU_BOUNCE_BUFFER_SLAB_COUNT=3 PARAM_POSIX_POOL_SLAB_SIZE_KB=0 PARAM_POSIX_POOL_SLAB_COUNT=1
        PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB=2 PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT=3""",
}
STRUCTS = {
    "_anon_union24": "8 8, i32 fd 0, handle handle 0",
    "Descr": "24 8, enum type 0, _anon_union24 handle 8, handle fs_ops 16",
    "_anon_struct31": "32 8, handle dev_ptr_base 0, i64 file_offset 8, i64 dev_ptr_offset 16, u64 size_ 24",
    "_anon_union25": "32 8, _anon_struct31 batch 0",
    "IOParams": "64 8, enum mode 0, _anon_union25 u 8, handle fh 40, enum opcode 48, handle cookie 56",
    "IOEvents": "24 8, handle cookie 0, enum status 8, u64 ret 16",
    "IOVec": "16 8, handle base_ 0, u64 len 8",
    "OpCounter": "16 8, u64 ok 0, u64 err 8",
    "StatsLevel1": """
        624 8, OpCounter read_ops 0, OpCounter write_ops 16, OpCounter hdl_register_ops 32, OpCounter
        hdl_deregister_ops 48, OpCounter buf_register_ops 64, OpCounter buf_deregister_ops 80, u64 read_bytes
        96, u64 write_bytes 104, u64 read_bw_bytes_per_sec 112, u64 write_bw_bytes_per_sec 120, u64
        read_lat_avg_us 128, u64 write_lat_avg_us 136, u64 read_ops_per_sec 144, u64 write_ops_per_sec 152,
        u64 read_lat_sum_us 160, u64 write_lat_sum_us 168, OpCounter batch_submit_ops 176, OpCounter
        batch_complete_ops 192, OpCounter batch_setup_ops 208, OpCounter batch_cancel_ops 224, OpCounter
        batch_destroy_ops 240, OpCounter batch_enqueued_ops 256, OpCounter batch_posix_enqueued_ops 272,
        OpCounter batch_processed_ops 288, OpCounter batch_posix_processed_ops 304, OpCounter
        batch_nvfs_submit_ops 320, OpCounter batch_p2p_submit_ops 336, OpCounter batch_aio_submit_ops 352,
        OpCounter batch_iouring_submit_ops 368, OpCounter batch_mixed_io_submit_ops 384, OpCounter
        batch_total_submit_ops 400, u64 batch_read_bytes 416, u64 batch_write_bytes 424, u64
        batch_read_bw_bytes 432, u64 batch_write_bw_bytes 440, u64 batch_submit_lat_avg_us 448, u64
        batch_completion_lat_avg_us 456, u64 batch_submit_ops_per_sec 464, u64 batch_complete_ops_per_sec 472,
        u64 batch_submit_lat_sum_us 480, u64 batch_completion_lat_sum_us 488, u64 last_batch_read_bytes 496,
        u64 last_batch_write_bytes 504, OpCounter readv_ops 512, OpCounter writev_ops 528, u64 readv_bytes
        544, u64 writev_bytes 552, u64 readv_bw_bytes_per_sec 560, u64 writev_bw_bytes_per_sec 568, u64
        readv_lat_avg_us 576, u64 writev_lat_avg_us 584, u64 readv_ops_per_sec 592, u64 writev_ops_per_sec
        600, u64 readv_lat_sum_us 608, u64 writev_lat_sum_us 616""",
    "StatsLevel2": """
        1136 8, StatsLevel1 basic 0, u64[32] read_size_kb_hist 624, u64[32] write_size_kb_hist 880""",
    "PerGpuStats": """
        248 8, text[16] uuid 0, u64 read_bytes 16, u64 read_bw_bytes_per_sec 24, u64 read_utilization 32, u64
        read_duration_us 40, u64 n_total_reads 48, u64 n_p2p_reads 56, u64 n_nvfs_reads 64, u64 n_posix_reads
        72, u64 n_unaligned_reads 80, u64 n_dr_reads 88, u64 n_sparse_regions 96, u64 n_inline_regions 104,
        u64 n_reads_err 112, u64 writes_bytes 120, u64 write_bw_bytes_per_sec 128, u64 write_utilization 136,
        u64 write_duration_us 144, u64 n_total_writes 152, u64 n_p2p_writes 160, u64 n_nvfs_writes 168, u64
        n_posix_writes 176, u64 n_unaligned_writes 184, u64 n_dr_writes 192, u64 n_writes_err 200, u64 n_mmap
        208, u64 n_mmap_ok 216, u64 n_mmap_err 224, u64 n_mmap_free 232, u64 reg_bytes 240""",
    "StatsLevel3": "5112 8, StatsLevel2 detailed 0, u32 num_gpus 1136, PerGpuStats[16] per_gpu_stats 1144",
}
ARRAYS = "Descr IOEvents IOParams IOVec PerGpuStats"
VERSIONS: dict[str, str] = {}
DTYPES = {
    "descr_dtype": "Descr",
    "io_params_dtype": "IOParams",
    "io_events_dtype": "IOEvents",
    "io_vec_dtype": "IOVec",
    "op_counter_dtype": "OpCounter",
    "stats_level1_dtype": "StatsLevel1",
    "stats_level2_dtype": "StatsLevel2",
    "per_gpu_stats_dtype": "PerGpuStats",
    "stats_level3_dtype": "StatsLevel3",
}
CONSTANTS: dict[str, str] = {}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
