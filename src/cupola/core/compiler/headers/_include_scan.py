"""Finds the headers that a compile can read, by following `#include` directives in NVRTC's search order.

Conditionals are not evaluated, so the result is a superset. It includes the paths that were searched and are
absent, which the compiler's own list of opened files cannot provide.
"""

from __future__ import annotations

import os
import re
from functools import cached_property

from cupola.core.compiler._source import encode_text
from cupola.core.compiler._toolchain import get_installed_include_directories
from cupola.core.compiler.headers._file_dependencies import DependencyRecorder, is_installed_header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core.compiler._request import CompileRequest

_SEPARATOR = rb"(?:[ \t(]|/\*.{0,1000}?\*/)*+"
_INCLUDE = re.compile(
    rb'include(_next)?\b%s(?:"([^"\n]{1,4096})"|<([^>\n]{1,4096})>)?' % _SEPARATOR, re.DOTALL
)
_DIRECTIVE_START = re.compile(rb"(?:(?:^|\n|\*/)[ \t\f\v]*(?:#|%%:)%s|__has_)\Z" % _SEPARATOR, re.DOTALL)
_TIME_MACRO = re.compile(rb"__(?:DATE|TIME|TIMESTAMP)__")
# In CUDA's own headers: the text from a condition that is false under NVRTC to the next conditional.
_HOST_ONLY_BLOCK = re.compile(
    rb"#if(?:ndef __CUDACC_RTC__| (?:[^\n|]*&& )?!defined\(__CUDACC_RTC__\)) *\n"
    rb"(?:(?![ \t]*#[ \t]*(?:if|e)).*\n)*"
)


class IncludeScan:
    """The headers of `request`, which are recorded in `recorder`.

    `user_header_text` is the concatenation of the user's own headers. `in_memory_headers` replaces, by name,
    the files that NVRTC cannot read from disk because of a byte order mark or CR line endings.
    """

    def __init__(self, request: CompileRequest, recorder: DependencyRecorder | None = None) -> None:
        self.recorder = recorder or DependencyRecorder()
        self.includes_cccl = False
        self._searches_includer_directory = not request.options.no_source_include
        self._request = request
        self._visited_paths: set[str] = set()
        self._paths_by_name: dict[str, set[str]] = {}
        self._normalized_texts: dict[str, bytes] = {}
        self._worklist: list[tuple[str, bytes]] = []
        if _TIME_MACRO.search(b" ".join(request.flags)):
            self.recorder.is_complete = False

        for name in request.get_flag_values(b"--pre-include"):
            self._resolve_include(name, ("", *self._directories), finds_all=False)
        self._scan_text(request.name, request.code)
        user_texts = []
        while self._worklist:
            path, text = self._worklist.pop()
            if is_installed_header(path):
                text = _HOST_ONLY_BLOCK.sub(b"", text)
            else:
                user_texts.append(text)
            self._scan_text(path, text)
        self.user_header_text = b"\n".join(user_texts)
        self.in_memory_headers = self._build_in_memory_headers() if self._normalized_texts else {}

    @cached_property
    def _directories(self) -> tuple[str, ...]:
        return (*self._request.get_flag_values(b"--include-path"), *get_installed_include_directories())

    def _scan_text(self, path: str, text: bytes) -> None:
        text = text.replace(b"\\\n", b"")
        if _TIME_MACRO.search(text):
            self.recorder.is_complete = False
        for match in _INCLUDE.finditer(text):
            next_suffix, quoted_name, angled_name = match.groups()
            if quoted_name or angled_name:
                directories = self._directories
                if quoted_name and self._searches_includer_directory:
                    directories = (os.path.dirname(path), *directories)
                self._resolve_include(os.fsdecode(quoted_name or angled_name), directories, bool(next_suffix))
            elif _DIRECTIVE_START.search(text[max(match.start() - 200, 0) : match.start()]):
                self.recorder.is_complete = False  # A macro names the header.

    def _resolve_include(self, name: str, directories: tuple[str, ...], finds_all: bool) -> None:
        for directory in directories:
            path = os.path.join(directory, name)
            if _is_cccl_header(directory, name):
                self.includes_cccl = True
                for library_directory in (directory or ".", *self._directories):
                    self.recorder.add_library_directory(library_directory)
            elif not self._visit_file(path):
                continue
            self._paths_by_name.setdefault(name, set()).add(path)
            if not finds_all:
                return

    def _visit_file(self, path: str) -> bool:
        """Record `path`, add its text to the worklist if it is new, and return whether it exists."""
        text = read_header(self.recorder, path)
        if text is None:
            return False
        # A cycle of includes through `..` gives one file ever longer paths.
        if (canonical_path := _get_canonical_path(path)) not in self._visited_paths:
            self._visited_paths.add(canonical_path)
            if text != (self.recorder.contents.get(path) or b"").replace(b"\r\n", b"\n"):
                self._normalized_texts[canonical_path] = text
            self._worklist.append((path, text))
        return True

    def _build_in_memory_headers(self) -> dict[bytes, bytes]:
        """NVRTC matches an in-memory header by its name as written, so each name includes the full path."""
        headers = {os.fsencode(path): text for path, text in self._normalized_texts.items()}
        for name, paths in self._paths_by_name.items():
            path, *other_paths = {os.fsencode(_get_canonical_path(path)) for path in paths}
            if path in headers and not other_paths:
                is_valid_header_name = b'"' not in path and os.fsdecode(path).isprintable()
                text = b'#include "%s"\n' % path if is_valid_header_name else headers[path]
                headers.setdefault(os.fsencode(name), text)
        return headers


def read_header(recorder: DependencyRecorder, path: str) -> bytes | None:
    """Return the normalized text of `path`, or `None` if it is absent.

    An unreadable file yields an `#error` directive, because the `#include` that names it may be inactive.
    """
    try:
        content = recorder.read_file(path)
        return content and encode_text(content, path)
    except (OSError, ValueError) as error:
        return os.fsencode(f"#error {' '.join(str(error).split())}\n")


def _get_canonical_path(path: str) -> str:
    """Resolve the directory alone: the includes of a symbolic link are searched beside the link."""
    directory, name = os.path.split(path)
    return os.path.join(os.path.realpath(directory), name)


def _is_cccl_header(directory: str, name: str) -> bool:
    """Return whether `name` is a header of CUB, Thrust or libcu++ in `directory`."""
    return (
        name.startswith(("cub/", "cuda/", "thrust/"))
        and os.path.isfile(os.path.join(directory, "cuda/std/version"))
        and os.path.isfile(os.path.join(directory, name))
    )
