"""The nvJitLink wrapper.

nvJitLink concatenates the PTX sections of input cubins itself. The wrapper adds the PTX of the other inputs.
"""

import ctypes
import os
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint32, c_void_p
from pathlib import Path
from typing import Any

from cupola.cpu.driver import images
from cupola.cpu.driver.toolchain.wrapper import LibraryWrapper, OptionArray, pack_options, targets_cpu_device

_LTOIR_MAGIC, _LTOIR_INPUT_TYPE = b"\xed\x43\x4e\x7f", 3


class _LinkInputs:
    def __init__(self, options: list[bytes]) -> None:
        self.options = options
        self.ptx_units: list[bytes] = []
        self.ltoir_units: list[bytes] = []

    def record_input(self, data: bytes) -> None:
        if data.startswith(_LTOIR_MAGIC):
            self.ltoir_units.append(data)
        elif images.is_ptx(data):
            self.ptx_units.append(data)


class NvJitLinkWrapper(LibraryWrapper):
    """Wraps nvJitLink."""

    library, cubin_getter, internal_error_code = "nvjitlink", "nvJitLinkGetLinkedCubin", 6

    def __init__(self) -> None:
        super().__init__()
        self._links: dict[int, _LinkInputs] = {}
        self.overrides |= {
            "nvJitLinkCreate": (self._create_link, (POINTER(c_void_p), c_uint32, OptionArray)),
            "nvJitLinkDestroy": (self._destroy_link, (POINTER(c_void_p),)),
            "nvJitLinkAddData": (self._add_data, (c_void_p, c_int, c_void_p, c_size_t, c_char_p)),
            "nvJitLinkAddFile": (self._add_file, (c_void_p, c_int, c_char_p)),
        }

    def _create_link(self, handle: Any, count: int, options: Any) -> int:
        status = self.get_native_function("nvJitLinkCreate")(handle, count, options)
        if not status and targets_cpu_device(options[:count]):
            self._links[handle[0]] = _LinkInputs(options[:count])
        return status

    def _destroy_link(self, handle: Any) -> int:
        if handle:
            self._links.pop(handle[0], None)
        return self.get_native_function("nvJitLinkDestroy")(handle)

    def _add_data(self, handle: int, input_type: int, data: int, size: int, name: bytes) -> int:
        status = self.get_native_function("nvJitLinkAddData")(handle, input_type, data, size, name)
        if not status and handle in self._links:
            self._links[handle].record_input(ctypes.string_at(data, size))
        return status

    def _add_file(self, handle: int, input_type: int, path: bytes) -> int:
        status = self.get_native_function("nvJitLinkAddFile")(handle, input_type, path)
        if not status and handle in self._links:
            self._links[handle].record_input(Path(os.fsdecode(path)).read_bytes())
        return status

    def _link_ltoir_to_ptx(self, inputs: _LinkInputs) -> bytes:
        """Link the LTO-IR a second time, because one link produces either a cubin or PTX."""
        handle = c_void_p()
        self.get_native_function("nvJitLinkCreate")(handle, *pack_options([*inputs.options, b"-ptx"]))
        try:
            for data in inputs.ltoir_units:
                self.get_native_function("nvJitLinkAddData")(
                    handle, _LTOIR_INPUT_TYPE, data, len(data), b"input"
                )
            self.get_native_function("nvJitLinkComplete", (c_void_p,))(handle)
            return self.read_output("nvJitLinkGetLinkedPtx", handle.value or 0)
        finally:
            self.get_native_function("nvJitLinkDestroy")(handle)

    def build_cubin(self, handle: int) -> bytes | None:
        inputs = self._links.get(handle)
        if not (inputs and (inputs.ptx_units or inputs.ltoir_units)):
            return None
        cubin = self.read_output(self.cubin_getter, handle)
        if cubin and inputs.ltoir_units:
            inputs.ptx_units.append(self._link_ltoir_to_ptx(inputs))
            inputs.ltoir_units.clear()
        return images.embed_ptx(cubin, inputs.ptx_units) if cubin else None


wrapper = NvJitLinkWrapper()
