"""Converts between NumPy dtypes and pairs of a DLPack type code and a size in bytes."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import numpy as np

SIGNED, UNSIGNED, FLOAT, RECORD, BFLOAT, COMPLEX, BOOL = range(7)
OTHER = 255
"""The code of elements that match no C++ type, such as dates and big-endian numbers."""

_CODE_BY_NUMPY_KIND = {
    "i": SIGNED,
    "u": UNSIGNED,
    "f": FLOAT,
    "c": COMPLEX,
    "b": BOOL,
    "V": RECORD,
    "S": RECORD,
}
_PREFIX_BY_CODE = {SIGNED: "int", UNSIGNED: "uint", FLOAT: "float", COMPLEX: "complex"}
# NumPy supports these types only through ml_dtypes.
_NAME_BY_CODE = {
    BFLOAT: "bfloat16",
    7: "float8_e3m4",
    8: "float8_e4m3",
    9: "float8_e4m3b11fnuz",
    10: "float8_e4m3fn",
    11: "float8_e4m3fnuz",
    12: "float8_e5m2",
    13: "float8_e5m2fnuz",
    14: "float8_e8m0fnu",
}
CODE_BY_NAME = {name: code for code, name in _NAME_BY_CODE.items()}


def encode_dtype(dtype: Any) -> tuple[int, int]:
    """Return the type code and the size of a NumPy dtype or a type string."""
    import numpy as np

    dtype = np.dtype(dtype)
    if not dtype.isnative or dtype.hasobject:
        return OTHER, dtype.itemsize
    return CODE_BY_NAME.get(dtype.type.__name__) or _CODE_BY_NUMPY_KIND.get(dtype.kind, OTHER), dtype.itemsize


def format_dtype(code: int, itemsize: int) -> str:
    """Return NumPy's name for the type, or a description if there is none."""
    if code in _PREFIX_BY_CODE:
        return f"{_PREFIX_BY_CODE[code]}{8 * itemsize}"
    if code == BOOL:
        return "bool"
    return _NAME_BY_CODE.get(code) or f"{itemsize}-byte {'record' if code == RECORD else 'non-native'}"


def decode_dtype(code: int, itemsize: int) -> np.dtype[Any]:
    """Return the NumPy dtype for a type code and a size."""
    import numpy as np

    if code in _NAME_BY_CODE:
        try:
            import ml_dtypes
        except ImportError:
            raise NotImplementedError(
                f"The dtype {_NAME_BY_CODE[code]} requires the ml_dtypes package. Install it."
            ) from None
        scalar_type: type[np.generic] = getattr(ml_dtypes, _NAME_BY_CODE[code])
        return np.dtype(scalar_type)
    return np.dtype(
        format_dtype(code, itemsize) if code in _PREFIX_BY_CODE or code == BOOL else f"V{itemsize}"
    )


def parse_dtype(dtype: Any) -> np.dtype[Any]:
    """Return the NumPy dtype for whatever NumPy accepts, a PyTorch dtype, or a name such as "bfloat16"."""
    import numpy as np

    try:
        return np.dtype(dtype)  # type: ignore[no-any-return]
    except TypeError:
        if isinstance(dtype, getattr(sys.modules.get("torch"), "dtype", ())):
            return parse_dtype(str(dtype).removeprefix("torch."))
        if isinstance(dtype, str) and dtype in CODE_BY_NAME:
            return decode_dtype(CODE_BY_NAME[dtype], 0)
        raise


def convert_element(value: Any, dtype: np.dtype[Any]) -> np.ndarray[Any, Any]:
    """Return `value` as a 0-dimensional array of `dtype`. Floats are rounded; any other loss raises."""
    import numpy as np

    if value is None or np.ma.is_masked(value) or (isinstance(value, str) and dtype.kind not in "SUM"):
        raise TypeError(f"The value of a {dtype} element must be a number, not {value!r}.")
    element = np.zeros((), dtype)
    if dtype.kind != "c" and dtype.names is None and np.iscomplexobj(value):
        raise TypeError(f"An array of {dtype} cannot hold the complex number {value!r}.")
    with np.errstate(all="ignore"):
        element[()] = value
    is_float = dtype.kind in "fc" or dtype.type.__name__ in CODE_BY_NAME
    if (dtype.kind in "iub" and element != value) or (
        is_float and not np.isfinite(element) and np.isfinite(complex(value))
    ):
        raise ValueError(f"An array of {dtype} cannot hold {value!r}.")
    return element


def check_copy_dtypes(array: object, other_array: object) -> None:
    """Compare what type codes omit: record fields, time units and one-byte types. Untyped memory passes."""
    dtype, other_dtype = getattr(array, "dtype", None), getattr(other_array, "dtype", None)
    if dtype is other_dtype or dtype is None or other_dtype is None:
        return
    if not hasattr(other_dtype, "newbyteorder"):
        if dtype.itemsize != 1 or getattr(other_dtype, "itemsize", 0) != 1:
            return
        other_dtype = parse_dtype(other_dtype)
    if dtype == other_dtype.newbyteorder("="):
        return
    # One-byte integers represent the raw bytes of a wider type.
    raw_count = sum(operand.itemsize == 1 and operand.kind in "iu" for operand in (dtype, other_dtype))
    if raw_count < (2 if dtype.itemsize == other_dtype.itemsize else 1):
        raise TypeError(f"A copy does not convert: this array is {dtype}, and the other is {other_dtype}.")
