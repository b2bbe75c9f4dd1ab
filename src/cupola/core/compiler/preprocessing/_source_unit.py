"""The input of preprocessing: a source, its flags and its header search."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence

from cupola.core.compiler.preprocessing._lexing import decode_source, encode_source
from cupola.core.compiler.preprocessing._libraries import Library, find_library

# These come from CUDA even if an include path has them. The compiler reads them as they are.
_CUDA_PREFIXES = ("cub/", "thrust/", "cuda/std/", "curand_")
# A directory with one of these files holds CUDA's headers.
_CUDA_MARKERS = ("crt/host_defines.h", "cuda/std/version")
_SYSTEM_DIRECTORY = "/usr/include"


class SourceUnit:
    """A source file named `name`, with NVRTC's `flags` in their long form, and its name expressions.

    `read_file(path)` returns a file's text, or `None` if it does not exist.
    """

    def __init__(
        self,
        code: bytes,
        name: str,
        flags: Sequence[bytes],
        expressions: Sequence[bytes],
        read_file: Callable[[str], bytes | None],
    ) -> None:
        self.code = code
        self.name = name
        self.flags = flags
        self.expressions = expressions
        self._read_file = read_file
        self._texts: dict[str, str | None] = {}
        self._directories = [decode_path(value) for value in self.get_flag_values("--include-path")]
        self._searches_beside_source = b"--no-source-include" not in flags

    def get_flag_values(self, *names: str) -> list[str]:
        """Return the value of each flag `NAME=value`, in order."""
        pairs = (decode_source(flag).partition("=") for flag in self.flags)
        return [value for name, _, value in pairs if name in names]

    def read_text(self, path: str) -> str | None:
        """Return the text of the file at `path`, or `None` if it does not exist."""
        if path not in self._texts:
            content = self._read_file(path)
            self._texts[path] = None if content is None else decode_source(content)
        return self._texts[path]

    def find_project_header(self, spelling: str, includer: str) -> str | None:
        """Return the path of the header `"name"` or `<name>` if it is one of the project's."""
        can_be_found = self._directories or spelling[0] == '"'
        header = self.resolve_include(spelling, includer) if can_be_found else None
        return header if isinstance(header, str) else None

    def resolve_include(self, spelling: str, includer: str, is_next: bool = False) -> str | Library | None:
        """Return the path of a project header, or the known library that has the header.

        `spelling` is `"name"` or `<name>`. `None` means that the compiler's own search decides.
        """
        name = decode_path(spelling[1:-1])
        library = find_library(name)
        if name.startswith(_CUDA_PREFIXES) or (library and not library.can_be_shadowed):
            return library
        directories = self._directories
        if is_next:
            paths = [os.path.join(directory, name) for directory in directories]
            directories = directories[paths.index(includer) + 1 :] if includer in paths else directories
        elif spelling[0] == '"' and self._searches_beside_source:
            directories = [os.path.dirname(includer), *directories]
        for directory in directories:
            path = os.path.join(directory, name)
            if self.read_text(path) is not None:
                if library and directory.startswith(_SYSTEM_DIRECTORY):
                    return library
                is_toolkit = any(self.read_text(os.path.join(directory, marker)) for marker in _CUDA_MARKERS)
                return library if is_toolkit and not name.startswith((".", "/")) else path
        return library


def decode_path(text: str) -> str:
    """Return the path that source text spells."""
    return os.fsdecode(encode_source(text))
