"""Queries PyTorch's thread-local state through its C++ functions, which are 10x faster than Python's."""

from __future__ import annotations

import cython

from cupola.core.submission._version_counter import find_torch_functions

if not cython.compiled:
    from typing import Any

    from cython.cimports.cupola.core.interop._torch_checks import FlagGetter
    from cython.cimports.cupola.operators._torch_state import KeyGetter, StateGetter

    from cupola.core.submission._version_counter import get_native_tensor

    _functions: Any = None
    _mode_keys: Any = None

_SYMBOLS = (
    "_ZN3c104impl28tls_is_dispatch_key_includedENS_11DispatchKeyE",
    "_ZN2at4impl27torch_function_mode_enabledEv",
    "_ZN3c108GradMode10is_enabledEv",
    "_ZNK3c1010TensorImpl13requires_gradEv",
)
_MODE_KEY_NAMES = ("Python", "PreDispatch", "FuncTorchDynamicLayerFrontMode", "Tracer")
_torch: Any = None
_forward_ad_state: dict[str, Any] = {}


def bind_torch_state(torch: Any, tensor: Any) -> None:
    """`tensor` is any plain tensor."""
    global _torch, _forward_ad_state
    _torch, _forward_ad_state = torch, vars(torch.autograd.forward_ad)
    for index, name in enumerate(_MODE_KEY_NAMES):
        _mode_keys[index] = int(torch._C._dispatch_key_parse(name))
    for index, address in enumerate(find_torch_functions(tensor, _SYMBOLS)):
        _functions[index] = address


def is_any_mode_active() -> bool:
    """Whether a mode, a transform, a tracer or forward-mode differentiation must see each operator."""
    if _forward_ad_state["_current_level"] != -1:
        return True
    if not _functions[0]:
        is_included = _torch._C._dispatch_tls_is_dispatch_key_included
        return any(map(is_included, _MODE_KEY_NAMES)) or bool(_torch._C._is_torch_function_mode_enabled())
    for index in range(4):
        if cython.cast(KeyGetter, _functions[0])(_mode_keys[index]):
            return True
    return cython.cast(StateGetter, _functions[1])()  # type: ignore[no-any-return]


def needs_gradient(tensor: Any) -> bool:
    """Whether autograd must record an operation on `tensor`."""
    if not _functions[0]:
        return bool(tensor.requires_grad and _torch.is_grad_enabled())
    implementation = cython.cast(cython.pp_void, get_native_tensor(tensor))[0]
    if not cython.cast(FlagGetter, _functions[3])(implementation):
        return False
    return cython.cast(StateGetter, _functions[2])()  # type: ignore[no-any-return]
