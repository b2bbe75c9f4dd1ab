"""`Dispatcher`: selects one of several kernels by the dtypes of a launch's arguments."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from cupola.core._launch._launchable import Launchable
    from cupola.core._launch._signature import Signature
    from cupola.core.device._stream import Stream


class Dispatcher(Launchable):
    """Launches the kernel that `_select_kernel` returns for the arguments at `argument_indices`.

    The selection is cached by the class and the dtype of those arguments. A cache entry is the kernel,
    followed by that key.
    """

    _argument_indices: tuple[int, ...]
    _last_entry: tuple[Any, ...] | None
    _entries: dict[tuple[object, ...], tuple[Any, ...]]

    def __init__(self, signature: Signature, argument_indices: tuple[int, ...]) -> None:
        super().__init__(0, signature)
        self._argument_indices, self._last_entry, self._entries = argument_indices, None, {}

    def _select_kernel(self, values: tuple[Any, ...]) -> Launchable:
        raise NotImplementedError

    def _launch_with_values(
        self, config: Any, stream: Stream | None, values: Any, count: int, is_strict: bool = False
    ) -> int:
        entry = self._last_entry
        if entry is None or not self._matches_entry(entry, values, count):
            entry = self._last_entry = self._find_entry(values, count)
        result: int = cython.cast(Launchable, entry[0])._launch_with_values(
            config, stream, values, count, is_strict
        )
        return result

    def _matches_entry(self, entry: tuple[Any, ...], values: Any, count: int) -> bool:
        position = cython.declare(cython.Py_ssize_t, 1)
        index = cython.declare(cython.Py_ssize_t)
        for index in self._argument_indices:
            if index >= count:
                return False
            value = cython.cast(object, values[index])
            if type(value) is not entry[position] or get_dtype(value) is not entry[position + 1]:
                return False
            position += 2
        return True

    def _find_entry(self, values: Any, count: int) -> tuple[Any, ...]:
        arguments = tuple([cython.cast(object, values[index]) for index in range(count)])
        key_items: list[object] = []
        for argument_index in self._argument_indices:
            if argument_index < count:
                key_items += type(arguments[argument_index]), get_dtype(arguments[argument_index])
        key = tuple(key_items)
        entry = self._entries.get(key)
        if entry is None:
            kernel = cython.cast(Launchable, self._select_kernel(arguments), typecheck=True)
            entry = self._entries[key] = (kernel, *key)
        return entry


def get_dtype(value: Any) -> object:
    """Return the dtype of an array or a NumPy scalar, in its own library's form, or else `None`."""
    dtype = getattr(value, "dtype", None)
    if dtype is None and (hasattr(value, "__dlpack__") or hasattr(value, "__cuda_array_interface__")):
        from cupola.core.interop._strided_view import StridedMemoryView

        return StridedMemoryView.from_any_interface(value, -1).dtype
    return dtype
