# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.cudla"
SHARED_LIBRARY = "cudla"
ERROR = "CudlaError"
MANUAL = "https://docs.nvidia.com/cuda/cudla-api/"
STATUS = "Status"
STATUS_ERRORS: dict[str, str] = {}
QUICK: list[str] = []
NAMES = {
    "get_version": "cudlaGetVersion",
    "device_get_count": "cudlaDeviceGetCount",
    "create_device": "cudlaCreateDevice",
    "mem_register": "cudlaMemRegister",
    "module_load_from_memory": "cudlaModuleLoadFromMemory",
    "_module_get_attributes": "cudlaModuleGetAttributes",
    "module_unload": "cudlaModuleUnload",
    "submit_task": "cudlaSubmitTask",
    "device_get_attribute": "cudlaDeviceGetAttribute",
    "mem_unregister": "cudlaMemUnregister",
    "get_last_error": "cudlaGetLastError",
    "destroy_device": "cudlaDestroyDevice",
    "set_task_timeout_in_ms": "cudlaSetTaskTimeoutInMs",
}
FUNCTIONS = {
    "cudlaGetVersion": "out u64 version",
    "cudlaDeviceGetCount": "out u64 p_num_devices",
    "cudlaCreateDevice": "in u64 device, out handle dev_handle, in u32 flags",
    "cudlaMemRegister": "in handle dev_handle, in handle ptr, in u64 size, out handle dev_ptr, in u32 flags",
    "cudlaModuleLoadFromMemory": """
        in handle dev_handle, sized ptr p_module size=module_size, in u64 module_size, out handle h_module, in
        u32 flags""",
    "cudlaModuleGetAttributes": "in handle h_module, in enum attr_type, given ModuleAttribute attribute",
    "cudlaModuleUnload": "in handle h_module, in u32 flags",
    "cudlaSubmitTask": """
        in handle dev_handle, given Task ptr_to_tasks count=num_tasks const=1, in u32 num_tasks, in handle
        stream, in u32 flags""",
    "cudlaDeviceGetAttribute": "in handle dev_handle, in enum attrib, new DevAttribute p_attribute",
    "cudlaMemUnregister": "in handle dev_handle, in handle dev_ptr",
    "cudlaGetLastError": "in handle dev_handle, returns enum returned",
    "cudlaDestroyDevice": "in handle dev_handle",
    "cudlaSetTaskTimeoutInMs": "in handle dev_handle, in u32 timeout",
}
ENUMS = {
    "Status": """
        SUCCESS=0 ERROR_INVALID_PARAM=1 ERROR_OUT_OF_RESOURCES=2 ERROR_CREATION_FAILED=3
        ERROR_INVALID_ADDRESS=4 ERROR_OS=5 ERROR_CUDA=6 ERROR_UMD=7 ERROR_INVALID_DEVICE=8
        ERROR_INVALID_ATTRIBUTE=9 ERROR_INCOMPATIBLE_DLA_SW_VERSION=10 ERROR_MEMORY_REGISTERED=11
        ERROR_INVALID_MODULE=12 ERROR_UNSUPPORTED_OPERATION=13 ERROR_NV_SCI=14 ERROR_DRIVER_NOT_FOUND=15
        ERROR_DLA_ERR_INVALID_INPUT=1073741825 ERROR_DLA_ERR_INVALID_PRE_ACTION=1073741826
        ERROR_DLA_ERR_NO_MEM=1073741827 ERROR_DLA_ERR_PROCESSOR_BUSY=1073741828
        ERROR_DLA_ERR_TASK_STATUS_MISMATCH=1073741829 ERROR_DLA_ERR_ENGINE_TIMEOUT=1073741830
        ERROR_DLA_ERR_DATA_MISMATCH=1073741831 ERROR_UNKNOWN=2147483647 Success=0 ErrorInvalidParam=1
        ErrorOutOfResources=2 ErrorCreationFailed=3 ErrorInvalidAddress=4 ErrorOs=5 ErrorCuda=6 ErrorUmd=7
        ErrorInvalidDevice=8 ErrorInvalidAttribute=9 ErrorIncompatibleDlaSWVersion=10 ErrorMemoryRegistered=11
        ErrorInvalidModule=12 ErrorUnsupportedOperation=13 ErrorNvSci=14 ErrorDriverNotFound=15
        ErrorDlaErrInvalidInput=1073741825 ErrorDlaErrInvalidPreAction=1073741826 ErrorDlaErrNoMem=1073741827
        ErrorDlaErrProcessorBusy=1073741828 ErrorDlaErrTaskStatusMismatch=1073741829
        ErrorDlaErrEngineTimeout=1073741830 ErrorDlaErrDataMismatch=1073741831 ErrorUnknown=2147483647""",
    "Mode": "CUDA_DLA=0 STANDALONE=1",
    "ScratchMemoryConfig": """
        DEFAULT=0 SHARED_STATIC=2 CONFIG_MAX=2147483647 SCRATCH_MEMORY_DEFAULT=0
        SCRATCH_MEMORY_SHARED_STATIC=2 MAX=2147483647""",
    "ModuleAttributeType": """
        NUM_INPUT_TENSORS=0 NUM_OUTPUT_TENSORS=1 INPUT_TENSOR_DESCRIPTORS=2 OUTPUT_TENSOR_DESCRIPTORS=3
        NUM_OUTPUT_TASK_STATISTICS=4 OUTPUT_TASK_STATISTICS_DESCRIPTORS=5""",
    "FenceType": "FENCE=1 FENCE_SOF=2 NVSCISYNC_FENCE=1 NVSCISYNC_FENCE_SOF=2",
    "ModuleLoadFlags": """
        DEFAULT=0 ENABLE_FAULT_DIAGNOSTICS=1 MODULE_DEFAULT=0 MODULE_ENABLE_FAULT_DIAGNOSTICS=1""",
    "SubmissionFlags": """
        NOOP=1 SKIP_LOCK_ACQUIRE=2 DIAGNOSTICS_TASK=4 SUBMIT_NOOP=1 SUBMIT_SKIP_LOCK_ACQUIRE=2
        SUBMIT_DIAGNOSTICS_TASK=4""",
    "AccessPermissionFlags": "READ_WRITE_PERM=0 READ_ONLY_PERM=1 TASK_STATISTICS=2",
    "DevAttributeType": "UNIFIED_ADDRESSING=0 DEVICE_VERSION=1",
}
STRUCTS = {
    "ModuleAttribute": """
        8 8, u32 num_input_tensors 0, u32 num_output_tensors 0, handle input_tensor_desc 0, handle
        output_tensor_desc 0""",
    "Task": """
        48 8, handle module_handle 0, handle* output_tensor 8 count=num_output_tensors, u32 num_output_tensors
        16, u32 num_input_tensors 20, handle* input_tensor 24 count=num_input_tensors, handle wait_events 32,
        handle signal_events 40""",
    "DevAttribute": "4 4, u8 unified_addressing_supported 0, u32 device_version 0",
    "ExternalMemoryHandleDesc": "16 8, handle ext_buf_object 0, u64 size_ 8",
    "ExternalSemaphoreHandleDesc": "8 8, handle ext_sync_object 0",
    "ModuleTensorDescriptor": """
        168 8, text[81] name 0, u64 size_ 88, u64 n 96, u64 c 104, u64 h 112, u64 w 120, u8 data_format 128,
        u8 data_type 129, u8 data_category 130, u8 pixel_format 131, u8 pixel_mapping 132, u32[8] stride 136""",
    "Fence": "16 8, handle fence 0, enum type 8",
    "WaitEvents": "16 8, Fence* pre_fences 0 count=num_events, u32 num_events 8",
    "SignalEvents": """
        24 8, handle* dev_ptrs 0 count=num_events, Fence* eof_fences 8 count=num_events, u32 num_events 16""",
}
ARRAYS = "Fence"
VERSIONS: dict[str, str] = {}
DTYPES = {
    "module_attribute_dtype": "ModuleAttribute",
    "task_dtype": "Task",
    "dev_attribute_dtype": "DevAttribute",
    "external_memory_handle_desc_dtype": "ExternalMemoryHandleDesc",
    "external_semaphore_handle_desc_dtype": "ExternalSemaphoreHandleDesc",
    "module_tensor_descriptor_dtype": "ModuleTensorDescriptor",
    "fence_dtype": "Fence",
    "wait_events_dtype": "WaitEvents",
    "signal_events_dtype": "SignalEvents",
}
CONSTANTS: dict[str, str] = {}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
