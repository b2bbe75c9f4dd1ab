# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.nvjitlink"
SHARED_LIBRARY = "nvJitLink"
ERROR = "nvJitLinkError"
MANUAL = "https://docs.nvidia.com/cuda/nvjitlink/"
STATUS = "Result"
STATUS_ERRORS: dict[str, str] = {}
QUICK = ["nvJitLinkGetLinkedCubinSize", "nvJitLinkGetLinkedPtxSize", "nvJitLinkGetLinkedLTOIRSize", "nvJitLinkGetErrorLogSize", "nvJitLinkGetInfoLogSize", "nvJitLinkVersion"]
NAMES = {
    "create": "nvJitLinkCreate",
    "destroy": "nvJitLinkDestroy",
    "add_data": "nvJitLinkAddData",
    "add_file": "nvJitLinkAddFile",
    "complete": "nvJitLinkComplete",
    "get_linked_cubin_size": "nvJitLinkGetLinkedCubinSize",
    "get_linked_cubin": "nvJitLinkGetLinkedCubin",
    "get_linked_ptx_size": "nvJitLinkGetLinkedPtxSize",
    "get_linked_ptx": "nvJitLinkGetLinkedPtx",
    "get_linked_ltoir_size": "nvJitLinkGetLinkedLTOIRSize",
    "get_linked_ltoir": "nvJitLinkGetLinkedLTOIR",
    "get_error_log_size": "nvJitLinkGetErrorLogSize",
    "get_error_log": "nvJitLinkGetErrorLog",
    "get_info_log_size": "nvJitLinkGetInfoLogSize",
    "get_info_log": "nvJitLinkGetInfoLog",
    "version": "nvJitLinkVersion",
}
FUNCTIONS = {
    "nvJitLinkCreate": "out handle handle, in u32 num_options, sized options options size=num_options",
    "nvJitLinkDestroy": "scratch 8 _handle, put handle handle within=_handle",
    "nvJitLinkAddData": """
        in handle handle, in enum input_type, sized ptr data size=size, in u64 size, in str name""",
    "nvJitLinkAddFile": "in handle handle, in enum input_type, in str file_name",
    "nvJitLinkComplete": "in handle handle",
    "nvJitLinkGetLinkedCubinSize": "in handle handle, out u64 size",
    "nvJitLinkGetLinkedCubin": "in handle handle, sized wptr cubin query=nvJitLinkGetLinkedCubinSize",
    "nvJitLinkGetLinkedPtxSize": "in handle handle, out u64 size",
    "nvJitLinkGetLinkedPtx": "in handle handle, sized wptr ptx query=nvJitLinkGetLinkedPtxSize",
    "nvJitLinkGetLinkedLTOIRSize": "in handle handle, out u64 size",
    "nvJitLinkGetLinkedLTOIR": "in handle handle, sized wptr ltoir query=nvJitLinkGetLinkedLTOIRSize",
    "nvJitLinkGetErrorLogSize": "in handle handle, out u64 size",
    "nvJitLinkGetErrorLog": "in handle handle, sized wptr log query=nvJitLinkGetErrorLogSize",
    "nvJitLinkGetInfoLogSize": "in handle handle, out u64 size",
    "nvJitLinkGetInfoLog": "in handle handle, sized wptr log query=nvJitLinkGetInfoLogSize",
    "nvJitLinkVersion": "out u32 major, out u32 minor",
}
ENUMS = {
    "Result": """
        SUCCESS=0 ERROR_UNRECOGNIZED_OPTION=1 ERROR_MISSING_ARCH=2 ERROR_INVALID_INPUT=3 ERROR_PTX_COMPILE=4
        ERROR_NVVM_COMPILE=5 ERROR_INTERNAL=6 ERROR_THREADPOOL=7 ERROR_UNRECOGNIZED_INPUT=8 ERROR_FINALIZE=9
        ERROR_NULL_INPUT=10 ERROR_INCOMPATIBLE_OPTIONS=11 ERROR_INCORRECT_INPUT_TYPE=12 ERROR_ARCH_MISMATCH=13
        ERROR_OUTDATED_LIBRARY=14 ERROR_MISSING_FATBIN=15 ERROR_UNRECOGNIZED_ARCH=16 ERROR_UNSUPPORTED_ARCH=17
        ERROR_LTO_NOT_ENABLED=18""",
    "InputType": """
        NONE=0 CUBIN=1 PTX=2 LTOIR=3 FATBIN=4 OBJECT=5 LIBRARY=6 INDEX=7 ANY=10 INPUT_NONE=0 INPUT_CUBIN=1
        INPUT_PTX=2 INPUT_LTOIR=3 INPUT_FATBIN=4 INPUT_OBJECT=5 INPUT_LIBRARY=6 INPUT_INDEX=7 INPUT_ANY=10""",
}
STRUCTS: dict[str, str] = {}
ARRAYS = ""
VERSIONS: dict[str, str] = {}
DTYPES: dict[str, str] = {}
CONSTANTS: dict[str, str] = {}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
