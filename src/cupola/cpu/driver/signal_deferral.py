"""Defers Python's signal handlers during a driver call, so that the call is atomic, as it is on a GPU.

Python runs handlers between any two bytecodes of the main thread, and the driver is Python code. Blocking
signals would not help, because the kernel would deliver them to another thread. The C-level handlers are
therefore replaced for the duration of the call. This module is compiled, so it cannot be interrupted itself.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import os
import threading
from collections.abc import Callable
from typing import Any

import cython

if not cython.compiled:
    from cython.cimports.cpython.exc import PyErr_CheckSignals, PyErr_SetInterruptEx
    from cython.cimports.cpython.pythread import PyThread_get_thread_ident
    from cython.cimports.cupola.cpu.driver.signal_deferral import (
        SIGNAL_LIMIT,
        _is_intercepted,
        _is_pending,
        _saved_actions,
        raise_signal,
    )
    from cython.cimports.libc.string import memset
    from cython.cimports.posix.signal import sigaction, sigaction_t

# The asynchronous signals whose handlers programs use to raise exceptions.
_DEFERRED_SIGNALS = tuple(
    getattr(_signal, f"SIG{name}")
    for name in ("HUP", "INT", "QUIT", "USR1", "USR2", "ALRM", "TERM", "VTALRM", "PROF")
)
# Its Python handler raises the deferred exceptions. Unlike a pending call, PyErr_CheckSignals runs it.
_EXCEPTION_SIGNAL = _signal.SIGRTMAX - 1

_getsignal = _signal.getsignal
_main_thread_id = threading.main_thread().ident
_depth = 0
_is_deferring = 0
_exceptions: list[BaseException] = []


def _record_signal(signal_number: int) -> None:
    _is_pending[signal_number] = 1
    if not _is_deferring:  # This handler runs on another thread, and the call has just returned.
        _is_pending[signal_number] = 0
        raise_signal(signal_number)


def _raise_deferred_exception(*_: object) -> None:
    if _exceptions:
        if len(_exceptions) > 1 and not _depth:
            PyErr_SetInterruptEx(_EXCEPTION_SIGNAL)
        raise _exceptions.pop(0)


def _run_handlers() -> int:
    try:
        PyErr_CheckSignals()
    except BaseException as exception:
        _exceptions.append(exception)
    return 0


@cython.locals(signal_number=cython.int)  # type: ignore[untyped-decorator]
def _intercept_signals() -> int:
    global _is_deferring
    action = cython.declare(sigaction_t)
    memset(cython.address(action), 0, cython.sizeof(action))
    action.sa_handler = _record_signal
    _run_handlers()  # A handler may call signal.signal, which must precede the interception.
    _is_deferring = 1
    for deferred_signal in _DEFERRED_SIGNALS:
        if callable(_getsignal(deferred_signal)):
            signal_number = deferred_signal
            sigaction(signal_number, cython.address(action), cython.address(_saved_actions[signal_number]))
            _is_intercepted[signal_number] = True
    return _run_handlers()  # A signal may have arrived just before its interception.


@cython.locals(signal_number=cython.int)  # type: ignore[untyped-decorator]
def _restore_signals() -> int:
    global _is_deferring
    if _exceptions:
        if _getsignal(_EXCEPTION_SIGNAL) is not _raise_deferred_exception:
            _signal.signal(_EXCEPTION_SIGNAL, _raise_deferred_exception)
        PyErr_SetInterruptEx(_EXCEPTION_SIGNAL)
    for signal_number in range(SIGNAL_LIMIT):
        if _is_intercepted[signal_number]:
            _is_intercepted[signal_number] = False
            sigaction(signal_number, cython.address(_saved_actions[signal_number]), cython.NULL)
    _is_deferring = 0
    for signal_number in range(SIGNAL_LIMIT):
        if _is_pending[signal_number]:
            _is_pending[signal_number] = 0
            raise_signal(signal_number)
    return 0


def is_main_thread() -> bool:
    """Return whether Python runs signal handlers on this thread."""
    return bool(PyThread_get_thread_ident() == _main_thread_id)


def begin_deferral() -> int:
    """Defer signal handlers until the matching `end_deferral`. Only the main thread may call this."""
    global _depth
    _depth += 1
    return _intercept_signals() if _depth == 1 else 0


def end_deferral() -> int:
    """Make the deferred signals and exceptions pending, so that the caller's next check handles them."""
    global _depth
    _depth -= 1
    return 0 if _depth else _restore_signals()


def defer_exception(exception: BaseException) -> int:
    """Raise `exception` in the main thread after the deferral ends."""
    _exceptions.append(exception)
    return 0


def check_signals() -> None:
    """Run the deferred signal handlers now. Blocking waits call this where an exception is safe."""
    global _depth
    if _depth and is_main_thread():
        depth, _depth = _depth, 0
        try:
            _restore_signals()
            PyErr_CheckSignals()
        finally:
            _depth = depth
            _intercept_signals()


def call_atomically(function: Callable[..., Any], *arguments: object) -> Any:
    """Call `function` with signal handlers deferred."""
    if not is_main_thread():
        return function(*arguments)
    try:
        begin_deferral()
        return function(*arguments)
    finally:
        end_deferral()


def _reset_after_fork() -> None:
    global _depth, _main_thread_id
    if not is_main_thread():
        _depth, _main_thread_id = 0, PyThread_get_thread_ident()
        _exceptions.clear()
        _restore_signals()


os.register_at_fork(after_in_child=_reset_after_fork)
