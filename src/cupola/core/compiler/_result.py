"""`CompileResult`, and its serialized form in a cache."""

from __future__ import annotations

import marshal

from cupola._support.disk_cache import DIGEST_SIZE, compute_digest
from cupola.core.compiler._compiled import create_image
from cupola.core.typing import ObjectCodeFormatType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.compiler._compiled import CompiledImage
    from cupola.core.compiler.headers._file_dependencies import Dependencies, HeaderContents
    from cupola.core.typing import PCHStatusType

_ENTRY_MAGIC = b"cupola-compile-1"
_LENGTH_SIZE = 8


class CompileResult:
    """The output of one compile.

    `dependencies` is the state of the files that it depends on, or `None` if those are not all known.
    `headers` has the content of the user's headers, from which later compiles can reproduce this one.
    """

    def __init__(
        self,
        image: CompiledImage,
        log: str,
        dependencies: Dependencies | None,
        headers: HeaderContents | None = None,
        pch_status: PCHStatusType | None = None,
    ) -> None:
        self.image = image
        self.log = log
        self.dependencies = dependencies
        self.headers = headers or {}
        self.pch_status = pch_status

    def encode_cache_entry(self) -> bytes:
        """Return the code followed by the other fields, so that a cubin or PTX entry is itself loadable."""
        image = self.image
        assert isinstance(image.code, bytes)
        image_fields = image.code_type.value, image.name, image.symbols, image.encode_metadata()
        fields = marshal.dumps((*image_fields, self.log, self.dependencies, self.headers), 4)
        code_length = len(image.code).to_bytes(_LENGTH_SIZE)
        return b"".join((image.code, fields, compute_digest(fields), code_length, _ENTRY_MAGIC))


def decode_cache_entry(entry: bytes) -> CompileResult | None:
    """Return the result that `encode_cache_entry` encoded as `entry`, or `None` for any other bytes."""
    if not entry.endswith(_ENTRY_MAGIC):
        return None
    end = len(entry) - len(_ENTRY_MAGIC) - _LENGTH_SIZE
    code_length = int.from_bytes(entry[end : end + _LENGTH_SIZE])
    fields = entry[code_length : end - DIGEST_SIZE]
    if compute_digest(fields) != entry[end - DIGEST_SIZE : end]:  # marshal is unsafe on corrupt input.
        return None
    try:
        code_type, name, symbols, metadata, log, dependencies, headers = marshal.loads(fields)
        image = create_image(entry[:code_length], ObjectCodeFormatType(code_type), name, symbols, metadata)
    except (ValueError, EOFError, TypeError):  # Another release wrote the entry.
        return None
    return CompileResult(image, log, dependencies, headers)
