"""Reuses the parsed headers of CUB, Thrust and libcu++ between compiles of one process.

NVRTC saves its state after the prefix of a source, which is its leading preprocessor directives. It checks
only the flags when it loads that state, so the key here also covers the prefix and the content of the
headers. A precompiled header is tied to the address of NVRTC's heap, so other processes cannot use it.
"""

from __future__ import annotations

import os
import re
import tempfile
import threading
from collections.abc import Callable, Iterable
from typing import BinaryIO

from cupola._support.disk_cache import compute_digest
from cupola.bindings.checked import nvrtc
from cupola.core.compiler._source import MAX_TEXT_BYTES, read_file
from cupola.core.compiler.backends._nvrtc import NvrtcProgram, get_descriptor_path
from cupola.core.compiler.headers._include_scan import IncludeScan
from cupola.core.typing import PCHStatusType

RunCompiler = Callable[[bytes, list[bytes]], NvrtcProgram]

_MINIMUM_NVRTC_VERSION = (12, 8)
_MAX_ENTRIES = 4  # The file for <cub/cub.cuh> has 180 MB.
_COMMENT = rb"//(?:[^\\\n]|\\.)*+|/\*.*?\*/"
_PREFIX_ITEM = re.compile(
    rb'\s++|%s|#[ \t]*+([a-z]+)(?:"[^"\n]*"|%s|[^\\\n]|\\.)*+\n' % (_COMMENT, _COMMENT), re.DOTALL
)
_COMMENT_OR_STRING = re.compile(rb'("(?:[^"\\\n]|\\.)*")|' + _COMMENT, re.DOTALL)
_IDENTIFIER = re.compile(rb"\w+")
# The excluded prefixes are those of names that the libraries and NVRTC's built-in header test or paste.
_DEFERRABLE_MACRO = re.compile(
    rb"--define-macro=(?!CU|NV|CCCL|THRUST|LIBCU|NDEBUG)([A-Z][A-Z0-9_]*)(?:=([\w.+\-*():<> ]*))?"
)
_PCH_DIAGNOSTIC = re.compile(r"precompiled header|PCH|\.pch|20283")
# Warning 20283 is issued for any #line directive, even one that follows the completed header.
_QUIET_FLAGS = (b"--pch-messages=false", b"--diag-suppress=20283")


