"""Formats the `printf` calls of kernels."""

import ctypes
import re
import struct

from cupola.cpu.codegen.layout import align_up
from cupola.cpu.execution.access_validation import MAX_STRING_BYTES, AccessValidator

MAX_FIELD_WIDTH = 1 << 16
_CONVERSION = re.compile(
    rb"%([-+ #0]*)(\d{1,9}|\*)?(?:\.(\d{0,9}|\*))?(hh|h|ll|l|z|j|t)?([diouxXcspfFeEgGaA%])"
)
_snprintf = ctypes.CDLL(None).snprintf


def format_printf_call(validator: AccessValidator, format_address: int, arguments: int) -> tuple[bytes, int]:
    """Return the text of one call and its argument count. Arguments are naturally aligned."""
    offset = count = 0

    def read_argument(struct_format: str) -> int | float:
        nonlocal offset, count
        size = struct.calcsize(struct_format)
        offset, count = align_up(offset, size) + size, count + 1
        value: int | float = struct.unpack(
            struct_format, validator.read_bytes(arguments + offset - size, size)
        )[0]
        return value

    def parse_field(text: bytes | None, default: int) -> int:
        value = default if text is None else int(read_argument("i") if text == b"*" else text or 0)
        return max(-MAX_FIELD_WIDTH, min(value, MAX_FIELD_WIDTH))

    def format_conversion(match: re.Match[bytes]) -> bytes:
        flags, length, specifier = match[1], match[4] or b"", match[5]
        if specifier == b"%":
            return specifier
        width, precision = parse_field(match[2], 0), parse_field(match[3], -1)
        value: object
        if specifier == b"s":
            address, length = int(read_argument("Q")), b""
            limit = precision if precision >= 0 else MAX_STRING_BYTES
            value = validator.read_string(address, limit) if address else b"(null)"
        elif specifier in b"fFeEgGaA":
            value, length = ctypes.c_double(read_argument("d")), b""
        elif specifier == b"p" or (specifier != b"c" and length not in (b"", b"h", b"hh")):
            value = ctypes.c_int64(int(read_argument("q")))
        else:
            value, length = ctypes.c_int(int(read_argument("i"))), b"" if specifier == b"c" else length
        # The C library formats the value, as it does for a GPU.
        call = b"%" + flags + b"*.*" + length + specifier, width, precision, value
        text = ctypes.create_string_buffer(_snprintf(None, ctypes.c_size_t(0), *call) + 1)
        _snprintf(text, ctypes.c_size_t(len(text)), *call)
        return text.raw[:-1]

    return _CONVERSION.sub(format_conversion, validator.read_string(format_address)), count
