"""Maps the kinds of `DataType` to DLPack type codes, and states which scalar types are compatible."""

from __future__ import annotations

from cupola.core.interop._dtypes import BFLOAT, BOOL, CODE_BY_NAME, COMPLEX, FLOAT, SIGNED, UNSIGNED

CODE_BY_KIND = {
    **dict.fromkeys(("signed", "char"), SIGNED),
    **dict.fromkeys(("unsigned", "byte", "pointer"), UNSIGNED),
    "bool": BOOL,
    "float": FLOAT,
    "bfloat": BFLOAT,
    "complex": COMPLEX,
    "float8_e4m3": CODE_BY_NAME["float8_e4m3fn"],
    "float8_e5m2": CODE_BY_NAME["float8_e5m2"],
    "float8_e8m0": CODE_BY_NAME["float8_e8m0fnu"],
}


def is_scalar_compatible(expected_code: int, expected_size: int, code: int, size: int) -> bool:
    """Return whether a kernel that reads the expected type reads the actual type correctly."""
    if size != expected_size:
        return False
    if expected_code in (SIGNED, UNSIGNED):
        return code in (SIGNED, UNSIGNED)
    # NumPy has no bfloat16, so libraries store the bits of 16-bit floats as uint16.
    return code == expected_code or (code == UNSIGNED and size == 2)
