"""`Link`: the part of a link that is common to nvJitLink and the driver's linker."""

from __future__ import annotations

import os
from collections.abc import Iterable

from cupola._support.demangling import demangle
from cupola.core.compiler._compiled import CompiledImage, create_image
from cupola.core.compiler._image import extract_metadata, is_truncated, read_image
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.compiler._metadata import ModuleMetadata, merge_metadata
from cupola.core.compiler.backends._handle import HandleOwner
from cupola.core.compiler.reflection._ptx_metadata import read_ptx_metadata
from cupola.core.compiler.reflection._symbol_table import list_cubin_exports, list_ptx_exports
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType

_EXPORT_READERS = {ObjectCodeFormatType.PTX: list_ptx_exports, ObjectCodeFormatType.CUBIN: list_cubin_exports}


class Link(HandleOwner):
    """A link to which `inputs` have been added. Their metadata passes to the result."""

    backend: CompilerBackendType
    error_type: type[Exception]

    def __init__(self, inputs: Iterable[CompiledImage], options: LinkerOptions) -> None:
        self._name = options.name or ""
        self._inputs = list(inputs)
        self._is_complete = False
        self._input_data = _read_and_validate(self._inputs)
        self._start_link(options)

    def _start_link(self, options: LinkerOptions) -> None:
        self._create_handle(options)
        try:
            for image in self._inputs:
                self._add_input(image.code, image.code_type, image.name)
        except self.error_type as error:
            raise self._attach_log(error) from None

    def get_image(self, target: ObjectCodeFormatType) -> CompiledImage:
        """Complete the link, and return its output in the format `target`."""
        try:
            if not self._is_complete:
                self._complete_link()
                self._is_complete = True
            code = self._get_output(target)
        except self.error_type as error:
            raise self._attach_log(error) from None
        symbols = {name: symbol for image in self._inputs for name, symbol in image.symbols.items()}
        # Accesses remain valid, because the analysis treats a call to an external function as untraced.
        parts = [*filter(None, map(_find_metadata, self._inputs, self._input_data))]
        metadata = parts[0] if len(parts) == 1 else merge_metadata(parts)
        return create_image(code, target, self._name, symbols, metadata)

    def _attach_log(self, error: Exception) -> Exception:
        error.args = (f"{error}\n{self.backend} error log: {self.get_log('error')}",)
        return error

    def get_log(self, log_kind: str) -> str:
        """Return the "error" or the "info" log."""
        raise NotImplementedError

    def _create_handle(self, options: LinkerOptions) -> None:
        raise NotImplementedError

    def _add_input(self, code: bytes | bytearray | str, code_type: ObjectCodeFormatType, name: str) -> None:
        raise NotImplementedError

    def _complete_link(self) -> None:
        raise NotImplementedError

    def _get_output(self, target: ObjectCodeFormatType) -> bytes:
        raise NotImplementedError


def _read_and_validate(inputs: list[CompiledImage]) -> list[bytes]:
    """Return each input's bytes. Given a duplicate symbol, nvJitLink would take the first or crash."""
    contents: list[bytes] = []
    defining_inputs: dict[str, int] = {}
    for number, image in enumerate(inputs, 1):
        is_missing = isinstance(image.code, str) and not os.path.isfile(image.code)  # The linker reports it.
        contents.append(data := b"" if is_missing else read_image(image))
        if is_truncated(data):
            raise ValueError(f"Cannot link: {_format_input(number, image)} is truncated.")
        list_exports = _EXPORT_READERS.get(image.code_type) if len(inputs) > 1 else None
        for symbol in list_exports(data) if list_exports else ():
            if (first_number := defining_inputs.setdefault(symbol, number)) != number:
                name, label = demangle(symbol) or symbol, _format_input(number, image)
                raise ValueError(
                    f"Cannot link: {name} is defined in input {first_number} and again in {label}."
                )
    return contents


def _format_input(number: int, image: CompiledImage) -> str:
    return f"input {number} ({image.name or image.code_type})"


def _find_metadata(image: CompiledImage, data: bytes) -> ModuleMetadata | None:
    metadata = image.get_metadata() if image.has_metadata() else extract_metadata(data)
    return metadata or (read_ptx_metadata(data) if image.code_type is ObjectCodeFormatType.PTX else None)
