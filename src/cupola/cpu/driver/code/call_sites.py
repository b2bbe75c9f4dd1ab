"""The line of the user's Python code that launched a kernel, for fault reports."""

from __future__ import annotations

import itertools
import os
import sys
import threading

CallSite = tuple[str, int]

_LIBRARY_PATH_PREFIXES = (
    sys.modules["cupola"].__path__[0] + os.sep,
    os.path.join(os.path.dirname(os.__file__), "contextlib"),
)


class _ThreadState(threading.local):
    next_call_site_id = 0


_thread_state = _ThreadState()
_id_counter = itertools.count(1)
_ids: dict[CallSite | None, int] = {}
_call_sites: dict[int, CallSite | None] = {}


def _find_call_site() -> CallSite | None:
    """Return the file name and line number of the innermost Python frame outside this library."""
    frame = sys._getframe(0)
    while frame.f_code.co_filename.startswith(_LIBRARY_PATH_PREFIXES):
        if frame.f_back is None:
            return None
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


def capture_call_site() -> int:
    """Return a nonzero ID for the current call site, whose launch reaches the driver later."""
    call_site = _find_call_site()
    if call_site not in _ids:
        call_site_id = next(_id_counter)
        _call_sites[call_site_id], _ids[call_site] = call_site, call_site_id
    return _ids[call_site]


def set_next_call_site(call_site_id: int) -> None:
    """Attribute the calling thread's next launch or kernel node to a captured call site."""
    _thread_state.next_call_site_id = call_site_id


def pop_call_site() -> CallSite | None:
    """Return the call site of the launch that the calling thread is submitting."""
    call_site_id, _thread_state.next_call_site_id = _thread_state.next_call_site_id, 0
    return _call_sites[call_site_id] if call_site_id else _find_call_site()
