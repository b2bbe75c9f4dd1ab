# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.nvrtc"
SHARED_LIBRARY = "nvrtc"
STATUS = "nvrtcResult"
MANUAL = "https://docs.nvidia.com/cuda/nvrtc/"
QUICK = ["nvrtcGetErrorString", "nvrtcVersion", "nvrtcGetNumSupportedArchs", "nvrtcGetSupportedArchs"]
BRIEF = ["nvrtcGetPTXSize", "nvrtcGetCUBINSize", "nvrtcGetLTOIRSize", "nvrtcGetOptiXIRSize", "nvrtcGetProgramLogSize", "nvrtcGetLoweredName", "nvrtcGetPCHHeapSize", "nvrtcGetTileIRSize"]
FUNCTIONS = {
    "nvrtcGetErrorString": "in nvrtcResult result, returns str returned",
    "nvrtcVersion": "out i32 major, out i32 minor",
    "nvrtcGetNumSupportedArchs": "out i32 numArchs",
    "nvrtcGetSupportedArchs": "out i32[] supportedArchs query=nvrtcGetNumSupportedArchs",
    "nvrtcCreateProgram": """
        owner nvrtcProgram prog, in str src, in str name, in i32 numHeaders, in str* headers size=numHeaders,
        in str* includeNames size=numHeaders""",
    "nvrtcDestroyProgram": "refrelease nvrtcProgram prog",
    "nvrtcCompileProgram": "in nvrtcProgram prog, in i32 numOptions, in str* options size=numOptions",
    "nvrtcGetPTXSize": "in nvrtcProgram prog, out u64 ptxSizeRet",
    "nvrtcGetPTX": "in nvrtcProgram prog, fill ptr ptx query=nvrtcGetPTXSize",
    "nvrtcGetCUBINSize": "in nvrtcProgram prog, out u64 cubinSizeRet",
    "nvrtcGetCUBIN": "in nvrtcProgram prog, fill ptr cubin query=nvrtcGetCUBINSize",
    "nvrtcGetLTOIRSize": "in nvrtcProgram prog, out u64 LTOIRSizeRet",
    "nvrtcGetLTOIR": "in nvrtcProgram prog, fill ptr LTOIR query=nvrtcGetLTOIRSize",
    "nvrtcGetOptiXIRSize": "in nvrtcProgram prog, out u64 optixirSizeRet",
    "nvrtcGetOptiXIR": "in nvrtcProgram prog, fill ptr optixir query=nvrtcGetOptiXIRSize",
    "nvrtcGetProgramLogSize": "in nvrtcProgram prog, out u64 logSizeRet",
    "nvrtcGetProgramLog": "in nvrtcProgram prog, fill ptr log query=nvrtcGetProgramLogSize",
    "nvrtcAddNameExpression": "in nvrtcProgram prog, in str name_expression",
    "nvrtcGetLoweredName": "in nvrtcProgram prog, in str name_expression, out str lowered_name",
    "nvrtcGetPCHHeapSize": "out u64 ret",
    "nvrtcSetPCHHeapSize": "in u64 size",
    "nvrtcGetPCHCreateStatus": "in nvrtcProgram prog",
    "nvrtcGetPCHHeapSizeRequired": "in nvrtcProgram prog, out u64 size",
    "nvrtcSetFlowCallback": "in nvrtcProgram prog, in ptr callback, in ptr payload",
    "nvrtcGetTileIRSize": "in nvrtcProgram prog, out u64 TileIRSizeRet",
    "nvrtcGetTileIR": "in nvrtcProgram prog, fill ptr TileIR query=nvrtcGetTileIRSize",
    "nvrtcInstallBundledHeaders": "in str installPath, in u32 flags, out str errorLog",
    "nvrtcGetBundledHeadersInfo": "out nvrtcBundledHeadersInfo info, out str errorLog",
    "nvrtcRemoveBundledHeaders": "in str installPath, out str errorLog",
}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ENUMS = {
    "nvrtcResult": """
        NVRTC_SUCCESS=0 NVRTC_ERROR_OUT_OF_MEMORY=1 NVRTC_ERROR_PROGRAM_CREATION_FAILURE=2
        NVRTC_ERROR_INVALID_INPUT=3 NVRTC_ERROR_INVALID_PROGRAM=4 NVRTC_ERROR_INVALID_OPTION=5
        NVRTC_ERROR_COMPILATION=6 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE=7
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION=8 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION=9
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID=10 NVRTC_ERROR_INTERNAL_ERROR=11
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED=12 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED=13
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED=14 NVRTC_ERROR_PCH_CREATE=15 NVRTC_ERROR_CANCELLED=16
        NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED=17 NVRTC_ERROR_BUSY=18""",
}
VARIANTS: dict[str, str] = {}
HANDLES = {
    "nvrtcProgram": "ptr nvrtcProgram family=_nvrtcProgram",
}
STRUCTS = {
    "nvrtcBundledHeadersInfo": """
        40 8, i32 available 0, u64 compressedSize 8, u64 uncompressedSize 16, i32 cudaVersionMajor 24, i32
        cudaVersionMinor 28, u32 numFiles 32""",
}
CONSTANTS = {
    "NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS": 0,
    "NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE": 1,
    "NVRTC_INSTALL_HEADERS_NO_WAIT": 2,
}
ALIASES: dict[str, str] = {}
