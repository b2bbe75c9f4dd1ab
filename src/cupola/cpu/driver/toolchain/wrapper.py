"""The base class of the NVRTC and nvJitLink wrappers."""

import ctypes
import re
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from functools import cache
from typing import Any

from cupola.bindings import _symbols
from cupola.cpu.driver.c_callbacks import create_c_function
from cupola.cpu.settings import get_architecture

OptionArray = POINTER(c_char_p)

_SIZE_GETTER_PARAMETERS = (c_void_p, POINTER(c_size_t))
_GETTER_PARAMETERS = (c_void_p, c_void_p)
_ARCHITECTURE_OPTION = re.compile(rb"(?:^|\0)-(?:arch|-gpu-architecture)[= \0]+[a-z]+_(\d+)")


def targets_cpu_device(options: list[bytes]) -> bool:
    """Return whether `options` select no architecture newer than the CPU device's."""
    architectures = _ARCHITECTURE_OPTION.findall(b"\0".join(filter(None, options)))
    return max(map(int, architectures), default=0) <= get_architecture()


def pack_options(options: list[bytes]) -> tuple[int, Any]:
    """Return `options` as a count and a C array."""
    return len(options), (c_char_p * len(options))(*options)


@cache
def _load_function(library: str, function_name: str, parameter_types: tuple[Any, ...]) -> Callable[..., int]:
    return ctypes.CFUNCTYPE(c_int, *parameter_types)(_symbols.get_native_address(library, function_name))


class LibraryWrapper:
    """Forwards calls to NVIDIA's library, except those in `overrides`."""

    library: str
    cubin_getter: str
    internal_error_code: int

    def __init__(self) -> None:
        self.overrides: dict[str, tuple[Callable[..., int], tuple[Any, ...]]] = {
            self.cubin_getter: (self._get_cubin, _GETTER_PARAMETERS),
            f"{self.cubin_getter}Size": (self._get_cubin_size, _SIZE_GETTER_PARAMETERS),
        }
        """The replacement and the parameter types, by function name."""

    def get_function_address(self, function_name: str, get_native_address: Callable[[], int]) -> int:
        """Return the address to call for `function_name`. Fail if NVIDIA's library lacks the function."""
        native_address = get_native_address()
        if function_name not in self.overrides:
            return native_address
        return create_c_function(*self.overrides[function_name], self.internal_error_code)

    def get_native_function(
        self, function_name: str, parameter_types: tuple[Any, ...] = ()
    ) -> Callable[..., int]:
        """Return NVIDIA's `function_name`. `parameter_types` defaults to those of its override."""
        return _load_function(
            self.library, function_name, parameter_types or self.overrides[function_name][1]
        )

    def read_output(self, getter_name: str, handle: int) -> bytes:
        """Return the bytes that NVIDIA's `getter_name` writes for `handle`, which are empty if it fails."""
        size = c_size_t()
        self.get_native_function(f"{getter_name}Size", _SIZE_GETTER_PARAMETERS)(handle, size)
        output = ctypes.create_string_buffer(size.value)
        if size:
            self.get_native_function(getter_name, _GETTER_PARAMETERS)(handle, output)
        return output.raw

    def build_cubin(self, handle: int) -> bytes | None:
        """Return the cubin of `handle` with embedded PTX, or `None` to leave it unmodified."""
        raise NotImplementedError

    def _get_cubin_size(self, handle: int, size: Any) -> int:
        if size and (cubin := self.build_cubin(handle)):
            size[0] = len(cubin)
            return 0
        return self.get_native_function(f"{self.cubin_getter}Size")(handle, size)

    def _get_cubin(self, handle: int, output: int) -> int:
        if output and (cubin := self.build_cubin(handle)):
            ctypes.memmove(output, cubin, len(cubin))
            return 0
        return self.get_native_function(self.cubin_getter)(handle, output)
