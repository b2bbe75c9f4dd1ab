# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.nvvm"
SHARED_LIBRARY = "nvvm"
ERROR = "nvvmError"
MANUAL = "https://docs.nvidia.com/cuda/libnvvm-api/"
STATUS = "Result"
STATUS_ERRORS: dict[str, str] = {}
QUICK = ["nvvmGetErrorString", "nvvmVersion", "nvvmIRVersion", "nvvmLLVMVersion", "nvvmGetCompiledResultSize", "nvvmGetProgramLogSize"]
NAMES = {
    "get_error_string": "nvvmGetErrorString",
    "version": "nvvmVersion",
    "ir_version": "nvvmIRVersion",
    "llvm_version": "nvvmLLVMVersion",
    "create_program": "nvvmCreateProgram",
    "destroy_program": "nvvmDestroyProgram",
    "add_module_to_program": "nvvmAddModuleToProgram",
    "lazy_add_module_to_program": "nvvmLazyAddModuleToProgram",
    "compile_program": "nvvmCompileProgram",
    "verify_program": "nvvmVerifyProgram",
    "get_compiled_result_size": "nvvmGetCompiledResultSize",
    "get_compiled_result": "nvvmGetCompiledResult",
    "get_program_log_size": "nvvmGetProgramLogSize",
    "get_program_log": "nvvmGetProgramLog",
}
FUNCTIONS = {
    "nvvmGetErrorString": "in enum result, returns utf8 returned",
    "nvvmVersion": "out i32 major, out i32 minor",
    "nvvmIRVersion": "out i32 major_ir, out i32 minor_ir, out i32 major_dbg, out i32 minor_dbg",
    "nvvmLLVMVersion": "in str arch, out i32 major",
    "nvvmCreateProgram": "out handle prog",
    "nvvmDestroyProgram": "scratch 8 _prog, put handle prog within=_prog",
    "nvvmAddModuleToProgram": "in handle prog, sized ptr buffer size=size, in u64 size, in str name",
    "nvvmLazyAddModuleToProgram": "in handle prog, sized ptr buffer size=size, in u64 size, in str name",
    "nvvmCompileProgram": "in handle prog, in i32 num_options, sized options options size=num_options",
    "nvvmVerifyProgram": "in handle prog, in i32 num_options, sized options options size=num_options",
    "nvvmGetCompiledResultSize": "in handle prog, out u64 buffer_size_ret",
    "nvvmGetCompiledResult": "in handle prog, sized wptr buffer query=nvvmGetCompiledResultSize",
    "nvvmGetProgramLogSize": "in handle prog, out u64 buffer_size_ret",
    "nvvmGetProgramLog": "in handle prog, sized wptr buffer query=nvvmGetProgramLogSize",
}
ENUMS = {
    "Result": """
        SUCCESS=0 ERROR_OUT_OF_MEMORY=1 ERROR_PROGRAM_CREATION_FAILURE=2 ERROR_IR_VERSION_MISMATCH=3
        ERROR_INVALID_INPUT=4 ERROR_INVALID_PROGRAM=5 ERROR_INVALID_IR=6 ERROR_INVALID_OPTION=7
        ERROR_NO_MODULE_IN_PROGRAM=8 ERROR_COMPILATION=9 ERROR_CANCELLED=10""",
}
STRUCTS: dict[str, str] = {}
ARRAYS = ""
VERSIONS: dict[str, str] = {}
DTYPES: dict[str, str] = {}
CONSTANTS: dict[str, str] = {}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
