"""A decorator that wraps array arguments in objects that create a `StridedMemoryView` on demand."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from cupola.core.interop._strided_view import StridedMemoryView, require_producer


class _ViewProxy:
    def __init__(self, obj: object) -> None:
        require_producer(obj)
        self.obj = obj
        self.has_dlpack = hasattr(obj, "__dlpack__")

    def view(self, stream_ptr: int | None = None) -> StridedMemoryView:
        return StridedMemoryView.from_any_interface(self.obj, stream_ptr)


def args_viewable_as_strided_memory(
    arg_indices: tuple[int, ...],
) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Decorate a function so that its positional arguments at `arg_indices` have `.view(stream_ptr)`."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def call_with_proxies(*args: Any, **kwargs: Any) -> Any:
            arguments = list(args)
            for index in arg_indices:
                arguments[index] = _ViewProxy(args[index])
            return function(*arguments, **kwargs)

        return call_with_proxies

    return decorate
