"""Detects PyTorch and CuPy operations inside `record()`, which would be missing from every replay."""

from __future__ import annotations

import contextlib
import functools
import sys

from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core.submission._access_set import AccessSet
from cupola.core.submission._captures import Capture
from cupola.core.submission._driver import shares_host_memory
from cupola.core.submission._scope import get_current_scope
from cupola.core.submission._stream_state import create_stream, get_stream_on_device, set_stream_substitute

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from cupola.core.submission._context_state import ContextState
    from cupola.core.submission._stream_state import StreamState

_RELAXED = 2
_LEGACY_STREAM = 1
_ALLOCATING_OPERATORS = {"empty", "empty_like", "empty_strided", "new_empty", "new_empty_strided"}
_ERROR_HINT = (
    "cupola.record() captures only cupola's work, so replays would omit it. Move it out of the block, or "
    "capture with that library (torch.cuda.graph, cupy.cuda.Stream.begin_capture), which also captures "
    "launches."
)

# Frameworks cache memory by stream, so these streams are reused and never destroyed.
_unused_sentinel_streams: dict[ContextState, list[StreamState]] = {}


class _SentinelStream:
    """Replaces a framework's current stream by one that captures, and so reveals any work submitted to it."""

    def __init__(self, framework_name: str, context: ContextState) -> None:
        self.framework_name, self._unused_streams = (
            framework_name,
            _unused_sentinel_streams.setdefault(context, []),
        )
        try:
            stream = self._unused_streams.pop()
        except IndexError:
            stream = create_stream(context)
        self.capture = Capture(stream)
        self.capture.access_set = AccessSet()
        self._restore_stream: Callable[[], object] | None = None
        self.has_captured_work = False

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.capture.stream.handle

    def install(self, current_handle: int, restore_stream: Callable[[], object]) -> None:
        self._restore_stream = restore_stream
        set_stream_substitute(self.capture.stream.handle, current_handle or _LEGACY_STREAM)
        self.capture.begin(_RELAXED)

    def remove(self) -> None:
        if self._restore_stream is not None:
            self._restore_stream()
        set_stream_substitute(self.capture.stream.handle, 0)
        if self.capture.is_active:
            try:
                self.capture.end()
            except CUDAError:
                self.has_captured_work = True  # The framework synchronized the stream.
            else:
                self.has_captured_work = bool(driver.cuGraphGetNodes(self.capture.graph_handle)[1])
                driver.cuGraphDestroy(self.capture.graph_handle)
            self._unused_streams.append(self.capture.stream)


class FrameworkGuard:
    """Guards one `record()` block. `remove` may be called again after an interruption."""

    def __init__(self) -> None:
        self._sentinels: list[_SentinelStream] = []
        self._torch_mode: Any = None

    def install(self, context: ContextState) -> None:
        torch, cupy, device = sys.modules.get("torch"), sys.modules.get("cupy"), context.device
        if torch is not None and torch.cuda.is_initialized():
            previous_stream = torch.cuda.current_stream(device)
            if sentinel := self._add_sentinel("PyTorch", context, previous_stream.cuda_stream):
                sentinel.install(
                    previous_stream.cuda_stream, functools.partial(_set_torch_stream, previous_stream)
                )
                _set_torch_stream(torch.cuda.ExternalStream(sentinel.capture.stream.handle, device))
        if cupy is not None:
            previous_stream = cupy.cuda.get_current_stream(device)
            if sentinel := self._add_sentinel("CuPy", context, previous_stream.ptr):
                sentinel.install(
                    previous_stream.ptr, functools.partial(_set_cupy_stream, previous_stream, device)
                )
                from_external = getattr(
                    cupy.cuda.Stream, "from_external", None
                )  # CuPy 14 deprecates ExternalStream.
                _set_cupy_stream(
                    from_external(sentinel)
                    if from_external
                    else cupy.cuda.ExternalStream(sentinel.capture.stream.handle),
                    device,
                )
        if torch is not None:
            self._torch_mode = _create_torch_mode_type()()
            self._torch_mode.__enter__()

    def _add_sentinel(
        self, framework_name: str, context: ContextState, current_handle: int
    ) -> _SentinelStream | None:
        """A framework whose stream is already capturing, or is an enclosing block's sentinel, needs none."""
        stream = get_stream_on_device(context.device, current_handle)
        if stream.is_capturing() or stream.handle != (current_handle or _LEGACY_STREAM):
            return None
        self._sentinels.append(_SentinelStream(framework_name, context))
        return self._sentinels[-1]

    def remove(self) -> None:
        if self._torch_mode is not None:
            dispatch = sys.modules["torch.utils._python_dispatch"]
            # The modes of interleaved asyncio tasks are interchangeable, since they have no state.
            if type(self._torch_mode) in map(type, dispatch._get_current_dispatch_mode_stack()):
                with contextlib.suppress(IndexError):
                    self._torch_mode.__exit__(None, None, None)
            self._torch_mode = None
        for sentinel in self._sentinels:
            sentinel.remove()

    def raise_if_triggered(self) -> None:
        for sentinel in self._sentinels:
            if sentinel.has_captured_work:
                raise RuntimeError(
                    f"A {sentinel.framework_name} operation was issued inside record(), and has not run. "
                    + _ERROR_HINT
                )


def _set_torch_stream(stream: Any) -> None:
    torch = sys.modules["torch"]
    with torch.cuda.device(stream.device):  # set_stream would also change the current device.
        torch.cuda.set_stream(stream)


def _set_cupy_stream(stream: Any, device: int) -> None:
    with sys.modules["cupy"].cuda.Device(device):
        stream.use()


@functools.cache
def _create_torch_mode_type() -> Any:
    """Return a dispatch mode that raises at the offending operation, also for the CPU device's tensors."""
    torch = sys.modules["torch"]
    tree_leaves = torch.utils._pytree.tree_leaves

    def is_on_device(value: object) -> bool:
        device = value.device if isinstance(value, torch.Tensor) else value
        return isinstance(device, torch.device) and device.type == ("cpu" if shares_host_memory() else "cuda")

    def is_omitted_from_recording() -> bool:
        scope = get_current_scope()
        if scope is None or scope._default_stream is None:
            return False
        # The program may have made the recording's stream PyTorch's current one.
        return (
            shares_host_memory() or torch.cuda.current_stream().cuda_stream != scope._default_stream._handle
        )

    def dispatch(self: object, operator: Any, types: object, args: Any = (), kwargs: Any = None) -> object:
        kwargs = kwargs or {}
        # A custom operator may consist of launches, and the sentinel stream reveals its other work.
        submits_work = operator.namespace == "aten" and not (
            operator.is_view
            or torch.Tag.inplace_view in operator.tags
            or operator.overloadpacket.__name__ in _ALLOCATING_OPERATORS
        )
        if (
            submits_work
            and any(map(is_on_device, tree_leaves((args, kwargs))))
            and is_omitted_from_recording()
        ):
            raise RuntimeError(f"The PyTorch operation {operator} was called inside record(). {_ERROR_HINT}")
        return operator(*args, **kwargs)

    namespace = {
        "__torch_dispatch__": dispatch,
        "_should_skip_dynamo": classmethod(
            lambda cls: False
        ),  # The default imports torch._dynamo, for seconds.
    }
    return type("RecordingGuardMode", (torch.utils._python_dispatch.TorchDispatchMode,), namespace)
