"""Creates the exceptions for invalid launch arguments. Each names the kernel, the argument and a fix."""

from __future__ import annotations

from cupola.core._launch.arguments._type_codes import CODE_BY_KIND
from cupola.core.interop._cxx_type_names import CXX_TYPE_BY_DTYPE_NAME
from cupola.core.interop._dtypes import BFLOAT, BOOL, COMPLEX, FLOAT, SIGNED, UNSIGNED, format_dtype

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from cupola.core._launch._signature import DataType, Signature
    from cupola.core._launch.arguments._slots import Slot

_C_TYPE_BY_DTYPE_NAME = {
    **CXX_TYPE_BY_DTYPE_NAME,
    "complex64": "float2",
    "complex128": "double2",
}
_CONTIGUOUS_COPY_BY_LIBRARY = {"torch": "tensor.contiguous()", "cupy": "cupy.ascontiguousarray(array)"}
_UPLOAD_BY_LIBRARY = {"torch": "tensor.cuda()", "jax": "jax.device_put(array, gpu)"}
_AGGREGATE_HINT = "Pass a tuple, a dict, a NumPy record or a ctypes.Structure."
_HINT_BY_KIND = {
    "pointer": "Pass a device array, a Buffer, an address or None.",
    **dict.fromkeys(("struct", "union", "vector"), _AGGREGATE_HINT),
    **dict.fromkeys(("signed", "unsigned", "char", "byte", "integer"), "Pass an integer."),
    "array": "Pass a sequence or a NumPy array.",
    "bool": "Pass True or False.",
    "bytes": "Pass a NumPy or ctypes value of that size.",
}


def _format_subject(slot: Slot) -> str:
    member = f", member {slot.path}," if slot.path else ""
    return f"{slot.signature}: argument {slot.index + 1}{member}"


def _get_role(slot: Slot) -> str:
    return "the member" if slot.path else "the parameter"


def _format_mismatch(slot: Slot, description: str) -> str:
    return f"{_format_subject(slot)} is {description}, but {_get_role(slot)} is {slot.data_type.name}."


def create_count_error(signature: Signature, actual_count: int) -> Exception:
    count = len(signature.parameters)
    return TypeError(f"{signature} takes {count} argument{'s' * (count != 1)}, but got {actual_count}.")


def create_type_error(slot: Slot, value: Any) -> Exception:
    value_type, data_type = type(value), slot.data_type
    if value is None:
        description = "None"
    elif isinstance(value, (int, float, complex)):
        description = f"the {value_type.__name__} {value}"
    else:
        description = f"of type {value_type.__module__}.{value_type.__name__}".replace("builtins.", "")
    hint = _HINT_BY_KIND.get(data_type.kind, "Pass a number.")
    if data_type.kind == "struct" and data_type.members is None:
        hint = f"Its members are unknown, so pass a NumPy record or a ctypes.Structure of {slot.size} bytes."
    return TypeError(f"{_format_mismatch(slot, description)} {hint}")


def create_range_error(slot: Slot, value: Any, bit_size: int = 0) -> Exception:
    type_name = slot.data_type.name + (f" : {bit_size}" if bit_size else "")
    if isinstance(value, int) and abs(value) >> 256:
        value = f"an integer of {value.bit_length()} bits"
    return OverflowError(
        f"{_format_subject(slot)} is {value}, which does not fit {_get_role(slot)}, {type_name}."
    )


def create_size_error(slot: Slot, size: int) -> Exception:
    return TypeError(
        f"{_format_subject(slot)} has {size} bytes, but {_get_role(slot)}, {slot.data_type.name}, "
        f"has {slot.size}."
    )


def create_ambiguity_error(slot: Slot, value: Any) -> Exception:
    bit_count = 8 * slot.size
    return TypeError(
        f"{_format_subject(slot)} is the Python {type(value).__name__} {value}, but only the size of the "
        f"parameter is known, {slot.size} bytes. Pass a typed value, such as np.int{bit_count}(value) or "
        f"np.float{bit_count}(value)."
    )


def create_layout_error(slot: Slot, data_type: DataType, reason: object) -> Exception:
    if data_type.kind in ("struct", "union"):
        hint = f'Create it with the dtype kernels.get_dtype("{data_type.name}").'
    else:
        hint = "Use the element type of the declaration."
    return TypeError(f"{_format_subject(slot)} does not match {data_type.name}: {reason}. {hint}")


