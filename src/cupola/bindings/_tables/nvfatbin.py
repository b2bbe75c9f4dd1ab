# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.nvfatbin"
SHARED_LIBRARY = "nvfatbin"
ERROR = "nvFatbinError"
MANUAL = "https://docs.nvidia.com/cuda/nvfatbin/"
STATUS = "Result"
STATUS_ERRORS: dict[str, str] = {}
QUICK = ["nvFatbinGetErrorString", "nvFatbinVersion"]
NAMES = {
    "get_error_string": "nvFatbinGetErrorString",
    "create": "nvFatbinCreate",
    "destroy": "nvFatbinDestroy",
    "add_ptx": "nvFatbinAddPTX",
    "add_cubin": "nvFatbinAddCubin",
    "add_ltoir": "nvFatbinAddLTOIR",
    "add_index": "nvFatbinAddIndex",
    "add_reloc": "nvFatbinAddReloc",
    "add_tile_ir": "nvFatbinAddTileIR",
    "size": "nvFatbinSize",
    "get": "nvFatbinGet",
    "version": "nvFatbinVersion",
}
FUNCTIONS = {
    "nvFatbinGetErrorString": "in enum result, returns utf8 returned",
    "nvFatbinCreate": """
        out handle handle_indirect, sized options options size=options_count, in u64 options_count""",
    "nvFatbinDestroy": "scratch 8 _handle, put handle handle within=_handle",
    "nvFatbinAddPTX": """
        in handle handle, sized ptr code size=size, in u64 size, in str arch, in str identifier, in str
        options_cmd_line""",
    "nvFatbinAddCubin": """
        in handle handle, sized ptr code size=size, in u64 size, in str arch, in str identifier""",
    "nvFatbinAddLTOIR": """
        in handle handle, sized ptr code size=size, in u64 size, in str arch, in str identifier, in str
        options_cmd_line""",
    "nvFatbinAddIndex": "in handle handle, sized ptr code size=size, in u64 size, in str identifier",
    "nvFatbinAddReloc": "in handle handle, sized ptr code size=size, in u64 size",
    "nvFatbinAddTileIR": """
        in handle handle, sized ptr code size=size, in u64 size, in str identifier, in str options_cmd_line""",
    "nvFatbinSize": "in handle handle, out u64 size",
    "nvFatbinGet": "in handle handle, sized wptr buffer query=nvFatbinSize",
    "nvFatbinVersion": "out u32 major, out u32 minor",
}
ENUMS = {
    "Result": """
        SUCCESS=0 ERROR_INTERNAL=1 ERROR_ELF_ARCH_MISMATCH=2 ERROR_ELF_SIZE_MISMATCH=3
        ERROR_MISSING_PTX_VERSION=4 ERROR_NULL_POINTER=5 ERROR_COMPRESSION_FAILED=6
        ERROR_COMPRESSED_SIZE_EXCEEDED=7 ERROR_UNRECOGNIZED_OPTION=8 ERROR_INVALID_ARCH=9
        ERROR_INVALID_NVVM=10 ERROR_EMPTY_INPUT=11 ERROR_MISSING_PTX_ARCH=12 ERROR_PTX_ARCH_MISMATCH=13
        ERROR_MISSING_FATBIN=14 ERROR_INVALID_INDEX=15 ERROR_IDENTIFIER_REUSE=16 ERROR_INTERNAL_PTX_OPTION=17""",
}
STRUCTS: dict[str, str] = {}
ARRAYS = ""
VERSIONS: dict[str, str] = {}
DTYPES: dict[str, str] = {}
CONSTANTS: dict[str, str] = {}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
