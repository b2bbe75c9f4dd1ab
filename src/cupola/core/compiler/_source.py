"""Reads source text and compiled code, normalizes line endings, and enforces the size limits."""

from __future__ import annotations

import os

MAX_TEXT_BYTES = 256 << 20
MAX_BINARY_BYTES = 2 << 30
_NUL, _CARRIAGE_RETURN = b"\0\r"  # Searching bytes for an integer is the fastest form.
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def read_file(path: str | os.PathLike[str], max_size: int) -> bytes:
    """Return the content of the file or pipe at `path`. Raise `ValueError` beyond `max_size` bytes."""
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        check_size(size, max_size, path)
        chunks, total_size = [], 0
        while chunk := file.read(max(size, 1 << 16)):
            chunks.append(chunk)
            total_size += len(chunk)
            check_size(total_size, max_size, path)
    return b"".join(chunks)


def check_size(size: int, max_size: int, name: object) -> None:
    if size > max_size:
        raise ValueError(f"{name} is larger than the limit of {max_size >> 20} MiB.")


def encode_text(text: str | bytes | bytearray, name: object) -> bytes:
    """Return source text as the compilers require it: no byte order mark, LF line endings and no NUL.

    Bytes that are not UTF-8, as in Latin-1 comments, are preserved.
    """
    if len(text) > MAX_TEXT_BYTES:
        check_size(len(text), MAX_TEXT_BYTES, name)
    data = text.encode("utf-8", "surrogateescape") if isinstance(text, str) else bytes(text)
    data = data.removeprefix(_BYTE_ORDER_MARK)
    if _NUL in data and _NUL in (data := data.rstrip(b"\0")):
        raise ValueError(f"{name} contains NUL bytes: it is binary, or it is UTF-16. Save it as UTF-8.")
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if _CARRIAGE_RETURN in data else data


def read_text(path: str | os.PathLike[str]) -> str:
    """Return the normalized text of the source file at `path`."""
    return encode_text(read_file(path, MAX_TEXT_BYTES), path).decode(errors="surrogateescape")


def decode_log(log: bytes | bytearray) -> str:
    """Return the NUL-terminated text in a log buffer."""
    return log.partition(b"\0")[0].decode(errors="replace")