class _Entry:
    """The precompiled header of one prefix. `file` is `None` until it has been created."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.request_count = 0
        self.has_failed = False
        self.file: BinaryIO | None = None
        self.opened_paths: list[str] = []
        self.unused_identifiers: set[bytes] = set()

    def __del__(self) -> None:
        if self.file is not None:
            self.file.close()


_entries: dict[bytes, _Entry] = {}  # from the least recently used to the most
_entries_lock = threading.Lock()
_library_identifiers: set[bytes] = set()


def _reset_after_fork() -> None:
    global _entries, _entries_lock
    _entries, _entries_lock = {}, threading.Lock()


os.register_at_fork(after_in_child=_reset_after_fork)


def compile_with_precompiled_header(
    code: bytes, name: str, flags: list[bytes], scan: IncludeScan, expects_variants: bool, run: RunCompiler
) -> NvrtcProgram:
    """Return `run(code, flags)`, or an equivalent compile that creates or uses a precompiled header.

    One is created the second time that a prefix occurs, or the first time if `expects_variants`.
    """
    prefix = code[: find_prefix_length(code)]
    if not prefix or nvrtc.nvrtcVersion() < _MINIMUM_NVRTC_VERSION:
        return run(code, flags)
    # NVRTC requires equal flags, so macros that the prefix does not use are defined after it instead.
    macros = _select_deferred_macros(flags, prefix + scan.user_header_text)
    shared_flags = [*(flag for flag in flags if flag not in macros), *_QUIET_FLAGS]
    definitions = b"".join(b"#define %s %s\n" % macro for macro in macros.values())
    line_directive = b"#line %d\n" % (prefix.count(b"\n") + 1)
    split_code = b"".join((prefix, b"#pragma nv_hdrstop\n", definitions, line_directive, code[len(prefix) :]))
    header_state = sorted(scan.recorder.get_user_headers().items()), scan.recorder.library_directories
    entry = _get_entry(compute_digest(repr((prefix, name, os.getcwd(), shared_flags, header_state)).encode()))

    program = None
    with entry.lock:
        entry.request_count += 1
        if (
            entry.file is None
            and not entry.has_failed
            and (expects_variants or macros or entry.request_count > 1)
        ):
            program = _create_header(entry, split_code, shared_flags, run)
            entry.has_failed = program is None
    if program is None:
        if entry.file is None or entry.has_failed:
            return run(code, flags)
        program = run(split_code, [*shared_flags, b"--use-pch=" + get_descriptor_path(entry.file.fileno())])
        if _PCH_DIAGNOSTIC.search(program.get_log()):  # The heap has been resized since.
            with _entries_lock:
                _entries.clear()
            return run(code, flags)
        if program.opened_paths is not None:
            program.opened_paths += entry.opened_paths
    if names := {name for name, _ in macros.values()} - entry.unused_identifiers:
        if conflicts := _find_identifiers(names, program.opened_paths or ()):
            _library_identifiers.update(conflicts)
            return run(code, flags)
        if program.error is None:  # Otherwise the compiler may have stopped before it read every header.
            entry.unused_identifiers |= names
    return program


def find_prefix_length(code: bytes) -> int:
    """Return the length of the leading directives of `code`, up to its last `#include` outside any `#if`."""
    length = position = depth = 0
    has_new_include = False
    while (item := _PREFIX_ITEM.match(code, position)) and item[1] != b"line":
        position, directive = item.end(), item[1] or b""
        depth += directive.startswith(b"if") - (directive == b"endif")
        has_new_include |= directive == b"include"
        if has_new_include and depth == 0:
            length, has_new_include = position, False
    return length


def _select_deferred_macros(flags: list[bytes], user_text: bytes) -> dict[bytes, tuple[bytes, bytes]]:
    """Return, by flag, the name and value of each macro that neither `user_text` nor another flag uses."""
    matches = [match for flag in flags if (match := _DEFERRABLE_MACRO.fullmatch(flag))]
    flag_text = b" ".join(flags)
    if not matches or b"##" in user_text + flag_text:  # Token pasting can form any name.
        return {}
    used_identifiers = {*_IDENTIFIER.findall(user_text.replace(b"\\\n", b"")), *_library_identifiers}
    flag_identifiers = _IDENTIFIER.findall(flag_text)
    return {
        match[0]: (match[1], b"1" if match[2] is None else match[2])
        for match in matches
        if match[1] not in used_identifiers and flag_identifiers.count(match[1]) == 1
    }


def _find_identifiers(names: set[bytes], paths: Iterable[str]) -> set[bytes]:
    """Return those of `names` that occur outside comments in the files at `paths`."""
    occurring: set[bytes] = set()
    for path in paths:
        text = read_file(path, MAX_TEXT_BYTES)
        if any(name in text for name in names):
            occurring |= names.intersection(_IDENTIFIER.findall(_COMMENT_OR_STRING.sub(rb" \1", text)))
    return occurring


def _get_entry(key: bytes) -> _Entry:
    with _entries_lock:
        entry = _entries[key] = _entries.pop(key) if key in _entries else _Entry()
        if len(_entries) > _MAX_ENTRIES:
            del _entries[next(iter(_entries))]
    return entry


def _create_header(entry: _Entry, code: bytes, flags: list[bytes], run: RunCompiler) -> NvrtcProgram | None:
    """Compile `code`, and store its precompiled header in `entry`. Return `None` if it cannot be written."""
    try:
        with tempfile.TemporaryDirectory(prefix="cupola-") as directory:
            path = os.path.join(directory, "prefix.pch")
            program = run(code, [*flags, b"--create-pch=" + os.fsencode(path)])
            if program.opened_paths is None or _PCH_DIAGNOSTIC.search(program.get_log()):
                return None
            if program.check_pch_creation() is PCHStatusType.CREATED and program.error is None:
                entry.file, entry.opened_paths = open(path, "rb"), program.opened_paths  # noqa: SIM115
            return program
    except OSError:
        return None