def create_member_count_error(slot: Slot, member_count: int, value_count: int) -> Exception:
    return TypeError(
        f"{_format_subject(slot)} has {value_count} values, but {slot.data_type.name} takes {member_count}."
    )


def create_member_name_error(slot: Slot, member_names: Sequence[str], keys: Sequence[object]) -> Exception:
    quantifier = "exactly one" if slot.data_type.kind == "union" else "each"
    return TypeError(
        f"{_format_subject(slot)} has the keys {list(keys)}, but {slot.data_type.name} needs {quantifier} "
        f"of {list(member_names)}."
    )


def create_dtype_error(slot: Slot, scalar_type: DataType | None, code: int, itemsize: int) -> Exception:
    """`scalar_type` is the element type of the pointee, or `None` if that is a struct."""
    pointee, dtype_name = slot.data_type.target, format_dtype(code, itemsize)
    assert pointee is not None
    if scalar_type is None:
        hint = f'Pass an array of the dtype kernels.get_dtype("{pointee.name}")'
    else:
        expected_code, expected_size = CODE_BY_KIND[scalar_type.kind], scalar_type.size
        if code == COMPLEX and expected_code == FLOAT and pointee.size % (2 * expected_size) == 0:
            expected_code, expected_size = COMPLEX, 2 * expected_size
        is_safe = _preserves_values(code, itemsize, expected_code, expected_size)
        action = "Convert the array to" if is_safe else "Pass an array of"
        hint = f"{action} {format_dtype(expected_code, expected_size)}"
    if dtype_name in _C_TYPE_BY_DTYPE_NAME:
        c_type = "const " * pointee.is_const + _C_TYPE_BY_DTYPE_NAME[dtype_name]
        hint += f", or declare {_get_role(slot)} {c_type}*"
    article = "an" if dtype_name[0] in "i8" else "a"
    return TypeError(f"{_format_mismatch(slot, f'{article} {dtype_name} array')} {hint}.")


def _preserves_values(code: int, size: int, new_code: int, new_size: int) -> bool:
    """Return whether a conversion is exact, or only rounds to single precision."""
    if code == BOOL or code == new_code == COMPLEX:
        return True
    if code in (SIGNED, UNSIGNED):
        wider_codes = (SIGNED, FLOAT) if code == SIGNED else (SIGNED, UNSIGNED, FLOAT)
        return new_code in wider_codes and new_size > size
    return code in (FLOAT, BFLOAT) and new_code in (FLOAT, COMPLEX) and new_size >= 4


def create_partial_struct_error(slot: Slot, subject: str, size: int, struct_size: int) -> Exception:
    return TypeError(
        f"{_format_mismatch(slot, f'an array with {size} bytes {subject}')} That is not a multiple of the "
        f"pointee's size, which is {struct_size} bytes including padding."
    )


def create_alignment_error(slot: Slot, address: int, alignment: int) -> Exception:
    return ValueError(
        f"{_format_subject(slot)} starts at {address:#x}, but {slot.data_type.name} requires a multiple of "
        f"{alignment}. Pass a copy, or a slice with an aligned start."
    )


def create_contiguity_error(slot: Slot, library: str) -> Exception:
    return ValueError(
        f"{_format_subject(slot)} is a transposed or strided view, but a kernel receives only an address. "
        f"Make it contiguous with {_CONTIGUOUS_COPY_BY_LIBRARY.get(library, 'a copy in C order')}, or pass a "
        "StridedMemoryView of it if the kernel handles the strides."
    )


def create_read_only_error(slot: Slot) -> Exception:
    reason = "The kernel writes to it." if slot.is_written else "If the kernel only reads it, add const."
    return TypeError(
        f"{_format_mismatch(slot, 'a read-only array')} {reason} For output, pass a cupola.Array."
    )


def create_pageable_memory_error(slot: Slot, library: str) -> Exception:
    return TypeError(
        f"{_format_subject(slot)} is in pageable host memory, which the device cannot access. "
        f"Upload it with {_UPLOAD_BY_LIBRARY.get(library, 'cupola.to_device(array)')}."
    )


def create_peer_access_error(slot: Slot, array_device: int, launch_device: int) -> Exception:
    return ValueError(
        f"{_format_subject(slot)} is on device {array_device}, which device {launch_device} cannot access. "
        f"Copy it to device {launch_device}, launch on a stream of device {array_device}, "
        "or enable peer access."
    )
