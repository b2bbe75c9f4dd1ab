"""Links with the driver's linker, when nvJitLink is not installed."""

from __future__ import annotations

import ctypes
import os
import warnings

from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.compiler._source import decode_log
from cupola.core.compiler.backends._link_base import Link
from cupola.core.submission._context_state import ensure_context
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType

_LOG_SIZE = 1 << 16
_JIT_OPTION_NAMES = {
    "max_register_count": "CU_JIT_MAX_REGISTERS",
    "verbose": "CU_JIT_LOG_VERBOSE",
    "optimization_level": "CU_JIT_OPTIMIZATION_LEVEL",
    "debug": "CU_JIT_GENERATE_DEBUG_INFO",
    "lineinfo": "CU_JIT_GENERATE_LINE_INFO",
}
_IGNORED_OPTIONS = (
    *("ftz", "prec_div", "prec_sqrt", "fma"),
    *("kernels_used", "variables_used", "optimize_unused_variables"),
)
_UNSUPPORTED_OPTIONS = (
    *("time", "link_time_optimization", "ptx", "ptxas_options"),
    *("split_compile", "split_compile_extended", "incremental"),
)
_INPUT_TYPE_NAMES = {
    "ptx": "PTX",
    "cubin": "CUBIN",
    "fatbin": "FATBINARY",
    "object": "OBJECT",
    "library": "LIBRARY",
}
_INSTALL_HINT = "Install nvJitLink with: pip install 'cupola[all]'."


class DriverLink(Link):
    """A `CUlinkState`."""

    backend = CompilerBackendType.DRIVER
    error_type = CUDAError

    def _create_handle(self, options: LinkerOptions) -> None:
        values = options._get_set_fields()
        if unsupported := [name for name in _UNSUPPORTED_OPTIONS if values.get(name)]:
            raise ValueError(
                f"The driver's linker does not support {', '.join(unsupported)}. {_INSTALL_HINT}"
            )
        if ignored := [name for name in _IGNORED_OPTIONS if name in values]:
            warnings.warn(
                f"The driver's linker ignores {', '.join(ignored)}.", DeprecationWarning, stacklevel=5
            )
        self._logs = {"error": bytearray(_LOG_SIZE), "info": bytearray(_LOG_SIZE)}
        jit_options: dict[str, object] = {
            key: int(values[name]) for name, key in _JIT_OPTION_NAMES.items() if name in values
        }
        for log_kind, buffer in self._logs.items():
            jit_options[f"CU_JIT_{log_kind.upper()}_LOG_BUFFER"] = buffer
            jit_options[f"CU_JIT_{log_kind.upper()}_LOG_BUFFER_SIZE_BYTES"] = _LOG_SIZE
        if options.arch:
            jit_options["CU_JIT_TARGET"] = _parse_jit_target(options.arch)
        ensure_context()
        keys = [driver.CUjit_option[key] for key in jit_options]
        self.handle = driver.cuLinkCreate(len(keys), keys, list(jit_options.values()))

    def _destroy_handle(self, handle: driver.CUlinkState) -> None:
        driver.cuLinkDestroy(handle)

    def _add_input(self, code: bytes | bytearray | str, code_type: ObjectCodeFormatType, name: str) -> None:
        if code_type not in _INPUT_TYPE_NAMES:
            raise ValueError(f"The driver's linker does not accept {code_type}. {_INSTALL_HINT}")
        input_type = driver.CUjitInputType[f"CU_JIT_INPUT_{_INPUT_TYPE_NAMES[code_type]}"]
        if isinstance(code, str):
            driver.cuLinkAddFile(self.handle, input_type, os.fsencode(code), 0, [], [])
        else:
            driver.cuLinkAddData(self.handle, input_type, code, len(code), os.fsencode(name), 0, [], [])

    def _complete_link(self) -> None:
        address, size = driver.cuLinkComplete(self.handle)
        self._cubin = ctypes.string_at(int(address), size)

    def _get_output(self, target: ObjectCodeFormatType) -> bytes:
        if target is not ObjectCodeFormatType.CUBIN:
            raise ValueError(f"The driver's linker produces only cubins. {_INSTALL_HINT}")
        return self._cubin

    def get_log(self, log_kind: str) -> str:
        return decode_log(self._logs[log_kind])


def _parse_jit_target(arch: str) -> driver.CUjit_target:
    try:
        return driver.CUjit_target[f"CU_TARGET_COMPUTE_{arch.partition('_')[2].upper()}"]
    except KeyError:
        raise ValueError(f"The driver's linker does not support the architecture {arch!r}.") from None
