"""`CompiledImage`: compiled code with its name expressions and type information."""

from __future__ import annotations

import cython

from cupola.core.typing import ObjectCodeFormatType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupola.core.compiler._metadata import ModuleMetadata


class CompiledImage:
    """`code` is the bytes, or the path of a file. `symbols` maps each name expression to its symbol."""

    code: bytes | bytearray | str
    code_type: ObjectCodeFormatType
    name: str
    symbols: dict[Any, Any]
    _metadata: ModuleMetadata | None
    _encoded_metadata: bytes | None

    def has_metadata(self) -> bool:
        """Return whether cupola compiled the code, and thus knows its types."""
        return self._metadata is not None or self._encoded_metadata is not None

    def get_metadata(self) -> ModuleMetadata:
        """Return the type information, which a cache hit or a pickle decodes only on first use."""
        if self._metadata is not None:
            return self._metadata
        from cupola.core.compiler._metadata import ModuleMetadata, decode_metadata

        if self._encoded_metadata is None:
            return ModuleMetadata({}, {})
        self._metadata = decode_metadata(self._encoded_metadata)
        return self._metadata

    def encode_metadata(self) -> bytes | None:
        """Return the type information in serialized form, or `None` if there is none."""
        if self._encoded_metadata is None and self._metadata is not None:
            from cupola.core.compiler._metadata import encode_metadata

            self._encoded_metadata = encode_metadata(self._metadata)
        return self._encoded_metadata


def create_image(
    code: bytes | bytearray | str,
    code_type: ObjectCodeFormatType,
    name: str,
    symbols: dict[Any, Any] | None = None,
    metadata: ModuleMetadata | bytes | None = None,
) -> CompiledImage:
    """Return an image that takes ownership of `symbols`. `metadata` may be in serialized form."""
    image: CompiledImage = cython.declare(CompiledImage, CompiledImage.__new__(CompiledImage))
    image.code, image.code_type, image.name, image.symbols = code, code_type, name, symbols or {}
    if isinstance(metadata, bytes):
        image._metadata, image._encoded_metadata = None, metadata
    else:
        image._metadata, image._encoded_metadata = metadata, None
    return image


def from_plain(code: bytes | bytearray | str, fields: tuple[Any, ...]) -> CompiledImage:
    """Restore an image from a format-1 pickle, which refers to this function by name."""
    from cupola.core._launch._signature import Element, Parameter, Signature
    from cupola.core.compiler._metadata import ModuleMetadata

    _, code_type, name, symbols, stored_signatures = fields
    signatures = {}
    for symbol, (kernel_name, rows) in stored_signatures.items():
        parameters = [Parameter(row[0], row[1], row[2], row[3], row[4] and Element(*row[4])) for row in rows]
        signatures[symbol] = Signature(kernel_name, tuple(parameters))
    metadata = ModuleMetadata(signatures, {}) if signatures else None
    return create_image(code, ObjectCodeFormatType(code_type), name, symbols, metadata)
