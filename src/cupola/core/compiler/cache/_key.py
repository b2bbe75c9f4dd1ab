"""`make_program_cache_key`: the key of a compile, for a cache that the user manages."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from cupola._support.disk_cache import compute_digest
from cupola.core._enums import parse_enum
from cupola.core.compiler._program_options import ProgramOptions
from cupola.core.compiler._request import CompileRequest, Source
from cupola.core.compiler.headers._include_scan import IncludeScan
from cupola.core.typing import ObjectCodeFormatType, SourceCodeType

_OPTIONS_THAT_WRITE_FILES = ("time", "fdevice_time_trace", "create_pch")


def make_program_cache_key(
    *,
    code: str | bytes,
    code_type: SourceCodeType | str,
    options: ProgramOptions | Mapping[str, Any] | None,
    target_type: ObjectCodeFormatType | str,
    name_expressions: Iterable[str | bytes] = (),
    extra_digest: bytes | None = None,
) -> bytes:
    """Return 32 bytes that change whenever the result of this compile can, as when a header changes.

    `extra_digest` is included in the key. It is required, and must cover the files read, if those cannot be
    determined: with precompiled headers, libdevice, or a header named by a macro.
    """
    source = Source(code, parse_enum(SourceCodeType, str(code_type).lower(), "code_type"), options)
    request = CompileRequest(source, target_type, name_expressions)
    digests, untracked_inputs = [], []
    if source.language is SourceCodeType.CXX:
        untracked_inputs = [
            name for name in request.list_uncacheable_options() if name != "use_bundled_headers"
        ]
        if writers := [name for name in untracked_inputs if name in _OPTIONS_THAT_WRITE_FILES]:
            raise ValueError(
                f"A compile with {', '.join(writers)} has a side effect, so it cannot be cached."
            )
        if (dependencies := IncludeScan(request).recorder.get_dependencies()) is None:
            untracked_inputs.append("a header named by a macro, or the date or time")
        else:
            file_states, library_digests = dependencies
            digests = [state[2] or b"" for state in file_states] + [digest for _, digest in library_digests]
    elif source.language is SourceCodeType.NVVM and source.options.use_libdevice:
        untracked_inputs.append("use_libdevice")
    if extra_digest is not None:
        digests.append(bytes(memoryview(extra_digest)))
    elif untracked_inputs:
        raise ValueError(
            f"With {', '.join(untracked_inputs)}, the key requires an extra_digest of what the compile reads."
        )
    return compute_digest(request.compute_key(), *digests) if digests else request.compute_key()
