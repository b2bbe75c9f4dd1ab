"""Compares a candidate's outputs with those of the first candidate."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

Outputs = Mapping[str, np.ndarray[Any, Any]]

# The default rtol and atol of torch.testing.assert_close. Other dtypes must be equal.
_TOLERANCES = {
    "float16": (1e-3, 1e-5),
    "bfloat16": (1.6e-2, 1e-5),
    "float32": (1.3e-6, 1e-5),
    "float64": (1e-7, 1e-7),
    "complex64": (1.3e-6, 1e-5),
    "complex128": (1e-7, 1e-7),
}


def describe_mismatch(
    actual: Outputs, expected: Outputs, rtol: float | None, atol: float | None
) -> str | None:
    """Return the first difference beyond the tolerances, or `None`. NaN equals NaN."""
    for name, expected_array in expected.items():
        array = actual.get(name)
        if array is None or (array.shape, array.dtype) != (expected_array.shape, expected_array.dtype):
            return f"{name} differs in its shape or dtype"
        if array.tobytes() != expected_array.tobytes():
            is_close = _compare_elements(array, expected_array, rtol, atol)
            if not is_close.all():
                index = tuple(map(int, np.unravel_index(np.argmin(is_close), is_close.shape)))
                return (
                    f"{name} differs in {np.count_nonzero(~is_close)} of {array.size} elements, first at "
                    f"{list(index)} ({array[index]} instead of {expected_array[index]})"
                )
    return None


def _compare_elements(actual: Any, expected: Any, rtol: float | None, atol: float | None) -> Any:
    dtype = actual.dtype
    if dtype.names is not None:
        fields = [_compare_elements(actual[name], expected[name], rtol, atol) for name in dtype.names]
        return np.all([field.reshape(*actual.shape, -1).all(-1) for field in fields], axis=0)
    if dtype.kind not in "fc" and "float" not in dtype.name:
        return np.asarray(actual == expected)
    default_rtol, default_atol = _TOLERANCES.get(dtype.name, (0, 0))
    if dtype.itemsize < 4:
        actual, expected = actual.astype(np.float32), expected.astype(np.float32)
    rtol, atol = default_rtol if rtol is None else rtol, default_atol if atol is None else atol
    return np.asarray(np.isclose(actual, expected, rtol, atol, equal_nan=True))
