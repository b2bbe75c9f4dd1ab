"""The decorator form of a block. It is not compiled, so that its wrappers are ordinary Python functions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cupola.core.submission._scope import Scope


def wrap_in_scope(function: Callable[..., Any], create_scope: Callable[[], Scope]) -> Callable[..., Any]:
    """Return a wrapper that runs each call of a function or a coroutine function in a new scope."""
    import functools
    import inspect

    if not callable(function):
        raise TypeError(f"batch() takes no argument or a function, not {type(function).__name__}.")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(
            "batch() cannot decorate a generator function, whose body runs after the call has returned. "
            "Use `with cupola.batch():` inside it, or around the loop that consumes it."
        )

    def call_in_scope(*args: object, **kwargs: object) -> object:
        with create_scope():
            return function(*args, **kwargs)

    async def await_in_scope(*args: object, **kwargs: object) -> object:
        with create_scope():
            return await function(*args, **kwargs)

    return functools.wraps(function)(
        await_in_scope if inspect.iscoroutinefunction(function) else call_in_scope
    )
