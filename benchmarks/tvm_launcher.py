"""Builds tvm_launcher.cc, the TVM-FFI peer of a checked launch."""

from collections.abc import Callable
from pathlib import Path

from benchmarks.c_baseline import load_driver
from benchmarks.native import build_and_load


def build_tvm_launcher(function_handle: int) -> Callable[..., None]:
    """Return `launch_saxpy(a, x, y, n)`, which launches the `CUfunction` `function_handle`."""
    import tvm_ffi.libinfo

    load_driver()
    include_flags = [f"-I{directory}" for directory in tvm_ffi.libinfo.include_paths()]
    flags = ["-std=c++17", "-O2", *include_flags, tvm_ffi.libinfo.find_libtvm_ffi()]
    module = build_and_load(Path(__file__).with_suffix(".cc"), tvm_ffi.load_module, *flags)
    module.set_function(function_handle)
    return module.launch_saxpy
