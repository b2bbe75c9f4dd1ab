"""Records the state of the files that a compile depends on, and later checks whether it has changed."""

from __future__ import annotations

import os
import stat
import time

from cupola._support.disk_cache import compute_digest
from cupola.core.compiler._source import MAX_TEXT_BYTES, read_file
from cupola.core.compiler._toolchain import get_installed_include_directories

_LIBRARY_SUBDIRECTORIES = ("cooperative_groups", "crt", "cub", "cuda", "nv", "thrust")
# A file that is rewritten within one tick of its file system's clock can keep its stat signature.
_MAX_TIMESTAMP_RESOLUTION_NS = 3 * 10**9

StatSignature = tuple[int, int, int, int]
# A path, its stat signature if that is reliable, and its content's digest, which is None if it is absent.
FileState = tuple[str, StatSignature | None, bytes | None]
# File states, and include directories with their `compute_library_digest`.
Dependencies = tuple[list[FileState], list[tuple[str, bytes]]]
# The content of each file by path, or None for a path that was searched and is absent.
HeaderContents = dict[str, bytes | None]

_installed_library_digests: dict[str, bytes] = {}


class DependencyRecorder:
    """Reads files on behalf of one compile. `is_complete` is cleared if it may depend on anything else."""

    def __init__(self) -> None:
        self.is_complete = True
        self.contents: HeaderContents = {}
        self.library_directories: dict[str, bytes] = {}
        self._states: list[FileState] = []

    def read_file(self, path: str) -> bytes | None:
        """Return the content of `path`, or `None` if it is not a regular file, and record its state."""
        if path in self.contents:
            return self.contents[path]
        signature = get_stat_signature(path)
        if signature is None:
            content, state = None, (path, None, None)
            self._states.append(state)
        else:
            try:
                content = read_file(path, MAX_TEXT_BYTES)
            except (OSError, ValueError):
                self.is_complete = False
                raise
            is_reliable = max(signature[1:3]) < time.time_ns() - _MAX_TIMESTAMP_RESOLUTION_NS
            self._states.append((path, signature if is_reliable else None, compute_digest(content)))
        self.contents[path] = content
        return content

    def add_library_directory(self, directory: str) -> None:
        """Depend on every header of CUB, Thrust and libcu++ in the include directory `directory`."""
        if directory not in self.library_directories:
            self.library_directories[directory] = compute_library_digest(directory)

    def verify_opened_files(self, paths: list[str]) -> None:
        """Clear `is_complete` unless `paths`, which the compiler opened, were all recorded beforehand."""
        unexpected_paths = [path for path in paths if self.contents.get(path) is None]
        if not unexpected_paths:
            return
        recorded_paths = {
            os.path.realpath(path) for path, content in self.contents.items() if content is not None
        }
        for path in unexpected_paths:
            is_covered = any(_is_in_library_digest(path, directory) for directory in self.library_directories)
            if not is_covered and os.path.realpath(path) not in recorded_paths:
                self.is_complete = False
            if not is_installed_header(path):
                self.read_file(path)  # for `get_user_headers`

    def get_dependencies(self) -> Dependencies | None:
        """Return the recorded state, or `None` if it is incomplete."""
        return (self._states, list(self.library_directories.items())) if self.is_complete else None

    def get_user_headers(self) -> HeaderContents:
        """Return the recorded files, except those of the installed include directories."""
        return {path: content for path, content in self.contents.items() if not is_installed_header(path)}


def is_installed_header(path: str) -> bool:
    """Return whether `path` is in one of cupola's or CUDA's include directories."""
    return any(_get_relative_path(path, directory) for directory in get_installed_include_directories())


def _get_relative_path(path: str, directory: str) -> str | None:
    prefix = os.path.join(directory, "")
    if not path.startswith(prefix):
        return None
    relative_path = os.path.normpath(path[len(prefix) :])
    return None if relative_path.startswith("../") else relative_path


def get_stat_signature(path: str) -> StatSignature | None:
    """Return the size, mtime, ctime and inode of `path`, or `None` if it is not a regular file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def compute_library_digest(directory: str) -> bytes:
    """Return a digest of the stat signatures of all that CUB, Thrust and libcu++ can read in `directory`.

    They include through macros, which no scan can follow. The installed directories have thousands of
    files and, like the compiler that they belong to, are examined once per process.
    """
    installed_directories = get_installed_include_directories()
    real_path = directory if directory in installed_directories else os.path.realpath(directory)
    if real_path in _installed_library_digests:
        return _installed_library_digests[real_path]
    # An include directory may be /usr/include, so only CUDA's names are examined.
    cuda_names = {name for installed in installed_directories for name in _list_directory(installed)}
    names = [
        name
        for name in _list_directory(directory)
        if name in _LIBRARY_SUBDIRECTORIES or (name in cuda_names and os.path.isfile(f"{directory}/{name}"))
    ]
    digest = compute_digest(repr(_stat_tree(directory, names)).encode())
    if real_path in installed_directories:
        _installed_library_digests[real_path] = digest
    return digest


def _is_in_library_digest(path: str, directory: str) -> bool:
    relative_path = _get_relative_path(path, directory)
    if relative_path is None:
        return False
    first_component, separator, _ = relative_path.partition("/")
    if separator:
        return first_component in _LIBRARY_SUBDIRECTORIES
    return any(
        os.path.isfile(f"{installed}/{relative_path}") for installed in get_installed_include_directories()
    )


def _list_directory(directory: str) -> list[str]:
    try:
        return os.listdir(directory)
    except OSError:
        return []


def _stat_tree(directory: str, names: list[str]) -> list[tuple[str, object]]:
    return [
        (name, get_stat_signature(path := f"{directory}/{name}") or _stat_tree(path, _list_directory(path)))
        for name in sorted(names)
    ]


def are_unchanged(dependencies: Dependencies) -> bool:
    """Return whether a compile would read the same content as when `dependencies` were recorded."""
    file_states, library_digests = dependencies
    for path, recorded_signature, recorded_digest in file_states:
        signature = get_stat_signature(path)
        if (signature is None) != (recorded_digest is None):
            return False
        try:
            if (
                signature != recorded_signature
                and compute_digest(read_file(path, MAX_TEXT_BYTES)) != recorded_digest
            ):
                return False
        except (OSError, ValueError):
            return False
    return all(compute_library_digest(directory) == digest for directory, digest in library_digests)
