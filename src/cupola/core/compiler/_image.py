"""Reads and validates the bytes of compiled code, and stores type information in them."""

from __future__ import annotations

import struct

from cupola._support.disk_cache import compute_digest
from cupola.core.compiler._source import MAX_BINARY_BYTES, check_size, encode_text, read_file
from cupola.core.typing import ObjectCodeFormatType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.compiler._compiled import CompiledImage
    from cupola.core.compiler._metadata import ModuleMetadata

_ELF_MAGIC = b"\x7fELF"
_ELF_TABLES = struct.Struct("<32xQQ6xHHHH2x")
_FATBIN_MAGIC = b"\x50\xed\x55\xba"
_FATBIN_SIZES = struct.Struct("<6xHQ")
# The trailer is a comment in PTX, and follows the section table in a cubin, so loaders ignore it.
_TRAILER_START, _TRAILER_END = b"\n// cupola-metadata-2 ", b" cupola-metadata-end\n"


def read_image(image: CompiledImage) -> bytes:
    """Return the bytes of `image`, from its file if its code is a path."""
    code = image.code
    if not isinstance(code, str):
        check_size(len(code), MAX_BINARY_BYTES, image.name)
        return bytes(code)
    data = read_file(code, MAX_BINARY_BYTES)
    return encode_text(data, code) + b"\0" if image.code_type is ObjectCodeFormatType.PTX else data


def is_truncated(data: bytes) -> bool:
    """Return whether a cubin or fatbin is shorter than its header states. Loaders read past such an end."""
    if data.startswith(_ELF_MAGIC):
        if len(data) < _ELF_TABLES.size:
            return True
        segments, sections, segment_size, segment_count, section_size, section_count = (
            _ELF_TABLES.unpack_from(data)
        )
        segments_end: int = segments + segment_size * segment_count
        sections_end: int = sections + max(section_size, 64) * section_count
        return len(data) < max(segments_end, sections_end)
    return data.startswith(_FATBIN_MAGIC) and (
        len(data) < _FATBIN_SIZES.size or len(data) < sum(_FATBIN_SIZES.unpack_from(data))
    )


def embed_metadata(image: CompiledImage) -> bytes:
    """Return the content of a cubin or PTX file that carries the type information of `image`."""
    code, metadata = read_image(image), image.encode_metadata()
    if image.code_type is ObjectCodeFormatType.PTX:
        code = code.rstrip(b"\0")
    if metadata is None:
        return code
    checksum = compute_digest(code, metadata).hex().encode()
    return b"".join((code, _TRAILER_START, checksum, b" ", metadata, _TRAILER_END))


def extract_metadata(data: bytes) -> ModuleMetadata | None:
    """Return what `embed_metadata` stored in `data`, or `None` if it is absent or the code was edited."""
    if not data.endswith((_TRAILER_END, _TRAILER_END + b"\0")):
        return None
    code, _, trailer = data.rpartition(_TRAILER_START)
    checksum, _, metadata = trailer.rpartition(_TRAILER_END)[0].partition(b" ")
    if checksum != compute_digest(code, metadata).hex().encode():
        return None
    from cupola.core.compiler._metadata import decode_metadata

    return decode_metadata(metadata)
