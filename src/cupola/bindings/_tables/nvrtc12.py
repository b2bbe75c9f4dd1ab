# Written by `python -m tools.bindgen`. Change the overlay, not this file.

from cupola.bindings._tables import amend
from cupola.bindings._tables import nvrtc as newest

MODULE = "cupola.bindings.cu12.nvrtc"
NEWEST = "nvrtc"
SHARED_LIBRARY = "nvrtc"
STATUS = "nvrtcResult"
MANUAL = "https://docs.nvidia.com/cuda/nvrtc/"
QUICK = ["nvrtcGetErrorString", "nvrtcVersion", "nvrtcGetNumSupportedArchs", "nvrtcGetSupportedArchs"]
BRIEF = ["nvrtcGetPTXSize", "nvrtcGetCUBINSize", "nvrtcGetNVVMSize", "nvrtcGetLTOIRSize", "nvrtcGetOptiXIRSize", "nvrtcGetProgramLogSize", "nvrtcGetLoweredName", "nvrtcGetPCHHeapSize"]
FUNCTIONS = amend(newest.FUNCTIONS, """
    nvrtcGetTileIRSize nvrtcGetTileIR nvrtcInstallBundledHeaders nvrtcGetBundledHeadersInfo
    nvrtcRemoveBundledHeaders
""", {
    "nvrtcGetNVVMSize": "in nvrtcProgram prog, out u64 nvvmSizeRet",
    "nvrtcGetNVVM": "in nvrtcProgram prog, fill ptr nvvm query=nvrtcGetNVVMSize",
})
SYMBOLS = amend(newest.SYMBOLS, """
""", {
})
PER_THREAD_SYMBOLS = amend(newest.PER_THREAD_SYMBOLS, """
""", {
})
ENUMS = amend(newest.ENUMS, """
""", {
    "nvrtcResult": """
        NVRTC_SUCCESS=0 NVRTC_ERROR_OUT_OF_MEMORY=1 NVRTC_ERROR_PROGRAM_CREATION_FAILURE=2
        NVRTC_ERROR_INVALID_INPUT=3 NVRTC_ERROR_INVALID_PROGRAM=4 NVRTC_ERROR_INVALID_OPTION=5
        NVRTC_ERROR_COMPILATION=6 NVRTC_ERROR_BUILTIN_OPERATION_FAILURE=7
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION=8 NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION=9
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID=10 NVRTC_ERROR_INTERNAL_ERROR=11
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED=12 NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED=13
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED=14 NVRTC_ERROR_PCH_CREATE=15 NVRTC_ERROR_CANCELLED=16""",
})
VARIANTS = amend(newest.VARIANTS, """
""", {
})
HANDLES = amend(newest.HANDLES, """
""", {
})
STRUCTS = amend(newest.STRUCTS, """
    nvrtcBundledHeadersInfo
""", {
})
CONSTANTS = amend(newest.CONSTANTS, """
    NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE NVRTC_INSTALL_HEADERS_NO_WAIT
""", {
})
ALIASES = amend(newest.ALIASES, """
""", {
})
